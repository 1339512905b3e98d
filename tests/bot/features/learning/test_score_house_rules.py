"""`/mahjong score` asks for the dice and tiles that only some house rules need."""

from tests.bot.features.learning.test_score import SMALL
from tests.bot.features.learning.test_score_questions import total


async def test_each_declarers_dice_are_asked_for_and_then_the_dealer_if_birds_count_from_there(club):
    ann = club.person("Ann")
    hands = {"hand": "1134679m134p467s", "left": "1111s58m2479p368s"}
    screen = await ann.command(
        "score", game="changsha", occasion="deal", house_rules="起手胡抓鸟 庄家起算", **hands
    )
    assert "This hand has an opening hand" in screen.text
    await ann.tap(screen, "1")
    assert "Who dealt?" in screen.text
    await ann.tap(screen, "Right")
    await club.restart()
    await ann.tap(screen, "4")
    assert "Left has an opening hand" in screen.text and not total(screen)
    await ann.tap(screen, "2")
    await ann.tap(screen, "6")
    assert "no 2-5-8 2, birds (dice 1, 4) +2 = 4" in screen.text
    assert total(screen) == ["This hand **+8**, Right **−6**, Across **−7**, Left **+5**"]


async def test_a_buried_tile_is_asked_for_and_then_who_owned_its_song(club):
    ann = club.person("Ann")
    screen = await ann.command(
        "score", game="yongfeng", hand="33m", jing="东", occasion="drawn", house_rules="同一首歌", left="4m"
    )
    assert "Which was the lower tile?" in screen.text
    await ann.pick(screen, "score-tile:buried:m", "3m")
    assert list(screen.choices("score-owned:right")) == ["3m", "4m", "3p", "4p", "3s", "4s", "1z", "2z"]
    for place, tile in (("own", "4m"), ("left", "3p"), ("right", "4s"), ("across", "1z")):
        await ann.pick(screen, f"score-owned:{place}", tile)
    await ann.tap(screen, "Undo")
    assert "Thrown by this hand: 4 characters" in screen.text and not total(screen)
    await ann.tap(screen, "That's all")
    assert total(screen) == ["This hand **+23**, Right **−9**, Across **−17**, Left **+3**"]


async def test_looking_back_asks_for_the_last_hands_tile_and_a_lower_tile_that_is_not_paid_is_queried(club):
    ann = club.person("Ann")
    given = {"game": "yongfeng", "hand": "33m", "occasion": "deal", "house_rules": "三人 无下精 回头一笑"}
    screen = await ann.command("score", **given)
    await ann.pick(screen, "score-tile:previous_jing:m", "3m")
    await ann.pick(screen, "score-jing:left", "4m")
    await ann.tap(screen, "That's all")
    assert total(screen) == ["This hand **+7**, Right **−5**, Left **−2**"]

    screen = await ann.command("score", **given, jing="3m")
    await ann.tap(screen, "This is the first hand")
    assert "not paid at the deal" in screen.text and not total(screen)


async def test_dots_are_refused_with_two_suits_and_two_suits_with_four_players(club):
    ann = club.person("Ann")
    given = {"game": "changsha", "hand": SMALL, "winning_tile": "2s"}
    assert "dots are left out" in (await ann.command("score", **given, house_rules="三人快打")).text
    assert "too few tiles for four" in (await ann.command("score", **given, house_rules="缺一门")).text
