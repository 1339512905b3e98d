"""Yongfeng's hooks."""

from random import Random

from msgspec import structs

from engine.errors import Illegal, Unreadable
from engine.game import Game
from engine.games.yongfeng.flow import YongfengFlow
from engine.games.yongfeng.guide import GUIDE
from engine.games.yongfeng.jing import indicator, rounds
from engine.games.yongfeng.options import HOUSE_RULES, STARTING_POINTS, YongfengOptions
from engine.games.yongfeng.patterns import allowed_readings
from engine.games.yongfeng.scoring import PATTERNS, settle
from engine.games.yongfeng.shapes import PLAIN, shapes
from engine.games.yongfeng.strategy.lore import YongfengLore
from engine.model.situation import Holding, Occasion, Situation
from engine.model.view import Indicator, View
from engine.pieces.melds import Meld
from engine.pieces.tiles import KINDS, Tile, Tiles, is_honour, without
from engine.settlement import Result
from engine.shapes import Shape
from engine.wall import Cut, break_wall

_STACKS = (17, 17, 17, 17)


class Yongfeng(Game):
    name = "yongfeng"
    kinds = KINDS
    dice = 4
    runs = PLAIN.runs
    options_type = YongfengOptions
    house_rules = HOUSE_RULES
    starting_points = STARTING_POINTS
    flow = YongfengFlow
    guide = GUIDE
    lore = YongfengLore
    plain_pattern = "plain"
    feat_step = "chongguan"
    named_hands = tuple(name for name in PATTERNS if name != "plain")

    def seats(self, options: YongfengOptions) -> int:
        return options.seats

    def first_dealer(self, options: YongfengOptions, random: Random) -> int:
        return 0

    def stakes(self, options: YongfengOptions) -> tuple[int, ...]:
        return (0, 1, 2, 3, 4, 5) if options.piao == "free" else (0,)

    def cut(self, dice: tuple[int, ...]) -> Cut:
        first_roll, second_roll = sum(dice[:2]), sum(dice[2:])
        order = break_wall(_STACKS, (first_roll - 1) % 4, first_roll + second_roll)
        upper, lower = order[-2 * second_roll], order[-2 * second_roll + 1]
        return Cut(without(order, [upper]), (upper, lower))

    def cut_for(self, options: YongfengOptions, dice: tuple[int, ...]) -> Cut:
        # From the second roll and the tiles left, anybody could count which draw is the lower tile.
        return structs.replace(self.cut(dice), secret_dice=2 if options.buries else 0)

    def indicators(self, turned: Tiles) -> tuple[Indicator, ...]:
        upper, lower = turned
        return indicator("upper", upper), indicator("lower", lower)

    def indicators_in(self, options: YongfengOptions, situation: Situation) -> tuple[Indicator, ...]:
        return tuple(rounds(options, situation).values())

    def check_given(self, options: YongfengOptions, situation: Situation) -> None:
        if options.buries and situation.buried is None and situation.event is not Occasion.DEAL:
            raise Unreadable("buried-not-given")

    def looks_back(self, options: YongfengOptions) -> bool:
        return options.look_back

    def filler_harm(self, tile: Tile, held: Tiles) -> int:
        """Many different honours make runs, or a scattered hand."""
        return 2 * sum(map(is_honour, held)) if is_honour(tile) else 0

    def shapes(self, melds: tuple[Meld, ...]) -> tuple[Shape, ...]:
        return shapes(melds)

    def settle(self, options: YongfengOptions, situation: Situation) -> Result:
        return settle(options, situation)

    def wins_on_discard(self, view: View, holding: Holding) -> bool:
        assert view.seat is not None
        try:
            allowed_readings(view.seat, holding, view.wilds, self_drawn=False, first=False)
        except Illegal:
            return False
        return True

    def obstacle(self, view: View, tiles: Tiles, waits: Tiles) -> str | None:
        assert view.seat is not None
        latest = view.latest
        for tile in waits:
            holding = Holding(tiles, view.seats[view.seat].melds, wins_on=(tile,))
            try:
                allowed_readings(view.seat, holding, view.wilds, self_drawn=False, first=False)
            except Illegal as refusal:
                if refusal.code != "no-shape":
                    return refusal.code
                # Every ready hand waits on the jing, so this is worth saying only when one has just gone by.
                if latest is not None and latest.seat != view.seat and latest.tiles == (tile,):
                    return "discarded-jing"
        return None
