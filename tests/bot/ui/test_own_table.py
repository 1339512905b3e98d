"""Each player is shown the table in their own language and from their own seat."""

import re

import pytest

from bot.features.play.screens.panel import panel
from bot.ui.blocks import Row
from bot.ui.pictures import board_picture, settlement_pictures
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from engine.pieces.tiles import KINDS, NAMES
from engine.text.notation import parse_tiles
from render.board import draw_board
from render.settlement import draw_settlement
from tests.bot.scenes import crowded
from tests.render import scenes
from tests.render.scenes import style_in
from tests.render.tracing import trace


async def test_three_readers_at_one_table_each_get_their_own_through_a_match_and_its_replay(club):
    ann, ming, sam = people = [club.person("Ann"), club.person("Ming", locale="zh-CN"), club.person("Sam")]
    await sam.command("settings", text_mode=True)
    table = await club.table(
        *people,
        hands=1,
        house_rules="seats=3",
        hands_dealt=["123m456m789m13p55s9s", "123p456p789p12s55m"],
        wall={"draws": "8s7p1m2p"},
    )
    names = Voice.for_everybody("en", {}).seat_names(await table.state())

    def check(seen_by, view):
        name, draw = ("settlement.png", draw_settlement) if view.result else ("board.png", draw_board)
        for seat, language in enumerate(("en", "zh-CN")):
            assert seen_by[seat].files[name] == draw(view, names, style_in(language), reader=seat)
        assert not seen_by[2].files
        assert re.findall(r"\*\*(\w+)\*\* \((\w+)\)", seen_by[2].text) == [
            ("Ann", "Right"),
            ("Ming", "Left"),
            ("Sam", "You"),
        ]
        return name, draw(view, names, style_in("en"))

    checked = set()
    while True:
        view = (await table.snapshot()).view(None)
        # A board may lag for a seat that is only watching, so all three ask for theirs.
        name, neutral = check(
            [
                await one.tap(table.board, "hand") or one.panel if not view.result else one.panel
                for one in people
            ],
            view,
        )
        assert table.board.files[name] == neutral
        checked.add(name)
        if view.result:
            break
        await table.step()
    assert checked == {"board.png", "settlement.png"}

    hand, replays = (await table.snapshot()).hand, []
    for person in (ann, ming, sam):
        seen = await person.command("history")
        await person.pick(seen, "history-open", str(table.id))
        await person.pick(seen, "replay-hand", "1")
        await person.pick(seen, "replay-side", "0")
        replays.append(seen)
    check(replays, hand.until_move(1).view(None))
    for person, seen in zip(people, replays, strict=True):
        await person.tap(seen, seen.labels[1])
    check(replays, hand.view(None))


def test_only_pictures_that_differ_have_different_keys():
    english, chinese = (Voice.for_everybody(language, {}) for language in LANGUAGES[:2])
    view, names = scenes.chongguan(), list("abcd")
    readers = [(english, None), (english, 0), (english, 1), (chinese, 1), (english, 0)]
    pictures = [
        picture
        for say, seat in readers
        for picture in (board_picture(say, view, names, seat), *settlement_pictures(say, view, names, seat))
    ]
    drawn = {(picture.key, picture.draw()) for picture in pictures}
    assert len(drawn) == len(dict(drawn)) == len({png for _, png in drawn}) == 4 + 4 + 2


def test_the_hand_picture_has_the_buttons_tiles_in_the_same_rows_and_columns():
    say, compared = Voice.for_everybody("en", {}), 0
    for _, scene, seat in crowded():
        screen = panel(say, scene.snapshot, seat)
        buttons = {
            (row, column): parse_tiles(found[1])[0]
            for row, block in enumerate([block for block in screen.blocks if isinstance(block, Row)][-4:])
            for column, button in enumerate(block.buttons)
            if (found := re.search(r"(\d[mpsz])/\d+$", button.id))
        }
        held = [laid for laid in trace(screen.files[1].draw).tiles if laid.box.width > laid.box.height]
        if held:
            first = held[0].box
            places = [
                ((laid.box.y - first.y) // first.height, (laid.box.x - first.x) // first.width)
                for laid in held
            ]
            assert dict(zip(places, (laid.tile for laid in held), strict=True)) == buttons
            compared += 1
    assert compared > 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_can_end_inside_a_tiles_name_and_the_name_can_be_pasted_back(language):
    plain = Voice.for_everybody(language, {})
    for say in (plain, plain.in_words()):
        for tile in range(KINDS):
            assert not re.search(r" |[\u4e00-\u9fff]{2}", say.tile(tile)), NAMES[tile]
            assert parse_tiles(say.tile(tile)) == (tile,)
        for note in ("text-claimed", "text-just-drawn"):
            assert parse_tiles(say(note, tile=say.tile(0))) == (0,)


def test_one_of_a_suit_is_singular():
    say = Voice.for_everybody("en", {})
    assert list(map(say.tile_name, parse_tiles("12m1p"))) == ["1 character", "2 characters", "1 dot"]
