"""Any text gives a value or a refusal in words, and what we print reads back."""

import json
from contextlib import contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words import LANGUAGES, words_in
from engine.errors import EngineError
from engine.games import GAMES
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import KINDS
from engine.records.check import check_record
from engine.records.situation_line import MAX_LINE, settle_line
from engine.settlement import net_changes
from engine.text import spellings
from engine.text.json_line import decode_line
from engine.text.notation import format_hand, parse_hand
from engine.text.typed_moves import _VERBS, format_action, parse_action, parse_move
from tests.engine.records.test_situation_line import CASES
from tests.engine.text.test_typed_moves import PROMPTS
from tests.support.records import record_of


@contextmanager
def or_refused_in_words():
    try:
        yield
    except EngineError as refusal:
        assert all(words_in(language).error(refusal).encode() for language in LANGUAGES)


def joined(*vocabularies):
    pieces = st.one_of(*(st.sampled_from(list(words)) for words in vocabularies), st.text(max_size=1))
    return st.lists(pieces, max_size=6).map("".join)


TILE_WORDS = (spellings.RANKS, spellings.SUIT_WORDS, spellings.TILE_WORDS, spellings.LETTERS, "[]@+-0 ,★")
TILE = st.integers(0, KINDS - 1)
SEAT = st.integers(0, 3)
MELD = st.one_of(
    st.builds(
        lambda run, seat: Meld(MeldKind.CHOW, run, seat), st.sampled_from(GAMES["yongfeng"].runs), SEAT
    ),
    st.builds(lambda tile, seat: Meld(MeldKind.PUNG, (tile,) * 3, seat), TILE, st.none() | SEAT),
    st.builds(lambda tile, seat: Meld(MeldKind.CLAIMED_KONG, (tile,) * 4, seat), TILE, SEAT),
    st.builds(lambda tile, seat: Meld(MeldKind.ADDED_KONG, (tile,) * 4, seat), TILE, st.none() | SEAT),
    st.builds(lambda tile: Meld(MeldKind.CONCEALED_KONG, (tile,) * 4), TILE),
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | joined(*TILE_WORDS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)


@given(joined(*TILE_WORDS, spellings.MELD_WORDS, ["123m", "[555p", "<:5m:1>", "@left]"]))
def test_tiles(text):
    with or_refused_in_words():
        hand = parse_hand(text, seat_of=len)
        assert reads_back(hand)


def reads_back(hand):
    try:
        return parse_hand(format_hand(*hand)) == hand
    except EngineError:
        return False


@given(st.lists(TILE, max_size=14).map(tuple), st.lists(MELD, max_size=4).map(tuple))
def test_any_hand_reads_back(tiles, melds):
    assert reads_back((tiles, melds))


@given(st.sampled_from(PROMPTS), joined(_VERBS, *TILE_WORDS, ["5m", "34m", "345"]))
def test_moves(prompt, text):
    with or_refused_in_words():
        assert parse_move(text, prompt) in prompt.actions
    with or_refused_in_words():
        assert format_action(parse_action(text)) == text


@st.composite
def spoiled(draw, value):
    """As a line of JSON with one value replaced, or with some bytes replaced."""
    if draw(st.booleans()):
        line = json.dumps(value).encode()
        at = draw(st.integers(0, len(line)))
        return line[:at] + draw(st.binary(max_size=3)) + line[at + draw(st.integers(0, 3)) :]
    root = holder = [json.loads(json.dumps(value))]
    key = 0
    while isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 9)) < 9:
        holder = holder[key]
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = draw(JSON)
    return json.dumps(root[0]).encode()


@given(st.sampled_from(CASES).flatmap(spoiled))
def test_situations(line):
    with or_refused_in_words():
        settled = settle_line(decode_line(line, MAX_LINE))
        assert len(net_changes(settled.result.payments, len(settled.situation.seats))) in (2, 3, 4)


@given(st.sampled_from(list(GAMES)), st.data())
def test_records(rules, data):
    written = record_of(rules, 1)
    line = data.draw(spoiled(json.loads(written)))
    with or_refused_in_words():
        (hand,) = check_record(line)
        assert list(hand.scores) == json.loads(line)["hands"][0]["scores"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"seats": [{}, {"hand": "12', "cut off"),
        (b'{"dealer": -', "cut off"),
        (b'{"dealer": 1},', "byte 14"),
        (b"[1, 2", "truncated"),
        (b"{'dealer': 1}", "keys must be strings"),
    ],
)
def test_bad_json_is_refused_with_its_cause(line, cause):
    with pytest.raises(EngineError) as refusal:
        decode_line(line, MAX_LINE)
    assert cause in words_in("en").error(refusal.value)
