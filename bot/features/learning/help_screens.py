"""What the help, the lessons, the rules and typed-in hands have in common, and the help itself."""

from collections.abc import Sequence
from functools import partial

from bot.ui.blocks import Block, Button, Colour, Picture, Row, Screen, Text, custom_id, fingerprint
from bot.ui.voice import Voice, small
from engine.games import GAMES
from engine.pieces.tiles import Tile, Tiles
from engine.settlement import Group
from render.example import draw_groups

ANY_GAME = "-"
"""In an id, in place of a game's name: none has been chosen."""
_LARGEST_HAND = 18
_SUIT_TO_A_ROW = 68
GREETING_BUTTONS = [("button-learn", custom_id("games", "learn")), ("button-help", custom_id("help"))]


def help_screen(say: Voice, *, in_server: bool) -> Screen:
    buttons = [_learn_button(say), Button(say("button-rules"), custom_id("games", "rules"))]
    blocks = [Text(say("help")), *onward(say, ANY_GAME, buttons, in_server=in_server)]
    if in_server:
        seat = Button(say("button-play-now"), custom_id("play-now", ANY_GAME), Colour.GREEN)
        blocks.append(Row([seat, Button(say("button-open-tables"), custom_id("open-tables"))]))
    return Screen(blocks)


def game_chooser(say: Voice, verb: str) -> Screen:
    """Each game's button is `verb` with the game's name and a first page."""
    blocks: list[Block] = [Text(say(f"choose-{verb}"))]
    for name in GAMES:
        start = Button(say(f"game-{name}"), custom_id(verb, name, 0), Colour.BLUE)
        blocks += [Row([start]), Text(small(say(f"about-{name}")))]
    return Screen(blocks)


def onward(say: Voice, rules: str, buttons: Sequence[Button], *, in_server: bool) -> list[Block]:
    """These buttons, and the way to a real table."""
    play = Button(say("button-play"), custom_id("open" if in_server else "alone", rules), Colour.GREEN)
    note = [] if in_server else [Text(small(say("play-in-a-server")))]
    return [*note, Row([*buttons, play])]


def tiles_block(say: Voice, groups: Sequence[Tiles]) -> Block:
    if say.text_mode:
        return Text(" / ".join(map(say.tiles, groups)))
    return groups_picture(say, [Group(tiles, tiles) for tiles in groups])


def groups_picture(
    say: Voice, groups: Sequence[Group], wilds: Tiles = (), winning: Tile | None = None, number: int = 0
) -> Picture:
    """`number` tells apart the pictures of one message. Nothing is secret, so the alt text names it all."""
    alt = " / ".join(say.listing(map(say.tile_name, group.faces)) for group in groups)
    key = fingerprint("groups", groups, wilds, winning, say.look)
    draw = partial(draw_groups, groups, say.style, wilds, winning)
    if sum(len(group.tiles) for group in groups) > _LARGEST_HAND:
        draw = partial(draw, size=_SUIT_TO_A_ROW)
    return Picture(f"tiles-{number}.png", alt, key, draw)


def _learn_button(say: Voice) -> Button:
    return Button(say("button-learn"), custom_id("games", "learn"), Colour.BLUE)
