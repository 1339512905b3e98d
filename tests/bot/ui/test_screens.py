"""Every screen of real play, at its longest, in every language, fits Discord's limits."""

from random import Random

import pytest
from msgspec import json, msgpack
from msgspec.structs import replace

from bot.features.lobby import card, rules_screens
from bot.features.play.own_tables import my_tables
from bot.features.play.screens import menus, orders_screens
from bot.features.play.screens.board import board
from bot.features.play.screens.panel import panel
from bot.tables import lifecycle
from bot.tables.playing import moves
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Seat, Table, Visitor
from bot.tables.timing.waits import keep_waits
from bot.ui.blocks import Emoji
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from data.preferences import Person
from engine.games import GAMES
from engine.pieces.tiles import KINDS
from engine.players import PLAYERS
from tests.support import limits

EMOJIS = {(tile, marks): Emoji("9m_ffff", 2**62 + tile) for tile in range(KINDS) for marks in (True, False)}
WORDY = {
    "changsha": {
        "birds": "add6",
        "piao": "free",
        "kong_tiles": 4,
        "dealer_bonus": True,
        "open_flips": True,
        "opening_birds": True,
    },
    "yongfeng": {"piao": "free", "lower_jing": "song"},
}


def moments(rules, language, seed):
    """One async hand among the longest names. Two seats never come, so their recaps grow all hand."""
    random = Random(seed)
    people = [
        Visitor(2**62 + seat, "*" * 32, language, Person(text_mode=bool(seat % 2))) for seat in range(4)
    ]
    table = Table(
        id=2**52, guild=2**62, channel=2**62, host=2**62, rules=rules, options=WORDY[rules], pace="async",
        length=1, language=language, next_shuffle=msgpack.encode(GAMES[rules].shuffle(random)), opened_at=0,
        seats=[Seat(person) for person in people], practice=True,
    )  # fmt: skip
    snapshot = TableSnapshot(table, None, json.encode(table))
    yield snapshot
    while not (snapshot.hand and snapshot.hand.result):
        draft = Draft(snapshot, 2e9, random)
        if draft.hand is None:
            lifecycle.begin(draft)
        else:
            seat = next(iter(draft.hand.prompts))
            action = PLAYERS["random" if seed % 2 else "greedy"](draft.hand.view(seat), random)
            moves.answer(draft, seat, action, "timeout" if seat < 2 else None)
        keep_waits(draft)
        yield (snapshot := TableSnapshot(draft.table, draft.hand, json.encode(draft.table)))


def screens(snapshot):
    table = snapshot.table
    public = Voice.for_everybody(table.language, EMOJIS)
    yield card.card(public, snapshot)
    if not snapshot.hand:
        yield card.seats_menu(public, table)
        for topic in (*rules_screens.TERMS, *(rule.name for rule in table.game.house_rules)):
            yield rules_screens.rules_menu(public, table, topic)
        return
    yield board(public, snapshot)
    many = [TableSnapshot(replace(table, id=table.id + more), snapshot.hand, b"") for more in range(26)]
    yield my_tables(public, many, table.host)
    for number, _, user in table.people:
        say = Voice.for_person(user, EMOJIS)
        yield panel(say, snapshot, number)
        yield menus.table_menu(say, snapshot, number)
        yield orders_screens.orders_menu(say, table, snapshot.view(number))


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES * 2)))
def test_the_longest_screens_fit(rules, seed, language):
    snapshots = list(moments(rules, language, seed))
    for snapshot in snapshots[:7] + snapshots[7::9] + snapshots[-2:]:
        for screen in screens(snapshot):
            files = [{"id": str(number), "filename": file.name} for number, file in enumerate(screen.files)]
            limits.check_message({"components": screen.spell(), "attachments": files}, [1] * len(files))
    assert snapshots[-1].table.ending
