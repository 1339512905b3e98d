"""People coming to an event and leaving it."""

from msgspec.structs import replace

from bot.events.event import Entrant, Event, EventDraft, Phase
from bot.events.seating import MOST_PLAYERS
from bot.refusal import Refusal
from bot.tables.event_link import Unseat
from bot.tables.table import Visitor


def join(draft: EventDraft, visitor: Visitor) -> None:
    """Once a tournament is under way, only one who was in it can come back by themselves."""
    event = draft.state
    key = event.key_of(visitor.id)
    if key is not None and event.entrants[key].is_barred:
        raise Refusal("event-barred")
    if key is None and event.phase is Phase.PLAYING and not event.is_club_night:
        raise Refusal("event-under-way")
    entrant = event.entrants[admit(draft, visitor)]
    entrant.seen_at, entrant.is_checked_in = draft.now, event.phase is Phase.CHECK_IN


def admit(draft: EventDraft, visitor: Visitor) -> int:
    event = draft.state
    key = event.key_of(visitor.id)
    if not event.is_open or event.is_ending:
        raise Refusal("event-over")
    if key is not None and event.entrants[key].is_in:
        raise Refusal("event-already-in", name=visitor.name)
    if len(event.playing) >= event.capacity or (key is None and len(event.entrants) >= MOST_PLAYERS):
        cause = "event-full" if event.capacity == MOST_PLAYERS else "event-no-tables"
        raise Refusal(cause, count=event.capacity, tables=event.most_tables)
    # A latecomer does not owe the waits that the others have already had.
    waits = min((event.entrants[other].waits for other in event.playing), default=0)
    if key is None:
        key = max(event.entrants, default=0) + 1
    event.entrants[key] = Entrant(visitor, waits=waits)
    event.active_at = draft.now
    if event.is_club_night and not event.match_of(key):
        event.queue.append(key)
    return key


def entrant_key(event: Event, user_id: int) -> int:
    """Of the caller, who must still be in."""
    key = event.key_of(user_id)
    if not event.is_open:
        raise Refusal("event-over")
    if key is None or not event.entrants[key].is_in:
        raise Refusal("event-not-in")
    return key


def check_in(draft: EventDraft, visitor: Visitor) -> None:
    entrant = draft.state.entrants[entrant_key(draft.state, visitor.id)]
    assert entrant.user
    entrant.user, entrant.is_checked_in = replace(visitor, name=entrant.user.name), True


def leave(draft: EventDraft, user_id: int) -> None:
    """They may finish a match that they are playing, and what they have scored stands."""
    event, key = draft.state, entrant_key(draft.state, user_id)
    take_out(draft, key)
    if event.phase is Phase.SIGN_UP and not any(key in act.entrants for act in event.acts):
        del event.entrants[key]


def take_out(draft: EventDraft, key: int, *, even_in_play: bool = False) -> None:
    event = draft.state
    event.entrants[key].is_in = False
    event.queue = [other for other in event.queue if other != key]
    if (match := event.match_of(key)) and match.table:
        draft.tell(match.table, Unseat(match.entrants.index(key), even_in_play))


def forget(draft: EventDraft, user_id: int) -> None:
    """Their line stays without a name, so that the others' scores still add up."""
    event = draft.state
    if event.maker == user_id:
        event.maker = 0
    if (key := event.key_of(user_id)) is not None:
        take_out(draft, key)
        event.entrants[key].user = None
        for act in event.acts:
            if key in act.entrants:
                act.reason = ""
