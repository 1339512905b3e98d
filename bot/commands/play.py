"""`/mahjong play`: a typed move."""

import re
from contextlib import suppress

from discord.app_commands import Range

from bot.commands.call import Call
from bot.commands.finding import own_table, seat_at, suggest_own_tables
from bot.commands.own_panel import show_panel
from bot.commands.slash import command
from bot.refusal import Refusal
from bot.screens.status import whereabouts
from bot.screens.story import action_label
from bot.tables import moves
from bot.tables.sitting import Sitting
from engine.actions import Prompt
from engine.errors import EngineError
from engine.typed import format_action, parse_move

_SUGGESTED = re.compile(r"(?P<move>.+) @(?P<table>\d+)\.(?P<hand>\d+)\.(?P<prompt>\d+)")


async def suggest_moves(call: Call, typed: str) -> list[tuple[str, str]]:
    """Each value names its table and prompt, so that a suggestion taken late never lands on another."""
    sitting = await own_table(call, call.filled("table"), started=True)
    (hand, number), prompt = _asked(call, sitting)
    meant = None
    with suppress(EngineError):
        meant = parse_move(typed, prompt)
    found = []
    for action in sorted(prompt.actions, key=lambda action: action != meant):
        label, text = action_label(call.say, sitting.table.rules, action), format_action(action)
        if action == meant or typed.strip().casefold() in f"{label} {text}".casefold():
            found.append((label, f"{text} @{sitting.table.id}.{hand}.{number}"))
    return found


@command("play", suggest={"move": suggest_moves, "table": suggest_own_tables})
async def play(call: Call, move: Range[str, 1, 100], table: str | None = None) -> None:
    suggested = _SUGGESTED.fullmatch(move)
    sitting = await own_table(call, suggested["table"] if suggested else table, started=True)
    at, prompt = _asked(call, sitting)
    if suggested and at != (int(suggested["hand"]), int(suggested["prompt"])):
        raise Refusal("too-late")
    action, hall = parse_move(suggested["move"] if suggested else move, prompt), call.app.hall
    played = await hall.change(
        sitting.table.id, lambda draft: moves.play(draft, call.visitor, at, action, sure=False)
    )
    if played:
        await call.tell(
            "play-done",
            action=action_label(call.say, sitting.table.rules, action),
            where=whereabouts(call.say, sitting.table),
        )
    after = await hall.look(sitting.table.id)
    # A prompt that follows from their own move comes with no notice.
    if not played or (after.table.timing.notifies and after.table.seats[seat_at(after, call)].wait):
        await show_panel(call, after)


def _asked(call: Call, sitting: Sitting) -> tuple[tuple[int, int], Prompt]:
    number = seat_at(sitting, call)
    view = sitting.view(number)
    if sitting.table.paused:
        raise Refusal("paused")
    if view.prompt is None:
        raise Refusal("not-asked", code=sitting.table.code)
    return (view.number, view.prompt.number), view.prompt
