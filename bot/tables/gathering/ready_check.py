"""A full table starts by itself, once everybody is known to be there."""

from collections.abc import Collection, Iterator
from sqlite3 import Connection

from bot.refusal import Refusal
from bot.tables.gathering.stored import CallForPlayers, Occasion, Ping, ReadyCheck
from bot.tables.lifecycle import DEFAULT_COMPUTER, begin, close, renew
from bot.tables.limits import tables_of
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Seat, Stage, Table, Visitor
from bot.tables.timing.quiet import after_awake, is_quiet
from bot.tables.timing.waits import REMIND_AFTER
from engine.model.clock import HOUR, MINUTE

STILL_LOOKING = 2 * MINUTE
"""Somebody who tapped this lately is taken to be there."""
PATIENCE = 5 * MINUTE


def note_presence(draft: Draft, user_id: int) -> None:
    draft.table.gathering.seen_at[user_id] = draft.now


def is_full(table: Table) -> bool:
    """A host who fills the last seat with a computer may still want to set its level."""
    return len(table.seats) == table.size and table.seats[-1].user is not None


def call_if_full(draft: Draft) -> None:
    table, gathering = draft.table, draft.table.gathering
    if gathering.check:
        gathering.check.is_cleared = False
    elif gathering.starts_itself and is_full(table) and not gathering.is_for_later:
        if table.timing.over_days:
            start_now(draft)
        else:
            call(draft)


def call(draft: Draft, patience: float = PATIENCE, *, here: Collection[int] = ()) -> None:
    """Calls everybody who is not `here`, and has not just been seen."""
    table, gathering = draft.table, draft.table.gathering
    check = gathering.check = ReadyCheck(draft.now + patience)
    if patience > HOUR:
        check.remind_at = draft.now + patience * REMIND_AFTER
    for user_id in here:
        note_presence(draft, user_id)
    for _, seat, user in table.people:
        if user.id not in gathering.seen_at or gathering.seen_at[user.id] < draft.now - STILL_LOOKING:
            _call_one(check, seat, user, draft.now)
    renew(draft)


def _call_one(check: ReadyCheck, seat: Seat, user: Visitor, now: float) -> None:
    check.awaited.append(user.id)
    awake_at = after_awake(user.person, now, 0)
    # A call that stays open for days can wait for the end of their quiet hours.
    if check.remind_at and now < awake_at < check.remind_at:
        seat.nudge_at = awake_at
    else:
        seat.notices += 1


def answer(draft: Draft, user_id: int) -> None:
    """Somebody taps *I'm here*."""
    draft.seat_of(user_id)[1].nudge_at = None
    if draft.table.stage is Stage.CLOSED:
        raise Refusal("table-closed")
    if draft.table.stage is Stage.LOBBY:
        note_presence(draft, user_id)
        if (check := draft.table.gathering.check) and user_id in check.awaited:
            check.awaited.remove(user_id)


def start_now(draft: Draft) -> None:
    table = draft.table
    table.wants_thread = table.gathering.may_thread and (
        table.timing.over_days or table.gathering.is_arranged
    )
    table.gathering.unreached = [user.id for _, seat, user in table.people if seat.dm_closed]
    begin(draft)


def advance(draft: Draft) -> None:
    table, gathering = draft.table, draft.table.gathering
    if table.stage is Stage.LOBBY and gathering.check:
        table.expires_at = max(table.expires_at, gathering.check.until + PATIENCE)
        _advance_check(draft, gathering.check)


def drop_spent(table: Table) -> None:
    """Keeps nothing of those who have left, nor of a lobby that is over."""
    gathering = table.gathering
    seated = {user.id for _, _, user in table.people}
    if table.stage is not Stage.LOBBY:
        gathering.check, gathering.seen_at, gathering.call = None, {}, CallForPlayers()
    gathering.seen_at = {user: time for user, time in gathering.seen_at.items() if user in seated}
    gathering.unreached = [user for user in gathering.unreached if user in seated]


def _advance_check(draft: Draft, check: ReadyCheck) -> None:
    table = draft.table
    check.awaited = [user for user in check.awaited if table.seat_of(user) is not None]
    if check.awaited and check.until <= draft.heard_until:
        _give_up_on(draft, check)
    elif check.remind_at and check.remind_at <= draft.now:
        check.remind_at = None
        for _, seat, user in table.people:
            seat.notices += user.id in check.awaited and not is_quiet(user.person, draft.now)
    if check.awaited or table.stage is not Stage.LOBBY:
        return
    if len(table.seats) < table.size or not table.gathering.starts_itself:
        table.gathering.check = None
    elif check.is_cleared or table.timing.over_days:
        start_now(draft)


def _give_up_on(draft: Draft, check: ReadyCheck) -> None:
    """Those who did not answer lose their seats, and nothing else: no match has begun."""
    table, absent = draft.table, check.awaited
    check.awaited = []
    # A club night tells them itself, with the way back into its queue.
    if not table.event or table.event.round:
        table.gathering.pings.append(Ping(Occasion.SEAT_LOST, absent))
    if len(absent) == len(table.people):
        close(draft, Ending.EXPIRED)
        return
    # As guests they can come back from their DMs.
    table.add_guests(absent)
    for user_id in absent:
        vacate(draft, user_id)
    renew(draft)


def vacate(draft: Draft, user_id: int) -> None:
    """Frees a seat in a lobby. Nobody can join an arranged table, so there a computer takes it."""
    table, (number, _) = draft.table, draft.seat_of(user_id)
    if table.gathering.is_arranged:
        table.seats[number] = Seat(computer=DEFAULT_COMPUTER)
    else:
        del table.seats[number]
    if not table.people:
        close(draft, Ending.CANCELLED)
    elif table.host == user_id:
        table.host = table.people[0][2].id


def clear(connection: Connection, draft: Draft) -> None:
    """Lets the deal follow, unless somebody has meanwhile sat down to play elsewhere.

    It runs inside the commit, so of two tables that are ready for one person only the first gets them.
    """
    table, check = draft.table, draft.table.gathering.check
    if check is None or check.awaited or check.is_cleared:
        return
    for _, seat, user in table.people:
        if playing_elsewhere(connection, user.id, table):
            _call_one(check, seat, user, draft.now)
    if not check.awaited:
        check.is_cleared, check.until = True, draft.now
    elif check.until <= draft.now:
        check.until = draft.now + PATIENCE


def check_all_free(connection: Connection, before: Table, table: Table) -> None:
    """For the commit that starts a match.

    Somebody alone with computers keeps nobody waiting. Nor do two tables that both ring for each turn,
    and give minutes for it, compete for a player.
    """
    is_cleared = before.gathering.check is not None and before.gathering.check.is_cleared
    if is_cleared or len(table.people) == 1:
        return
    for _, _, user in table.people:
        for other in _other_live_tables(connection, user.id, table):
            if not (table.timing.notifies and other.timing.notifies):
                raise Refusal("playing-elsewhere", name=user.name)


def playing_elsewhere(connection: Connection, user_id: int, table: Table) -> Table | None:
    """The other live table that has this person's attention, if this one would need it too."""
    return next(_other_live_tables(connection, user_id, table), None)


def _other_live_tables(connection: Connection, user_id: int, table: Table) -> Iterator[Table]:
    if table.timing.over_days:
        return
    for other in tables_of(connection, user_id):
        is_dealing = other.gathering.check is not None and other.gathering.check.is_cleared
        is_running = other.stage is Stage.PLAYING and not other.paused
        is_live = other.id != table.id and bool(other.guild) and not other.timing.over_days
        if is_live and (is_dealing or is_running) and other.seat_of(user_id) in other.present:
            yield other


def forgive(draft: Draft, lost: float) -> None:
    """An outage costs nobody their seat. After a long one, those who had answered may have gone."""
    if not (check := draft.table.gathering.check) or not lost:
        return
    if lost > PATIENCE and not draft.table.timing.over_days:
        call(draft, max(PATIENCE, check.until + lost - draft.now))
    else:
        check.until = draft.now if check.is_cleared else check.until + lost


def wake_times(table: Table) -> list[float]:
    check = table.gathering.check
    return [time for time in (check.until, check.remind_at) if time] if check else []
