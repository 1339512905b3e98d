"""The panel fits one phone screen at its most crowded, and no row of buttons wraps."""

import pytest
from msgspec.structs import replace

from bot.features.learning.learn_screens import LessonScreen
from bot.features.lobby import card
from bot.features.play.screens.panel import panel
from bot.ui.blocks import Menu, Row, Text
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from engine.games import GAMES
from engine.pieces.actions import Verb
from engine.teaching.lesson import scenes_of
from engine.text.typed_moves import format_action
from tests.bot.scenes import Scene, chongguan, crowded
from tests.bot.ui.test_screens import EMOJIS, moments
from tests.support.phone import height, wrapped_rows

TALLEST = 640
LONG_NAMES = ["Maximilian Wellington", "今晚打老虎不打麻将就是要赢你们的钱", "W" * 32, "Computer 4"]
ENGLISH = Voice.for_everybody("en", {})


def voices():
    return [Voice.for_everybody(language, emojis) for language in LANGUAGES for emojis in ({}, EMOJIS)]


def rows(screen):
    return [[one.label for one in block.buttons] for block in screen.blocks if isinstance(block, Row)]


def text(screen):
    return "\n".join(block.text for block in screen.blocks if isinstance(block, Text))


@pytest.mark.parametrize("pace", ["normal", "async"])
@pytest.mark.parametrize("first", range(3))
def test_a_crowded_panel_fits_and_still_offers_every_action(pace, first):
    faults = []
    for name, scene, seat in crowded(names=LONG_NAMES[first:] + LONG_NAMES[:first], pace=pace):
        snapshot = scene.snapshot
        prompt = snapshot.table.seats[seat].wait and snapshot.view(seat).prompt
        for say in voices():
            screen = panel(say, snapshot, seat)
            if height(screen) > TALLEST or wrapped_rows(screen):
                faults.append((name, say.look, bool(say.emojis), height(screen), wrapped_rows(screen)))
            spelled = str(screen.spell())
            assert all(format_action(one) in spelled for one in (prompt.actions if prompt else ()))
            assert snapshot.table.code in text(screen)
            # Discord keeps a chat's foot still, so what is counted from there does not move.
            assert [type(block) for block in screen.blocks[-5:]] == [Row] * 5
    assert not faults


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_turn_of_a_lesson_fits_and_so_does_every_correction(game):
    faults = []
    for number, scene in enumerate(scenes_of(game)):
        if not scene.move:
            continue
        slips = [one for one in scene.view.prompt.actions if one != scene.move]
        slips = [one for one in slips if one.verb is not Verb.DISCARD] + slips[::3]
        for say in voices():
            for slipped in (None, *slips):
                screen = LessonScreen(say, game, number, "Ann").show(in_server=True, slipped=slipped)
                if height(screen) > TALLEST or wrapped_rows(screen):
                    faults.append((scene.name, say.look, height(screen), text(screen), wrapped_rows(screen)))
    assert not faults


def test_no_row_wraps_when_the_bot_has_had_to_drop_the_pictures():
    for name, scene, seat in crowded():
        for language in LANGUAGES:
            say = replace(Voice.for_everybody(language, {}), text_mode=True)
            assert not wrapped_rows(panel(say, scene.snapshot, seat)), name


def test_no_row_of_the_lobby_or_the_settlement_wraps():
    waiting, ended = next(moments("changsha", "en", 0)), chongguan().snapshot
    for say in voices():
        screens = card.card(say, waiting), card.seats_menu(say, waiting.table), panel(say, ended, 0)
        assert not [row for screen in screens for row in wrapped_rows(screen)]


@pytest.mark.parametrize(
    ("hands", "taps", "row"),
    [
        (["123m456p88s34s9999m"], [], ["Pass", "Open kong 9萬", "Kong"]),
        (["3m", "1233m"], ["0 3m"], ["Pass", "Pung 3萬", "Chow 123"]),
    ],
)
def test_labels_are_shortened_when_that_spares_a_menu(hands, taps, row):
    snapshot = Scene("changsha", *hands, opening=[]).play(*taps).snapshot
    screen = panel(ENGLISH, snapshot, len(hands) - 1)
    assert rows(screen)[0] == row and not any(isinstance(block, Menu) for block in screen.blocks)


def test_a_newcomer_is_told_what_a_turn_a_piao_and_an_opening_hand_want():
    def told(*hands, **rules):
        return text(panel(ENGLISH, Scene("changsha", *hands, **rules).snapshot, 0))

    assert "Tap a tile below" in told()
    assert "side stake" in told(piao="free") and "not ready" not in told(piao="free")
    assert "everybody pays you" in told("9999m")


def test_a_panel_whose_picture_may_lag_always_tells_the_latest_move(monkeypatch):
    monkeypatch.setattr("bot.features.play.screens.panel.LINES", 1)
    scene = Scene("changsha", "3m").play("0 3m")
    screen = panel(ENGLISH, scene.snapshot, 2)
    assert screen.files[0].may_lag and "A threw 3" in text(screen)
