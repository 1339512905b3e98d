"""A club night: tables form from a queue, for as long as people stay."""

from bot.events.event import EventDraft
from bot.events.matches import open_match
from bot.events.seating import Seating, spread_seats
from engine.model.clock import HOUR, MINUTE

SHORT_TABLE_WAIT = 2 * MINUTE
"""How long too few for a table wait for more, before they play with fewer seats or with computers."""
IDLE = HOUR
"""With no match and no newcomer for this long, the night is over."""


def seat_the_queue(draft: EventDraft) -> None:
    event, seats = draft.state, draft.state.terms.seats
    while len(event.queue) >= seats:
        _seat(draft, seats)
    if len(event.queue) < event.terms.fewest_people:
        event.short_table_at = None
    elif event.short_table_at is None:
        event.short_table_at = draft.now + SHORT_TABLE_WAIT
    elif event.short_table_at <= draft.now:
        _seat(draft, len(event.queue))
    for key in event.queue if event.open_matches else ():
        entrant = event.entrants[key]
        entrant.waits += not entrant.is_sitting_out
        entrant.is_sitting_out = True


def _seat(draft: EventDraft, count: int) -> None:
    event = draft.state
    seating, event.queue, event.short_table_at = Seating([event.queue[:count]]), event.queue[count:], None
    spread_seats([seating], [Seating([match.entrants]) for match in event.matches if match.results])
    for key in seating.players:
        event.entrants[key].is_sitting_out = False
    open_match(draft, seating.tables[0])
