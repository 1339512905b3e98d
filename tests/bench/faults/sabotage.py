"""`python -m tests.bench.faults.sabotage KIND run` is the bot, broken so that the counters rise."""

import asyncio
import itertools
import sys

from discord.state import ConnectionState
from msgspec import json
from msgspec.structs import replace

from bot.cli import main
from bot.delivery.service import Delivery
from bot.store.outages import Outages
from bot.store.saving import Stored
from bot.store.store import Store
from bot.tables import reach
from bot.tables.playing import moves
from bot.tables.snapshot import TableSnapshot
from data import activities as rows
from engine.play.hand import Hand


def tell_first():
    """A move is shown, and only then committed."""
    commit = Store._commit

    async def tell_and_commit(store, kind, before, draft, note=None):
        hand = getattr(before, "hand", None)
        if hand and len(hand.events) != len(draft.hand.events):
            store._tell(Stored(kind, TableSnapshot(draft.table, draft.hand, json.encode(draft.table))))
            await asyncio.sleep(0.5)
        return await commit(store, kind, before, draft, note)

    Store._commit = tell_and_commit


def no_recovery():
    """A start delivers nothing that the last run owed."""
    Delivery.catch_up = _nothing


def no_time_back():
    """A start does not make up for the time that the bot was down."""

    async def forget(outages):
        outages.deaf_since = None

    Outages.load = forget


def no_memory():
    """A start knows nothing of the messages that were sent before it."""
    rows.load_messages = lambda connection, table_id: {}


def pay_twice():
    """A hand's payments reach the scores twice."""
    settle = moves.settle

    def settle_and_pay(draft):
        before = draft.table.match.scores
        settle(draft)
        doubled = (2 * new - old for old, new in zip(before, draft.table.match.scores, strict=True))
        draft.table.match = replace(draft.table.match, scores=tuple(doubled))

    moves.settle = settle_and_pay


def announce_twice():
    """A settlement that has been shown is posted again."""
    note = reach.note_announcement

    def note_and_repeat(draft, hand_number):
        note(draft, hand_number)
        draft.table.board_posts += 1

    reach.note_announcement = note_and_repeat


def show_hands():
    """The board in the channel has every hand open."""
    view = Hand.view
    Hand.view = lambda hand, seat: hand.open_view() if seat is None else view(hand, seat)


def ignore_taps():
    """Every fifth tap or command gets no answer."""
    parse, count = ConnectionState.parse_interaction_create, itertools.count(1)
    ConnectionState.parse_interaction_create = lambda state, data: next(count) % 5 and parse(state, data)


async def _nothing(*_):
    pass


if __name__ == "__main__":
    kinds = (
        tell_first,
        no_recovery,
        no_time_back,
        no_memory,
        pay_twice,
        announce_twice,
        show_hands,
        ignore_taps,
    )
    {kind.__name__.replace("_", "-"): kind for kind in kinds}[sys.argv.pop(1)]()
    main()
