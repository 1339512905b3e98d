"""Telling an entrant, once, that they have no table: they have a bye, wait their turn, or are out.

It runs inside the event's commit, and goes by what that commit changes.
"""

from collections.abc import Iterator
from sqlite3 import Connection

from bot.events.event import Event, EventDraft, Format, Phase
from bot.events.rounds import has_round_left
from bot.store.button_ids import custom_id
from bot.store.letters import LETTERS, Letter, bring_up_to_date
from bot.tables.gathering.pings import SWITCHES
from bot.tables.gathering.ready_check import PATIENCE
from bot.tables.gathering.stored import Occasion
from bot.tables.table import Visitor
from bot.tables.timing.quiet import after_awake
from data.gathering import load_wishes
from data.preferences import load_person

_SWITCH = ("button-alerts", custom_id("alerts"))


def send(connection: Connection, before: Event, draft: EventDraft) -> None:
    event = draft.state
    if event.phase is not Phase.PLAYING or event.is_ending:
        return
    for key, words, number in _sitting_out(before, event, draft.now):
        if letter := _open(connection, draft, key, Occasion.SITTING_OUT, words):
            letter.details["number"] = number
    if event.is_club_night or has_round_left(event):
        for key in _taken_out(before, event):
            if letter := _open(connection, draft, key, Occasion.SEAT_LOST, "event-call-out"):
                letter.buttons.insert(0, ("button-event-join", custom_id("event-join", event.id)))


def _sitting_out(before: Event, event: Event, now: float) -> Iterator[tuple[int, str, int]]:
    """Each entrant, their words, and the round or their place in the queue."""
    if len(event.rounds) > len(before.rounds):
        words = "event-call-no-final" if event.has_final else "event-call-bye"
        yield from ((key, words, len(event.rounds)) for key in event.rounds[-1].byes)
    waited = before.queue if before.phase is Phase.PLAYING else []
    for place, key in enumerate(event.queue, 1):
        # Whoever joins the queue by their own tap is told their place in its answer.
        has_joined = event.entrants[key].seen_at == now and key not in before.playing
        if key not in waited and not has_joined:
            yield key, "event-call-wait", place


def _taken_out(before: Event, event: Event) -> list[int]:
    """For missing a match, which they may not know has put them out."""
    return [
        key
        for key in before.playing
        if (entrant := event.entrants.get(key))
        and not entrant.is_in
        and entrant.misses > before.entrants[key].misses
    ]


def _open(
    connection: Connection, draft: EventDraft, key: int, occasion: Occasion, words: str
) -> Letter | None:
    event, user = draft.state, draft.state.entrants[key].user
    if user is None or SWITCHES[occasion] in load_wishes(connection, user.id).muted:
        return None
    # Their settings may have changed since they joined.
    reader = Visitor(user.id, user.name, user.locale, load_person(connection, user.id))
    is_live = event.terms.format is not Format.LEAGUE
    letter = Letter(
        key=words,
        language=reader.language,
        readers=[user.id],
        details={"name": event.terms.name},
        markup={"channel": f"<#{event.channel}>"},
        buttons=[_SWITCH],
        guild=event.guild,
        channel=event.channel,
        send_at=0 if is_live else after_awake(reader.person, draft.now, 0),
        # At a live event it would soon be untrue.
        expires_at=draft.now + PATIENCE if is_live else 0,
    )
    bring_up_to_date(draft.open(LETTERS, letter))
    return letter
