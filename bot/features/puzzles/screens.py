"""A puzzle on the real panel, and the verdict on an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.features.learning.help_screens import groups_picture
from bot.features.play.screens.controls import cell_label, tile_grid
from bot.ui.blocks import Block, Button, Colour, Row, Screen, Text, custom_id
from bot.ui.names import in_text
from bot.ui.pictures import hand_picture
from bot.ui.sums import group_in_words
from bot.ui.transcript import hand_lines, indicator_lines
from bot.ui.voice import Voice, small
from engine.games import GAMES
from engine.pieces.tiles import SUITS, Tile, Tiles, suit
from engine.teaching.puzzles import Puzzle, PuzzleKind, levels_of
from engine.text.notation import format_tiles

MOST_LAID_OUT = 2
MOST_COMPARED = 4


class Attempt(NamedTuple):
    """Which puzzle somebody is on. It travels in the buttons' ids, so nothing is stored."""

    rules: str
    kind: PuzzleKind
    level: int
    seed: int
    run: int
    """Their right answers in a row before it."""

    def id(self, verb: str, *more: str | int) -> str:
        return custom_id(verb, ".".join(map(str, self)), *more)


def chooser(say: Voice) -> Screen:
    blocks: list[Block] = [Text(say("puzzles-about"))]
    for rules in GAMES:
        starts = [
            Button(say(f"puzzle-{kind}"), custom_id("puzzle-next", rules, kind, 0), Colour.BLUE)
            for kind in PuzzleKind
        ]
        blocks += [Text(f"**{say(f'game-{rules}')}**"), Row(starts)]
    return Screen(blocks)


def question(say: Voice, at: Attempt, puzzle: Puzzle, picked: Tiles = (), tab: int | None = None) -> Screen:
    """For waits, `tab` is the suit whose tiles can be picked."""
    blocks = _hand(say, at, puzzle, as_buttons=at.kind is PuzzleKind.DISCARD)
    asking, post = f"**{say(f'puzzle-ask-{at.kind}')}**", at.id("puzzle-post")
    if at.kind is PuzzleKind.DISCARD:
        corner = [Button(say("button-puzzle-post"), post)]
        grid = tile_grid(say, puzzle.view, lambda action: at.id("puzzle-throw", action), corner)
        return Screen([*blocks, Text(asking), *grid])
    if tab is None:
        tab = max(range(len(SUITS)), key=[suit(tile) for tile in puzzle.hand].count)
    chosen = say("puzzle-picked", tiles=say.tiles(picked)) if picked else say("puzzle-pick")
    answer = at.id("puzzle-answer", format_tiles(picked))
    last = Row(
        [
            Button(say("button-puzzle-answer"), answer, Colour.GREEN, live=bool(picked)),
            Button(say("button-puzzle-post"), post),
        ]
    )
    return Screen([*blocks, Text.of(asking, small(chosen)), *_picker(say, at, picked, tab), last])


def posted(say: Voice, at: Attempt, puzzle: Puzzle, poster: str) -> Screen:
    at = at._replace(run=0)
    blocks = _hand(say, at, puzzle, as_buttons=False)
    words = Text.of(f"**{say(f'puzzle-ask-{at.kind}')}**", small(say("puzzle-posted", name=in_text(poster))))
    return Screen([*blocks, words, Row([Button(say("button-puzzle-try"), at.id("puzzle"), Colour.BLUE)])])


def verdict(say: Voice, at: Attempt, puzzle: Puzzle, given: Tiles) -> Screen:
    is_right = given == puzzle.answer
    run = at.run + 1 if is_right else 0
    headline = say("puzzle-right", run=run) if is_right else say("puzzle-wrong")
    why = (_why_waits if at.kind is PuzzleKind.WAITS else _why_discard)(say, puzzle, given)
    buttons = [
        Button(say("button-puzzle-next"), custom_id("puzzle-next", at.rules, at.kind, run), Colour.GREEN),
        Button(say("button-puzzle-post"), at.id("puzzle-post")),
        Button(say("button-puzzle-others"), custom_id("puzzles")),
    ]
    return Screen([Text.of(f"### {headline}", *indicator_lines(say, puzzle.view)), *why, Row(buttons)])


def _hand(say: Voice, at: Attempt, puzzle: Puzzle, *, as_buttons: bool) -> list[Block]:
    game, view = say(f"game-{at.rules}"), puzzle.view
    heading = say("puzzle-heading", game=game, level=at.level + 1, levels=levels_of(at.rules), run=at.run)
    lines = [small(heading), *indicator_lines(say, view)]
    if say.text_mode:
        return [Text.of(*lines, *hand_lines(say, view))]
    # Nothing is secret, so the alt text can name the tiles.
    alt = say.listing(map(say.tile_name, puzzle.hand))
    return [Text.of(*lines), replace(hand_picture(say, view, as_buttons=as_buttons), alt=alt)]


def _picker(say: Voice, at: Attempt, picked: Tiles, tab: int) -> list[Row]:
    """Three rows of three in every suit, so that Answer stays where it is."""
    kinds = range(GAMES[at.rules].kinds)
    tabs = [
        Button(
            say(f"puzzle-suit-{SUITS[one]}"),
            at.id("puzzle-pick", format_tiles(picked), one),
            Colour.BLUE if one == tab else Colour.GREY,
        )
        for one in range(suit(kinds[-1]) + 1)
    ]

    def cell(tile: Tile) -> Button:
        if tile not in kinds:
            return Button(say("button-blank"), custom_id("blank", tile), live=False)
        emoji, toggled = say.emoji(tile), sorted({*picked} ^ {tile})
        label = "" if emoji else cell_label(say, tile)
        if tile in picked and say.read_aloud:
            label = say("puzzle-picked", tiles=label)
        colour = Colour.GREEN if tile in picked else Colour.GREY
        return Button(label, at.id("puzzle-pick", format_tiles(toggled), tab), colour, emoji=emoji)

    starts = range(9 * tab, 9 * tab + 9, 3)
    return [Row(tabs), *(Row([cell(start + step) for step in range(3)]) for start in starts)]


def _why_waits(say: Voice, puzzle: Puzzle, given: Tiles) -> list[Block]:
    waits = puzzle.answer
    missed = [tile for tile in waits if tile not in given]
    lines = [say("puzzle-waits-are", tiles=say.tiles(waits), left=puzzle.left)]
    if missed:
        lines.append(say("puzzle-missed", tiles=say.tiles(missed)))
    reasons = {tile: puzzle.why_not(tile) for tile in given if tile not in waits}
    for reason in dict.fromkeys(reasons.values()):
        why = say("puzzle-none-left" if reason == "none-left" else f"error-{reason}")
        tiles = say.tiles(tile for tile in reasons if reasons[tile] == reason)
        lines.append(say("puzzle-not-a-wait", tiles=tiles, why=why))
    shown = _wilds_last(puzzle, missed or waits)[: MOST_LAID_OUT if missed else 1]
    return [Text.of(*lines), *_layouts(say, puzzle, shown)]


def _why_discard(say: Voice, puzzle: Puzzle, given: Tiles) -> list[Block]:
    ready = [tile for tile, _ in puzzle.ready_discards()]

    def line(tile: Tile) -> str:
        waits = puzzle.waits(tile)
        key = "puzzle-leaves" if waits else "puzzle-leaves-nothing"
        text = say(key, tile=say.tile(tile), tiles=say.tiles(waits), left=puzzle.copies_left(*waits))
        text = say("puzzle-yours", line=text) if tile in given else text
        return f"**{text}**" if tile == ready[0] else text if tile in given else small(text)

    compared = dict.fromkeys([*ready[:MOST_COMPARED], *given])
    shown = _wilds_last(puzzle, puzzle.waits(ready[0]))[:1]
    return [Text.of(*map(line, compared)), *_layouts(say, puzzle, shown, ready[0])]


def _wilds_last(puzzle: Puzzle, tiles: Sequence[Tile]) -> list[Tile]:
    return sorted(tiles, key=puzzle.wilds.__contains__)


def _layouts(say: Voice, puzzle: Puzzle, tiles: Sequence[Tile], discard: Tile | None = None) -> list[Block]:
    blocks: list[Block] = []
    for number, tile in enumerate(tiles):
        groups = puzzle.laid_out(tile, discard)
        blocks.append(Text(small(say("puzzle-with", tile=say.tile(tile)))))
        if say.text_mode:
            blocks.append(Text(" / ".join(group_in_words(say, group) for group in groups)))
        else:
            blocks.append(groups_picture(say, groups, puzzle.wilds, tile, number))
    return blocks
