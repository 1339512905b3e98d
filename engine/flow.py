"""The one hand machine: it decides what follows from each answer, and says so in events.

A game subclasses it and overrides only the steps in which it differs.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import Generic, TypeVar

from engine.model import arbiter, events
from engine.model.distance import DistanceCalculator
from engine.model.rules import GameRules
from engine.model.situation import Holding, Occasion, Situation
from engine.model.state import State
from engine.model.unseen import unseen
from engine.model.view import Indicator, Offer
from engine.model.visibility import view_of
from engine.options import Options
from engine.pieces.actions import DECLARE, DISCARDS, KONGS, PASS, WIN, Action, Prompt, Question, Verb
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import Tile, Tiles, without
from engine.settlement import Result
from engine.shapes import Counts, changed
from engine.wall import from_back, share_out

GameOptions = TypeVar("GameOptions", bound=Options)

# Python 3.11 is slow to fetch a member from its enum, and these are needed at every turn.
_TURN, _DISCARD, _PUNG = Question.TURN, Verb.DISCARD, MeldKind.PUNG


class Flow(ABC, Generic[GameOptions]):
    several_winners = False

    def __init__(self, game: GameRules, options: GameOptions, state: State, log: list[events.Event]) -> None:
        self.game = game
        self.options = options
        self.state = state
        self.log = log
        self._readiness: dict[int, tuple[Counts, bool]] = {}

    def emit(self, event: events.Change) -> None:
        self.log.append(event)
        events.apply(self.state, event)

    def prompt(self, seat: int, question: Question, actions: Iterable[Action], default: Action) -> Prompt:
        return Prompt(seat, self.state.seats[seat].prompted + 1, question, tuple(actions), default)

    def ask(self, *prompts: Prompt) -> None:
        self.emit(events.Asked(prompts))

    def answer(self, seat: int, action: Action) -> None:
        state = self.state
        question = state.prompts[seat].question
        self.emit(events.Answered(seat, action))
        if question is _TURN:
            self.play(seat, action)
            return
        answers = {prompt.seat: given for prompt, given in state.answers}
        if not state.prompts or arbiter.is_decided(
            answers, state.prompts, self._claim_order(), self.several_winners
        ):
            self.resolve(question, answers)

    def resolve(self, question: Question, answers: Mapping[int, Action]) -> None:
        """Closes a window of any question but a turn."""
        if question is Question.CLAIM:
            self._resolve_claims(answers)
        elif question is Question.PIAO:
            self.emit(events.Staked(tuple(answers[seat].stake for seat in sorted(answers))))
            self._deal()
        else:
            raise self._unknown(question)

    def _unknown(self, what: Question | Verb) -> NotImplementedError:
        return NotImplementedError(f"{type(self).__name__} offered '{what}', and has no step for it")

    # The deal

    def begin(self) -> None:
        stakes = [Action(Verb.STAKE, stake=stake) for stake in self.game.stakes(self.options)]
        if len(stakes) == 1:
            self._deal()
        else:
            seats = range(len(self.state.seats))
            self.ask(*(self.prompt(seat, Question.PIAO, stakes, stakes[0]) for seat in seats))

    def _deal(self) -> None:
        state = self.state
        seats = len(state.seats)
        cut = self.game.cut_for(self.options, state.shuffle.dice)
        shares, wall = share_out(cut.order, seats)
        hands = tuple(
            tuple(map(state.tile_at, shares[(seat - state.dealer) % seats])) for seat in range(seats)
        )
        indicators = self.shown_at_deal(tuple(map(state.tile_at, cut.turned)))
        self.emit(events.Dealt(hands, tuple(wall), indicators, cut.secret_dice))
        self.after_deal()

    def shown_at_deal(self, turned: Tiles) -> tuple[Indicator, ...]:
        """What everybody is told of the tiles at `Cut.turned`."""
        return self.game.indicators(turned)

    @abstractmethod
    def after_deal(self) -> None:
        """Whatever comes before the dealer's first turn, and then that turn."""

    # A turn

    def draw(self, seat: int) -> None:
        state = self.state
        if state.wall:
            self.emit(events.Drew(seat, state.tile_at(state.wall[0])))
            self.turn(seat)
        else:
            self.end()

    def turn(self, seat: int) -> None:
        held = self.state.seats[seat]
        actions = self.own_moves(seat)
        if actions and actions[0] in (WIN, DECLARE):
            default = actions[0]
        elif held.drawn is None or held.drawn in self.state.wilds:
            default = DISCARDS[self._least_useful(seat)]
        else:
            default = DISCARDS[held.drawn]
        actions += compress(DISCARDS, held.counts)
        self.ask(self.prompt(seat, _TURN, actions, default))

    def own_moves(self, seat: int) -> list[Action]:
        """All but discards, a win first."""
        held = self.state.seats[seat]
        was_ready = held.drawn is not None and self._is_one_away(seat, changed(held.counts, held.drawn, -1))
        moves = [WIN] if was_ready and self.is_complete(seat) else []
        if 4 in held.counts:
            for tile in dict.fromkeys(held.tiles):
                if held.counts[tile] == 4:
                    moves += self.kongs(seat, self.own_kong(seat, tile))
        for meld in held.melds:
            if meld.kind is _PUNG and held.counts[meld.tiles[0]]:
                moves += self.kongs(seat, self.own_kong(seat, meld.tiles[0]))
        return moves

    def is_complete(self, seat: int, tile: Tile | None = None) -> bool:
        """Whether the seat's tiles, with this one if any, would win by self-draw."""
        held = self.state.seats[seat]
        counts = held.counts if tile is None else changed(held.counts, tile, 1)
        return self.game.calculator(held.melds, self.state.wilds).distance(counts) == 0

    def widest_gauge(self, melds: tuple[Meld, ...]) -> DistanceCalculator:
        """With every shape that could win on some occasion."""
        return self.game.calculator(melds, self.state.wilds)

    def _is_one_away(self, seat: int, counts: Counts) -> bool:
        """Whether the tiles are ready. This is asked at every discard, so the answer is cached."""
        known = self._readiness.get(seat)
        if known is None or known[0] != counts:
            calculator = self.widest_gauge(self.state.seats[seat].melds)
            known = self._readiness[seat] = counts, calculator.distance(counts) <= 1
        return known[1]

    def _least_useful(self, seat: int) -> Tile:
        held = self.state.seats[seat]
        left = unseen(view_of(self.state, self.game.name, self.options, seat), self.game.kinds)
        calculator = self.game.calculator(held.melds, self.state.wilds)
        return calculator.choices(held.counts, left, nearest=True)[0].tile

    def play(self, seat: int, action: Action) -> None:
        if action.verb is _DISCARD and action.tile is not None:
            self.discard(seat, action.tile)
        elif action.verb in KONGS and action.tile is not None:
            self.kong(seat, self.own_kong(seat, action.tile), action.verb)
        elif action == WIN:
            self.end([seat])
        else:
            raise self._unknown(action.verb)

    def discard(self, seat: int, tile: Tile) -> None:
        self.emit(events.Discarded(seat, tile))
        self.offer()

    # Kongs

    def kongs(self, seat: int, meld: Meld) -> list[Action]:
        """The ways in which the seat may make this kong now."""
        return [Action(Verb.KONG, meld.tiles[0])] if self.state.wall else []

    def own_kong(self, seat: int, tile: Tile) -> Meld:
        for meld in self.state.seats[seat].melds:
            if meld.tiles == (tile,) * 3:
                return Meld(MeldKind.ADDED_KONG, (tile,) * 4, meld.source)
        return Meld(MeldKind.CONCEALED_KONG, (tile,) * 4)

    def kong(self, seat: int, meld: Meld, verb: Verb) -> None:
        self.emit(events.Melded(seat, meld))
        [tile] = self.back_tiles(1)
        self.emit(events.Replaced(seat, tile))
        self.turn(seat)

    def back_tiles(self, count: int) -> Tiles:
        return tuple(map(self.state.tile_at, from_back(self.state.wall, count)))

    # Claims

    @property
    def latest(self) -> Offer:
        assert self.state.latest is not None
        return self.state.latest

    def offer(self) -> None:
        """Asks each seat that could use the latest tiles."""
        state, offer = self.state, self.latest
        prompts = []
        for seat in state.others(offer.seat):
            held = state.seats[seat]
            wins = (
                self._is_one_away(seat, held.counts) and not held.missed_win and self.can_win_on(seat, offer)
            )
            claims = self.claims(seat, offer) if state.wall else []
            if wins or claims:
                actions = [WIN, *claims, PASS] if wins else [*claims, PASS]
                prompts.append(self.prompt(seat, Question.CLAIM, actions, WIN if wins else PASS))
        if prompts:
            self.ask(*prompts)
        else:
            self.unclaimed(offer)

    @abstractmethod
    def can_win_on(self, seat: int, offer: Offer) -> bool: ...

    def claims(self, seat: int, offer: Offer) -> list[Action]:
        """Kongs, pungs and chows."""
        seats, tiles = self.state.seats, offer.tiles
        counts = seats[seat].counts
        is_next = seats[seat - 1] is seats[offer.seat]
        claims = []
        for tile in tiles if len(tiles) == 1 else dict.fromkeys(tiles):
            if counts[tile] == 3:
                claims += self.kongs(seat, Meld(MeldKind.CLAIMED_KONG, (tile,) * 4, offer.seat))
            if counts[tile] >= 2:
                claims.append(Action(Verb.PUNG, tile))
            if is_next:
                for chow in self.game.chows[tile]:
                    low, high = chow.using
                    if counts[low] and counts[high]:
                        claims.append(chow)
        return claims

    def _claim_order(self) -> tuple[int, ...]:
        return () if self.state.latest is None else self.state.others(self.state.latest.seat)

    def _resolve_claims(self, answers: Mapping[int, Action]) -> None:
        offer = self.latest
        granted = arbiter.grant(answers, self._claim_order(), self.several_winners)
        if granted and granted[0][1].verb is Verb.WIN:
            self.end([seat for seat, _ in granted], offer)
            return
        for seat in sorted([prompt.seat for prompt, _ in self.state.answers if WIN in prompt.actions]):
            self.emit(events.MissedWin(seat))
        if not granted:
            self.unclaimed(offer)
            return
        [(seat, action)] = granted
        tile = action.tile
        if tile is None or action.verb not in (Verb.CHOW, Verb.PUNG, *KONGS):
            raise self._unknown(action.verb)
        if action.verb is Verb.CHOW:
            self.emit(events.Melded(seat, Meld(MeldKind.CHOW, (tile, *action.using), offer.seat)))
            self.turn(seat)
        elif action.verb is Verb.PUNG:
            self.emit(events.Melded(seat, Meld(MeldKind.PUNG, (tile,) * 3, offer.seat)))
            self.turn(seat)
        else:
            self.kong(seat, Meld(MeldKind.CLAIMED_KONG, (tile,) * 4, offer.seat), action.verb)

    def unclaimed(self, offer: Offer) -> None:
        self.draw(self.state.after(offer.seat))

    # The end

    def is_first(self, offer: Offer | None) -> bool:
        """Whether a win now is on the dealer's dealt tiles (天胡) or first discard (地胡)."""
        return len(self.state.discarded) == (offer is not None) and not self.state.has_melds

    def holdings(self, winners: Sequence[int] = (), offer: Offer | None = None) -> tuple[Holding, ...]:
        holdings = []
        for index, seat in enumerate(self.state.seats):
            tiles, discards = seat.tiles, seat.discards
            wins_on: Tiles = ()
            if index in winners and offer is not None:
                wins_on = offer.tiles
            elif index in winners and seat.drawn is not None:
                wins_on = (seat.drawn,)
                tiles = without(tiles, wins_on)
            if offer is not None and offer.seat == index and offer.how != "added":
                discards = without(discards, offer.tiles)
            holdings.append(Holding(tiles, seat.melds, discards, seat.piao or 0, wins_on))
        return tuple(holdings)

    def end(self, winners: Sequence[int] = (), offer: Offer | None = None) -> None:
        """`offer` is what was won on, unless that is the winner's drawn tile."""
        source = None if offer is None or offer.seat in winners else offer.seat
        event = self.occasion(offer) if winners else None
        situation = self.with_luck(Situation(self.holdings(winners, offer), self.state.dealer, source, event))
        settlement = self.game.settle(self.options, situation)
        revealed = tuple(one for one in self.game.indicators_in(self.options, situation) if one.late)
        self.emit(events.Ended(settlement, self.next_dealer(settlement), revealed))

    @abstractmethod
    def occasion(self, offer: Offer | None) -> Occasion | None:
        """What is special about a win now, on these tiles or the drawn one."""

    @abstractmethod
    def with_luck(self, situation: Situation) -> Situation:
        """Adds the tiles of the wall that bear on the settlement."""

    @abstractmethod
    def next_dealer(self, settlement: Result) -> int: ...
