"""Where Yongfeng's play differs: the lower jing, following the dealer, and what wins on a discard."""

from msgspec import structs

from engine.errors import Illegal
from engine.flow import Flow
from engine.games.yongfeng.options import YongfengOptions
from engine.games.yongfeng.patterns import allowed_readings
from engine.games.yongfeng.scoring import following
from engine.model import events
from engine.model.situation import Holding, Occasion, Situation
from engine.model.view import Indicator, Offer
from engine.pieces.tiles import Tile, Tiles
from engine.settlement import Result


class YongfengFlow(Flow[YongfengOptions]):
    def shown_at_deal(self, turned: Tiles) -> tuple[Indicator, ...]:
        upper, _ = self.game.indicators(turned)
        return (upper, *self.game.indicators_in(self.options, self._at_deal()))

    def _at_deal(self) -> Situation:
        state = self.state
        return Situation(
            self.holdings(),
            state.dealer,
            event=Occasion.DEAL,
            jing=self._lower,
            previous_jing=state.previous_jing,
        )

    @property
    def _lower(self) -> Tile:
        return self.state.tile_at(self.game.cut(self.state.shuffle.dice).turned[1])

    def after_deal(self) -> None:
        settlement = self.game.settle(self.options, self._at_deal())
        if settlement.payments:
            self.emit(events.Paid(settlement.payments, settlement.tallies))
        self.turn(self.state.dealer)

    def discard(self, seat: int, tile: Tile) -> None:
        self.emit(events.Discarded(seat, tile))
        if self.state.discarded == (tile,) * self.options.seats and not self.state.has_melds:
            self.emit(events.Paid(tuple(following(self.options.seats, self.state.dealer))))
        self.offer()

    def can_win_on(self, seat: int, offer: Offer) -> bool:
        if not self.is_complete(seat, offer.tiles[0]):
            return False
        held = self.state.seats[seat]
        holding = Holding(held.tiles, held.melds, wins_on=offer.tiles)
        try:
            allowed_readings(seat, holding, self.state.wilds, self_drawn=False, first=self.is_first(offer))
        except Illegal:
            return False
        return True

    def occasion(self, offer: Offer | None) -> Occasion | None:
        if self.is_first(offer):
            return Occasion.FIRST
        return Occasion.KONG if offer is None and self.state.drew_from_back else None

    def with_luck(self, situation: Situation) -> Situation:
        buried = self._lower if self.options.buries else None
        return structs.replace(situation, jing=self.state.wilds[0], buried=buried)

    def next_dealer(self, settlement: Result) -> int:
        dealer = self.state.dealer
        return dealer if any(win.seat == dealer for win in settlement.wins) else self.state.after(dealer)
