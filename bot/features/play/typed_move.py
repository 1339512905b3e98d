"""`/mahjong play`: a typed move."""

import re
from contextlib import suppress

from discord.app_commands import Range

from bot.features.play.own_panel import show_panel
from bot.features.play.own_tables import offer_next_table
from bot.features.play.screens.status import whereabouts
from bot.interactions.call import Call
from bot.interactions.finding import own_table, seat_at, suggest_own_tables
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.tables.playing import moves
from bot.tables.snapshot import TableSnapshot
from bot.ui.story import action_label
from engine.errors import EngineError
from engine.pieces.actions import Prompt
from engine.text.typed_moves import format_action, parse_move

_SUGGESTED = re.compile(r"(?P<move>.+) @(?P<table>\d+)\.(?P<hand>\d+)\.(?P<prompt>\d+)")


async def suggest_moves(call: Call, typed: str) -> list[tuple[str, str]]:
    """Each value names its table and prompt, so that a suggestion taken late never lands on another."""
    snapshot = await own_table(call, call.filled("table"), started=True)
    (hand, number), prompt = _asked(call, snapshot)
    meant = None
    with suppress(EngineError):
        meant = parse_move(typed, prompt)
    found = []
    for action in sorted(prompt.actions, key=lambda action: action != meant):
        label, text = action_label(call.say, snapshot.table.rules, action), format_action(action)
        if action == meant or typed.strip().casefold() in f"{label} {text}".casefold():
            found.append((label, f"{text} @{snapshot.table.id}.{hand}.{number}"))
    return found


@command("play", suggest={"move": suggest_moves, "table": suggest_own_tables})
async def play(call: Call, move: Range[str, 1, 200], table: str | None = None) -> None:
    suggested = _SUGGESTED.fullmatch(move)
    snapshot = await own_table(call, suggested["table"] if suggested else table, started=True)
    at, prompt = _asked(call, snapshot)
    if suggested and at != (int(suggested["hand"]), int(suggested["prompt"])):
        raise Refusal("too-late")
    action, tables = parse_move(suggested["move"] if suggested else move, prompt), call.app.tables
    played = await tables.change(
        snapshot.table.id, lambda draft: moves.play_typed(draft, call.visitor, at, action)
    )
    if played:
        await call.tell(
            "play-done",
            action=action_label(call.say, snapshot.table.rules, action),
            where=whereabouts(call.say, snapshot.table),
        )
    after = await tables.look(snapshot.table.id)
    # A prompt that follows from their own move comes with no notice.
    if not played or (after.table.timing.notifies and after.table.seats[seat_at(after, call)].wait):
        await show_panel(call, after)
    await offer_next_table(call, after.table.id)


def _asked(call: Call, snapshot: TableSnapshot) -> tuple[tuple[int, int], Prompt]:
    number = seat_at(snapshot, call)
    view = snapshot.view(number)
    if snapshot.table.paused:
        raise Refusal("paused")
    if view.prompt is None:
        raise Refusal("not-asked", code=snapshot.table.code)
    return (view.number, view.prompt.number), view.prompt
