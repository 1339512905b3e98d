from itertools import islice
from random import Random

import pytest

from engine.errors import Unreadable
from engine.games import GAMES
from engine.pieces.actions import DISCARDS
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out
from engine.teaching.coach.analysis import analyse
from engine.teaching.coach.hints import hint
from engine.teaching.coach.options import Why
from engine.teaching.coach.review import MOST_MISTAKES, review
from engine.text.notation import format_tiles, parse_tile
from engine.text.typed_moves import format_action
from tests.support.advice import contradictions, positions
from tests.support.table import changsha, yongfeng


def told(tips):
    return [(format_action(tip.option.action), tip.reason.why) for tip in tips]


def first_mistake(table):
    [mistake] = review(table.hand, 0).mistakes
    return mistake


def analysed(rules, hand, options=(), **given):
    game = GAMES[rules]
    return analyse(game, game.read_options(dict(options)), hand, **given)


def test_a_hint_counts_the_useful_tiles_that_are_unseen():
    best, *others = hint(changsha(east="123789m123p55s34s9p").east.view)
    after = best.option.after
    assert format_action(best.option.action) == "discard 9p" and len(others) == 2
    assert (after.distance, format_tiles(after.useful), after.unseen) == (1, "25s", 6)


def test_a_review_names_the_pair_when_that_is_the_point():
    table = changsha(east="123789m123789p5s4s")
    table.east.discards("5s")
    assert first_mistake(table).reason.why is Why.PAIR


def test_a_hint_names_the_bigger_hand_and_what_it_pays():
    best = hint(changsha(east="11234567899m55p4m").east.view)[0]
    assert (best.reason.why, best.reason.aim.name, best.reason.aim.pays) == (
        Why.SLOW_BIGGER,
        "full_flush",
        18,
    )


def test_a_slower_hand_does_not_come_first_without_a_reason():
    best, *others = analysed("changsha", "477万 8筒 2488条 (333万) (555筒)").tips
    assert best.option.after.distance == min(tip.option.after.distance for tip in others)


@pytest.mark.parametrize("rules", GAMES)
def test_advice_agrees_with_its_own_figures(rules):
    hints = [hint(view) for view in islice(positions(rules, 2), 100)]
    assert [found for tips in hints if (found := contradictions(tips))] == []
    assert any(tips[0].reason.why.admits_slowness for tips in hints)


@pytest.mark.parametrize("answerer", [{"by": "timeout"}, {"holder": 1}])
def test_a_review_judges_only_what_its_person_chose(answerer):
    hand = changsha(east="123789m123p55s34s9p").hand
    hand.act(0, DISCARDS[parse_tile("2m")], **answerer)
    assert review(hand, 0).decisions == 0
    assert len(review(hand, 0, holder=1).mistakes) == ("holder" in answerer)


def test_an_answer_stored_without_its_chooser_counts_for_any_holder_of_the_seat():
    table = changsha(east="123789m123p55s34s9p")
    table.east.discards("2m")
    assert review(table.hand, 0, holder=1).decisions == 1


def test_there_is_no_hint_for_a_stake_or_off_turn():
    assert hint(changsha(piao="free").east.view) == hint(changsha().south.view) == ()


def test_a_review_finds_the_discard_that_broke_a_ready_hand():
    table = changsha(east="123789m123p55s34s9p")
    table.east.discards("2m")
    mistake = first_mistake(table)
    assert [format_action(one.action) for one in (mistake.played, mistake.better)] == [
        "discard 2m",
        "discard 9p",
    ]
    assert mistake.reason.why is Why.NEARER and mistake.cost > 0.5


def test_a_review_says_what_a_thrown_jing_cost():
    table = yongfeng(east="123m456p78s259p1s17z")
    table.east.discards("7z")
    mistake = first_mistake(table)
    assert mistake.reason.why is Why.KEEP_WILD


@pytest.mark.parametrize("rules", GAMES)
def test_hard_is_never_faulted_and_random_play_is_costliest_first(rules):
    random = Random(1)
    hand = Match.start(rules, {}, 1, random).deal(GAMES[rules].shuffle(random))
    play_out(hand, [PLAYERS[name] for name in ("hard", "random", "easy", "easy")], random)
    good, bad = review(hand, 0), review(hand, 1)
    assert good.sound == good.decisions > 0 and not good.mistakes
    costs = [mistake.cost for mistake in bad.mistakes]
    assert 0 < len(costs) <= MOST_MISTAKES and costs == sorted(costs, reverse=True)
    assert all(seat.tiles is None for mistake in bad.mistakes for seat in mistake.view.seats)


def test_tiles_that_are_seen_change_an_analysis():
    def best(seen):
        return told(analysed("changsha", "123789m123789p2s8s", seen=seen).tips)[0]

    assert (best("22s"), best("88s")) == (("discard 2s", Why.WIDER), ("discard 8s", Why.WIDER))


def test_thirteen_tiles_are_told_where_they_stand():
    analysis = analysed("yongfeng", "123m456p789s7z [111z]", jing="7z")
    assert not analysis.tips and len(analysis.progress.useful) > 30
    assert analysis.progress.prospects[0].name == "plain_wait"


def test_an_open_kong_is_suggested_only_to_a_ready_hand():
    assert told(analysed("changsha", "1111m456p34567s55p").tips)[0] == ("open_kong 1m", Why.OPEN_KONG)
    assert "open_kong 1m" not in dict(told(analysed("changsha", "1111m147p13579s59p").tips))


@pytest.mark.parametrize(
    ("rules", "hand", "given", "code"),
    [
        ("changsha", "123m", {}, "analysis-hand-size"),
        ("changsha", "[123m]" * 5, {}, "analysis-hand-size"),
        ("changsha", "123456789m123p11z", {}, "tile-not-in-game"),
        ("changsha", "111123456789m55p", {"seen": "1m"}, "fifth-copy"),
        ("changsha", "111123456789m55p", {"jing": "1p"}, "not-in-this-game"),
        ("yongfeng", "111123456789m55p", {}, "jing-not-given"),
        ("yongfeng", "111123456789m55p", {"jing": "1m"}, "fifth-copy"),
        ("yongfeng", "123x", {"jing": "1m"}, "not-a-tile"),
    ],
)
def test_a_hand_that_cannot_be_is_refused(rules, hand, given, code):
    with pytest.raises(Unreadable, match=code):
        analysed(rules, hand, **given)
