"""Whatever our screens call a tile or a move can be typed back, and refusals use the same names."""

import re

import pytest

from bot.features.play.screens.controls import _caption, cell_label
from bot.interactions.call import explain
from bot.ui.story import action_label
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from engine.errors import EngineError
from engine.games import GAMES
from engine.pieces.actions import Action, Prompt, Question, Verb
from engine.pieces.tiles import FIRST_HONOUR, KINDS, rank
from engine.records.situation_line import settle_line
from engine.teaching.coach.analysis import analyse
from engine.text.notation import parse_hand, parse_tiles
from engine.text.typed_moves import parse_action, parse_move
from render.raster.tiles import _HONOUR_MARKS
from tests.engine.text.test_typed_moves import CLAIM, FLIPS, LAST, OPENING, PIAO, asked

TILES = tuple(range(KINDS))
ANY_DISCARD = Prompt(0, 1, Question.TURN, tuple(Action(Verb.DISCARD, tile) for tile in TILES), None)
YONGFENG = GAMES["yongfeng"]


@pytest.fixture(params=LANGUAGES)
def say(request):
    return Voice.for_everybody(request.param, {})


def assert_read_back(labels, tiles=TILES):
    assert [parse_move(label, ANY_DISCARD).tile for label in labels] == list(tiles)
    for part in (slice(0, 17), slice(17, None)):
        for gap in (" ", "、"):
            assert parse_hand(gap.join(labels[part])) == (tiles[part], ())


def test_every_name_of_a_tile_is_read_with_or_without_its_star(say):
    for name in (say.tile_name, say.tile_label, lambda tile: cell_label(say, tile)):
        assert_read_back([name(tile) for tile in TILES])
        for wild in ("button-wild", "text-wild"):
            assert_read_back([say(wild, tile=name(tile)) for tile in TILES])


def test_every_corner_mark_is_read():
    assert_read_back([mark for mark, _ in _HONOUR_MARKS], TILES[FIRST_HONOUR:])
    bamboo = Prompt(0, 1, Question.TURN, ANY_DISCARD.actions[18:], None)
    assert [parse_move(f"discard {rank(tile)}", bamboo).tile for tile in TILES[18:27]] == list(TILES[18:27])
    with pytest.raises(EngineError, match="ambiguous-move"):
        parse_move("discard 5", ANY_DISCARD)


@pytest.mark.settings(emojis=True)
async def test_every_emoji_that_the_bot_uploads_is_read(club):
    await club.person("Ann").command("help")
    for marks in (True, False):
        assert_read_back([str(club.app.emojis[tile, marks]) for tile in TILES])
        assert_read_back([f":{club.app.emojis[tile, marks].name}:" for tile in TILES])


def test_every_label_of_a_move_is_read(say):
    view = analyse(YONGFENG, YONGFENG.read_options({}), "123m456p789s1122z", "9p").view
    offers = [
        (Action(Verb.PUNG, tile), Action(Verb.KONG, tile), *YONGFENG.chows[tile], Action(Verb.PASS))
        for tile in TILES
    ]
    prompts = [Prompt(0, 1, Question.CLAIM, actions, None) for actions in offers]
    for prompt in (*prompts, ANY_DISCARD, CLAIM, PIAO, OPENING, LAST, asked(Question.TURN, "open_kong 9m")):
        for action in prompt.actions:
            labels = {action_label(say, rules, action) for rules in GAMES}
            labels |= {_caption(say, view, action, brief=brief)[0] for brief in (False, True)}
            labels |= {say("button-sure", action=label) for label in labels}
            assert {parse_move(label, prompt) for label in labels} == {action}, labels


def refusal(say, attempt):
    with pytest.raises(EngineError) as caught:
        attempt()
    return explain(say, caught.value)


def test_a_refusal_names_tiles_as_the_screens_do(say):
    def settling(rules, hand, **more):
        return lambda: settle_line({"rules": rules, "seats": [{"hand": hand}, {}, {}, {}], **more})

    def analysing(game, hand, jing=""):
        return lambda: analyse(GAMES[game], GAMES[game].read_options({}), hand, jing)

    turn = asked(Question.TURN, "replacement_kong 1z, open_kong 1z, discard 1z")
    for attempt in (
        settling("changsha", "E"),
        settling("yongfeng", "EEEEE", jing="5m"),
        settling("yongfeng", "EEEE", jing="E"),
        settling("yongfeng", "[EEE@0]", jing="5m"),
        analysing("changsha", "123m456p789s22s EE"),
        analysing("yongfeng", "123m456p789s EEEE", "E"),
        lambda: parse_move("5m", turn),
        lambda: parse_move("hello", turn),
        lambda: parse_move("kong", turn),
    ):
        text = refusal(say, attempt)
        assert say.tile_name(*parse_tiles("1z")) in text and not re.search(r"\dz", text)


@pytest.mark.parametrize("prompt", [CLAIM, FLIPS, PIAO])
def test_the_moves_that_a_refusal_lists_can_be_typed(say, prompt):
    listed = re.split("[:：]", refusal(say, lambda: parse_move("hello", prompt)), maxsplit=1)[1]
    assert tuple(parse_move(one, prompt) for one in listed.split(" / ")) == prompt.actions


def test_a_chow_is_read_without_its_suit():
    assert parse_move("Chow 345", CLAIM) == parse_action("chow 5m 34m")


async def test_analyze_reads_a_pasted_hand_with_a_feeder(club):
    hand = "".join(f"<:{rank}m_ab12:1234567890123456789>" for rank in "1234567892") + "[777s@left]"
    assert "Ready. Wins on" in (await club.person("Ann").command("analyze", hand=hand)).text
