import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bot.words import LANGUAGES, words_in
from engine.errors import EngineError, Illegal, Unreadable
from engine.games import GAMES
from engine.play.match import Match
from engine.records.check import check_record
from engine.records.record import MAX_RECORD, write_record
from tests.support.mutation import mutate, mutate_json
from tests.support.records import play_match, record_of

PAGE = (Path(__file__).parents[3] / "docs" / "records.md").read_text(encoding="utf-8")


def refusal_of(line, kind=EngineError):
    with pytest.raises(kind) as refusal:
        check_record(line)
    assert all(words_in(language).error(refusal.value) for language in LANGUAGES)
    return refusal.value


def altered(path, change, rules="yongfeng"):
    record = part = json.loads(record_of(rules))
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in parents:
        part = part[key]
    part[last] = change(part[last])
    return json.dumps(record).encode()


@pytest.mark.parametrize(
    ("rules", "player", "options"),
    [
        ("changsha", "greedy", {}),
        ("changsha", "random", {"seats": 3, "piao": "free", "open_flips": True, "cap": 15}),
        ("yongfeng", "greedy", {"piao": "free"}),
        ("yongfeng", "random", {}),
    ],
)
def test_a_record_plays_back_to_the_very_same_events(rules, player, options):
    match, hands = play_match(rules, 4, player=player, **options)
    line = write_record(rules, match.options, 4, hands)
    assert line.index(b"\n") == len(line) - 1
    assert [hand.events for hand in check_record(line)] == [hand.events for hand in hands]
    assert write_record(rules, hands[0].options, 4, hands) == line


@pytest.mark.parametrize("part", [slice(0, 2), slice(1, 2), slice(2, 4)])
def test_part_of_a_match_is_a_record_too(part):
    match, hands = play_match("changsha", 4)
    played = check_record(write_record("changsha", match.options, 4, hands[part]))
    assert [hand.scores for hand in played] == [hand.scores for hand in hands[part]]


def test_a_running_hand_is_never_written():
    match, hands = play_match("changsha", 1)
    with pytest.raises(Illegal, match="hand-not-finished"):
        write_record("changsha", match.options, 2, [*hands, match.deal(GAMES["changsha"].shuffle(Random(2)))])
    with pytest.raises(Illegal, match="nothing-to-record"):
        write_record("changsha", match.options, 2, [])


def test_any_seat_may_deal_first_where_lots_are_drawn():
    seeds = {Match.start("changsha", {}, 1, Random(seed)).dealer: seed for seed in range(20)}
    assert len(seeds) == 4
    for dealer, seed in seeds.items():
        match, hands = play_match("changsha", 1, seed)
        assert check_record(write_record("changsha", match.options, 1, hands))[0].dealer == dealer


@pytest.mark.parametrize(
    ("path", "change", "code", "place"),
    [
        ("hands.1.wall", lambda wall: wall[2:] + wall[:2], "commitment", {"hand": 2}),
        ("hands.1.dice.0", lambda die: die % 6 + 1, "commitment", {"hand": 2}),
        ("hands.1.salt", lambda salt: salt + "0", "commitment", {"hand": 2}),
        ("hands.1.wall", lambda wall: wall + "1m", "wall", {"hand": 2}),
        ("hands.1.wall", str.upper, "wall", {"hand": 2}),
        ("hands.1.dice", lambda dice: dice[1:], "wall", {"hand": 2}),
        ("hands.2.actions.0.1", lambda _: "take", "illegal-action", {"hand": 3, "step": 1}),
        ("hands.2.actions.4.1", lambda _: "cheat", "not-an-action", {"hand": 3, "step": 5}),
        ("hands.2.actions.0.0", lambda seat: seat + 1, "not-asked", {"hand": 3, "step": 1}),
        ("hands.0.actions", lambda actions: [*actions, [0, "pass"]], "not-asked", {"hand": 1}),
        ("hands.0.actions", lambda actions: actions[:3], "unfinished", {"hand": 1, "step": 3}),
        ("hands.0.payments.1.amount", lambda amount: amount + 1, "payment", {"hand": 1, "place": 2}),
        ("hands.0.payments", lambda payments: payments[:-1], "payment", {"found": "—"}),
        ("hands.0.payments", lambda payments: payments * 2, "payment", {"due": "—"}),
        ("hands.2.scores.0", lambda score: score + 1, "differs", {"hand": 3, "field": "scores"}),
        ("hands.1.scores_before.0", lambda score: score + 1, "differs", {"field": "scores_before"}),
        ("hands.0.scores_before", lambda _: [5, -5, 0, 0], "differs", {"hand": 1, "field": "scores_before"}),
        ("hands.0.scores_before", lambda _: [0, 0], "impossible-scores", {"hand": 1}),
        ("hands.1.dealer", lambda seat: seat + 1, "differs", {"hand": 2, "field": "dealer"}),
        ("hands.0.dealer", lambda _: 1, "impossible-dealer", {"hand": 1}),
        ("hands", lambda hands: [{**hands[1], "dealer": 4}], "impossible-dealer", {"hand": 2}),
        ("hands", lambda hands: hands[::2], "differs", {"hand": 2, "field": "number"}),
        ("length", lambda _: 2, "past-the-end", {"hand": 3}),
    ],
)
def test_an_altered_record_names_the_place_and_the_cause(path, change, code, place):
    refusal = refusal_of(altered(path, change), Illegal)
    assert refusal.code == f"record-{code}"
    assert place.items() <= refusal.details.items()


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (b'{"format": "majiang-record", "version": 2, "all": "else differs"}', "record-too-new"),
        (b'{"format": "other", "version": 1}', "bad-field"),
        (b"hello", "bad-json"),
        (b'"\xff"', "not-utf-8"),
        (b"[" * 100_000, "json-too-deep"),
        (b" " * MAX_RECORD + b"1", "line-too-long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused_in_words(line, code):
    assert refusal_of(line, Unreadable).code == code


def test_a_wrong_field_is_named_by_its_path():
    refusal = refusal_of(altered("hands.1.dice.0", lambda _: 7), Unreadable)
    assert "hands[1].dice[0]" in refusal.details["detail"]


def test_a_record_that_is_cut_off_anywhere_says_so():
    line = record_of("yongfeng", 1).rstrip()
    assert {refusal_of(line[:end], Unreadable).code for end in range(1, len(line))} == {"json-cut-off"}


@pytest.mark.parametrize("rules", GAMES)
def test_a_mutated_record_gives_the_same_hand_or_a_message(rules):
    random, line = Random(4), record_of(rules, 1)
    [original], record, refused = check_record(line), json.loads(line), 0
    for turn in range(600):
        if turn % 3 == 0:
            text = mutate(line.decode(), random)
        elif turn % 3 == 1:
            text = json.dumps(mutate_json(record, random))
        else:
            text = json.dumps({**record, "hands": [mutate_json(record["hands"][0], random)]})
        try:
            [hand] = check_record(text.encode(errors="surrogatepass"))
        except EngineError as error:
            assert all(words_in(language).error(error).encode() for language in LANGUAGES)
            refused += 1
        else:
            assert (hand.shuffle, hand.scores) == (original.shuffle, original.scores)
    assert refused > 400


def test_the_documented_snippet_checks_commitments(tmp_path):
    [snippet] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    file = tmp_path / "match.jsonl"
    file.write_bytes(altered("hands.1.salt", lambda salt: salt[::-1]))
    run = subprocess.run(
        [sys.executable, "-c", snippet, file], capture_output=True, encoding="utf-8", check=True
    )
    assert [line.split()[-1] for line in run.stdout.splitlines()] == ["True", "False", "True"]
