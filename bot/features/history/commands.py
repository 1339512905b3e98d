"""`/mahjong history`: past matches, their replays and their records."""

import discord

from bot.features.history.finding import finished_hand, played_match, record_file
from bot.features.history.replay import ALL_OPEN, Replay, replay_screen
from bot.features.history.screens import SERVER, Shelf, history_screen, match_screen, match_title
from bot.interactions.call import Call
from bot.interactions.managers import is_manager
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.ui.blocks import Screen, Text
from bot.ui.voice import small
from data.matches.history import Entry, player_history, server_history
from data.matches.storage import load_hands, load_results
from engine.play.hand import Hand


@command("history")
async def history_command(call: Call, user: discord.User | None = None) -> None:
    whose = user or call.interaction.user
    await call.note_name(whose)
    await call.reply(await _list(call, Shelf(whose.id, 0)))


@button("history")
async def turn_page(call: Call, who: int, start: int) -> None:
    await call.update(await _list(call, Shelf(who, start)))


@button("history-open")
async def open_match(call: Call, who: int, start: int) -> None:
    await show_match(call, whole_number(call.value), who, start)


@button("past-match")
async def show_match(call: Call, match_id: int, who: int, start: int) -> None:
    entry = await played_match(call, match_id)
    match = entry.match
    results = await call.app.database.query(load_results, match)
    here = match.guild_id == call.interaction.guild_id
    may_void = here and match.ended_at > 0 and match.rated and is_manager(call)
    await call.update(
        match_screen(call.say, entry, results, Shelf(who, start), call.user_id, may_void=may_void)
    )


@button("replay-hand")
async def open_hand(call: Call, match_id: int, who: int, start: int, menu: int) -> None:
    await step(call, match_id, who, start, whole_number(call.value), ALL_OPEN, 0, "")


@button("replay-open")
async def open_from_settlement(call: Call, match_id: int, number: int) -> None:
    """Beside the settlement, which may be somebody's panel, and not in its place."""
    entry = await played_match(call, match_id)
    replay = Replay(entry, await finished_hand(call, entry, number), ALL_OPEN, Shelf(call.user_id, 0))
    await call.reply(replay_screen(call.say, replay, 0, call.user_id))


@button("replay-jump")
async def jump(call: Call, match_id: int, who: int, start: int, number: int, side: int) -> None:
    await step(call, match_id, who, start, number, side, whole_number(call.value), "")


@button("replay-side")
async def change_side(call: Call, match_id: int, who: int, start: int, number: int, lines: int) -> None:
    await step(call, match_id, who, start, number, whole_number(call.value), lines, "")


@button("replay")
async def step(
    call: Call, match_id: int, who: int, start: int, number: int, side: int, lines: int, way: str
) -> None:
    """`way` only tells apart two buttons that lead to the same place."""
    entry = await played_match(call, match_id)
    if side != ALL_OPEN and side >= len(entry.match.scores):
        raise Refusal("unknown-button")
    replay = Replay(entry, await finished_hand(call, entry, number), side, Shelf(who, start))
    await call.update(replay_screen(call.say, replay, lines, call.user_id))


@button("record")
async def record_of_match(call: Call, match_id: int) -> None:
    entry = await played_match(call, match_id)
    hands = await call.app.database.query(load_hands, entry.match)
    if not hands:
        raise Refusal("no-finished-hand")
    await _send_record(call, entry, hands, "")


@button("record-hand")
async def record_of_hand(call: Call, match_id: int, number: int) -> None:
    entry = await played_match(call, match_id)
    await _send_record(call, entry, [await finished_hand(call, entry, number)], f"-hand-{number}")


async def _list(call: Call, shelf: Shelf) -> Screen:
    database, start, here = call.app.database, shelf.start or None, call.interaction.guild_id
    if shelf.who == call.user_id:
        page = await database.query(player_history, here, shelf.who, start)
    elif shelf.who == SERVER:
        page = await database.query(server_history, call.guild_id, start)
    else:
        page = await database.query(player_history, call.guild_id, shelf.who, start, practice=False)
    return history_screen(call.say, page, shelf, call.user_id, in_server=here is not None)


async def _send_record(call: Call, entry: Entry, hands: list[Hand], suffix: str) -> None:
    match, say = entry.match, call.say
    text = Text.of(f"**{match_title(say, match)}**", small(say("record-about")))
    await call.reply(Screen([text, record_file(entry, hands, suffix)]))
