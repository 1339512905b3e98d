"""What a good Changsha player knows."""

from functools import lru_cache
from math import comb
from typing import TYPE_CHECKING

from msgspec import Struct

from engine.changsha import routes
from engine.changsha.options import ChangshaOptions
from engine.changsha.shapes import GENERALS
from engine.lore import Aim, Lore
from engine.melds import Meld, MeldKind
from engine.routes import Route
from engine.tiles import Tile, suit
from engine.view import SeatView, View

if TYPE_CHECKING:
    from engine.game import Game

_BIG_BY_MELDS = (0.0, 0.05, 0.3, 0.7, 1.0)
"""How often a ready hand is the big one that all its melds fit, by their number."""


class Prices(Struct, frozen=True):
    """What passes between one seat and each of the others, on average over the birds."""

    options: ChangshaOptions
    is_dealer: bool
    piao: float
    """The seat's stake and another's."""

    def each(self, count: int, self_drawn: bool) -> float:
        return _each(self, count, self_drawn)

    def self_draw(self, count: int) -> float:
        return self.each(count, True) * (self.options.seats - 1)


@lru_cache(maxsize=1024)
def _each(prices: Prices, count: int, self_drawn: bool) -> float:
    options, birds = prices.options, prices.options.bird_count
    base = 6 * count or 1 + self_drawn
    with_dealer = options.dealer_bonus * (1 if prices.is_dealer else 1 / (options.seats - 1))
    # Three ranks in nine land on the winner, and two on any one other seat.
    lands = 5 / 9
    total = prices.piao
    for bonus, share in ((0, 1 - with_dealer), (1, with_dealer)):
        for hits in range(birds + 1):
            amount = (base + bonus) * 2**hits if options.birds_double else base + bonus + hits
            chance = comb(birds, hits) * lands**hits * (1 - lands) ** (birds - hits)
            total += share * chance * min(amount, options.cap or amount)
    return total


class Melded(Struct, frozen=True):
    """As much of some melds as bears on big hands."""

    number: int
    suits: tuple[int, ...]
    """Those in which a flush is still possible."""
    all_pungs: bool
    all_258: bool
    concealed: bool

    @classmethod
    def of(cls, melds: tuple[Meld, ...]) -> "Melded":
        tiles = [tile for meld in melds for tile in meld.tiles]
        kinds, used = {meld.kind for meld in melds}, {suit(tile) for tile in tiles}
        return cls(
            len(melds),
            tuple(index for index in range(3) if used <= {index}),
            MeldKind.CHOW not in kinds,
            all(tile in GENERALS for tile in tiles),
            kinds <= {MeldKind.CONCEALED_KONG},
        )


class ChangshaLore(Lore):
    pair_tiles = GENERALS
    rounds_a_step = 1.9
    alarm = 0.72

    def __init__(self, game: "Game", view: View) -> None:
        super().__init__(game, view)
        assert isinstance(view.options, ChangshaOptions)
        stakes = [seat.piao or 0 for seat in view.seats]
        own = stakes.pop(self.seat)
        self._prices = Prices(view.options, view.dealer == self.seat, own + sum(stakes) / len(stakes))
        self._looks = {seat.melds: Melded.of(seat.melds) for seat in view.seats}
        self.opening = 2 * len(stakes)
        self.turned_up = view.options.kong_tiles
        each, others = self._prices.each, len(stakes)
        # Of the wins of others, about a quarter are self-drawn and one in twelve are big.
        self.loss = sum(
            share * (0.25 * each(count, True) + 0.75 * each(count, False) / others)
            for count, share in ((0, 0.92), (1, 0.08))
        )

    def aims(self, melds: tuple[Meld, ...]) -> tuple[Aim, ...]:
        return _aims(self._prices, Melded.of(melds))

    def shot(self, other: SeatView, tile: Tile) -> float:
        count = self._likely_count(other, tile)
        each = self._prices.each
        small = 0 if self._prices.options.small_self_draw_only else each(0, False)
        return small + min(count, 1) * (each(1, False) - small) + self._beyond_first(count - 1)

    def lucky_shot(self, other: SeatView, tile: Tile) -> float:
        return self._prices.each(1, False) + self._beyond_first(self._likely_count(other, tile))

    def _beyond_first(self, count: float) -> float:
        return max(0, count) * (self._prices.each(2, False) - self._prices.each(1, False))

    def _likely_count(self, other: SeatView, tile: Tile) -> float:
        looks = self._looks[other.melds]
        fits = looks.all_pungs + (suit(tile) in looks.suits) + (looks.all_258 and tile in GENERALS)
        sure = (looks.number == 4) + (looks.concealed and self._prices.options.concealed)
        return sure + fits * _BIG_BY_MELDS[looks.number]


@lru_cache(maxsize=512)
def _aims(prices: Prices, melded: Melded) -> tuple[Aim, ...]:
    options = prices.options
    concealed = options.concealed and melded.concealed
    extra = concealed + (melded.number == 4)

    def aim(name: str, route: Route, count: int) -> Aim:
        fed = 0 if options.small_self_draw_only and not count else prices.each(count, False)
        return Aim(name, route, prices.self_draw(count), fed, prices.self_draw(count + 1))

    if melded.number == 4:
        aims = [aim("all_melded", routes.TO_PUNGS, extra + melded.all_pungs)]
    else:
        aims = [aim("plain", routes.TO_PLAIN, extra)]
        aims += [aim("all_pungs", routes.TO_PUNGS, extra + 1)] * melded.all_pungs
        aims += [aim("all_melded", routes.TO_MELDED, 1)] * (melded.number >= 2)
    both = melded.all_pungs and melded.number == 4
    for index in melded.suits:
        aims.append(aim("full_flush", routes.TO_FLUSHES[index], extra + 1))
        if melded.all_pungs and melded.number:
            aims.append(aim("flush_pungs", routes.TO_FLUSH_PUNGS[index], extra + 2))
    if melded.all_258:
        aims.append(aim("all_258", routes.TO_258, extra + 1 + both))
    if not melded.number:
        aims += [aim("seven_pairs", routes.TO_PAIRS, 1), aim("luxury", routes.TO_LUXURY, 2)]
    if options.any_pair:
        aims.append(Aim("any_pair", routes.TO_ANY_PAIR, 0, 0, prices.self_draw(extra + 1)))
    return tuple(aims)
