"""The `majiang` command. Each subcommand is a module here that imports what is heavy only when it runs."""

import sys
from io import TextIOWrapper

import typer

from bot.cli.backup import backup, restore
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.puzzles import puzzles
from bot.cli.rebuild import rebuild
from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.score import score
from bot.cli.seating import seating
from bot.cli.simulate import simulate

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(run)
app.command()(demo)
app.command()(score)
app.command()(simulate)
app.command()(replay)
app.command()(seating)
app.command()(puzzles)
app.command()(doctor)
app.command()(backup)
app.command()(restore)
app.command()(rebuild)


@app.callback()
def majiang() -> None:
    """Changsha and Yongfeng mahjong for Discord."""


def main() -> None:
    # A pipe on Windows has the local code page, which may lack a character of a path or a name.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app()
