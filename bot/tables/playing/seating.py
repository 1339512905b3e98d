"""People coming and going once a match has started."""

from msgspec.structs import replace

from bot.refusal import Refusal
from bot.tables.lifecycle import DEFAULT_COMPUTER, close, participant, pause, renew
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Pause, Seat, Stage, Table, Visitor
from bot.tables.timing.absence import can_play, excuse_if_all_stopped, missing
from bot.tables.timing.waits import nudge
from engine.play.orders import STARTING_ORDERS


def visit(draft: Draft, visitor: Visitor, *, watching: bool = True) -> tuple[int, Seat]:
    """The seat of a player who is here, and so no longer away. One `watching` their panel needs no notice."""
    number, seat = draft.seat_of(visitor.id)
    if draft.table.stage is Stage.CLOSED:
        raise Refusal("table-closed")
    draft.actor = number if watching else None
    refresh(draft, visitor)
    table = draft.table
    excuse_if_all_stopped(table)
    is_first_back = not table.present
    seat.away, seat.left_behind, seat.timeouts, seat.nudge_at = False, False, 0, None
    _resume_if_all_are_back(draft)
    # A visit does not put off the end of a pause, or a loser could keep their loss from ever being rated.
    if not table.paused:
        seat.excused = False
        renew(draft)
    elif is_first_back:
        nudge(draft, missing(table))
    return number, seat


def _resume_if_all_are_back(draft: Draft) -> None:
    if draft.table.paused is Pause.AWAY and can_play(draft.table):
        pause(draft, None)


def refresh(draft: Draft, visitor: Visitor) -> None:
    """Takes up a player's new language or settings. The name stays: a DM tells no nickname."""
    for _, seat, user in draft.table.people:
        if user.id == visitor.id:
            seat.user = replace(visitor, name=user.name)


def set_dm_closed(draft: Draft, user_id: int, closed: bool) -> None:
    if (number := draft.table.seat_of(user_id)) is not None:
        draft.table.seats[number].dm_closed = closed


def leaving_ends_match(table: Table, user_id: int) -> bool:
    """It does, as the match stands, for the last one playing and where everybody has stopped.

    Were it a forfeit there, whoever was behind would gain a place by doing nothing.
    """
    if len(table.people) == 1:
        return True
    number = table.seat_of(user_id)
    if table.practice or number is None:
        return False
    seat = table.seats[number]
    has_stopped = seat.is_awaited or (table.paused is not None and not seat.away)
    return table.present == [number] or (has_stopped and not seat.substitute)


def leave(draft: Draft, user_id: int) -> None:
    number, _ = draft.seat_of(user_id)
    excuse_if_all_stopped(draft.table)
    if draft.table.stage is Stage.PLAYING and leaving_ends_match(draft.table, user_id):
        close(draft, Ending.DESERTED)
    else:
        hand_over(draft, number, Seat(computer=DEFAULT_COMPUTER))


def check_may_take(table: Table, user_id: int, number: int) -> None:
    if table.seat_of(user_id) is not None:
        raise Refusal("already-seated")
    if user_id in table.removed:
        raise Refusal("removed")
    if any(player.user_id == user_id and player.seat != number for player in table.former):
        raise Refusal("held-another-seat")


def take_seat(draft: Draft, visitor: Visitor, number: int) -> None:
    table = draft.table
    if number >= len(table.seats) or not table.seats[number].vacant:
        raise Refusal("seat-changed")
    check_may_take(table, visitor.id, number)
    seat = Seat(visitor)
    if table.timing.over_days:
        seat.orders = STARTING_ORDERS
    hand_over(draft, number, seat)
    visit(draft, visitor)


def hand_over(draft: Draft, number: int, seat: Seat) -> None:
    """Gives a seat to somebody else. Whoever held it keeps its points, and is rated last."""
    table, hand = draft.table, draft.playing
    old = table.seats[number]
    table.former.append(participant(number, old, forfeited=old.user is not None))
    seat.substitute, seat.bank = True, table.timing.bank
    seat.first_hand = hand.number + (hand.result is not None)
    seat.hands_seen = seat.first_hand - 1
    table.seats[number] = seat
    table.remarks = [remark for remark in table.remarks if remark.seat != number]
    if old.away and not old.substitute:
        table.lost_while_away.append(number)
    if old.computer:
        table.computer_at = None
    if table.vote and table.vote.seat == number:
        table.vote = None
    _resume_if_all_are_back(draft)
