"""The coach: hints at practice tables, reviews of finished hands, and `/mahjong analyze`."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from discord.app_commands import Range

from bot.features.coach.screens import analysis_screen, hint_text, review_screen
from bot.features.history.screens import player_name
from bot.interactions.call import Call
from bot.interactions.finding import change_by_tap, seat_at
from bot.interactions.options import GAME_CHOICES, game_and_options, suggest_house_rules
from bot.interactions.router import button
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.tables.lifecycle import finished_match
from bot.tables.playing import moves
from bot.tables.table import Stage
from bot.ui.blocks import Screen
from data.matches.finished import FinishedMatch
from data.matches.storage import load_hand, load_match
from engine.games import GAMES
from engine.teaching.coach.analysis import analyse
from engine.teaching.coach.hints import hint
from engine.teaching.coach.review import review

T = TypeVar("T")

# Its own thread, so that a queue of reviews never holds up a computer's move.
_coach = ThreadPoolExecutor(1, "coach")


async def _think(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_coach, work)


@button("hint")
async def give_hint(call: Call, table_id: int) -> None:
    """A second tap puts the hint away."""
    snapshot = await call.app.tables.look(table_id)
    number, table = seat_at(snapshot, call), snapshot.table
    if not table.practice:
        raise Refusal("daily-no-help" if table.daily else "hint-rated")
    if table.stage is not Stage.PLAYING or snapshot.view(number).prompt is None:
        raise Refusal("not-asked", code=table.code)
    view, wait = snapshot.view(number), table.seats[number].wait
    if wait is None:
        raise Refusal("paused" if table.paused else "not-asked", code=table.code)
    text = None if wait.hint else hint_text(call.say, view, await _think(lambda: hint(view)))
    await change_by_tap(
        call, table_id, lambda draft: moves.show_hint(draft, call.visitor, view, text), from_panel=True
    )


@button("review")
async def open_review(call: Call, table_id: int, number: int) -> None:
    await call.reply(await _review(call, table_id, number, 0))


@button("review-page")
async def turn_page(call: Call, table_id: int, number: int, page: int) -> None:
    await call.update(await _review(call, table_id, number, page))


@command("analyze", choices={"game": GAME_CHOICES}, suggest={"house_rules": suggest_house_rules})
async def analyze(
    call: Call,
    hand: Range[str, 1, 1000],
    game: str | None = None,
    jing: Range[str, 1, 100] | None = None,
    seen: Range[str, 1, 1000] | None = None,
    house_rules: Range[str, 1, 400] | None = None,
) -> None:
    for snapshot in await call.app.tables.tables_of(call.user_id):
        if not snapshot.table.practice and snapshot.hand and snapshot.view(None).result is None:
            raise Refusal(
                "daily-no-help" if snapshot.table.daily else "analyze-rated", code=snapshot.table.code
            )
    name, values = game_and_options(await call.load_server(), game, house_rules or "")
    rules = GAMES[name]
    analysis = await _think(lambda: analyse(rules, rules.read_options(values), hand, jing or "", seen or ""))
    await call.reply(analysis_screen(call.say, analysis, call.user_id))


async def _review(call: Call, table_id: int, number: int, page: int) -> Screen:
    match = await _match(call, table_id)
    seats = [one.seat for one in match.players if one.user_id == call.user_id and one.first_hand <= number]
    if not seats:
        raise Refusal("review-not-yours")
    hand = await call.app.database.query(load_hand, match, number)
    if hand is None:
        raise Refusal("review-unfinished")
    holder = [one.user_id for one in match.players if one.seat == seats[0]].index(call.user_id)
    found = await _think(lambda: review(hand, seats[0], holder))
    if page >= max(1, len(found.mistakes)):
        raise Refusal("unknown-button")
    names = [player_name(call.say, match, match.holder(seat, number)) for seat in range(len(match.scores))]
    return review_screen(call.say, found, page, (table_id, number), names, call.user_id)


async def _match(call: Call, table_id: int) -> FinishedMatch:
    """The stored match or, while it goes on, what would be stored."""
    if match := await call.app.database.read(load_match, table_id):
        return match
    table = (await call.app.tables.look(table_id)).table
    if table.match is None:
        raise Refusal("not-started")
    return finished_match(table, call.now)
