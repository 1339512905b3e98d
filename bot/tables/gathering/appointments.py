"""A table that is set for later, once or every week."""

from msgspec.structs import replace

from bot.tables.gathering import ready_check
from bot.tables.gathering.stored import Appointment, Occasion, Ping
from bot.tables.lifecycle import close, renew
from bot.tables.lobby import hosted
from bot.tables.opening import table_like
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Seat, Stage, Table
from engine.model.clock import HOUR, MINUTE

REMIND_BEFORE = 30 * MINUTE
LATEST_CALL = 30 * MINUTE
"""After an outage, a live table is called this late at most."""
ROLL_CALL = 15.0
MOST_IDLE_WEEKS = 3
"""A weekly table that comes to no match so many times running is not set again."""


def set_time(draft: Draft, user_id: int, appointment: Appointment | None) -> None:
    """With None the table is for now again."""
    table = hosted(draft, user_id)
    before = table.gathering.appointment if table.gathering.is_for_later else None
    table.gathering.appointment = appointment
    if appointment is None:
        ready_check.call_if_full(draft)
        return
    table.gathering.check = None
    appointment.is_reminded = appointment.at - draft.now <= REMIND_BEFORE
    if before is None or before.at != appointment.at:
        others = [user.id for _, _, user in table.people if user.id != user_id]
        table.gathering.pings.append(Ping(Occasion.MOVED, others, user_id))


def advance(draft: Draft) -> None:
    table, appointment = draft.table, draft.table.gathering.appointment
    if table.stage is not Stage.LOBBY or appointment is None or appointment.is_due:
        return
    table.expires_at = max(table.expires_at, appointment.at + HOUR)
    people, late = [user.id for _, _, user in table.people], draft.now - appointment.at
    if late >= 0 and table.timing.over_days:
        renew(draft)
        appointment.roll_call_until = appointment.roll_call_until or draft.now + ROLL_CALL
        if appointment.roll_call_until <= draft.now:
            appointment.is_due, appointment.roll_call_until = True, None
            ready_check.call_if_full(draft)
    elif late >= 0:
        appointment.is_due = True
        if late <= LATEST_CALL:
            ready_check.call(draft)
        else:
            appointment.is_missed = True
            table.gathering.pings.append(Ping(Occasion.MISSED, people))
            close(draft, Ending.EXPIRED)
    elif not appointment.is_reminded and late >= -REMIND_BEFORE:
        appointment.is_reminded = True
        # One that an outage has held up until just before the call would only be noise.
        if late < -ready_check.PATIENCE:
            table.gathering.pings.append(Ping(Occasion.REMINDER, people))


def next_weeks_table(draft: Draft) -> Table | None:
    """Given once, when a weekly table leaves its lobby. Whoever still had a seat then keeps it."""
    old, appointment = draft.table, draft.table.gathering.appointment
    if old.stage is Stage.LOBBY or appointment is None or not appointment.weekly:
        return None
    following = replace(appointment, week=appointment.week + 1, is_reminded=False, is_due=False)
    appointment.weekly = following.is_missed = False
    following.roll_call_until = None
    following.idle_weeks = 0 if old.match else appointment.idle_weeks + (not appointment.is_missed)
    if not (old.match or old.ending is Ending.EXPIRED) or following.idle_weeks >= MOST_IDLE_WEEKS:
        return None
    while following.at <= draft.now:
        following.week += 1
    seats = [Seat(user, dm_advised=seat.dm_closed) for _, seat, user in old.people]
    table = table_like(old, seats, draft.now, draft.random)
    table.seats = seats
    table.host, table.invited, table.gathering.appointment = old.host, old.invited, following
    return table


def roll_call(table: Table) -> list[int]:
    """Those who are about to be dealt in without having tapped anything."""
    appointment = table.gathering.appointment
    is_time = table.stage is Stage.LOBBY and appointment and appointment.roll_call_until
    return [user.id for _, _, user in table.people] if is_time else []


def wake_times(table: Table) -> list[float]:
    appointment = table.gathering.appointment
    if appointment is None or appointment.is_due:
        return []
    return [appointment.roll_call_until or appointment.at - (0 if appointment.is_reminded else REMIND_BEFORE)]
