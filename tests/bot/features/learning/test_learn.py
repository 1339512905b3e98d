import pytest

from bot.features.learning.learn_screens import LessonScreen
from bot.ui.voice import Voice
from bot.words import LANGUAGES, words_in
from engine.games import GAMES
from engine.pieces.actions import Verb
from engine.play import advice
from engine.teaching.lesson import scenes_of
from tests.support.sending import check_screen

FIRST_HAND = ["Chow 456 dot", "1●", "Pung 7 bam", "9●", "Win"]


async def follow(person, screen, *taps):
    """Taps only what the screen offers, and each turn's tap is the one that its last line names."""
    for label in taps:
        assert label == "Next" or label in screen.text.splitlines()[-1], screen
        before = screen.text
        assert await person.tap(screen, label) is None
        assert screen.text != before and "↩" not in screen.text


async def test_a_newcomer_gets_from_help_through_the_changsha_lesson_to_a_table(club):
    ann = club.person("Ann")
    screen = await ann.command("help")
    await ann.tap(screen, "Learn")
    await ann.tap(screen, "Changsha mahjong")
    await follow(ann, screen, "Next", "Next")
    assert set(screen.files) == {"board.png", "hand.png"}
    await follow(ann, screen, "9萬", *FIRST_HAND)
    assert "Ann gets **1** from Computer 4" in screen.text

    await follow(ann, screen, "Next", "9●", "Pass", "Open kong 9萬", "Win")
    assert set(screen.files) == {"settlement.png"}
    assert "Kong flower" in screen.text and "Birds: 1 chr on Ann, 6 bam on Computer 3" in screen.text
    assert "big win 6, birds +2 = 8" in screen.text
    assert screen.is_private and not club.messages() and not await club.tables.tables_of(ann.id)

    await ann.tap(screen, "Play")
    (snapshot,) = await club.tables.tables_of(ann.id)
    assert snapshot.table.rules == "changsha" and club.messages()[0].has("join")


async def test_the_yongfeng_lesson_outlasts_a_restart_and_a_night(club):
    ann = club.person("Ann")
    screen = await ann.command("learn", game="yongfeng")
    await follow(ann, screen, "Next", "Next", "Next", "N", *FIRST_HAND)
    assert "(Red as " in screen.text and "monopoly" in screen.text

    await club.restart(down_for=12 * 3600)
    await follow(ann, screen, "Next")
    await ann.tap(screen, "★3●")
    assert "3 dot is a jing" in screen.text
    await follow(ann, screen, "1萬", "Chow East South West", "5萬", "Win")
    assert "plain 1, natural ×2 = 2, self-draw ×2 = 4, dealer ×2 = 8, natural bonus +5 = 13" in screen.text
    assert "**10** from each: 2 main × 2 + 1 side × 1 = 5, chongguan ×2 = 10" in screen.text

    await ann.tap(screen, "Play")
    assert [snapshot.table.rules for snapshot in await club.tables.tables_of(ann.id)] == ["yongfeng"]


async def test_a_wrong_tap_is_explained_and_changes_nothing(club):
    ann = club.person("Ann")
    screen = await ann.command("learn", game="changsha")
    await follow(ann, screen, "Next", "Next")
    before = (screen.labels, screen.files)
    for label, why in {
        "2萬": "part of a finished set, 1 chr, 2 chr and 3 chr",
        "5萬": "half of your pair",
        "4●": "with 5 dot, your 4 dot and 6 dot would make a set",
        "1●": "would do in a real game",
    }.items():
        await ann.tap(screen, label)
        assert why in screen.text and "“9萬” to discard" in screen.text
        assert (screen.labels, screen.files) == before
    await follow(ann, screen, "9萬")
    await ann.tap(screen, "←")
    assert (screen.labels, screen.files) == before


async def test_the_safe_kong_is_explained_too_on_its_button_and_in_text_modes_menu(club):
    ann = club.person("Ann")
    screen = await ann.command("learn", game="changsha")
    number = [scene.name for scene in scenes_of(GAMES["changsha"])].index("open-kong")
    await ann.forge(screen, f"1:learn:changsha:{number}")
    await ann.tap(screen, "Kong")
    assert "the safe kong" in screen.text
    await ann.command("settings", text_mode=True)
    await ann.forge(screen, f"1:learn:changsha:{number}")
    assert "the safe kong" not in screen.text
    await ann.pick(screen, "lesson", *screen.choices("lesson"))
    assert "the safe kong" in screen.text


async def test_in_a_dm_the_lesson_ends_by_offering_a_table_and_the_daily_hand(club):
    ann = club.person("Ann", locale="zh-CN")
    screen = await ann.command("learn", where="dm", game="changsha")
    await ann.forge(screen, f"1:learn:changsha:{len(scenes_of(GAMES['changsha'])) - 1}")
    assert "杠上花" in screen.text and screen.has("alone") and screen.has("daily") and not screen.has("open")


async def test_a_button_of_another_release_is_refused(club):
    ann = club.person("Ann")
    screen = await ann.command("learn")
    for identity in ("learn:changsha:99", "lesson:changsha:0:win", "lesson:changsha:2:win", "games:quit"):
        assert "do not know that button" in (await ann.forge(screen, f"1:{identity}")).text
    assert "no game" in (await ann.forge(screen, "1:learn:riichi:0")).text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_taught_discard_sets_the_hand_back(game):
    turns = [scene for scene in scenes_of(game) if scene.move and scene.move.verb is Verb.DISCARD]
    assert turns
    for scene in turns:
        assert scene.move.tile in [choice.tile for choice in advice.discards(scene.view, nearest=True)]


@pytest.mark.parametrize("text_mode", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_scene_and_every_wrong_tap_has_words_that_fit(game, language, text_mode):
    say = Voice(words_in(language), True, {}, text_mode, read_aloud=text_mode)
    for number, scene in enumerate(scenes_of(game)):
        wrong = [action for action in scene.view.prompt.actions if action != scene.move] if scene.move else []
        for slipped in (None, *wrong):
            screen = LessonScreen(say, game, number, "**@everyone**").show(in_server=True, slipped=slipped)
            assert bool(screen.files) != text_mode
            text = check_screen(screen)
            assert ("↩" in text) == bool(slipped) and "@everyone" not in text
