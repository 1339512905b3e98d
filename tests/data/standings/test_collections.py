import json
from pathlib import Path

import pytest

from data.privacy import personal_data
from data.standings.collections import FEATS, collection, made_in, new_names
from data.standings.voiding import set_void, settle_some_ratings
from engine.games import GAMES
from engine.model.events import pack
from engine.play.match import Match
from engine.records.situation_line import settle_line
from engine.teaching.stacking import stack
from engine.text.notation import parse_tiles
from engine.text.typed_moves import parse_move
from tests.data.playing import NOON, SERVER, derived, person, record


def heavenly():
    """A match of one hand, which seat 0 wins as it is dealt."""
    match = Match("changsha", {"opening": []}, 1, 0, 0, (0,) * 4)
    hand = match.deal(stack(GAMES["changsha"], [parse_tiles("1144m3399p1177s66s"), (), (), ()]))
    hand.act(0, parse_move("win", hand.prompts[0]))
    return match.after(hand), [hand], [pack(hand.events)]


def made(seat, **line):
    return made_in(GAMES[line["rules"]], settle_line(line).result, seat)


def test_the_first_stands_until_a_void_takes_it_back(connection):
    for number in (1, 2):
        record(connection, number, [1, 2, 3, 4], played=heavenly(), at=NOON + number)
    found = collection(connection, SERVER, 1, "changsha")
    assert found.keys() == {"seven_pairs", "heavenly"} and found["heavenly"].match_id == 1
    assert not collection(connection, SERVER, 2, "changsha") | collection(connection, 7, 1, "changsha")
    assert b'"heavenly"' in personal_data(connection, 1, None).partition(b'"collection"')[2]
    set_void(connection, [1], True)
    assert collection(connection, SERVER, 1, "changsha")["heavenly"].at == NOON + 2
    set_void(connection, [2], True)
    assert not collection(connection, SERVER, 1, "changsha")
    set_void(connection, [1], False)
    assert collection(connection, SERVER, 1, "changsha") == found


def test_a_hand_is_collected_by_whoever_held_the_seat(connection):
    users = [person(0, 1, forfeited=True), 2, 3, 4, person(0, 9, substitute=True)]
    record(connection, 1, users, played=heavenly())
    assert collection(connection, SERVER, 9, "changsha") and not collection(connection, SERVER, 1, "changsha")


def test_matches_from_before_collections_are_read_and_no_first_is_told_meanwhile(connection):
    record(connection, 1, [1, 2, 3, 4], played=heavenly())
    before, names = derived(connection), ["heavenly", "luxury"]
    connection.execute("DELETE FROM collected")
    connection.execute("INSERT INTO uncollected SELECT seq FROM matches")
    assert new_names(connection, SERVER, 1, "changsha", names) == []
    while settle_some_ratings(connection):
        pass
    assert derived(connection) == before
    assert new_names(connection, SERVER, 1, "changsha", names) == ["luxury"]


@pytest.mark.parametrize(("jing", "found"), [("777z66z", ["big_tally"]), ("777z6z", [])])
def test_a_chongguan_is_a_feat_from_eight_points(jing, found):
    assert made(0, rules="yongfeng", jing="7z", seats=[{"hand": jing}, {}, {}, {}]) == found


@pytest.mark.parametrize("dice", [[], [1, 4]])
def test_opening_hands_are_collected_with_birds_or_without(dice):
    seats = [{"hand": "1111m346799m134p", "dice": dice}, {}]
    line = {"rules": "changsha", "options": {"opening_birds": bool(dice)}, "event": "deal", "seats": seats}
    assert (made(0, **line), made(1, **line)) == (["four_alike", "no_258", "void_suit"], [])


@pytest.mark.parametrize(("winners", "found"), [(3, ["three_winners"]), (2, [])])
def test_three_winners_on_one_tile_are_a_feat_for_each(winners, found):
    hands = ("123456789m22p34s", "123456789m55p34s", "123456789m88p34s")[:winners]
    seats = [{}, *({"hand": hand, "wins_on": "5s"} for hand in hands), {}][:4]
    line = {"rules": "changsha", "options": {"birds": "none"}, "from": 0, "seats": seats}
    assert (made(0, **line), made(1, **line)) == ([], found)


@pytest.mark.parametrize("rules", GAMES)
def test_a_game_lists_every_hand_that_its_scoring_cases_name(rules):
    files = (Path(__file__).parents[2] / "cases").glob("*.jsonl")
    cases = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    names = set()
    for case in cases:
        if case["rules"] == rules and case.pop("expect").get("legal"):
            case.pop("note")
            names.update(name for seat in range(len(case["seats"])) for name in made(seat, **case))
    assert len(names) > 8 and names <= {*GAMES[rules].named_hands, *FEATS}
