"""What people can do to a table before it starts."""

from collections.abc import Mapping, Sequence

from msgspec import to_builtins

from bot.refusal import Refusal
from bot.tables.lifecycle import DEFAULT_COMPUTER, begin, close, renew
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Seat, Stage, Table, Visitor
from bot.words import LANGUAGES
from data.sqlite.erasure_log import fingerprint
from engine.model.clock import MINUTE, PACES

LEVELS = ("easy", "normal", "hard")
MOST_HANDS = 32
HOST_PATIENCE = 5 * MINUTE
"""After this long anybody seated may start the match, in case the host has gone."""


def join(draft: Draft, visitor: Visitor) -> None:
    table = _lobby(draft)
    if table.seat_of(visitor.id) is not None:
        raise Refusal("already-seated")
    is_barred = fingerprint(visitor.id) in table.barred and visitor.id not in table.invited
    if visitor.id in table.removed or is_barred:
        raise Refusal("removed")
    if table.invite_only and visitor.id not in table.invited:
        raise Refusal("invite-only")
    if len(table.seats) == table.size:
        _drop_computer(table, "table-full")
    table.seats.append(Seat(visitor))


def leave(draft: Draft, user_id: int) -> None:
    table = _lobby(draft)
    del table.seats[draft.seat_of(user_id)[0]]
    if not table.people:
        close(draft, Ending.CANCELLED)
    elif table.host == user_id:
        table.host = table.people[0][2].id


def forget(draft: Draft, user_id: int) -> None:
    """Takes out somebody who is being erased. That is no way back in for one whom the host removed."""
    if user_id in draft.table.removed:
        draft.table.barred.append(fingerprint(user_id))
    if draft.table.seat_of(user_id) is not None:
        leave(draft, user_id)


def add_computer(draft: Draft, user_id: int) -> None:
    table = hosted(draft, user_id)
    if len(table.seats) == table.size:
        raise Refusal("table-full")
    table.seats.append(Seat(computer=DEFAULT_COMPUTER))


def set_level(draft: Draft, user_id: int, number: int, level: str) -> None:
    seats = hosted(draft, user_id).seats
    if number >= len(seats) or not seats[number].computer or level not in LEVELS:
        raise Refusal("seat-changed")
    seats[number].computer = level


def remove(draft: Draft, user_id: int, number: int, holder: int) -> None:
    """Empties a seat, if it is still `holder`'s (0 for a computer)."""
    table = hosted(draft, user_id)
    seat = table.seats[number] if number < len(table.seats) else None
    if seat is None or (seat.user.id if seat.user else 0) != holder or holder == user_id:
        raise Refusal("seat-changed")
    del table.seats[number]
    if holder:
        table.removed.append(holder)


def set_invite_only(draft: Draft, user_id: int, invite_only: bool) -> None:
    hosted(draft, user_id).invite_only = invite_only


def invite(draft: Draft, user_id: int, guests: Sequence[int]) -> None:
    table = hosted(draft, user_id)
    table.invited = list(guests)
    table.removed = [removed for removed in table.removed if removed not in guests]


def set_options(draft: Draft, user_id: int, values: Mapping[str, object]) -> None:
    table = hosted(draft, user_id)
    table.options = to_builtins(table.game.read_options({**table.options, **values}))
    while len(table.seats) > table.size:
        _drop_computer(table, "too-many-people")


def set_term(draft: Draft, user_id: int, name: str, value: str) -> None:
    """Changes one of the terms that every game has."""
    table = hosted(draft, user_id)
    if name == "pace" and value in PACES:
        if not table.length_chosen and table.length == table.timing.hands:
            table.length = PACES[value].hands
        table.pace = value
        renew(draft)
    elif name == "hands" and value.isdecimal() and 1 <= int(value) <= MOST_HANDS:
        table.length, table.length_chosen = int(value), True
    elif name == "language" and value in LANGUAGES:
        table.language = value
    elif name == "practice":
        table.practice = value == "true"
    elif name == "ready_hints":
        table.ready_hints = value == "true"
    elif name == "more_time":
        for _, seat, user in table.people:
            seat.more_time = value == str(user.id)
    else:
        raise Refusal("unknown-button")


def cancel(draft: Draft, user_id: int) -> None:
    hosted(draft, user_id)
    close(draft, Ending.CANCELLED)


def start(draft: Draft, user_id: int, *, may_thread: bool) -> None:
    table = _lobby(draft)
    draft.seat_of(user_id)
    if user_id != table.host and draft.now < table.opened_at + HOST_PATIENCE:
        raise Refusal("host-starts", minutes=HOST_PATIENCE // MINUTE)
    table.wants_thread = may_thread and table.timing.over_days
    begin(draft)


def hosted(draft: Draft, user_id: int) -> Table:
    table = _lobby(draft)
    if user_id != table.host:
        raise Refusal("host-only")
    return table


def _lobby(draft: Draft) -> Table:
    if draft.table.stage is not Stage.LOBBY:
        raise Refusal("already-started" if draft.table.stage is Stage.PLAYING else "table-closed")
    renew(draft)
    return draft.table


def _drop_computer(table: Table, refusal: str) -> None:
    computers = [number for number, seat in enumerate(table.seats) if seat.computer]
    if not computers:
        raise Refusal(refusal)
    del table.seats[computers[-1]]
