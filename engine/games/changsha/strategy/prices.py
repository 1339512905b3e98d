"""What a Changsha win can be expected to pay, and which big hands some melds leave open."""

from functools import lru_cache
from math import comb

from msgspec import Struct

from engine.games.changsha.birds import bird_step
from engine.games.changsha.options import ChangshaOptions
from engine.games.changsha.shapes import GENERALS
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import suit
from engine.settlement import work_out


class ChangshaPrices(Struct, frozen=True):
    """What passes between one seat and each of the others, on average over the birds."""

    options: ChangshaOptions
    is_dealer: bool
    piao: float
    """The seat's stake and another's."""

    def each(self, count: int, self_drawn: bool) -> float:
        return _each(self, count, self_drawn)

    def self_draw(self, count: int) -> float:
        return self.each(count, True) * (self.options.seats - 1)

    def fed(self, count: int) -> float:
        return 0 if self.options.small_self_draw_only and not count else self.each(count, False)

    @property
    def unit(self) -> float:
        """About one point with default options. The instinct counts in these."""
        return self.each(0, True) / 3


@lru_cache(maxsize=1024)
def _each(prices: ChangshaPrices, count: int, self_drawn: bool) -> float:
    options, birds = prices.options, prices.options.bird_count
    base = 6 * count or 1 + self_drawn
    with_dealer = options.dealer_bonus * (1 if prices.is_dealer else 1 / (options.seats - 1))
    lands = _hitting_ranks(prices) / 9
    total = prices.piao
    for bonus, share in ((0, 1 - with_dealer), (1, with_dealer)):
        for hits in range(birds + 1):
            amount = work_out([bird_step(options, hits)], base + bonus)
            chance = comb(birds, hits) * lands**hits * (1 - lands) ** (birds - hits)
            total += share * chance * min(amount, options.cap or amount)
    return total


def _hitting_ranks(prices: ChangshaPrices) -> float:
    """How many of the nine ranks are a hit in a payment between the seat and another."""
    options = prices.options
    if options.bird_hits == "only_159":
        return 3
    if options.birds_never_miss and options.seats < 4:
        return 18 / options.seats
    # Three ranks land on the seat that is counted from, and two on any one other.
    if options.bird_hits == "from_dealer" and not prices.is_dealer:
        return 4 + 1 / (options.seats - 1)
    return 5


class MeldSummary(Struct, frozen=True):
    """As much of some melds as bears on big hands."""

    number: int
    suits: tuple[int, ...]
    """Those in which a flush is still possible."""
    all_pungs: bool
    all_258: bool
    concealed: bool

    @staticmethod
    @lru_cache(maxsize=1024)
    def of(melds: tuple[Meld, ...]) -> "MeldSummary":
        tiles = [tile for meld in melds for tile in meld.tiles]
        kinds, used = {meld.kind for meld in melds}, {suit(tile) for tile in tiles}
        return MeldSummary(
            len(melds),
            tuple(index for index in range(3) if used <= {index}),
            MeldKind.CHOW not in kinds,
            all(tile in GENERALS for tile in tiles),
            kinds <= {MeldKind.CONCEALED_KONG},
        )
