import json
from pathlib import Path
from random import Random

import pytest

from bot.words import LANGUAGES, words_in
from engine.errors import EngineError, Illegal, Unreadable
from engine.records.situation_line import MAX_LINE, settle_line
from engine.settlement import net_changes
from engine.text.json_line import decode_line
from tests.support.mutation import mutate, mutate_json

CASES = [
    json.loads(line)
    for file in sorted((Path(__file__).parents[2] / "cases").glob("*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]
WINNER = {"hand": "123m456p789s2s [555m@0]", "wins_on": "2s"}


def outcome(line):
    try:
        return {"legal": True, "payments": net_changes(settle_line(line).result.payments, len(line["seats"]))}
    except Illegal:
        return {"legal": False}


def changsha(*, winner=WINNER, other=None, **fields):
    return {"rules": "changsha", "seats": [{}, winner, other or {}, {}], **fields}


def yongfeng(**fields):
    return changsha(**{"rules": "yongfeng", "jing": "7z", **fields})


def is_worded(error):
    return all(words_in(language).error(error).encode() for language in LANGUAGES)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rules']}: {case['note']}")
def test_a_worked_case_pays_what_its_label_says(case):
    """The labels are model-labelled, from the rules."""
    assert outcome(case) == case["expect"]


def test_every_spelling_of_tiles_serves():
    winner = {"hand": "一二三万、456筒、789 bamboo，二条【五五五万@0】", "wins_on": "２條"}
    line = changsha(winner=winner, rules=" Changsha", birds="一万 2 dots", **{"from": 2})
    assert outcome(line) == {"legal": True, "payments": [0, 3, -3, 0]}


def test_null_is_the_same_as_leaving_a_field_out():
    nulls = dict.fromkeys(["from", "event", "birds", "jing", "options"])
    assert outcome(changsha(other={"hand": None, "wins_on": None}, **nulls)) == outcome(changsha())


def test_a_tile_that_several_win_on_counts_once():
    rival = {"hand": "123m456p789m88p13s", "wins_on": "2s"}
    line = {"rules": "changsha", "from": 0, "seats": [{"discards": "22s"}, WINNER, rival, {}]}
    assert outcome(line) == {"legal": True, "payments": [-2, 1, 1, 0]}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ([], "bad-field"),
        ({"rules": "changsha"}, "bad-field"),
        (changsha(form=2), "bad-field"),
        (changsha(event="flower"), "bad-field"),
        (changsha(dealer=True), "bad-field"),
        (changsha(other={"piao": -1}), "bad-field"),
        (changsha(rules="riichi"), "unknown-game"),
        (changsha(options={"bird": "add2"}), "unknown-option"),
        (changsha(options={"seats": 3}), "wrong-seat-count"),
        (changsha(seats=[{}] * 5), "wrong-seat-count"),
        (changsha(seats=[]), "wrong-seat-count"),
        (yongfeng(seats=[{}] * 5), "wrong-seat-count"),
        (changsha(dealer=4), "unknown-seat"),
        (changsha(**{"from": -1}), "unknown-seat"),
        (changsha(other={"hand": "[111s@4]"}), "unknown-seat"),
        (changsha(other={"hand": "[111s@2]"}), "fed-itself"),
        (changsha(other={"discards": "1z"}), "tile-not-in-game"),
        (changsha(birds="7z"), "tile-not-in-game"),
        (changsha(other={"hand": "55m"}), "fifth-copy"),
        (changsha(other={"discards": "22s"}, birds="2s"), "fifth-copy"),
        (yongfeng(other={"hand": "[7777z]"}), "fourth-main-jing"),
        (changsha(other={"hand": "[135s@1]"}), "not-a-set"),
        (changsha(other={"hand": "1q"}), "not-a-tile"),
        (yongfeng(jing="12m"), "not-one-tile"),
        (changsha(winner={**WINNER, "hand": "123m456p789s22s [555m@0]"}), "winner-hand-size"),
        (changsha(winner={"wins_on": "2s"}), "winner-hand-size"),
        (changsha(other={"hand": "111999p111999s777m"}), "hand-too-large"),
        (changsha(**{"from": 1}), "source-is-winner"),
        (changsha(winner={}, **{"from": 1}), "source-without-winner"),
        (
            changsha(other={"hand": "123m456p789m88p45s", "wins_on": "3s"}, **{"from": 0}),
            "winning-tiles-differ",
        ),
        (yongfeng(other={"hand": "123m456p789m88p13s", "wins_on": "2s"}, **{"from": 0}), "one-winner-only"),
        (changsha(birds="123p"), "too-many-birds"),
    ],
)
def test_a_line_that_contradicts_itself_or_the_game_names_the_cause(line, code):
    with pytest.raises(Unreadable) as refusal:
        settle_line(line)
    assert refusal.value.code == code
    assert is_worded(refusal.value)


def test_mutated_lines_give_a_settlement_or_a_message():
    random = Random(3)
    settled = 0
    for turn in range(3000):
        case = random.choice(CASES)
        text = mutate(json.dumps(case), random) if turn % 3 == 0 else json.dumps(mutate_json(case, random))
        try:
            settle_line(decode_line(text.encode(errors="surrogatepass"), MAX_LINE))
            settled += 1
        except EngineError as error:
            assert is_worded(error)
    assert 300 < settled < 2700
