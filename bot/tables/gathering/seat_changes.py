"""A seat of a running match changes hands when two people agree: the newcomer, and one of the players."""

from bot.refusal import Refusal
from bot.tables.gathering.stored import Occasion, Ping, SeatChange
from bot.tables.playing.seating import check_may_take, take_seat
from bot.tables.snapshot import Draft
from bot.tables.table import Stage, Table, Visitor
from data.preferences import Person
from engine.model.clock import DAY, MINUTE

LIVE_PATIENCE = 10 * MINUTE
MOST_ASKING = 3


def may_change(table: Table) -> bool:
    return table.stage is Stage.PLAYING and bool(table.guild) and not table.gathering.is_arranged


def takes_latecomers(table: Table) -> bool:
    return may_change(table) and table.practice and any(seat.computer for seat in table.seats)


def ask(draft: Draft, visitor: Visitor) -> None:
    """A latecomer asks for a computer's seat. The host answers or, if they are gone, another player."""
    table = draft.table
    if not takes_latecomers(table):
        raise Refusal("seat-changed")
    if table.invite_only and visitor.id not in table.invited:
        raise Refusal("invite-only")
    check_may_take(table, visitor.id, _computer_seat(table, visitor.id))
    asking = [change.newcomer for change in _pending(draft) if not change.is_offer]
    if visitor.id in asking or len(asking) >= MOST_ASKING:
        raise Refusal("seat-asked")
    present = [user.id for _, seat, user in table.people if not seat.away] or [table.people[0][2].id]
    judge = table.host if table.host in present else present[0]
    _pending(draft).append(
        SeatChange(visitor.id, judge, _until(draft), name=visitor.name, locale=visitor.locale)
    )
    table.gathering.pings.append(Ping(Occasion.SEAT_REQUEST, [judge], visitor.id, visitor.name))


def let_in(draft: Draft, user_id: int, newcomer: int, person: Person) -> None:
    change = _find(draft, newcomer, is_offer=False, other=user_id)
    _seat(draft, Visitor(newcomer, change.name, change.locale, person), _computer_seat(draft.table, newcomer))
    # The tap was not the newcomer's own, so they are not looking yet.
    draft.actor = None
    draft.table.gathering.pings.append(Ping(Occasion.SEAT_GIVEN, [newcomer]))


def turn_away(draft: Draft, user_id: int, newcomer: int) -> None:
    """The request stays on file until it lapses, so that it cannot be made again at once."""
    _find(draft, newcomer, is_offer=False, other=user_id).is_refused = True
    draft.table.gathering.pings.append(Ping(Occasion.SEAT_REFUSED, [newcomer]))


def offer(draft: Draft, visitor: Visitor, newcomer: int) -> None:
    """The player plays on until it is accepted."""
    table, (number, _) = draft.table, draft.seat_of(visitor.id)
    if not may_change(table):
        raise Refusal("seat-changed")
    try:
        check_may_take(table, newcomer, number)
    except Refusal:
        raise Refusal("cannot-have-seat") from None
    withdraw(draft, visitor.id)
    _pending(draft).append(SeatChange(newcomer, visitor.id, _until(draft), is_offer=True))
    table.gathering.pings.append(Ping(Occasion.SEAT_OFFER, [newcomer], visitor.id, visitor.name))


def withdraw(draft: Draft, user_id: int) -> None:
    draft.seat_of(user_id)
    kept = [change for change in _pending(draft) if not (change.is_offer and change.other == user_id)]
    draft.table.gathering.seat_changes = kept


def accept(draft: Draft, visitor: Visitor) -> None:
    giver = _find(draft, visitor.id, is_offer=True).other
    _seat(draft, visitor, draft.seat_of(giver)[0])
    draft.table.gathering.pings.append(Ping(Occasion.SEAT_TAKEN, [giver], visitor.id, visitor.name))


def drop_lapsed(draft: Draft) -> None:
    table = draft.table
    table.gathering.seat_changes = [
        change
        for change in table.gathering.seat_changes
        if table.stage is Stage.PLAYING
        and change.until > draft.now
        and table.seat_of(change.other) is not None
        and table.seat_of(change.newcomer) is None
    ]


def _pending(draft: Draft) -> list[SeatChange]:
    drop_lapsed(draft)
    return draft.table.gathering.seat_changes


def _find(draft: Draft, newcomer: int, *, is_offer: bool, other: int | None = None) -> SeatChange:
    for change in _pending(draft):
        if (change.newcomer, change.is_offer, change.is_refused) == (newcomer, is_offer, False):
            if other not in (None, change.other):
                raise Refusal("host-only")
            return change
    raise Refusal("seat-change-lapsed")


def _seat(draft: Draft, visitor: Visitor, number: int) -> None:
    draft.table.seats[number].vacant = True
    take_seat(draft, visitor, number)


def _computer_seat(table: Table, user_id: int) -> int:
    """Somebody who left has seen their own seat's tiles, and can only return to that one."""
    free = [number for number, seat in enumerate(table.seats) if seat.computer]
    if not free:
        raise Refusal("table-full")
    return next((one.seat for one in table.former if one.user_id == user_id and one.seat in free), free[0])


def _until(draft: Draft) -> float:
    return draft.now + (DAY if draft.table.timing.over_days else LIVE_PATIENCE)
