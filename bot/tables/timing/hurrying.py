"""Calling a player to a turn that the others wait for. A claim or an opening hand is never called."""

from bot.refusal import Refusal
from bot.tables.news.stored import Alert
from bot.tables.snapshot import Draft
from bot.tables.table import Table
from bot.tables.timing.alerts import reachable_at, wants
from engine.pieces.actions import Question
from engine.play.hand import Hand


def awaited(table: Table, hand: Hand | None) -> int | None:
    """The person whose turn's clock is running. None in any stop, whether it is real or empty."""
    for number, seat, _ in table.people:
        if hand and seat.wait and hand.prompts[number].question is Question.TURN:
            return number
    return None


def hurry(draft: Draft, user_id: int) -> int:
    """Nudges (催牌) the awaited player, and gives their seat. It may not reach them, which is not told."""
    table, (nudger, _) = draft.table, draft.seat_of(user_id)
    number = awaited(table, draft.playing)
    if table.paused:
        raise Refusal("paused")
    if number is None:
        raise Refusal("nudge-nobody")
    if number == nudger:
        raise Refusal("nudge-self")
    seat = table.seats[number]
    assert seat.wait
    if seat.holiday_until:
        raise Refusal("nudge-holiday")
    if seat.wait.nudged_by is not None:
        raise Refusal("nudge-again")
    seat.wait.nudged_by = nudger
    if wants(seat, Alert.NUDGE) and reachable_at(table, seat, draft.now) <= draft.now:
        if table.timing.notifies:
            seat.wait.notified = True
            seat.notices += 1
        else:
            seat.wait.pings.append(Alert.NUDGE)
    return number
