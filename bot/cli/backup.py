"""`majiang backup` and `majiang restore`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operator import database_file


def backup(
    target: Annotated[
        Path | None,
        typer.Argument(
            help="A folder, or a new file such as copy.db. By default, `backups` by the database."
        ),
    ] = None,
) -> None:
    """Make a checked copy of the database. The bot may be running."""
    from data.sqlite.backups import back_up

    with database_file() as database:
        typer.echo(f"Backed up to {back_up(database, target and target.expanduser())}")


def restore(file: Annotated[Path, typer.Argument(help="A file made by `majiang backup`.")]) -> None:
    """Check a backup and put it in the database's place. Stop the bot first."""
    from data.sqlite import backups

    with database_file() as database:
        kept = backups.restore(database, file.expanduser())
    typer.echo(f"Restored {database} from {file}")
    typer.echo("At the next start, hands in play are dealt afresh, and erasures made since are repeated.")
    if kept:
        typer.echo(f"The database that it replaced is kept as {kept}")
