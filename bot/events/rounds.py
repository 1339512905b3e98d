"""A tournament or a league: each round is seated and called when the one before it is over."""

import asyncio
from random import Random

from bot.events.event import Event, EventDraft, Format
from bot.events.matches import end_now, open_match
from bot.events.seating import Seating, meet_new_people, spread_seats, swiss, table_sizes
from bot.events.standings import standings
from bot.tables.timing.waits import REMIND_AFTER


def has_round_left(event: Event) -> bool:
    is_due = len(event.rounds) < event.terms.rounds + event.terms.final
    return is_due and not event.has_final and len(event.playing) >= fewest_entrants(event)


def fewest_entrants(event: Event) -> int:
    """No computer can sit down to real tiles."""
    return event.terms.fewest_seats if event.terms.in_person else 2


def is_final_next(event: Event) -> bool:
    return len(event.rounds) >= event.terms.rounds


async def plan(draft: EventDraft) -> None:
    """Seats the next round, unless the seating made before still has the right people."""
    event, terms, playing = draft.state, draft.state.terms, draft.state.playing
    if event.planned and sorted(event.planned[0].players) == sorted(playing):
        return
    sizes = table_sizes(len(playing), terms.seats, terms.fewest_people) or [len(playing)]
    ranked = [line.entrant for line in standings(event) if event.entrants[line.entrant].is_in]
    if is_final_next(event):
        event.planned = [Seating([ranked[: terms.seats]], ranked[terms.seats :])]
        spread_seats(event.planned, event.rounds)
    elif terms.swiss and event.rounds:
        event.planned = [swiss(ranked, sizes, event.rounds)]
    else:
        count, random = 1 if terms.swiss else terms.rounds - len(event.rounds), Random(draft.random.random())
        event.planned = await asyncio.to_thread(meet_new_people, playing, sizes, count, event.rounds, random)


def call(draft: EventDraft) -> None:
    event = draft.state
    event.has_final = is_final_next(event)
    event.rounds.append(event.planned.pop(0))
    event.round_began_at, event.is_reminded = draft.now, False
    event.last_hand_at = draft.now + event.terms.round_limit if event.terms.round_limit else None
    event.card_posts += 1
    for table in event.rounds[-1].tables:
        open_match(draft, table)


def window_time(event: Event) -> float | None:
    """When a league in person next reminds its tables, or gives up on them. Others' tables do that."""
    if event.terms.format is not Format.LEAGUE or not event.terms.in_person or not event.open_matches:
        return None
    return event.round_began_at + event.terms.window * (1 if event.is_reminded else REMIND_AFTER)


def keep_window(draft: EventDraft) -> None:
    event = draft.state
    while (due := window_time(event)) and due <= draft.heard_until:
        for match in event.open_matches if event.is_reminded else ():
            end_now(draft, match)
        event.is_reminded = True
