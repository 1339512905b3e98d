"""A renamed field is ignored when it is read, so it would lose data without any error."""

import base64
import zlib

import pytest
from msgspec import json, msgpack

from bot.delivery.post import Post
from bot.tables.table import Table
from data.preferences import Person, Server
from data.standings.careers import Career
from engine.games import GAMES
from engine.model.events import Event, pack, unpack
from engine.play.hand import Hand
from engine.records.record import Record
from tests.released import released
from tests.released.stored_names import stored_names

STORED_AS = {
    "table": Table,
    "message": Post,
    "person": Person,
    "server": Server,
    "career": Career,
    "events": Event,
    "record": Record,
    "changsha": GAMES["changsha"].options_type,
    "yongfeng": GAMES["yongfeng"].options_type,
}


def kept(old, new, *, positional=False):
    """What `new` has in the places that `old` has: later fields are left out."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: kept(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list):
        shared = [kept(*pair, positional=positional) for pair in zip(old, new, strict=False)]
        return shared if positional else shared + new[len(old) :]
    return new


def test_every_field_tag_position_and_enum_value_keeps_its_stored_name():
    today = stored_names(*STORED_AS.items())
    lost = {
        path: missing
        for path, names in released("stored_names.json").items()
        if (missing := [name for name in names if name not in today.get(path, ())])
    }
    assert not lost


@pytest.mark.parametrize(
    ("name", "codec", "query"),
    [
        ("table", json, "SELECT state FROM tables"),
        ("message", json, "SELECT state FROM messages"),
        ("person", json, "SELECT state FROM people"),
        ("server", json, "SELECT state FROM servers"),
        ("career", msgpack, "SELECT career FROM careers UNION ALL SELECT career FROM results"),
    ],
)
def test_stored_state_is_written_back_as_it_was_read(as_released, name, codec, query):
    rows = as_released.execute(query).fetchall()
    assert rows
    for (stored,) in rows:
        old, new = (
            codec.decode(stored),
            codec.decode(codec.encode(codec.decode(stored, type=STORED_AS[name]))),
        )
        assert kept(old, new, positional=name == "career") == old


def test_every_kind_of_event_is_written_back_as_it_was_read(as_released):
    hands = [base64.b64decode(hand["events"]) for hand in released("hands.jsonl")]
    tags = set()
    for stored in (*hands, *(events for (events,) in as_released.execute("SELECT events FROM hands"))):
        old, new = (msgpack.decode(zlib.decompress(one)) for one in (stored, pack(unpack(stored))))
        assert kept(old, new) == old
        tags |= {f"events[event={event['event']}]" for event in old}
    assert tags == {path for path in released("stored_names.json") if path.endswith("]")}


def test_stored_events_come_to_the_same_scores():
    for stored in released("hands.jsonl"):
        game, events = GAMES[stored["rules"]], unpack(base64.b64decode(stored["events"]))
        hand = Hand.from_events(game, game.read_options(stored["options"]), events)
        assert list(hand.scores) == stored["scores"]
