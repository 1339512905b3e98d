"""`/mahjong score` pays what it is given, asks about it or refuses it. It assumes nothing in silence."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.learning.score_questions import ask_about_unused
from bot.features.learning.score_request import ScoreRequest
from bot.features.learning.typed_hand import DRAWN
from bot.interactions.call import explain
from bot.refusal import Refusal
from bot.ui.voice import Voice
from bot.words import LANGUAGES, words_in
from engine.errors import EngineError
from engine.records.situation_line import settle_line
from engine.text.notation import format_tiles
from tests.bot.features.learning.test_score import PLAIN, SMALL, payments, typed

CHANGSHA = {"game": "changsha", "hand": SMALL, "winning_tile": "2s"}
YONGFENG = {"game": "yongfeng", "hand": PLAIN, "winning_tile": "4s", "jing": "中", "dealer": "left"}
VOICES = [Voice.for_everybody(language, {}) for language in LANGUAGES]


def yongfeng(**more):
    return typed("yongfeng", PLAIN, **{"winning_tile": "4s", "jing": "7z", "dealer": "left", **more})


def total(screen):
    return re.findall(r"In all: (.*)", screen.text)


async def test_birds_are_asked_for_before_any_sum_and_tapped_in_across_a_restart(club):
    ann = club.person("Ann")
    screen = await ann.command("score", **CHANGSHA)
    assert "Which birds" in screen.text and not total(screen) and screen.is_private
    await ann.tap(screen, "5")
    await club.restart()
    assert "So far: 5" in screen.text and not total(screen)
    await ann.tap(screen, "2")
    assert total(screen) == total(await ann.command("score", **CHANGSHA, birds="5p 2p"))
    assert "This hand **+10**" in screen.text and "stand-ins" in screen.text and screen.files

    screen = await ann.command("score", **CHANGSHA)
    await ann.tap(screen, "None")
    assert "This hand **+6**" in screen.text
    for more in ({"birds": "无"}, {"house_rules": "不扎鸟"}, {"occasion": "last"}):
        assert total(await ann.command("score", **CHANGSHA, **more))


async def test_the_others_jing_are_asked_for_before_any_sum(club):
    ann = club.person("Ann")
    screen = await ann.command("score", **YONGFENG)
    assert "Which jing" in screen.text and not total(screen)
    assert screen.choices("score-jing:across")["776z"] == "Across: Red dragon ×2, Green dragon"
    await ann.pick(screen, "score-jing:across", "776z")
    assert "four copies" in (await ann.pick(screen, "score-jing:left", "6666z")).text
    await ann.pick(screen, "score-jing:left", "6z")
    assert not total(screen)
    await ann.tap(screen, "That's all")
    in_one_go = await ann.command("score", **YONGFENG, across="中中发", left="发")
    assert total(screen) == total(in_one_go) != []
    assert "no jing and no kong: Right" in in_one_go.text

    screen = await ann.command("score", **YONGFENG)
    await ann.tap(screen, "None")
    assert total(screen) == total(await ann.command("score", **YONGFENG, right="none")) != total(in_one_go)


async def test_four_alike_without_brackets_are_asked_about_and_the_advice_is_paid(club):
    ann = club.person("Ann")
    screen = await ann.command("score", **YONGFENG, across="9999筒")
    assert not total(screen)
    kongs = [
        await ann.command("score", **YONGFENG, across=one)
        for one in re.findall("`(.* kong .*?)` or `(.*)`", screen.text)[0]
    ]
    assert "Concealed kong" in kongs[0].text and "Exposed kong" in kongs[1].text
    await ann.tap(screen, "Score it without")
    assert total(screen) and "kong" not in screen.text.partition("In all")[0].lower()


@pytest.mark.parametrize(
    ("hand", "part"),
    [
        (yongfeng(others={"left": "6z 5z"}), "Left holds White dragon, which"),
        (yongfeng(others={"left": "[111s]"}), "meld of 1 bamboo ×3"),
        (yongfeng(thrown="7z 1z"), "threw East wind, but"),
        (yongfeng(winning_tile="", occasion=DRAWN, others={"left": "[1111s]"}), "meld of 1 bamboo ×4"),
        (yongfeng(winning_tile="", occasion="deal", piao="2"), "Piao is paid only"),
        (typed(others={"left": "[9999p]"}), "meld of 9 dots ×4"),
        (typed(discarder="left", others={"right": "678m123p22p13s [999s]"}), "set `also_won`"),
        (typed(thrown="1p"), "only jing count"),
        (typed(winning_tile="", occasion=DRAWN, birds="1p"), "only when somebody wins"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_whatever_would_not_count_is_asked_about(hand, part):
    (unused,) = hand.unused(hand.settle(words_in("en")))
    said = [
        ask_about_unused(say, [unused], ["This hand", "Right", "Across", "Left"])[0].text for say in VOICES
    ]
    assert part in said[0] and len(set(said)) == 3


@pytest.mark.parametrize(
    "hand",
    [
        yongfeng(thrown="7z", piao="1 0 0 2", others={"left": "6z [1111s]", "right": "111999m111999p 1z"}),
        typed(birds="2 3", discarder="left"),
        typed(winning_tile="", occasion=DRAWN, options={"piao": "1"}),
        typed(hand=PLAIN, winning_tile="4s", occasion="rob", discarder="left", others={"left": "[444s]"}),
        typed(occasion="kong", discarder="left", others={"left": "[9999p]"}),
    ],
)
def test_what_counts_is_not_asked_about(hand):
    assert not hand.unused(hand.settle(words_in("en")))


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        (typed(hand="123m 456p 789s 2s 555m", occasion="kong"), "needs a kong"),
        (yongfeng(occasion="kong"), "needs a kong"),
        (typed(occasion="kong", discarder="left", others={"left": "111999m111999p1s"}), "needs a kong"),
        (typed(hand="123m 456p 789s 2s [555m@left]", occasion="first"), "Nobody has a meld yet"),
        (yongfeng(occasion="first", discarder="left", others={"right": "[1111s]"}), "Nobody has a meld yet"),
        (typed(winning_tile="", occasion="deal"), "Nobody has a meld yet"),
        (yongfeng(occasion="first", discarder="left", thrown="7z"), "nobody has thrown"),
        (
            yongfeng(winning_tile="", occasion="deal", as_given={"jing": "7z", "followed": True}),
            "followed the",
        ),
        (yongfeng(others={"across": "明杠发"}), "Who fed the kong of Green dragon?"),
        (typed(occasion="rob", discarder="left"), "is the fourth"),
        (typed(hand=PLAIN, winning_tile="4s", occasion="rob", discarder="left", birds="4s"), "is the fourth"),
        (typed(winning_tile="", occasion=DRAWN, also_won=True), "has no winner"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_the_tiles_rule_out_is_refused_with_the_reason(hand, reason):
    with pytest.raises((Refusal, EngineError)) as caught:
        payments(hand)
    said = [explain(say, caught.value) for say in VOICES]
    assert reason in said[0] and len(set(said)) == 3


def test_the_command_line_still_settles_a_win_that_play_could_not_reach():
    line = {"rules": "changsha", "event": "kong", "seats": [{"hand": SMALL, "wins_on": "2s"}, {}, {}, {}]}
    assert sum(payment.amount for payment in settle_line(line).result.payments) == 18


def test_birds_without_suits_take_copies_that_are_left():
    hand = typed(hand="123m456p789s2s [5555m]", birds="五、5 5 5", options={"birds": "add4"})
    assert format_tiles(sorted(hand.settle(words_in("en")).situation.birds)) == "55p55s"


@given(st.text("`: \n\\5m万*"), st.booleans())
def test_a_request_reads_back_from_its_message(text, followed):
    block = ScoreRequest(game="changsha", hand=text, followed=followed).as_block()
    assert block.count("```") == 2
    assert ScoreRequest.from_block(block) == ScoreRequest(
        game="changsha", hand=" ".join(text.split()), followed=followed
    )
