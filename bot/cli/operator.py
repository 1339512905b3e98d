"""What the commands share: reading the settings, and giving up in one sentence."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from bot.settings import Settings


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


def read_settings() -> "Settings":
    from bot.settings import BadSettings, load_settings

    try:
        return load_settings()
    except BadSettings as error:
        fail(str(error))


@contextmanager
def database_file() -> Iterator[Path]:
    """The operator's database. If work on it is refused, the command ends with the reason."""
    from data.sqlite.errors import DatabaseRefused

    try:
        yield read_settings().database
    except DatabaseRefused as refusal:
        fail(str(refusal))
