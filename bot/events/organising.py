"""What organisers can do. Whoever calls these has checked that it is an organiser who asks."""

from msgspec.structs import asdict, replace

from bot.events import entries, lifecycle, matches
from bot.events.event import Act, Deed, Entrant, Event, EventDraft, EventMatch, EventTerms, Phase
from bot.refusal import Refusal
from bot.tables.event_link import Substitute
from bot.tables.table import Visitor

MOST_ACTS = 2000


def add(draft: EventDraft, visitor: Visitor) -> None:
    key = entries.admit(draft, visitor)
    draft.state.entrants[key].is_checked_in = True
    _record(draft, Act(Deed.ADD, [key]))


def drop(draft: EventDraft, visitor: Visitor) -> None:
    key = _key(_open(draft), visitor)
    entries.take_out(draft, key, even_in_play=True)
    draft.state.entrants[key].is_barred = True
    _record(draft, Act(Deed.DROP, [key]))


def substitute(draft: EventDraft, old: Visitor, new: Visitor) -> None:
    """The newcomer takes over the seat and the scores."""
    event = _open(draft)
    key = _key(event, old)
    if event.key_of(new.id) is not None:
        raise Refusal("event-already-in", name=new.name)
    if not event.entrants[key].is_in:
        entries.admit(draft, old)
    # The one who left gets an entry with no scores, by which the card can name them.
    gone = max(event.entrants) + 1
    event.entrants[gone] = Entrant(event.entrants[key].user, is_in=False, is_barred=True)
    event.entrants[key] = replace(event.entrants[key], user=new, seen_at=0, misses=0)
    if (match := event.match_of(key)) and match.table:
        draft.tell(match.table, Substitute(match.entrants.index(key), **asdict(new)))
    _record(draft, Act(Deed.SUBSTITUTE, [key, gone]))


def close_check_in(draft: EventDraft) -> None:
    if _open(draft).phase is Phase.CHECK_IN:
        lifecycle.close_check_in(draft)


def hold(draft: EventDraft, is_held: bool) -> None:
    _open(draft).is_held = is_held


def swap(draft: EventDraft, one: Visitor, other: Visitor) -> None:
    """Two seats of the round that is being held, or a seat and a bye."""
    event = _open(draft)
    if not event.planned or event.open_matches:
        raise Refusal("event-hold-first")
    first, second = (_key(event, visitor) for visitor in (one, other))
    if first == second or not {first, second} <= set(event.planned[0].players):
        raise Refusal("event-pick-two")
    for group in (*event.planned[0].tables, event.planned[0].byes):
        group[:] = [{first: second, second: first}.get(key, key) for key in group]
    # The later rounds were planned around this one as it was.
    del event.planned[1:]
    _record(draft, Act(Deed.SWAP, [first, second]))


def end_table(draft: EventDraft, number: int) -> None:
    match = match_numbered(_open(draft), number)
    if match.is_over:
        raise Refusal("event-match-over", number=number)
    matches.end_now(draft, match)
    _record(draft, Act(Deed.END_TABLE, match=number))


def set_void(draft: EventDraft, number: int, is_void: bool) -> None:
    match = match_numbered(draft.state, number)
    if not match.results:
        raise Refusal("event-no-result", number=number)
    _check_room(draft.state)
    matches.set_void(draft, match, is_void)


def set_scores(draft: EventDraft, number: int, scores: list[int]) -> None:
    """Of a match with real tiles, whether or not it has any. They need no confirming."""
    match = match_numbered(draft.state, number)
    matches.check_scores(match, scores)
    matches.count_scores(draft, match, scores)
    _record(draft, Act(Deed.SCORES, match=number))


def adjust(draft: EventDraft, visitor: Visitor, points: int, reason: str) -> None:
    """A penalty or a correction."""
    if not points or not reason:
        raise Refusal("event-needs-reason")
    _record(draft, Act(Deed.ADJUST, [_key(draft.state, visitor)], points=points, reason=reason))


def set_terms(draft: EventDraft, terms: EventTerms) -> None:
    """They hold from the next table on. The scoring holds for every match."""
    event = _open(draft)
    old, event.terms, points = event.terms, terms, terms.place_points
    if points and (len(points) != terms.seats or points != sorted(points, reverse=True)):
        raise Refusal("event-place-points", count=terms.seats)
    if len(event.playing) > event.capacity:
        raise Refusal("event-no-tables", count=event.capacity, tables=event.most_tables)
    if terms.rounds < len(event.rounds) - event.has_final:
        raise Refusal("event-rounds-played", count=len(event.rounds))
    if terms == old:
        return
    if any(getattr(old, name) != getattr(terms, name) for name in ("seats", "rounds", "swiss", "leftover")):
        event.planned = []
    if old.round_limit != terms.round_limit and event.rounds and not event.is_ending:
        event.last_hand_at = event.round_began_at + terms.round_limit if terms.round_limit else None
    if event.matches:
        _record(draft, Act(Deed.TERMS))


def finish(draft: EventDraft) -> None:
    if _open(draft).phase is not Phase.PLAYING:
        raise Refusal("event-not-started")
    lifecycle.wind_up(draft)


def cancel(draft: EventDraft) -> None:
    _open(draft)
    lifecycle.close(draft, Phase.CANCELLED)


def _open(draft: EventDraft) -> Event:
    if not draft.state.is_open:
        raise Refusal("event-over")
    return draft.state


def _key(event: Event, visitor: Visitor) -> int:
    if (key := event.key_of(visitor.id)) is None:
        raise Refusal("event-no-entrant", name=visitor.name)
    return key


def match_numbered(event: Event, number: int) -> EventMatch:
    if not 1 <= number <= len(event.matches):
        raise Refusal("event-no-match", number=number)
    return event.matches[number - 1]


def _record(draft: EventDraft, act: Act) -> None:
    _check_room(draft.state)
    draft.state.acts.append(act)


def _check_room(event: Event) -> None:
    if len(event.acts) >= MOST_ACTS:
        raise Refusal("event-many-acts", count=MOST_ACTS)
