"""What `/mahjong score` asks before it gives a sum: about what was left out, and what would not count."""

from collections.abc import Sequence
from itertools import product

from bot.features.learning.score_request import ScoreRequest, by_place
from bot.features.learning.typed_hand import NONE, OWN
from bot.ui.blocks import Block, Button, Choice, Colour, Menu, Row, Text, custom_id
from bot.ui.transcript import indicator_line
from bot.ui.voice import Voice, small
from engine.model.view import Indicator
from engine.pieces.tiles import KINDS, NAMES, Tiles
from engine.records.scrutiny import Unused
from engine.text.notation import format_tiles, parse_tiles


def ask_birds(say: Voice, so_far: str, due: int) -> list[Block]:
    """`so_far` are the ranks that were tapped."""
    ranks = [Button(rank, custom_id("score-birds", so_far + rank)) for rank in "123456789"]
    done = Button(
        say("score-no-more" if so_far else "score-none"), custom_id("score-birds", f"{so_far}."), Colour.BLUE
    )
    return [
        Text.of(
            say("score-ask-birds", count=due),
            so_far and say("score-birds-so-far", ranks=say.listing(so_far)),
        ),
        *(Row(ranks[start : start + 3]) for start in (0, 3, 6)),
        Row([done]),
    ]


def ask_dice(say: Voice, place: str, so_far: str, due: int) -> list[Block]:
    faces = [Button(face, custom_id("score-die", place, face)) for face in "123456"]
    question = say("score-ask-dice", who=say(f"place-{place}"), count=due)
    told = so_far and say("score-birds-so-far", ranks=say.listing(so_far))
    return [Text.of(question, told), Row(faces[:3]), Row(faces[3:])]


def ask_dealer(say: Voice, places: Sequence[str]) -> list[Block]:
    seats = [Button(say(f"place-{place}"), custom_id("score-dealer", place)) for place in places]
    return [Text(say("score-ask-dealer")), *(Row(seats[at : at + 2]) for at in range(0, len(seats), 2))]


def ask_tile(say: Voice, field: str) -> list[Block]:
    """For the request's `buried` or `previous_jing`, with a menu for each suit."""
    blocks: list[Block] = [Text(say(f"score-ask-{field}"))]
    for first in range(0, KINDS, 9):
        suit = NAMES[first][1]
        choices = [Choice(say.tile_name(tile), NAMES[tile]) for tile in range(first, min(first + 9, KINDS))]
        blocks.append(Menu(say(f"score-suit-{suit}"), custom_id("score-tile", field, suit), choices))
    if field == "previous_jing":
        blocks.append(Row([Button(say("score-first-hand"), custom_id("score-first-hand"), Colour.BLUE)]))
    return blocks


def ask_each_jing(
    say: Voice, request: ScoreRequest, shown: Sequence[Indicator], places: Sequence[str]
) -> list[Block]:
    """Where several tiles are turned up, no menu could list every holding, so each pick adds one tile."""
    kinds = sorted({tile for one in shown for tile in (one.main, one.side)})
    choices = [Choice(say.tile_name(tile), NAMES[tile]) for tile in kinds]
    lines = [say("score-ask-each-jing"), *(small(indicator_line(say, one)) for one in shown)]
    menus, picked = [], by_place(request.also_owned)
    for place in places:
        who = say("score-own-thrown" if place == OWN else f"place-{place}")
        menus.append(Menu(who, custom_id("score-owned", place), choices))
        if place in picked:
            lines.append(say("labelled", label=who, text=_counted(say, parse_tiles(picked[place]))))
    if any(one.wild for one in shown):
        lines.append(small(say("score-ask-jing-melds")))
    buttons = [Button(say("score-no-more"), custom_id("score-jing-done"), Colour.BLUE)]
    if picked:
        buttons.append(Button(say("score-undo"), custom_id("score-undo")))
    return [Text.of(*lines), *menus, Row(buttons)]


def ask_jing(say: Voice, request: ScoreRequest, shown: Indicator, places: Sequence[str]) -> list[Block]:
    """One menu for each of the other `places`. What was picked so far is in the request."""
    menus = []
    for place in places:
        picked, who = getattr(request, place), say(f"place-{place}")
        choices = []
        for mains, sides in product(range(4 if shown.wild else 5), range(5)):
            tiles = (shown.main,) * mains + (shown.side,) * sides
            value, label = format_tiles(tiles) or NONE, _counted(say, tiles) or say("score-none")
            choices.append(Choice(say("labelled", label=who, text=label), value, value == picked))
        menus.append(Menu(who, custom_id("score-jing", place), choices))
    is_begun = any(getattr(request, place) for place in places)
    done = Button(
        say("score-no-more" if is_begun else "score-none"), custom_id("score-jing-done"), Colour.BLUE
    )
    question = say("score-ask-jing" if shown.wild else "score-ask-jing-dealt")
    how = small(say("score-ask-jing-melds")) if shown.wild else None
    return [Text.of(question, indicator_line(say, shown), how), *menus, Row([done])]


def ask_about_unused(say: Voice, unused: Sequence[Unused], names: Sequence[str]) -> list[Block]:
    """Loose tiles are told a seat at a time, but four alike on their own, since they may be a kong."""
    together: dict[tuple[str, int, int], Tiles] = {}
    for at, one in enumerate(unused):
        part = "four" if one.part == "tiles" and len(one.tiles) == 4 else one.part
        key = (part, one.seat, at if part in ("four", "meld") else 0)
        together[key] = together.get(key, ()) + one.tiles
    lines = [
        "- "
        + say(f"score-unused-{part}", who=names[seat], tiles=_counted(say, tiles), kong=_written(say, tiles))
        for (part, seat, _), tiles in together.items()
    ]
    go_on = Button(say("score-anyway"), custom_id("score-anyway"), Colour.BLUE)
    return [Text.of(say("score-ask-unused"), *lines), Row([go_on])]


def _counted(say: Voice, tiles: Tiles) -> str:
    counts = {say.tile_name(tile): tiles.count(tile) for tile in tiles}
    return say.listing(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())


def _written(say: Voice, tiles: Tiles) -> str:
    return say.tile_name(tiles[0]) if tiles else ""
