"""Where Changsha's play differs: opening hands, open kongs and the lock, robbing, and the last tile."""

from collections.abc import Mapping

from msgspec import structs

from engine.errors import Illegal
from engine.flow import Flow
from engine.games.changsha import openings
from engine.games.changsha.options import ChangshaOptions
from engine.games.changsha.patterns import OCCASIONS, judge, lucky_waits, widest_gauge
from engine.model import events
from engine.model.distance import DistanceCalculator
from engine.model.situation import Holding, Occasion, Situation
from engine.model.state import Opening
from engine.model.view import Offer
from engine.pieces.actions import DECLARE, PASS, TAKE, WIN, Action, Question, Verb
from engine.pieces.melds import Meld, MeldKind
from engine.settlement import Result
from engine.shapes import changed


class ChangshaFlow(Flow[ChangshaOptions]):
    several_winners = True

    def resolve(self, question: Question, answers: Mapping[int, Action]) -> None:
        match question:
            case Question.OPENING:
                self._resolve_openings(answers)
            case Question.FLOWER if WIN in answers.values():
                self.end(list(answers), self.latest)
            case Question.FLOWER:
                self.offer()
            case Question.LAST_TILE:
                [(seat, action)] = answers.items()
                self._resolve_last_tile(seat, action)
            case _:
                super().resolve(question, answers)

    # Opening hands

    def after_deal(self) -> None:
        prompts = [
            self.prompt(index, Question.OPENING, (DECLARE, PASS), DECLARE)
            for index, seat in enumerate(self.state.seats)
            if openings.at_deal(self.options, seat.tiles)
        ]
        if prompts:
            self.ask(*prompts)
        else:
            self.turn(self.state.dealer)

    def _resolve_openings(self, answers: Mapping[int, Action]) -> None:
        dealer = self.state.dealer
        for seat in (dealer, *self.state.others(dealer)):
            if answers.get(seat) == DECLARE:
                self._declare(seat, openings.at_deal(self.options, self.state.seats[seat].tiles))
        self.turn(dealer)

    def _declare(self, seat: int, found: tuple[Opening, ...]) -> None:
        state = self.state
        numbers = range(state.later_dice, state.later_dice + openings.dice_due(self.options))
        dice = tuple(map(state.shuffle.later_die, numbers))
        payments = openings.payments_for(self.options, found, seat, state.dealer, dice)
        self.emit(events.Declared(seat, found, payments, dice))

    # A turn

    def turn(self, seat: int) -> None:
        if self.state.seats[seat].locked:
            self._forced_turn(seat, self.own_moves(seat))
        else:
            super().turn(seat)

    def _forced_turn(self, seat: int, moves: list[Action]) -> None:
        """The drawn tile is discarded, unless the seat has one of these moves and prefers it."""
        if moves:
            self.ask(self.prompt(seat, Question.TURN, (*moves, PASS), WIN if WIN in moves else PASS))
        else:
            self.play(seat, PASS)

    def own_moves(self, seat: int) -> list[Action]:
        moves = super().own_moves(seat)
        held = self.state.seats[seat]
        if self.state.drawer is not None and not held.locked and openings.on_draw(self.options, held):
            moves.insert(WIN in moves, DECLARE)
        return moves

    def play(self, seat: int, action: Action) -> None:
        held = self.state.seats[seat]
        if action.tile is not None or action == WIN:
            super().play(seat, action)
        elif action == DECLARE:
            self._declare(seat, openings.on_draw(self.options, held))
            self.turn(seat)
        else:
            assert held.drawn is not None
            self.emit(events.Discarded(seat, held.drawn, last=self._drew_last_tile))
            self.offer()

    # Kongs

    def kongs(self, seat: int, meld: Meld) -> list[Action]:
        held, tile = self.state.seats[seat], meld.tiles[0]
        ways = [] if held.locked else super().kongs(seat, meld)
        melds = (*(old for old in held.melds if old.tiles != meld.tiles[:3]), meld)
        rest = changed(held.counts, tile, -held.counts[tile])
        if len(self.state.wall) >= self.options.kong_tiles and lucky_waits(self.options, rest, melds):
            ways.insert(0, Action(Verb.OPEN_KONG, tile))
        return ways

    def kong(self, seat: int, meld: Meld, verb: Verb) -> None:
        if meld.kind is MeldKind.ADDED_KONG and self.state.adding is None:
            self.emit(events.Adding(seat, meld.tiles[0], verb))
            self.offer()
        elif verb is Verb.OPEN_KONG:
            self.emit(events.Melded(seat, meld))
            self.emit(events.TurnedUp(seat, self.back_tiles(self.options.kong_tiles)))
            if self.can_win_on(seat, self.latest):
                self.ask(self.prompt(seat, Question.FLOWER, (WIN, PASS), WIN))
            else:
                self.offer()
        else:
            super().kong(seat, meld, verb)

    def widest_gauge(self, melds: tuple[Meld, ...]) -> DistanceCalculator:
        return widest_gauge(self.options, melds) if self.options.any_pair else self.game.calculator(melds)

    # Claims

    def can_win_on(self, seat: int, offer: Offer) -> bool:
        held = self.state.seats[seat]
        calculator = self.widest_gauge(held.melds)
        if all(calculator.distance(changed(held.counts, tile, 1)) for tile in offer.tiles):
            return False
        holding = Holding(held.tiles, held.melds, wins_on=offer.tiles)
        try:
            judge(
                self.options, seat, holding, None if seat == offer.seat else offer.seat, self.occasion(offer)
            )
        except Illegal:
            return False
        return True

    def claims(self, seat: int, offer: Offer) -> list[Action]:
        if offer.how == "added" or (offer.how == "turned_up" and not self.options.open_flips):
            return []
        claims = super().claims(seat, offer)
        if self.state.seats[seat].locked:
            return [claim for claim in claims if claim.verb is Verb.OPEN_KONG]
        return claims

    def unclaimed(self, offer: Offer) -> None:
        if self.state.adding is None:
            super().unclaimed(offer)
        else:
            self.kong(offer.seat, self.own_kong(offer.seat, offer.tiles[0]), self.state.adding)

    # The last tile (海底)

    def draw(self, seat: int) -> None:
        if len(self.state.wall) == 1:
            held = self.state.seats[seat]
            default = TAKE if lucky_waits(self.options, held.counts, held.melds) else PASS
            self.ask(self.prompt(seat, Question.LAST_TILE, (TAKE, PASS), default))
        else:
            super().draw(seat)

    def _resolve_last_tile(self, seat: int, action: Action) -> None:
        state = self.state
        if action == TAKE:
            self.emit(events.Drew(seat, state.tile_at(state.wall[0]), last=True))
            held = state.seats[seat]
            wins = self.widest_gauge(held.melds).distance(held.counts) == 0
            self._forced_turn(seat, [WIN] if wins else [])
            return
        self.emit(events.PassedLast(seat))
        if len(state.last_tile_passes) < len(state.seats):
            self.draw(state.after(seat))
        else:
            self.end()

    @property
    def _drew_last_tile(self) -> bool:
        return not self.state.wall and not self.state.drew_from_back

    # The end

    def occasion(self, offer: Offer | None) -> Occasion | None:
        if self.is_first(offer):
            return Occasion.FIRST
        if offer is not None:
            return OCCASIONS.get(offer.how)
        return Occasion.LAST if self._drew_last_tile else None

    def with_luck(self, situation: Situation) -> Situation:
        places = self.state.wall[: self.options.bird_count] if situation.winners else ()
        return structs.replace(situation, birds=tuple(map(self.state.tile_at, places)))

    def next_dealer(self, settlement: Result) -> int:
        wins, state = settlement.wins, self.state
        if wins:
            seat = wins[0].seat if len(wins) == 1 else wins[0].source
        else:
            seat = state.last_tile_passes[0] if state.wall else state.drawer
        assert seat is not None
        return seat
