"""An event's milestones: its start, its check-in and its end, and all that it does by itself."""

from zoneinfo import ZoneInfo

from bot.events import club_night, matches, rounds
from bot.events.event import Event, EventDraft, Format, Phase
from bot.refusal import Refusal
from bot.tables.gathering.ready_check import PATIENCE, STILL_LOOKING
from data.matches.periods import next_week
from engine.model.clock import DAY, HOUR

LATEST_START = 2 * HOUR
"""If the bot was down for longer than this after the start time, people have gone. A league starts anyway."""
NEGLECTED = 30 * DAY
"""An event that has waited this long for its organisers ends."""


def start(draft: EventDraft) -> None:
    event = draft.state
    if event.phase is not Phase.SIGN_UP:
        raise Refusal("event-started")
    if not event.is_club_night and len(event.playing) < rounds.fewest_entrants(event):
        raise Refusal("event-too-few", count=rounds.fewest_entrants(event))
    event.phase, event.active_at = Phase.PLAYING, draft.now
    if event.terms.format is Format.TOURNAMENT:
        event.phase, event.check_in_until = Phase.CHECK_IN, draft.now + PATIENCE
        for entrant in event.entrants.values():
            entrant.is_checked_in = entrant.seen_at >= draft.now - STILL_LOOKING


def awaited(event: Event) -> list[int]:
    """Those who have yet to check in."""
    return [key for key in event.playing if not event.entrants[key].is_checked_in]


def close_check_in(draft: EventDraft) -> None:
    event = draft.state
    event.phase = Phase.PLAYING
    for entrant in event.entrants.values():
        # Checking in answers the first round's call too.
        entrant.is_in, entrant.seen_at = entrant.is_in and entrant.is_checked_in, draft.now


def wind_up(draft: EventDraft) -> None:
    """The hands in play are the last, and then the event is over."""
    event = draft.state
    if not event.is_ending:
        event.is_ending, event.last_hand_at = True, draft.now
        event.active_at, event.short_table_at = draft.now, None


def close(draft: EventDraft, phase: Phase) -> None:
    event = draft.state
    for match in event.open_matches:
        matches.end_now(draft, match)
        match.is_over = True
    has_result = any(match.results for match in event.matches)
    event.phase = Phase.TOO_FEW if phase is Phase.FINISHED and not has_result else phase
    event.ended_at, event.queue, event.planned = draft.now, [], []
    event.card_posts += event.phase is Phase.FINISHED


def following(event: Event, now: float) -> Event | None:
    """The next of a weekly series, which ends if it is cancelled or nobody signed up."""
    terms, week = event.terms, event.week + 1
    is_wanted = event.entrants or event.phase is Phase.MISSED
    if not (terms.weekly and terms.first_start and is_wanted) or event.phase is Phase.CANCELLED:
        return None
    while (starts_at := next_week(terms.first_start, ZoneInfo(terms.zone), week)) <= now:
        week += 1
    kept = ("guild", "channel", "parent", "maker", "language", "terms", "may_thread", "most_tables")
    again = Event(
        **{name: getattr(event, name) for name in kept}, week=week, starts_at=starts_at, active_at=now
    )
    if event.ends_at and event.starts_at:
        again.ends_at = starts_at + event.ends_at - event.starts_at
    return again


async def advance(draft: EventDraft) -> None:
    event = draft.state
    if event.phase is Phase.SIGN_UP:
        _start_if_due(draft)
    if event.phase is Phase.CHECK_IN and (not awaited(event) or event.check_in_until <= draft.heard_until):
        close_check_in(draft)
    if event.phase is not Phase.PLAYING:
        return
    if event.ends_at and event.ends_at <= draft.now:
        wind_up(draft)
    matches.keep_time(draft)
    rounds.keep_window(draft)
    is_idle = (idle_at := _idle_at(event)) is not None and idle_at <= draft.heard_until
    if is_idle or (event.is_ending and not event.open_matches):
        close(draft, Phase.FINISHED)
    elif event.is_club_night and not event.is_ending:
        club_night.seat_the_queue(draft)
    elif not event.open_matches:
        await _next_round(draft)


def _start_if_due(draft: EventDraft) -> None:
    event = draft.state
    if event.starts_at is None:
        if event.is_club_night:
            start(draft)
        elif event.active_at + NEGLECTED <= draft.now:
            close(draft, Phase.CANCELLED)
    elif event.starts_at + LATEST_START < draft.now and event.terms.format is not Format.LEAGUE:
        close(draft, Phase.MISSED)
    elif event.starts_at <= draft.now:
        try:
            start(draft)
        except Refusal:
            close(draft, Phase.TOO_FEW)


async def _next_round(draft: EventDraft) -> None:
    event = draft.state
    event.last_hand_at = None
    if not rounds.has_round_left(event):
        close(draft, Phase.FINISHED)
        return
    await rounds.plan(draft)
    if not event.is_held:
        rounds.call(draft)


def _idle_at(event: Event) -> float | None:
    """A table of the bot's always ends, but scores from real tiles may never come."""
    if event.open_matches and not event.terms.in_person:
        return None
    if not event.is_club_night:
        return event.active_at + event.terms.window + NEGLECTED
    return event.active_at + (DAY / 2 if event.open_matches else club_night.IDLE)


def next_wake(event: Event) -> float | None:
    if event.phase is Phase.SIGN_UP:
        return event.starts_at or event.active_at + NEGLECTED
    if event.phase is not Phase.PLAYING:
        return event.check_in_until if event.is_open else None
    times = [
        None if event.is_ending else event.ends_at,
        event.short_table_at,
        event.last_hand_at,
        event.cut_off_at,
    ]
    times += [_idle_at(event), rounds.window_time(event), *(one.give_up_at for one in event.open_matches)]
    return min((time for time in times if time), default=None)


def forgive(event: Event, lost: float) -> None:
    """An outage takes nothing from a check-in or a round. Times that people agreed on stay."""
    event.check_in_until += lost
    event.round_began_at += lost
    event.active_at += lost
    event.last_hand_at = event.last_hand_at and event.last_hand_at + lost
    event.cut_off_at = event.cut_off_at and event.cut_off_at + lost
    for match in event.open_matches:
        match.give_up_at = match.give_up_at and match.give_up_at + lost
