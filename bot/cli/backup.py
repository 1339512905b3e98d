"""`majiang backup` and `majiang restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer


@contextmanager
def database_file() -> Iterator[Path]:
    """The operator's database. If work on it is refused, the command ends with the reason."""
    from bot.settings import Settings
    from data.errors import DatabaseRefused

    try:
        yield Settings().database
    except DatabaseRefused as refusal:
        typer.echo(str(refusal), err=True)
        raise typer.Exit(1) from None


def backup(
    target: Annotated[
        Path | None,
        typer.Argument(
            help="A folder, or a new file such as copy.db. By default, `backups` by the database."
        ),
    ] = None,
) -> None:
    """Make a checked copy of the database. The bot may be running."""
    from data.backups import back_up

    with database_file() as database:
        typer.echo(f"Backed up to {back_up(database, target and target.expanduser())}")


def restore(file: Annotated[Path, typer.Argument(help="A file made by `majiang backup`.")]) -> None:
    """Check a backup and put it in the database's place. Stop the bot first."""
    from data import backups

    with database_file() as database:
        kept = backups.restore(database, file.expanduser())
    typer.echo(f"Restored {database} from {file}")
    if kept:
        typer.echo(f"The database that it replaced is kept as {kept}")
