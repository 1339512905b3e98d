"""`majiang demo`."""

import asyncio
import logging
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.operator import fail

AUTOPLAY_RULES = "changsha"
ANNOUNCEMENT = """\
This is the real bot on an imitation of Discord. Nothing leaves this computer, and nothing is kept.
Open this page to play (Ctrl-C stops):"""


def demo(
    rules: Annotated[
        str | None, typer.Option(help="changsha or yongfeng: deal that game at once, with no opening choice.")
    ] = None,
    autoplay: Annotated[
        bool, typer.Option("--autoplay", help="Play a whole match with no browser, and print the scores.")
    ] = False,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="By default, any free one.")] = None,
) -> None:
    """Try the bot in your browser, on an imitation of Discord."""
    from bot.app.logs import configure_logging
    from bot.words import ENGLISH, words_in
    from engine.errors import EngineError
    from engine.games import find_game

    if find_spec("simcord") is None:
        fail('The demo needs an extra. Install the bot again with "[demo]" after its name or path.')
    try:
        name = None if rules is None else find_game(rules.strip().lower()).name
    except EngineError as error:
        fail(words_in(ENGLISH).error(error))
    configure_logging("WARNING")
    # simcord probes discord.py with a client that has no intents, which earns a warning.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    with TemporaryDirectory(prefix="majiang-demo-") as folder:
        database = Path(folder) / "demo.sqlite3"
        if autoplay:
            asyncio.run(_autoplay(database, name or AUTOPLAY_RULES))
        else:
            with suppress(KeyboardInterrupt):
                asyncio.run(_page(database, name, port))


async def _page(database: Path, rules: str | None, port: int | None) -> None:
    from bot.demo.server import serving
    from bot.demo.session import Session

    async with Session.open(database, start=time.time()) as session:
        await session.fill_history()
        if rules:
            await session.play_computers(session.guest, rules)
            session.welcomed = True
        try:
            async with serving(session, port) as address:
                typer.echo(f"{ANNOUNCEMENT}\n{address}")
                await asyncio.Event().wait()
        except OSError as error:
            fail(f"The page cannot be served: {error}")


class _Errors(logging.Handler):
    """The bot logs its errors and goes on."""

    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1


async def _autoplay(database: Path, rules: str) -> None:
    from bot.demo.autoplay import play_match
    from bot.demo.session import Session
    from bot.ui.voice import Voice

    logging.getLogger().addHandler(errors := _Errors(logging.ERROR))
    async with Session.open(database) as session:
        table = await play_match(session, rules)
    assert table.match
    say = Voice.for_everybody(table.language, {})
    typer.echo(f"{say(f'game-{rules}')}, {say('term-hands-count', hands=table.match.played)}")
    for name, score in zip(say.seat_names(table), table.match.scores, strict=True):
        typer.echo(f"{name:12}{score:+6}")
    if errors.count or session.stage.env.errors or not table.match.is_over:
        fail("The match did not finish without an error.")
