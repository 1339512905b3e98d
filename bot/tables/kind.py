"""A table as one kind of activity: what the store asks of it."""

from collections.abc import Sequence
from random import Random
from sqlite3 import Connection

from msgspec import json

from bot.settings import Settings
from bot.store.activity import Kind, Span
from bot.store.letters import Letter
from bot.store.outcomes import Outcome
from bot.store.rulings import Expel, Move
from bot.tables import event_table, limits, lobby, reach, restoring, rulings, solo
from bot.tables.gathering import filling
from bot.tables.lifecycle import close, finished_match, pause, renew
from bot.tables.news.firsts import note_firsts
from bot.tables.news.hand_ends import figures_of
from bot.tables.playing.autoplay import advance
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Ending, Pause, Stage, Table
from bot.tables.timing.waits import forgive, keep_waits, next_wake
from data.hands import latest_events, save_hand
from data.preferences import load_server
from data.standings.results import record_match
from engine.model.events import pack


class _Tables(Kind[Table, TableSnapshot, Draft]):
    name = limits.KIND
    state_type = Table
    missing = "no-such-table"
    broken = "table-fault"
    is_played = True

    def read(self, connection: Connection, encoded: bytes) -> TableSnapshot:
        table = json.decode(encoded, type=Table)
        return TableSnapshot.load(encoded, latest_events(connection, table.id))

    def draft(self, snapshot: TableSnapshot, now: float, random: Random) -> Draft:
        return Draft(snapshot, now, random)

    def first_draft(self, state: Table, now: float, random: Random) -> Draft:
        draft = Draft(TableSnapshot(state, None, json.encode(state)), now, random)
        renew(draft)
        return draft

    def snapshot(self, draft: Draft, encoded: bytes) -> TableSnapshot:
        return TableSnapshot(draft.table, draft.hand, encoded)

    async def advance(self, draft: Draft, settings: Settings) -> None:
        event_table.before_ready_check(draft)
        filling.before_play(draft)
        await advance(draft, pauses=settings.pauses)
        if draft.table.daily:
            await solo.advance_daily(draft)
        if following := filling.after_play(draft):
            draft.open(self, following)

    def wake_at(self, state: Table) -> float:
        return min([next_wake(state), *filling.wake_times(state)])

    def deadline(self, state: Table) -> float | None:
        if (check := state.gathering.check) and check.awaited:
            return check.until
        waits = [seat.wait for seat in state.seats if seat.wait and seat.wait.delivered]
        times = [wait.deadline for wait in waits] + ([state.vote.expires_at] if state.vote else [])
        return min(times, default=None)

    def is_open(self, state: Table) -> bool:
        return state.stage is not Stage.CLOSED

    def is_in_play(self, state: Table) -> bool:
        return state.stage is Stage.PLAYING

    def is_expired(self, state: Table, now: float) -> bool:
        return state.stage is Stage.CLOSED and state.expires_at <= now

    def people(self, state: Table) -> dict[int, bool]:
        former = [player.user_id for player in state.former if player.user_id]
        others = dict.fromkeys(
            [state.host, *state.invited, *state.removed, *former, *filling.people(state)], False
        )
        return others | {user.id: True for _, _, user in state.people}

    def own_part(self, state: Table, user_id: int) -> object:
        for number, seat, user in state.people:
            if user.id == user_id:
                said = next((remark.phrase for remark in state.remarks if remark.seat == number), None)
                own = {"seat": number + 1, "name": user.name, "language": user.locale, "orders": seat.orders}
                return own | {"said": said, "last_seen_in_lobby": state.gathering.seen_at.get(user_id)}
        return filling.own_part(state, user_id)

    def forget(self, draft: Draft, user_id: int) -> None:
        table = draft.table
        if table.stage is Stage.LOBBY:
            lobby.forget(draft, user_id)
        if table.is_solo:
            close(draft, Ending.DESERTED)
        filling.forget(table, user_id)
        table.invited = [guest for guest in table.invited if guest != user_id]
        table.removed = [removed for removed in table.removed if removed != user_id]

    def restored(self, draft: Draft) -> None:
        # A daily hand has its date's wall, and no other.
        if not draft.table.daily:
            restoring.take_up_again(draft)

    def lost(self, state: Table, now: float) -> list[Letter]:
        return [] if state.daily else restoring.letters_about_loss(state, now)

    def forgive(self, draft: Draft, outages: Sequence[Span]) -> None:
        filling.forgive(draft, outages)
        forgive(draft, outages)

    def heard(self, draft: Draft, slot: str, outcome: Outcome) -> None:
        reach.heard(draft, slot, outcome)

    def told(self, draft: Draft, note: bytes) -> None:
        event_table.told(draft, note)

    def lose_place(self, draft: Draft) -> None:
        close(draft, Ending.UNREACHABLE)

    def lose_channel(self, draft: Draft) -> None:
        rulings.lose_channel(draft)

    def move(self, draft: Draft, to: Move) -> None:
        rulings.move(draft, to)

    def expel(self, draft: Draft, ruling: Expel) -> None:
        rulings.expel(draft, ruling)

    def mark_void(self, draft: Draft, reason: str | None) -> None:
        draft.table.void_reason = reason

    def set_aside(self, draft: Draft) -> bool:
        """A match is paused, and its players can resume or end it."""
        table = draft.table
        # Showing the pause may raise too. Another commit would then be shown, and raise, without end.
        if (table.paused is Pause.FAULT or table.stage is not Stage.PLAYING) and next_wake(table) > draft.now:
            return False
        table.vote = None
        if table.stage is Stage.PLAYING:
            pause(draft, Pause.FAULT)
        renew(draft)
        keep_waits(draft)
        return True

    def has_more_to_save(self, before: TableSnapshot | None, draft: Draft) -> bool:
        old, new = before and before.hand, draft.hand
        if not (old and new):
            return new is not None
        # A hand that was dealt again after a restore, or taken back, may have come to the same length.
        return old.events != new.events

    def save(
        self, connection: Connection, before: TableSnapshot | None, draft: Draft, settings: Settings
    ) -> None:
        table, hand = draft.table, draft.hand
        # Next week's table takes the place of this week's, and must not keep that one from starting.
        # An event keeps within the limits by how many entrants it takes.
        if before is None and not (table.gathering.appointment or table.event or table.daily):
            limits.check_limits(connection, table, settings)
        if before is None:
            table.fewest_rated_seats = load_server(connection, table.guild).fewest_rated_seats
        filling.save(connection, before.table if before else None, draft)
        event_table.report(before.table if before else None, draft)
        if hand and self.has_more_to_save(before, draft):
            save_hand(connection, table.id, hand.number, hand.result is not None, pack(hand.events))
            if hand.result and not table.daily:
                note_firsts(connection, table, hand)
        was_open = before is None or self.is_open(before.table)
        if table.daily:
            solo.save_daily(connection, draft, is_new=before is None)
        elif was_open and table.stage is Stage.CLOSED and table.match:
            match = finished_match(table, draft.now)
            table.ratings, table.figures = record_match(connection, match), figures_of(connection, match)


TABLES: _Tables = _Tables()
