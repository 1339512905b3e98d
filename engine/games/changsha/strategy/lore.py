"""What a good Changsha player knows."""

from functools import lru_cache

from engine.games.changsha.options import ChangshaOptions
from engine.games.changsha.patterns import lucky_waits
from engine.games.changsha.shapes import GENERALS
from engine.games.changsha.strategy import routes
from engine.games.changsha.strategy.prices import ChangshaPrices, MeldSummary
from engine.model.rules import GameRules
from engine.model.view import View
from engine.pieces.actions import Verb
from engine.pieces.melds import Meld
from engine.shapes import Counts
from engine.strategy.instinct import Instinct
from engine.strategy.lore import Aim, Lore
from engine.strategy.routes import Route


class ChangshaLore(Lore):
    pair_tiles = GENERALS
    rounds_a_step = 1.9
    alarm = 0.72

    def __init__(self, game: GameRules, view: View) -> None:
        super().__init__(game, view)
        assert isinstance(view.options, ChangshaOptions)
        stakes = [seat.piao or 0 for seat in view.seats]
        own = stakes.pop(self.seat)
        self._prices = ChangshaPrices(view.options, view.dealer == self.seat, own + sum(stakes) / len(stakes))
        self.opening = 2 * len(stakes)
        each, others = self._prices.each, len(stakes)
        # Of the wins of others, about a quarter are self-drawn and one in twelve are big.
        self.loss = sum(
            share * (0.25 * each(count, True) + 0.75 * each(count, False) / others)
            for count, share in ((0, 0.92), (1, 0.08))
        )

    def aims(self, melds: tuple[Meld, ...]) -> tuple[Aim, ...]:
        return _aims(self._prices, MeldSummary.of(melds))

    def instinct(self, turns: int) -> Instinct:
        # NumPy is slow to import, and a program that only applies the rules never needs it.
        from engine.games.changsha.strategy.instinct.judge import ChangshaInstinct

        return ChangshaInstinct(self.view, self._prices, turns)

    def kong_verbs(self, counts: Counts, melds: tuple[Meld, ...]) -> tuple[Verb, ...]:
        is_ready = lucky_waits(self._prices.options, counts, melds)
        return (Verb.OPEN_KONG, Verb.KONG) if is_ready else (Verb.KONG,)


@lru_cache(maxsize=512)
def _aims(prices: ChangshaPrices, melded: MeldSummary) -> tuple[Aim, ...]:
    options = prices.options
    concealed = options.counts_concealed(self_drawn=True) and melded.concealed
    extra = concealed + (melded.number == 4)
    only_self_drawn = concealed and not options.concealed

    def aim(name: str, route: Route, count: int) -> Aim:
        # Seven pairs never count as concealed, so they lose nothing on a discard.
        fed = count - (only_self_drawn and route not in (routes.TO_PAIRS, routes.TO_LUXURY, routes.TO_MELDED))
        return Aim(name, route, prices.self_draw(count), prices.fed(fed), prices.self_draw(count + 1))

    if melded.number == 4:
        aims = [aim("all_melded", routes.TO_PUNGS, extra + melded.all_pungs)]
    else:
        aims = [aim("plain", routes.TO_PLAIN, extra)]
        aims += [aim("all_pungs", routes.TO_PUNGS, extra + 1)] * melded.all_pungs
        aims += [aim("all_melded", routes.TO_MELDED, 1)] * (melded.number >= 2)
    both = melded.all_pungs and melded.number == 4
    for index in melded.suits:
        if 9 * index in options.left_out:
            continue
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
