"""Changsha's hooks."""

from functools import lru_cache
from random import Random

from engine.errors import Illegal
from engine.game import Game
from engine.games.changsha.flow import ChangshaFlow
from engine.games.changsha.guide import GUIDE
from engine.games.changsha.options import HOUSE_RULES, OPENINGS, STARTING_POINTS, ChangshaOptions
from engine.games.changsha.patterns import PATTERNS, judge
from engine.games.changsha.scoring import check_dice, settle
from engine.games.changsha.shapes import shapes
from engine.games.changsha.strategy.lore import ChangshaLore
from engine.model.distance import DistanceCalculator
from engine.model.situation import Holding, Occasion, Situation
from engine.model.view import View
from engine.pieces.melds import Meld
from engine.pieces.tiles import FIRST_HONOUR, Tile, Tiles, rank, suit
from engine.settlement import Result
from engine.shapes import SETS, SUIT_RUNS, Shape, counts_of
from engine.wall import Cut, break_wall

_STACKS = (14, 13, 14, 13)
_TWO_SUIT_STACKS = (9, 9, 9, 9)


class Changsha(Game):
    name = "changsha"
    kinds = FIRST_HONOUR
    dice = 2
    runs = SUIT_RUNS
    options_type = ChangshaOptions
    house_rules = HOUSE_RULES
    starting_points = STARTING_POINTS
    flow = ChangshaFlow
    guide = GUIDE
    lore = ChangshaLore
    named_hands = (*PATTERNS, *OPENINGS)
    several_winners = True

    def seats(self, options: ChangshaOptions) -> int:
        return options.seats

    def first_dealer(self, options: ChangshaOptions, random: Random) -> int:
        return random.randrange(options.seats)

    def stakes(self, options: ChangshaOptions) -> tuple[int, ...]:
        if options.piao == "free":
            return (0, 1, 2, 3)
        return (0 if options.piao == "none" else int(options.piao),)

    def has_openings(self, options: ChangshaOptions) -> bool:
        return bool(options.opening)

    def cut(self, dice: tuple[int, ...]) -> Cut:
        return _cut(_STACKS, dice)

    def cut_for(self, options: ChangshaOptions, dice: tuple[int, ...]) -> Cut:
        return _cut(_TWO_SUIT_STACKS if options.two_suits else _STACKS, dice)

    def filler_harm(self, tile: Tile, held: Tiles) -> int:
        """A missing suit, or no 2, 5 or 8, would be an opening hand. So might a lone 5."""
        first_of_suit = suit(tile) not in map(suit, held)
        first_general = rank(tile) in (2, 8) and not any(rank(other) in (2, 8) for other in held)
        return -5 * (first_of_suit + first_general)

    def shapes(self, melds: tuple[Meld, ...]) -> tuple[Shape, ...]:
        return shapes(melds)

    def birds_due(self, options: ChangshaOptions, situation: Situation) -> int:
        return options.bird_count if situation.winners and situation.event is not Occasion.LAST else 0

    def check_given(self, options: ChangshaOptions, situation: Situation) -> None:
        check_dice(options, situation)

    def settle(self, options: ChangshaOptions, situation: Situation) -> Result:
        return settle(options, situation)

    def obstacle(self, view: View, tiles: Tiles, waits: Tiles) -> str | None:
        assert view.seat is not None and isinstance(view.options, ChangshaOptions)
        melds = view.seats[view.seat].melds
        if not set(_waits_with_any_pair(tiles, melds)) <= set(waits):
            return "no-258-pair"
        if not all(self.wins_on_discard(view, Holding(tiles, melds, wins_on=(tile,))) for tile in waits):
            return "small-self-draw-only"
        return None

    def wins_on_discard(self, view: View, holding: Holding) -> bool:
        assert view.seat is not None and isinstance(view.options, ChangshaOptions)
        if not view.options.small_self_draw_only:
            return True
        try:
            judge(view.options, view.seat, holding, (view.seat + 1) % len(view.seats), None)
        except Illegal:
            return False
        return True


@lru_cache(2048)
def _waits_with_any_pair(tiles: Tiles, melds: tuple[Meld, ...]) -> Tiles:
    """Asked for each seat after every move, mostly of the same tiles."""
    return DistanceCalculator((SETS,), 4 - len(melds), (), Changsha.kinds).waits(counts_of(tiles), melds)


def _cut(stacks: tuple[int, ...], dice: tuple[int, ...]) -> Cut:
    return Cut(break_wall(stacks, (sum(dice) - 1) % 4, min(dice)))
