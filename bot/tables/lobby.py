"""What people can do to a table before it starts."""

from collections.abc import Callable, Mapping, Sequence

from bot.markup import relative
from bot.refusal import Markup, Refusal
from bot.tables.gathering import ready_check
from bot.tables.gathering.stored import Occasion, Ping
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
CALL_AGAIN = 10 * MINUTE
"""How soon one lobby may post another call for players."""


def join(draft: Draft, visitor: Visitor) -> None:
    """The one way into a lobby for anybody but its first host."""
    table = _lobby(draft)
    if refusal := why_not(table, visitor.id):
        raise Refusal(refusal)
    if len(table.seats) == table.size:
        _drop_computer(table, "table-full")
    table.seats.append(Seat(visitor))
    ready_check.note_presence(draft, visitor.id)
    ready_check.call_if_full(draft)


def why_not(table: Table, user_id: int) -> str | None:
    """The refusal that somebody would get for joining."""
    is_barred = fingerprint(user_id) in table.barred and user_id not in table.invited
    if table.seat_of(user_id) is not None:
        return "already-seated"
    if table.gathering.is_arranged:
        return "table-arranged"
    if user_id in table.removed or is_barred:
        return "removed"
    if table.invite_only and user_id not in table.invited:
        return "invite-only"
    return "table-full" if len(table.people) == table.size else None


def leave(draft: Draft, user_id: int) -> None:
    _lobby(draft)
    ready_check.vacate(draft, user_id)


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


def set_starts_itself(draft: Draft, user_id: int, starts_itself: bool) -> None:
    gathering = hosted(draft, user_id).gathering
    gathering.starts_itself, gathering.check = starts_itself, None
    ready_check.call_if_full(draft)


def invite(draft: Draft, host: Visitor, guests: Sequence[int]) -> None:
    """Makes these the guests, and tells the new ones."""
    table = hosted(draft, host.id)
    table.invited = [guest for guest in table.invited if guest in guests]
    table.removed = [removed for removed in table.removed if removed not in guests]
    invite_more(draft, host, [guest for guest in guests if guest not in table.invited])


def invite_more(draft: Draft, sender: Visitor, guests: Sequence[int]) -> None:
    """Only the host's invitation lets somebody back in who was removed."""
    table = as_inviter(draft, sender.id)
    if sender.id == table.host:
        table.removed = [removed for removed in table.removed if removed not in guests]
    guests = [
        guest
        for guest in guests
        if table.seat_of(guest) is None and (sender.id == table.host or why_not(table, guest) != "removed")
    ]
    table.add_guests(guests)
    if guests:
        table.gathering.pings.append(Ping(Occasion.INVITATION, guests, sender.id, sender.name))


def as_inviter(draft: Draft, user_id: int) -> Table:
    """Anybody seated may look for players, unless the host chooses who comes."""
    table = _lobby(draft)
    draft.seat_of(user_id)
    if table.invite_only or table.gathering.is_arranged:
        hosted(draft, user_id)
    ready_check.note_presence(draft, user_id)
    return table


def call_for_players(draft: Draft, caller: Visitor) -> None:
    table = as_inviter(draft, caller.id)
    gathering = table.gathering
    if table.invite_only:
        raise Refusal("call-invite-only")
    if len(table.people) == table.size:
        raise Refusal("table-full")
    if gathering.called_at is not None and draft.now < gathering.called_at + CALL_AGAIN:
        raise Refusal("call-too-soon", when=Markup(relative(gathering.called_at + CALL_AGAIN)))
    gathering.called_at = draft.now
    gathering.pings.append(Ping(Occasion.CALL, [], caller.id, caller.name))


def set_options(draft: Draft, user_id: int, values: Mapping[str, object]) -> None:
    table = hosted(draft, user_id)
    size = table.size
    table.options = table.game.write_options(table.game.read_options({**table.options, **values}))
    while len(table.seats) > table.size:
        _drop_computer(table, "too-many-people")
    if table.size < size and len(table.people) == table.size:
        ready_check.call_if_full(draft)


def set_term(draft: Draft, user_id: int, name: str, value: str) -> None:
    """Changes one of the terms that every game has."""
    table = hosted(draft, user_id)
    if name == "pace" and value in PACES:
        if not table.length_chosen and table.length == table.timing.hands:
            table.length = PACES[value].hands
        table.pace = value
        renew(draft)
    elif name == "hands" and value.isdecimal() and int(value) <= MOST_HANDS:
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
    draft.seat_of(user_id)
    if draft.table.stage is Stage.PLAYING:
        # The table may have started by itself just before the tap.
        return
    table = _lobby(draft)
    if table.gathering.is_arranged or table.gathering.is_for_later:
        hosted(draft, user_id)
    if user_id != table.host and draft.now < table.opened_at + HOST_PATIENCE:
        raise Refusal("host-starts", minutes=HOST_PATIENCE // MINUTE)
    table.wants_thread = may_thread and table.timing.over_days
    begin(draft)


def edit_as_host(draft: Draft, user_id: int, edit: Callable[[Draft], None] | None) -> Table:
    """With no edit it only checks who asks, as for opening one of the host's menus."""
    table = hosted(draft, user_id)
    if edit:
        edit(draft)
    return table


def hosted(draft: Draft, user_id: int) -> Table:
    table = _lobby(draft)
    if table.gathering.is_arranged:
        raise Refusal("table-arranged")
    if user_id != table.host:
        raise Refusal("host-only")
    ready_check.note_presence(draft, user_id)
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
