"""Puzzles with exact answers, made from a seed: what a hand waits on (听什么), and what to throw (打哪张)."""

from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec import Struct

from engine.errors import Illegal
from engine.games import GAMES
from engine.model.situation import Holding, Situation
from engine.model.view import Indicator, SeatView, View
from engine.pieces.actions import DISCARDS, Prompt, Question
from engine.pieces.tiles import Tile, Tiles, is_honour, suit, without
from engine.settlement import Group
from engine.shapes import counts_of

MOST_WAITS = 10
"""A hand that wins on nearly anything is no puzzle."""
RIGHT_ANSWERS_A_LEVEL = 2


class PuzzleKind(StrEnum):
    WAITS = "waits"
    DISCARD = "discard"


class _Level(NamedTuple):
    suits: int
    """How many the hand is drawn from. Honours come with all three."""
    wilds: int
    """How many it holds, in a game that has them."""
    waits: int
    """At least so many kinds win, not counting wilds."""
    choices: int
    """At least so many discards leave the hand ready."""


LEVELS = (
    _Level(suits=3, wilds=0, waits=2, choices=2),
    _Level(suits=3, wilds=1, waits=2, choices=2),
    _Level(suits=2, wilds=0, waits=3, choices=3),
    _Level(suits=2, wilds=2, waits=3, choices=3),
    _Level(suits=1, wilds=0, waits=3, choices=4),
    _Level(suits=1, wilds=1, waits=4, choices=5),
    _Level(suits=2, wilds=3, waits=4, choices=4),
)


class Puzzle(Struct, frozen=True):
    """A concealed hand under the default house rules. A tile wins if drawing it makes a legal self-draw."""

    rules: str
    kind: PuzzleKind
    hand: Tiles
    indicator: Indicator | None
    """The turned-up tile that names the wilds."""

    @property
    def jing(self) -> Tile | None:
        return self.indicator.main if self.indicator else None

    @property
    def wilds(self) -> Tiles:
        return (self.indicator.main, self.indicator.side) if self.indicator else ()

    def copies_left(self, *tiles: Tile) -> int:
        return sum(4 - self.hand.count(tile) - (tile == self.jing) for tile in tiles)

    def waits(self, discard: Tile | None = None) -> Tiles:
        """The kinds that win, after the discard if there is one. A kind with no copy left is no wait."""
        found = GAMES[self.rules].calculator((), self.wilds).waits(counts_of(self._after(discard)), ())
        return tuple(tile for tile in found if self.copies_left(tile))

    def ready_discards(self) -> list[tuple[Tile, int]]:
        """Each discard that leaves a wait, and how many winning copies it leaves: the most first."""
        found = [(tile, self.copies_left(*self.waits(tile))) for tile in sorted(set(self.hand))]
        return sorted((one for one in found if one[1]), key=lambda one: -one[1])

    @property
    def answer(self) -> Tiles:
        return self.waits() if self.kind is PuzzleKind.WAITS else (self.ready_discards()[0][0],)

    @property
    def left(self) -> int:
        """How many winning copies the answer has, or leaves."""
        return self.copies_left(*self.waits(None if self.kind is PuzzleKind.WAITS else self.answer[0]))

    def laid_out(self, tile: Tile, discard: Tile | None = None) -> tuple[Group, ...]:
        """The hand in its sets, as it wins on that tile. Raises Illegal if it does not."""
        game = GAMES[self.rules]
        options = game.read_options({})
        winner = Holding(self._after(discard), wins_on=(tile,))
        seats = (winner, *[Holding()] * (game.seats(options) - 1))
        return game.settle(options, Situation(seats, jing=self.jing)).wins[0].groups

    def why_not(self, tile: Tile) -> str:
        """Of a tile that is no wait: `none-left`, or the code of the engine's refusal."""
        try:
            if self.copies_left(tile):
                self.laid_out(tile)
        except Illegal as refusal:
            return refusal.code
        return "none-left"

    @property
    def view(self) -> View:
        """The hand as a seat at a table would see it."""
        discards = tuple(DISCARDS[tile] for tile in sorted(set(self.hand)))
        prompt = Prompt(seat=0, number=0, question=Question.TURN, actions=discards, default=discards[0])
        return View(
            rules=self.rules,
            options=GAMES[self.rules].read_options({}),
            number=1,
            dealer=0,
            seats=(SeatView(len(self.hand), None, (), (), (), piao=0, locked=False, score=0),),
            turn=0,
            tiles_left=0,
            dice=(),
            latest=None,
            indicators=(self.indicator,) if self.indicator else (),
            wilds=self.wilds,
            result=None,
            seat=0,
            hand=self.hand,
            drawn=None,
            missed_win=False,
            prompt=prompt if self.kind is PuzzleKind.DISCARD else None,
        )

    def _after(self, discard: Tile | None) -> Tiles:
        return self.hand if discard is None else without(self.hand, [discard])


def levels_of(rules: str) -> int:
    """The last level is hard only for its wilds."""
    return len(LEVELS) - (not GAMES[rules].indicators_of(0))


def level_for(rules: str, run: int) -> int:
    """From 0, for somebody who has had `run` right answers in a row."""
    return min(run // RIGHT_ANSWERS_A_LEVEL, levels_of(rules) - 1)


@lru_cache(256)
def make_puzzle(rules: str, kind: PuzzleKind, level: int, seed: int) -> Puzzle:
    random, wanted = Random(f"{rules} {kind} {level} {seed}"), LEVELS[level]
    while True:
        puzzle = _ready_hand(rules, kind, wanted, random)
        if puzzle and (_sets_waits if kind is PuzzleKind.WAITS else _sets_discard)(puzzle, wanted):
            return puzzle


def _sets_waits(puzzle: Puzzle, level: _Level) -> bool:
    waits = puzzle.waits()
    plain = [tile for tile in waits if tile not in puzzle.wilds]
    if level is LEVELS[0]:
        return len(plain) == 2 and plain[1] - plain[0] == 3 and suit(plain[0]) == suit(plain[1])
    return len(plain) >= level.waits and len(waits) <= MOST_WAITS


def _sets_discard(puzzle: Puzzle, level: _Level) -> bool:
    if GAMES[puzzle.rules].calculator((), puzzle.wilds).distance(counts_of(puzzle.hand)) <= 0:
        return False
    ready = puzzle.ready_discards()
    if len(ready) < level.choices or ready[0][1] == ready[1][1]:
        return False
    return len(puzzle.waits(ready[0][0])) <= MOST_WAITS


def _ready_hand(rules: str, kind: PuzzleKind, level: _Level, random: Random) -> Puzzle | None:
    """Deals a hand and improves it at random, so that every shape of the game can come of it."""
    game = GAMES[rules]
    indicator = next((one for one in game.indicators_of(random.randrange(game.kinds)) if one.wild), None)
    wilds = (indicator.main, indicator.side) if indicator else ()
    suits = random.sample(range(3), level.suits)
    kinds = [
        tile
        for tile in range(game.kinds)
        if tile not in wilds and (level.suits == 3 if is_honour(tile) else suit(tile) in suits)
    ]
    # One copy of the first wild is the one that is turned up.
    held = random.sample((wilds * 4)[1:], level.wilds) if wilds else []
    plain = random.sample(kinds * 4, 13 - len(held))
    calculator = game.calculator((), wilds)
    while (distance := calculator.distance(counts := counts_of(plain + held))) > 1:
        draws = [tile for tile in calculator.useful(counts) if tile in kinds and counts[tile] < 4]
        if not draws:
            return None
        plain.append(random.choice(draws))
        for tile in random.sample(plain, len(plain)):
            if calculator.distance(counts_of(without((*plain, *held), [tile]))) < distance:
                plain.remove(tile)
                break
    if kind is PuzzleKind.DISCARD:
        plain.append(random.choice(without(tuple(kinds * 4), plain)))
    return Puzzle(rules, kind, tuple(sorted(plain + held)), indicator)
