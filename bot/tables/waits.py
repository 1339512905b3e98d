"""The clocks on people's prompts: starting, reminding, and making up for time that was not theirs."""

from collections.abc import Iterable

from bot.tables.clocks import Wait
from bot.tables.quiet import after_awake, is_quiet
from bot.tables.snapshot import Draft
from bot.tables.table import Seat, Stage, Table
from data.preferences import Person
from engine.pieces.actions import Prompt

DELIVERY_ALLOWANCE = 2.0
"""Added to each deadline, so that a prompt delivered in good time needs no second edit to correct it."""
REMIND_AFTER = 0.75
SHORTEST_WARNING = 3.0


def keep_waits(draft: Draft) -> None:
    """Gives each open prompt a clock, and each clock that is due its notice."""
    table, hand = draft.table, draft.hand
    running = hand and table.stage is Stage.PLAYING and not table.paused and not table.veil
    for number, seat in enumerate(table.seats):
        if seat.nudge_at and seat.nudge_at <= draft.now:
            seat.nudge_at = None
            seat.notices += 1
        prompt = hand.prompts.get(number) if hand and running and seat.user else None
        if prompt is None:
            seat.wait = None
            continue
        if seat.wait is None or seat.wait.prompt != prompt.number:
            seat.wait = _new_wait(table, seat, prompt, draft.now)
        wait = seat.wait
        if not wait.begun and (wait.starts_at <= draft.now or number == draft.actor):
            wait.begun = True
            # Somebody whose own tap brought the prompt sees it already, unless they use a screen reader.
            is_looking = number == draft.actor and not (seat.user and seat.user.person.prompt_messages)
            if table.notifies(seat) and not is_looking:
                wait.notified = True
                seat.notices += 1
        if wait.delivered and wait.remind_at and wait.remind_at <= draft.now:
            wait.remind_at = None
            if not table.timing.over_days:
                wait.nearly_up = True
            elif not is_quiet(_sleeper(table, seat), draft.now):
                wait.notified = wait.reminded = True
                seat.notices += 1
        if seat.dm_closed and wait.begun:
            wait.delivered = True


def note_delivery(draft: Draft, number: int, hand_number: int, prompt_number: int) -> None:
    """Starts the clock: the prompt has reached its player."""
    seat, hand = draft.table.seats[number], draft.hand
    wait = seat.wait
    if not (hand and wait) or wait.delivered or (hand.number, wait.prompt) != (hand_number, prompt_number):
        return
    wait.delivered = True
    if draft.now > wait.starts_at + DELIVERY_ALLOWANCE:
        fresh = _new_wait(draft.table, seat, hand.prompts[number], draft.now)
        wait.deadline, wait.remind_at = fresh.deadline, fresh.remind_at


def forgive(draft: Draft, outages: Iterable[tuple[float, float]]) -> None:
    """Gives back the time for which the bot could not hear anybody, up to a whole new allowance."""
    table = draft.table
    for began, ended in outages:
        lost = ended - max(began, table.outages_until)
        if ended <= table.outages_until:
            continue
        table.outages_until = ended
        table.expires_at += lost
        if table.next_hand_at:
            table.next_hand_at = min(table.next_hand_at + lost, ended + table.timing_of(*table.seats).turn)
        if table.vote:
            table.vote.expires_at += lost
        for number, seat, _ in table.people:
            if draft.hand and (wait := seat.wait):
                fresh = _new_wait(table, seat, draft.hand.prompts[number], ended)
                extended = after_awake(_sleeper(table, seat), wait.deadline, lost)
                wait.deadline = max(wait.deadline, min(extended, fresh.deadline))
                if wait.remind_at and fresh.remind_at:
                    put_off = after_awake(_sleeper(table, seat), wait.remind_at, lost)
                    wait.remind_at = max(wait.remind_at, min(put_off, fresh.remind_at))


def nudge(draft: Draft, numbers: Iterable[int]) -> None:
    """Sends these seats their panel as a new message, once they are awake, unless they are looking at it."""
    for number in numbers:
        seat = draft.table.seats[number]
        if number != draft.actor:
            seat.nudge_at = after_awake(_sleeper(draft.table, seat), draft.now, 0)


def next_wake(table: Table) -> float:
    times = [table.expires_at, table.computer_at, table.next_hand_at]
    times += [table.veil.until if table.veil else None, table.vote.expires_at if table.vote else None]
    for seat in table.seats:
        times.append(seat.nudge_at)
        if (wait := seat.wait) and not wait.begun:
            times.append(wait.starts_at)
        elif wait and wait.delivered:
            times += [wait.remind_at, wait.deadline]
    return min(time for time in times if time is not None)


def _new_wait(table: Table, seat: Seat, prompt: Prompt, now: float) -> Wait:
    sleeper = _sleeper(table, seat)
    allowed = table.timing_of(seat).allowance(prompt.question, seat.bank)
    return Wait(
        prompt.number,
        starts_at=after_awake(sleeper, now, 0),
        deadline=after_awake(sleeper, now, allowed + DELIVERY_ALLOWANCE),
        remind_at=after_awake(sleeper, now, min(allowed * REMIND_AFTER, allowed - SHORTEST_WARNING)),
    )


def _sleeper(table: Table, seat: Seat) -> Person:
    """Quiet hours count only in games played over days."""
    return seat.user.person if seat.user and table.timing.over_days else Person()
