"""Hints, reviews and `/mahjong analyze`."""

from random import Random

import pytest

from bot.features.coach.screens import hint_text, review_screen
from bot.ui.blocks import MOST_TEXT, Text, saying
from bot.ui.voice import Voice
from bot.words import LANGUAGES, words_in
from engine.games import GAMES
from engine.teaching.coach.hints import hint
from engine.teaching.coach.options import Why
from engine.teaching.coach.review import review
from engine.text.notation import parse_hand
from tests.support.random_play import random_match
from tests.support.table import deal

READY = "123789m123p55s34s9p"
TWO = {"house_rules": "seats=2 opening=none"}


async def a_blunder_and_a_loss(club, **options):
    """East breaks a ready hand twice, and the second discard is South's win."""
    east, south = club.people(2)
    hands = [READY, "456m456p678s22s78p"]
    table = await club.table(east, south, hands_dealt=hands, wall={"draws": "1s6p"}, **TWO, **options)
    await east.plays("8m")
    await south.plays("1s")
    await east.plays("6p")
    await south.plays("win")
    return table, east, south


async def test_a_hint_is_on_the_panel_until_its_prompt_goes(club):
    east = club.person("East")
    await club.table(east, hands_dealt=[READY], **TWO)
    assert await east.tap(east.panel, "Hint") is None
    await club.restart()
    assert "**Best: Discard 9 dots**" in east.panel.text and east.panel.text.count("Discard") == 3
    await east.tap(east.panel, "Hint")
    assert "Best" not in east.panel.text
    await east.tap(east.panel, "Hint")
    await east.plays("9p")
    assert "Best" not in east.panel.text


async def test_a_rated_table_gives_no_hint_and_no_analysis_until_the_hand_is_over(club):
    east, south = club.people(2)
    table = await club.table(east, south, hands_dealt=["123789m123p55s345s"], **TWO)
    assert not east.panel.has("hint")
    assert "practice tables only" in (await east.forge(east.panel, f"1:hint:{table.id}")).text
    for where in (None, "dm"):
        assert "stays out of rated play" in (await south.command("analyze", hand=READY, where=where)).text
    assert "Best" in (await club.person("West").command("analyze", hand=READY)).text
    await east.plays("win")
    assert "Best" in (await south.command("analyze", hand=READY)).text


async def test_a_hint_is_only_for_a_seat_that_is_being_asked(club):
    east, south = club.people(2)
    table = await club.lobby(east, south, **TWO)
    menu = await east.tap(table.card, "house-rules")
    await east.pick(menu, "topic", "practice")
    await east.pick(menu, "term", "true")
    await table.start(READY)
    identity = f"1:hint:{table.id}"
    assert "not waiting for you" in (await south.forge(south.panel, identity)).text
    assert "no seat" in (await club.person("West").forge(table.board, identity)).text
    assert "Best" in (await east.command("analyze", hand=READY)).text


async def test_a_review_draws_the_position_and_praises_whoever_played_well(club):
    table, east, south = await a_blunder_and_a_loss(club, hands=2)
    reply = await east.tap(table.board, "Review")
    assert reply.is_private and set(reply.files) == {"board.png", "hand.png"}
    assert "You chose: **Discard 8 characters**" in reply.text and "would: **Discard 9 dots**" in reply.text
    assert "Well played" in (await south.tap(table.board, "Review")).text
    assert "Only those who played" in (await club.person("West").tap(table.board, "Review")).text


async def test_a_hand_that_is_being_played_has_no_review(club):
    east, south = club.people(2)
    table = await club.table(east, south, hands_dealt=[READY], **TWO)
    for number in (1, 2):
        assert "played to its end" in (await east.forge(table.board, f"1:review:{table.id}:{number}")).text


async def test_a_review_outlives_its_table_and_is_text_in_text_mode(club):
    table, east, _ = await a_blunder_and_a_loss(club, hands=1)
    board = table.board
    await east.command("settings", text_mode=True)
    await club.wait((await table.state()).expires_at - club.now() + 1)
    await club.restart()
    reply = await east.tap(board, "Review")
    assert not reply.files and "**Your hand:** 1 character" in reply.text
    assert "not know that button" in (await east.forge(reply, f"1:review-page:{table.id}:1:7")).text


async def test_a_review_turns_from_one_decision_to_another(club):
    east, south = club.people(2)
    hands = [READY, "456m456p678s22s78p"]
    table = await club.table(east, south, hands_dealt=hands, wall={"draws": "9s8m9p"}, **TWO)
    for person, move in ((east, "8m"), (south, "9s"), (east, "2p"), (south, "win")):
        await person.plays(move)
    reply = await east.tap(table.board, "Review")
    first = reply.text
    await east.tap(reply, reply.labels[0])
    assert {"8 characters" in first, "8 characters" in reply.text} == {True, False}


async def test_analyze_reads_a_typed_hand_in_chinese(club):
    east = club.person("East", locale="zh-CN")
    reply = await east.command(
        "analyze", hand="123万 456筒 7条8条 红中 九万 东 (234条)", game="yongfeng", jing="红中"
    )
    assert reply.is_private and "首选：打" in reply.text and set(reply.files) == {"hand.png"}
    assert "请给 13 或 14 张" in (await east.command("analyze", hand="123万")).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_and_aim_has_its_words(language):
    keys = {f"{side}-{why}" for side in ("reason", "drawback") for why in Why}
    for rules, game in GAMES.items():
        lore = game.lore(game, deal(rules).east.view)
        for melds in ("", "[222m]", "[222m] [555m]"):
            keys |= {f"aim-{aim.name}" for aim in lore.aims(parse_hand(melds)[1])}
    assert [key for key in keys if key not in words_in(language)] == []


@pytest.mark.parametrize("rules", GAMES)
def test_whatever_was_played_the_coach_has_words_that_fit_a_message(rules):
    random = Random(5)
    for language in LANGUAGES:
        say, [hand] = Voice(words_in(language), False, {}, text_mode=True), random_match(rules, 1, random)[1]
        found, views = review(hand, 0), [view for view, _ in hand.decisions()]
        screens = [saying(hint_text(say, view, hint(view))) for view in random.sample(views, 6)]
        screens += [review_screen(say, found, page, (1, 1), "ABCD", 1) for page in range(len(found.mistakes))]
        for screen in screens:
            assert 0 < sum(len(block.text) for block in screen.blocks if isinstance(block, Text)) <= MOST_TEXT
