"""The clocks on people's prompts: starting, reminding, and making up for time that was not theirs."""

from collections.abc import Iterable

from bot.tables.news.stored import Alert
from bot.tables.snapshot import Draft
from bot.tables.table import Seat, Stage, Table
from bot.tables.timing.alerts import reachable_at, wants, write_to
from bot.tables.timing.holidays import holiday_end
from bot.tables.timing.quiet import after_awake, is_quiet
from bot.tables.timing.stored import Wait
from data.preferences import Person
from engine.model.clock import DAY
from engine.pieces.actions import SECRET_QUESTIONS, Prompt, Question

DELIVERY_ALLOWANCE = 2.0
"""Added to each deadline, so that a prompt delivered in good time needs no second edit to correct it."""
REMIND_AFTER = 0.75
SHORTEST_WARNING = 3.0
LEAST_RESERVE = 5.0
"""With less left, a ping would come too late to help."""


def keep_waits(draft: Draft) -> None:
    """Gives each open prompt a clock, and each clock that is due its notice."""
    table, hand = draft.table, draft.hand
    running = hand and table.stage is Stage.PLAYING and not table.paused and not table.veil
    _note_holidays(draft)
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
        wait = seat.wait = _with_holidays(draft, seat, seat.wait, prompt)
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
        if wait.delivered and wait.reserve and wait.deadline - wait.reserve <= draft.now:
            wait.reserve, wait.in_reserve = 0, True
            if wants(seat, Alert.RESERVE):
                wait.pings.append(Alert.RESERVE)
        if seat.dm_closed and wait.begun:
            wait.delivered = True


def _note_holidays(draft: Draft) -> None:
    table = draft.table
    # An event's next round waits for every table, so there one holiday would stop everybody.
    counts = table.stage is Stage.PLAYING and not table.event
    for seat in table.seats:
        until = holiday_end(_sleeper(table, seat), draft.now) if counts else 0
        if until != seat.holiday_until:
            seat.holiday_until = until
            seat.nudge_at = seat.nudge_at and reachable_at(table, seat, draft.now)


def _with_holidays(draft: Draft, seat: Seat, wait: Wait, prompt: Prompt) -> Wait:
    """When a holiday begins or is cut short, the clock starts afresh from its end."""
    table, held = draft.table, _held_until(draft.table, seat, prompt)
    if held != wait.held_until and max(held, wait.held_until) > draft.now:
        fresh = _new_wait(table, seat, prompt, draft.now)
        if wait.begun and not seat.holiday_until:
            wait.deadline, wait.remind_at, wait.held_until = fresh.deadline, fresh.remind_at, held
        else:
            wait = fresh
    if held:
        table.expires_at = max(table.expires_at, wait.deadline + DAY)
    return wait


def _held_until(table: Table, seat: Seat, prompt: Prompt) -> float:
    """Holidays are public. Were only its taker's claims held up, a long wait would name them."""
    seats = table.seats if prompt.question in SECRET_QUESTIONS else [seat]
    return max(one.holiday_until for one in seats)


def note_delivery(
    draft: Draft, number: int, hand_number: int, prompt_number: int, at: float | None = None
) -> None:
    """Starts the clock: the prompt has reached its player, just now unless `at` says when."""
    seat, hand = draft.table.seats[number], draft.hand
    wait = seat.wait
    if not (hand and wait) or wait.delivered or (hand.number, wait.prompt) != (hand_number, prompt_number):
        return
    wait.delivered = True
    if (at or draft.now) > wait.starts_at + DELIVERY_ALLOWANCE:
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
            seat.nudge_at = reachable_at(draft.table, seat, draft.now)


def alert(draft: Draft, number: int, kind: Alert, key: str, **details: str | int) -> None:
    """Sends the panel as a new message, or without DMs a mention at the table with these words."""
    seat = draft.table.seats[number]
    if number == draft.actor or not wants(seat, kind):
        return
    if seat.dm_closed:
        write_to(draft, seat, key, **details)
    else:
        nudge(draft, [number])


def next_wake(table: Table) -> float:
    times = [table.expires_at, table.computer_at, table.next_hand_at]
    times += [table.veil.until if table.veil else None, table.vote.expires_at if table.vote else None]
    for seat in table.seats:
        times += [seat.nudge_at, seat.holiday_until or None]
        if (wait := seat.wait) and not wait.begun:
            times.append(wait.starts_at)
        elif wait and wait.delivered:
            times += [wait.remind_at, wait.deadline - wait.reserve]
    return min(time for time in times if time is not None)


def _new_wait(table: Table, seat: Seat, prompt: Prompt, now: float) -> Wait:
    sleeper = _sleeper(table, seat)
    allowed = table.timing_of(seat).allowance(prompt.question, seat.bank)
    held = _held_until(table, seat, prompt)
    is_waited_for = prompt.question is Question.TURN and len(table.people) > 1
    return Wait(
        prompt.number,
        starts_at=reachable_at(table, seat, now),
        reserve=seat.bank if is_waited_for and seat.bank >= LEAST_RESERVE else 0,
        held_until=held,
        deadline=after_awake(sleeper, max(now, held), allowed + DELIVERY_ALLOWANCE),
        remind_at=after_awake(
            sleeper, max(now, held), min(allowed * REMIND_AFTER, allowed - SHORTEST_WARNING)
        ),
    )


def _sleeper(table: Table, seat: Seat) -> Person:
    """Quiet hours count only in games played over days."""
    return seat.user.person if seat.user and table.timing.over_days else Person()
