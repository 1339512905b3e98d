"""The points to expect after each answer to a Changsha prompt."""

from functools import cached_property
from math import exp

from engine.games.changsha.patterns import OCCASIONS, big_count, judge, lucky_waits
from engine.games.changsha.strategy.instinct import features, prefilter
from engine.games.changsha.strategy.instinct.estimates import Estimates
from engine.games.changsha.strategy.instinct.features import Phase, Position
from engine.games.changsha.strategy.instinct.nets import nets
from engine.games.changsha.strategy.prices import ChangshaPrices, MeldSummary
from engine.model.situation import Holding, Occasion
from engine.model.view import View
from engine.pieces.actions import PASS, TAKE, WIN, Action, Question, Verb
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile, without
from engine.shapes import Counts
from engine.strategy.instinct import Instinct, Traits
from engine.strategy.layers import Inputs, Units, fired, outputs

_MOST_LOG = 5.0


class ChangshaInstinct(Instinct):
    def __init__(self, view: View, prices: ChangshaPrices, turns: int = 0) -> None:
        assert view.seat is not None and view.prompt is not None
        self._view, self._seat, self._prompt, self._prices = view, view.seat, view.prompt, prices
        self._locked = view.seats[view.seat].locked
        self._missed_win = view.missed_win or (WIN in view.prompt.actions and view.turn is None)
        self._turns = turns
        self._shares: dict[tuple[int, bytes, MeldSummary], Units] = {}

    def traits(self, counts: Counts, melds: tuple[Meld, ...]) -> dict[Tile | None, Traits]:
        return prefilter.traits(self._view, self._prices.options, counts, melds)

    @property
    def is_threatened(self) -> bool:
        for index, seat in enumerate(self._view.seats):
            if index != self._seat and (seat.locked or len(seat.melds) >= 3):
                melded = MeldSummary.of(seat.melds)
                if seat.locked or melded.number == 4 or melded.suits or melded.all_pungs:
                    return True
        return False

    def danger(self, tile: Tile) -> tuple[float, float]:
        return 1 - self._estimates.safe[tile], self._estimates.cost[tile]

    def after_discard(self, counts: Counts, melds: tuple[Meld, ...], tile: Tile) -> float:
        return self._worth(Position(counts, melds, Phase.DISCARDED, self._locked, self._missed_win, tile))

    def after(self, action: Action, counts: Counts, melds: tuple[Meld, ...]) -> float:
        view = self._view
        if action == WIN:
            return self._win()
        if self._prompt.question is Question.LAST_TILE:
            return self._last_tile(action, counts, melds)
        if action == PASS:
            mover = view.dealer - 1 if view.latest is None else view.latest.seat
            phase = Phase(Phase.PASSED + min(2, (self._seat - mover - 1) % len(view.seats)))
            position = Position(counts, melds, phase, self._locked, self._missed_win)
            return self._worth(position) if view.tiles_left else 0.0
        is_open, tile = action.verb is Verb.OPEN_KONG, action.tile
        phase = Phase.TURNING_UP if is_open else Phase.REPLACING
        value = self._worth(Position(counts, melds, phase, self._locked or is_open, False))
        if tile is None or view.hand.count(tile) != 1:
            return value
        return value * self._estimates.safe[tile] - self._estimates.completes(tile) * self._prices.fed(1)

    @cached_property
    def _estimates(self) -> Estimates:
        return Estimates(self._view, self._prices, self._turns)

    @cached_property
    def _table(self) -> Inputs:
        return features.table_setting(self._view, self._estimates, self._prices)

    @cached_property
    def _suits(self) -> list[Inputs]:
        return [features.suit_setting(self._estimates, suit) for suit in range(3)]

    def _worth(self, position: Position) -> float:
        net, melded = nets(), MeldSummary.of(position.melds)
        inputs = Inputs(net.trunk, self._table)
        features.add_position(inputs, self._estimates, self._prices, position, melded)
        m, p, s = [self._share(suit, position.counts, melded) for suit in range(3)]
        # Each suit goes through the same linear layer, so their total can go through it once.
        sums = inputs.sums + 3 * net.joined.bias + net.joined.weighed(m + p + s)
        gain, loss, *_ = outputs(net.worth.after(net.top.after(sums)))
        return self._estimates.unit * (exp(min(gain, _MOST_LOG)) - exp(min(loss, _MOST_LOG)))

    def _share(self, suit: int, counts: Counts, melded: MeldSummary) -> Units:
        """What the net makes of one suit. A discard leaves two of the three as they were."""
        key = (suit, counts[9 * suit : 9 * suit + 9], melded)
        if key not in self._shares:
            inputs = Inputs(nets().suit, self._suits[suit])
            features.add_suit(inputs, self._estimates, *key)
            self._shares[key] = fired(inputs.sums)
        return self._shares[key]

    def _win(self) -> float:
        view, prices, melds = self._view, self._prices, self._view.seats[self._seat].melds
        source = None
        if view.drawn is not None:
            holding = Holding(without(view.hand, [view.drawn]), melds, wins_on=(view.drawn,))
        else:
            assert view.latest is not None
            holding = Holding(view.hand, melds, wins_on=view.latest.tiles)
            source = None if view.latest.seat == self._seat else view.latest.seat
        count = big_count(judge(prices.options, self._seat, holding, source, self._occasion).patterns)
        return prices.self_draw(count) if source is None else prices.fed(count)

    @property
    def _occasion(self) -> Occasion | None:
        view = self._view
        if self._estimates.turns == (view.drawn is None) and not any(seat.melds for seat in view.seats):
            return Occasion.FIRST
        if view.drawn is not None:
            return Occasion.LAST if not view.tiles_left and PASS in self._prompt.actions else None
        return None if view.latest is None else OCCASIONS.get(view.latest.how)

    def _last_tile(self, action: Action, counts: Counts, melds: tuple[Meld, ...]) -> float:
        estimates, prices = self._estimates, self._prices
        waits, total = lucky_waits(prices.options, counts, melds), 0.0
        for tile, chance in enumerate(estimates.draw):
            if tile in waits:
                count = 1 + features.count_of(prices, counts, melds, tile, self_drawn=action == TAKE)
                # Whoever takes it instead discards it, unless it is that seat's own winning tile.
                total += chance * (prices.self_draw(count) if action == TAKE else prices.fed(count) / 2)
            else:
                # Of the seats that it completes, about half would come to take it and be paid by all.
                total -= chance * estimates.completes(tile) * prices.fed(1) / (1 if action == TAKE else 2)
        return total
