"""`majiang rebuild`."""

import typer

from bot.cli.operator import database_file


def rebuild() -> None:
    """Make ratings, standings and statistics again from the stored matches. Stop the bot first."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from data.standings.rebuild import rebuild_file

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with database_file() as database, bar:
        task = bar.add_task("Counting matches", total=None)
        count = rebuild_file(database, lambda done, total: bar.update(task, completed=done, total=total))
    typer.echo(f"Rebuilt the standings from {count:,} {'match' if count == 1 else 'matches'}.")
