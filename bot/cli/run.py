"""`majiang run`."""

import gc
import sys
from typing import Annotated

import typer

from bot.cli.demo import demo
from bot.cli.operator import fail, read_settings

GC_THRESHOLD = 20_000
NO_TOKEN = """There is no DISCORD_TOKEN in the environment or in .env. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token.
  3. Put the line DISCORD_TOKEN=<the token> in a file named .env in this folder, and start again."""


def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Start the demo if there is no token.")] = False,
) -> None:
    """Run the bot."""
    from bot.settings import MISNAMED_ENV_FILE

    settings = read_settings()
    if settings.token is None:
        advice = f"{NO_TOKEN}\n{MISNAMED_ENV_FILE}"
        if not or_demo:
            fail(advice)
        typer.echo(f"{advice}\nMeanwhile, here is the demo, which needs no Discord.\n")
        demo()
        return

    # Before the bot is imported, which would otherwise set off hundreds of collections.
    gc.set_threshold(GC_THRESHOLD)
    from bot.app.logs import configure_logging
    from bot.app.process import CannotStart, run_bot
    from data.sqlite.database import DatabaseRefused

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    token = settings.token.get_secret_value()
    configure_logging(settings.log_level, token)
    try:
        run_loop(run_bot(settings, token))
    except (CannotStart, DatabaseRefused) as error:
        fail(str(error))
