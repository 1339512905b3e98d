"""Which messages an event should have: its card, and the calls that its tables do not make themselves."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.plan import Audience, Means, Plan, Wanted, messages_of
from bot.events.event import Event, EventMatch, Format, Phase
from bot.events.kind import EVENTS
from bot.events.lifecycle import awaited
from bot.features.events.card import card, event_button, round_name
from bot.features.events.wording import Wording
from bot.markup import mentions, relative
from bot.store.activity import Snapshot
from bot.ui.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.ui.names import escape
from bot.ui.voice import Voice, small
from render.parts.wording import signed

CARD_SLOT = "card"
_CALLED_AT_ONCE = 64
_TABLES_AT_ONCE = 14
"""So that the mentions fit in a notification."""


@messages_of(EVENTS)
def plan(snapshot: Snapshot[Event], means: Means) -> Plan:
    event = snapshot.state
    if event.has_no_channel:
        return Plan({})
    say = means.voice(event.language)
    wanted = {
        CARD_SLOT: Wanted(
            Audience.CHANNEL,
            event.channel,
            partial(card, say, event),
            generation=event.card_posts,
            keep=True,
            once=not event.is_open,
            fallback=partial(card, say, event, with_files=False),
            is_last=not event.is_open,
        )
    }

    def call(slot: str, build: Callable[..., Screen], about: object, generation: int = 0) -> None:
        screen = partial(build, say, event, about)
        wanted[slot] = Wanted(Audience.CHANNEL, event.channel, screen, Urgency.PROMPT, generation, once=True)

    if event.phase is Phase.CHECK_IN:
        for part, keys in groupby(awaited(event), lambda key: _part(event, key)):
            call(f"check-in-{part}", _check_in, list(keys))
    in_person = [match for match in event.open_matches if not match.table]
    # After a check-in the tables deal without a call of their own, and their first pictures take a while.
    is_first = event.terms.format is Format.TOURNAMENT and len(event.rounds) == 1
    for name, matches in groupby(event.open_matches if is_first else in_person, _call_of):
        call(f"tables-{name}", _tables, list(matches), int(event.is_reminded))
    for match in in_person:
        if match.reported:
            call(f"confirm-{match.number}", _confirming, match, match.reports)
    return Plan(wanted, replace(event, outages_until=0))


def _part(event: Event, key: int) -> int:
    """By the order of joining, so that checking in moves nobody to another message."""
    return list(event.entrants).index(key) // _CALLED_AT_ONCE


def _call_of(match: EventMatch) -> str:
    return f"{match.round}-{(match.number - 1) // _TABLES_AT_ONCE if match.round else match.number}"


def _check_in(say: Voice, event: Event, keys: list[int]) -> Screen:
    users = event.user_ids(keys)
    text = say("event-call-check-in", name=escape(event.terms.name), who=mentions(users))
    until = small(say("event-call-until", when=relative(event.check_in_until)))
    return Screen(
        [Text(text), Text(until), Row([event_button(say, event, "here", Colour.GREEN)])], pings=users
    )


def _tables(say: Voice, event: Event, matches: list[EventMatch]) -> Screen:
    heading = escape(event.terms.name) + (f" · {round_name(say, event)}" if event.rounds else "")
    seated = {match.number: event.user_ids(match.entrants) for match in matches}
    lines = [f"**{say('event-match', number=number)}** {mentions(users)}" for number, users in seated.items()]
    pings = [user for users in seated.values() for user in users]
    if not event.terms.in_person:
        return Screen([Text.of(heading, *lines)], pings=pings)
    how = say("event-call-reminder" if event.is_reminded else "event-call-real-tiles")
    blocks = (
        Text.of(heading, *lines),
        Text(small(how)),
        Row([event_button(say, event, "scores", Colour.BLUE)]),
    )
    return Screen(blocks, pings=pings)


def _confirming(say: Voice, event: Event, match: EventMatch) -> Screen:
    words = Wording(say, event)
    users = event.user_ids([key for key in match.entrants if key != match.reporter])
    asked = say(
        "event-call-confirm", who=mentions(users), name=words.name(match.reporter), number=match.number
    )
    scores = [
        f"{words.name(key)} **{signed(score)}**"
        for key, score in zip(match.entrants, match.reported, strict=True)
    ]
    identity = custom_id("event-confirm", event.id, match.number, match.reports)
    buttons = [
        Button(say("button-event-confirm"), identity, Colour.GREEN),
        event_button(say, event, "scores"),
    ]
    return Screen([Text.of(asked, *scores), Row(buttons)], pings=users)
