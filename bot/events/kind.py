"""An event as one kind of activity: what the store asks of it."""

from collections.abc import Sequence
from sqlite3 import Connection

from msgspec import json

from bot.events import entries, letters, lifecycle, matches
from bot.events.event import MOST_OPEN_EVENTS, Event, EventDraft, Phase
from bot.events.standings import standings, winners
from bot.refusal import Refusal
from bot.settings import Settings
from bot.store.activity import PlainKind, Snapshot, Span, time_lost
from bot.store.letters import Letter
from bot.store.outcomes import ChannelGone, Outcome
from bot.store.rulings import Expel, Move
from bot.tables.event_link import MatchVoided, ToEvent
from bot.tables.lifecycle import KEEP_CLOSED
from data import events as rows
from data.activities import activities_in, add_note, load_activity

_decode = json.Decoder(ToEvent).decode


class _Events(PlainKind[Event]):
    name = "event"
    state_type = Event
    is_played = True

    async def advance(self, draft: EventDraft, settings: Settings) -> None:
        event = draft.state
        await lifecycle.advance(draft)
        if not event.is_open and not event.is_followed:
            event.is_followed = True
            if not event.has_no_channel and (following := lifecycle.following(event, draft.now)):
                draft.open(self, following)

    def wake_at(self, state: Event) -> float | None:
        return lifecycle.next_wake(state) if state.is_open else _expiry(state)

    def deadline(self, state: Event) -> float | None:
        return state.check_in_until if state.phase is Phase.CHECK_IN else None

    def is_open(self, state: Event) -> bool:
        return state.is_open

    def is_expired(self, state: Event, now: float) -> bool:
        return (expiry := _expiry(state)) is not None and expiry <= now

    def people(self, state: Event) -> dict[int, bool]:
        entrants = {one.user.id: one.is_in for one in state.entrants.values() if one.user}
        return ({state.maker: False} if state.maker else {}) | entrants

    def own_part(self, state: Event, user_id: int) -> object:
        key = state.key_of(user_id)
        own: dict[str, object] = {"event": state.terms.name, "made_by_you": state.maker == user_id}
        if key is None or not (user := state.entrants[key].user):
            return own
        results = [result for match in state.matches for result in match.results if result.entrant == key]
        return own | {
            "name": user.name,
            "language": user.locale,
            "place": next((line.place for line in standings(state) if line.entrant == key), None),
            "matches": [{"score": result.score, "place": result.place} for result in results],
            "organisers_acts": [
                {"act": act.deed, "points": act.points, "reason": act.reason}
                for act in state.acts
                if key in act.entrants
            ],
        }

    def forget(self, draft: EventDraft, user_id: int) -> None:
        entries.forget(draft, user_id)

    def forgive(self, draft: EventDraft, outages: Sequence[Span]) -> None:
        if draft.state.is_open and (lost := time_lost(draft.state, outages)):
            lifecycle.forgive(draft.state, lost)

    def told(self, draft: EventDraft, note: bytes) -> None:
        matches.hear(draft, _decode(note))

    def heard(self, draft: EventDraft, slot: str, outcome: Outcome) -> None:
        event = draft.state
        if isinstance(outcome, ChannelGone) and outcome.channel == event.channel:
            self.lose_channel(draft)

    def lose_channel(self, draft: EventDraft) -> None:
        """One that has not begun, or is played with real tiles, cannot do without its card."""
        event = draft.state
        if event.phase is Phase.PLAYING and not event.terms.in_person:
            event.has_no_channel = True
        else:
            self.lose_place(draft)

    def move(self, draft: EventDraft, to: Move) -> None:
        event = draft.state
        event.channel, event.parent, event.has_no_channel = to.channel, to.parent, False
        for match in event.open_matches:
            match.thread = None
            if match.table:
                draft.tell(match.table, to)

    def expel(self, draft: EventDraft, ruling: Expel) -> None:
        event = draft.state
        if event.is_open and event.key_of(ruling.user) in event.playing:
            entries.leave(draft, ruling.user)

    def lose_place(self, draft: EventDraft) -> None:
        """What has been played stands, and a weekly series ends."""
        if draft.state.is_open:
            draft.state.is_followed = True
            lifecycle.close(draft, Phase.FINISHED)

    def restored(self, draft: EventDraft) -> None:
        """The channel has moved on, so the card comes again. Saving that looks for tables that are gone."""
        draft.state.card_posts += 1

    def lost(self, state: Event, now: float) -> list[Letter]:
        return [
            Letter(
                key="event-lost",
                language=state.language,
                readers=[state.maker] if state.maker else [],
                details={"name": state.terms.name},
                guild=state.guild,
                channel=state.channel,
                by_dm=False,
            )
        ]

    def save(
        self, connection: Connection, before: Snapshot[Event] | None, draft: EventDraft, settings: Settings
    ) -> None:
        event = draft.state
        is_new = before is None and not event.week
        if is_new and len(activities_in(connection, self.name, event.guild)) >= MOST_OPEN_EVENTS:
            raise Refusal("event-limit", limit=MOST_OPEN_EVENTS)
        if before and before.state.card_posts != event.card_posts:
            _give_up_on_missing_tables(connection, draft, len(before.state.matches))
        if before:
            letters.send(connection, before.state, draft)
        opened = event.matches[len(before.state.matches) if before else 0 :]
        rows.link_matches(connection, event.id, [match.table for match in opened if match.table])
        if event.phase is Phase.FINISHED:
            users = {
                user.id: line.place for line in winners(event) if (user := event.entrants[line.entrant].user)
            }
            rows.save_past(
                connection, event.guild, rows.Past(event.id, event.terms.name, event.ended_at), users
            )


def _give_up_on_missing_tables(connection: Connection, draft: EventDraft, known: int) -> None:
    """A restore deletes the table of somebody who has since been erased, and that one will never report."""
    for match in draft.state.open_matches:
        if match.table and match.number <= known and load_activity(connection, match.table) is None:
            match.give_up_at = draft.now


def _expiry(event: Event) -> float | None:
    """A finished event stays for good."""
    return None if event.is_open or event.phase is Phase.FINISHED else event.ended_at + KEEP_CLOSED


def tell_of_void(connection: Connection, match_id: int, now: float, *, is_void: bool = True) -> None:
    """Call it in the transaction that voids a match or lets it count again, and then `Store.on_note`."""
    if event_id := rows.event_of_match(connection, match_id):
        add_note(connection, event_id, now, json.encode(MatchVoided(match_id, is_void)))


EVENTS: _Events = _Events()
