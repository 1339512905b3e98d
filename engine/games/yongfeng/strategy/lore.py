"""What a good Yongfeng player knows."""

from functools import lru_cache
from math import inf

from msgspec import Struct

from engine.games.yongfeng.jing import CHONGGUAN, owned
from engine.games.yongfeng.options import YongfengOptions
from engine.games.yongfeng.patterns import Reading
from engine.games.yongfeng.scoring import kong_payments, priced
from engine.games.yongfeng.strategy.routes import ROUTES, WILD_WAITS
from engine.model.rules import GameRules
from engine.model.situation import Holding, Occasion, Situation
from engine.model.unseen import unseen
from engine.model.view import SeatView, View
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import Tile, Tiles
from engine.settlement import net_changes
from engine.strategy.lore import Aim, Lore

_STILL_IN_WALL = 0.45
"""The chance that an unseen jing is never drawn by another seat."""
_CLAIMED = 0.2
"""The chance that a discarded jing is claimed."""
_FEEDS_CHONGGUAN = 0.15
"""The chance that whoever claims it ends with chongguan, all of which the feeder then pays."""
_SELF_DRAWN = 0.8
"""About this share of wins are self-drawn."""


class YongfengPrices(Struct, frozen=True):
    """Seats are counted from the one whose prices these are."""

    options: YongfengOptions
    dealer: int
    piao: int
    """All that a win brings for the stakes."""
    sweep: float
    """The chance that no other seat will own a jing."""

    def of(self, reading: Reading, sources: tuple[int | None, ...], event: Occasion | None = None) -> float:
        total, seats = 0.0, self.options.seats
        for jing, chance in (((), self.sweep), ((0,), 1 - self.sweep)):
            for source in sources:
                situation = Situation((Holding(), *[Holding(jing)] * (seats - 1)), self.dealer, source, event)
                _, payments = priced(self.options, situation, 0, (0, 1), reading)
                total += chance * net_changes(payments, seats)[0]
        is_paid_by_one = self.options.discarder_pays_alone and None not in sources
        return total / len(sources) + (self.piao / (seats - 1) if is_paid_by_one else self.piao)


class YongfengLore(Lore):
    def __init__(self, game: GameRules, view: View) -> None:
        super().__init__(game, view)
        assert isinstance(view.options, YongfengOptions)
        stakes = [seat.piao or 0 for seat in view.seats]
        options, self._others = view.options, len(stakes) - 1
        piao = sum(stakes) + (self._others - 1) * stakes[self.seat]
        jing = [owned(Holding((), seat.melds, seat.discards), view.wilds) for seat in view.seats]
        self._jing = jing.pop(self.seat) + owned(Holding(view.hand), view.wilds)
        left = unseen(view, game.kinds)
        at_large = sum(left[tile] for tile in view.wilds) * self._others / 3
        sweep = 0 if any(jing) else round(_STILL_IN_WALL**at_large, 1)
        self._prices = YongfengPrices(options, (view.dealer - self.seat) % options.seats, piao, sweep)
        self._stake = piao / self._others
        self._typical = 6.5 if view.dealer == self.seat else 4.3
        self._cap = options.cap or inf
        self.loss = min(self._cap, self._typical) + self._stake
        if options.discarder_pays_alone and self._others > 1:
            self.loss *= _SELF_DRAWN

    def aims(self, melds: tuple[Meld, ...]) -> tuple[Aim, ...]:
        return _aims(self._prices, bool(melds), all(meld.kind is not MeldKind.CHOW for meld in melds))

    def shot(self, other: SeatView, tile: Tile) -> float:
        # A hand with melds nearly always needs to be natural to win on a discard, and that adds 5.
        return self._stake + min(self._cap, self._typical * (2.4 if other.melds else 1.6))

    def parting(self, tile: Tile) -> float:
        if tile not in self.view.wilds:
            return 0.0
        rest = self._points(self._jing) - self._points((tile,))
        lost = self._others * (_value(self._points(self._jing)) - _value(rest))
        fed = self._points((tile,)) + _FEEDS_CHONGGUAN * (self._others - 1) * _value(CHONGGUAN + 1)
        return _CLAIMED * (lost + fed)

    def meld_bonus(self, meld: Meld) -> float:
        seats = [Holding()] * len(self.view.seats)
        seats[self.seat] = Holding(melds=(meld,), wins_on=(0,))
        bonus = net_changes(kong_payments(Situation(tuple(seats)), self.view.wilds), len(seats))[self.seat]
        if meld.tiles[0] in self.view.wilds and meld.kind not in _OWN_KONGS:
            before, gained = self._points(self._jing), self._points(meld.tiles[:1])
            bonus += self._others * (_value(before + gained) - _value(before)) + gained
        return bonus

    def _points(self, tiles: Tiles) -> int:
        main, side = self.view.wilds
        return 2 * tiles.count(main) + tiles.count(side)


_OWN_KONGS = (MeldKind.ADDED_KONG, MeldKind.CONCEALED_KONG)


def _value(points: int) -> int:
    return points * (points - 3) if points >= CHONGGUAN else points


@lru_cache(maxsize=256)
def _aims(prices: YongfengPrices, has_melds: bool, all_pungs: bool) -> tuple[Aim, ...]:
    shapes = ["plain", *["big_pairs"] * all_pungs] if has_melds else list(ROUTES)
    readings = [Reading(shape, natural, False) for shape in shapes for natural in (False, True)]
    readings += [Reading(shape, False, True) for shape in shapes if shape in WILD_WAITS]
    aims = []
    for reading in readings:
        shape, natural, waits = reading.shape, reading.natural, reading.wild_wait
        takes_discards = natural or not (waits or shape == "plain")
        aims.append(
            Aim(
                shape + "_natural" * natural + "_wait" * waits,
                (WILD_WAITS if waits else ROUTES)[shape],
                prices.of(reading, (None,)),
                prices.of(reading, tuple(range(1, prices.options.seats))) if takes_discards else 0,
                prices.of(reading, (None,), Occasion.KONG),
                natural,
                sure=waits,
            )
        )
    return tuple(aims)
