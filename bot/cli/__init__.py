"""The `majiang` command. Each subcommand is a module here that imports what is heavy only when it runs."""

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def majiang() -> None:
    """Changsha and Yongfeng mahjong for Discord."""


def main() -> None:
    app()
