"""What happens in a hand. Events carry outcomes, and applying one checks no rule.

They are stored for good: add fields with defaults, and never rename a field or a tag.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct, msgpack, structs

from engine.model.state import Opening, SeatState, State
from engine.model.view import Indicator, Offer
from engine.pieces.actions import Action, Prompt, Question, Verb
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import Tile, Tiles, without
from engine.settlement import Payment, Result, Tally
from engine.shapes import counts_of
from engine.wall import Shuffle, from_back

_LAST_TILE = Question.LAST_TILE
_BACKS = Meld(MeldKind.CONCEALED_KONG, ())


class _Event(Struct, frozen=True, gc=False, omit_defaults=True, tag=str.lower, tag_field="event"):
    pass


class Began(_Event, frozen=True):
    """Always a hand's first event."""

    number: int
    dealer: int
    scores: tuple[int, ...]
    piao: int | None
    """Everybody's stake, or None if each seat chooses."""
    shuffle: Shuffle
    taken_back: bool = False
    """A move was taken back (悔牌), so whoever made it may have seen tiles before their time."""
    previous_jing: Tile | None = None
    """The previous hand's upper tile, if it scores again in this one."""

    def start(self) -> State:
        seats = [SeatState(score, self.piao) for score in self.scores]
        wall = tuple(range(len(self.shuffle.wall)))
        return State(self.number, self.dealer, self.shuffle, seats, wall, self.previous_jing)


class Asked(_Event, frozen=True):
    """Asks these seats at once. Any later event but an answer withdraws the prompts still open."""

    prompts: tuple[Prompt, ...]

    def apply(self, state: State) -> None:
        for prompt in self.prompts:
            state.prompts[prompt.seat] = prompt
            state.seats[prompt.seat].prompted = prompt.number
            if prompt.question is _LAST_TILE:
                state.turn = prompt.seat


class Answered(_Event, frozen=True):
    seat: int
    action: Action
    by: str | None = None
    """What chose it, if no person did: a timeout, a standing order or a computer."""
    holder: int | None = None
    """Which of those who have held the seat in this match chose it, from 0. None if that is not known."""

    def apply(self, state: State) -> None:
        state.answers += ((state.prompts.pop(self.seat), self.action),)


class Staked(_Event, frozen=True):
    stakes: tuple[int, ...]

    def apply(self, state: State) -> None:
        for seat, stake in zip(state.seats, self.stakes, strict=True):
            seat.piao = stake


class Dealt(_Event, frozen=True):
    hands: tuple[Tiles, ...]
    """By seat, in the order taken."""
    wall: tuple[int, ...]
    indicators: tuple[Indicator, ...] = ()
    secret_dice: int = 0
    """How many of the dice, from the last, are shown only when the hand ends."""

    def apply(self, state: State) -> None:
        for seat, tiles in zip(state.seats, self.hands, strict=True):
            seat.tiles = tuple(sorted(tiles))
            seat.counts = counts_of(tiles)
        state.seats[state.dealer].drawn = self.hands[state.dealer][-1]
        state.is_dealt = True
        state.secret_dice = self.secret_dice
        state.wall = self.wall
        state.indicators = self.indicators
        state.wilds = tuple(tile for one in self.indicators if one.wild for tile in (one.main, one.side))
        state.turn = state.dealer


class Drew(_Event, frozen=True):
    seat: int
    tile: Tile
    last: bool = False
    """It was offered as the last tile, and taken."""

    def apply(self, state: State) -> None:
        state.wall = state.wall[1:]
        state.seats[self.seat].take(self.tile)
        state.turn = state.drawer = self.seat
        state.drew_from_back = False


class Replaced(_Event, frozen=True):
    seat: int
    tile: Tile

    def apply(self, state: State) -> None:
        _take_from_back(state, self.seat, 1)
        state.seats[self.seat].take(self.tile)


class TurnedUp(_Event, frozen=True):
    seat: int
    tiles: Tiles

    def apply(self, state: State) -> None:
        _take_from_back(state, self.seat, len(self.tiles))
        seat = state.seats[self.seat]
        seat.discards += self.tiles
        seat.locked = True
        seat.missed_win = False
        state.latest = Offer(self.seat, self.tiles, "turned_up")
        state.turn = None


def _take_from_back(state: State, seat: int, count: int) -> None:
    state.wall = without(state.wall, from_back(state.wall, count))
    state.drawer = seat
    state.drew_from_back = True


class Discarded(_Event, frozen=True):
    seat: int
    tile: Tile
    last: bool = False

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        if self.tile == seat.drawn:
            seat.just_drawn += (len(seat.discards),)
        seat.give(self.tile)
        seat.discards += (self.tile,)
        state.discarded += (self.tile,)
        state.latest = Offer(self.seat, (self.tile,), "last" if self.last else "discard")
        state.turn = None


class Adding(_Event, frozen=True):
    """A tile is put on a pung, where it may be robbed."""

    seat: int
    tile: Tile
    verb: Verb

    def apply(self, state: State) -> None:
        state.seats[self.seat].give(self.tile)
        state.latest = Offer(self.seat, (self.tile,), "added")
        state.adding = self.verb
        state.turn = None


class Melded(_Event, frozen=True):
    seat: int
    meld: Meld

    def apply(self, state: State) -> None:
        seat, meld = state.seats[self.seat], self.meld
        if meld.kind is MeldKind.ADDED_KONG:
            if state.adding is None:
                seat.give(meld.tiles[0])
            else:
                state.latest = state.adding = None
            seat.melds = tuple(meld if old.tiles == meld.tiles[:3] else old for old in seat.melds)
        else:
            for tile in meld.tiles[meld.source is not None :]:
                seat.give(tile)
            if meld.source is not None:
                feeder = state.seats[meld.source]
                feeder.discards = without(feeder.discards, meld.tiles[:1])
                if len(feeder.discards) in feeder.just_drawn:
                    feeder.just_drawn = feeder.just_drawn[:-1]
                state.latest = None
            seat.melds += (meld,)
        seat.public_melds = tuple(map(as_others_see, seat.melds))
        state.turn = self.seat


def as_others_see(meld: Meld) -> Meld:
    return _BACKS if meld.kind is MeldKind.CONCEALED_KONG else meld


class MissedWin(_Event, frozen=True):
    seat: int

    def apply(self, state: State) -> None:
        state.seats[self.seat].missed_win = True


class PassedLast(_Event, frozen=True):
    seat: int

    def apply(self, state: State) -> None:
        state.last_tile_passes += (self.seat,)
        state.turn = None


class Declared(_Event, frozen=True):
    seat: int
    openings: tuple[Opening, ...]
    payments: tuple[Payment, ...]
    dice: tuple[int, ...] = ()
    """Rolled as its birds."""

    def apply(self, state: State) -> None:
        state.later_dice += len(self.dice)
        seat = state.seats[self.seat]
        seat.declared += self.openings
        for opening in self.openings:
            seat.show(opening.tiles)
        _pay(state, self.payments)


class Paid(_Event, frozen=True):
    """Points that change hands while play goes on. The tiles of the tallies are shown."""

    payments: tuple[Payment, ...]
    tallies: tuple[Tally, ...] = ()

    def apply(self, state: State) -> None:
        for tally in self.tallies:
            state.seats[tally.seat].show(tally.tiles)
        state.tallies += self.tallies
        _pay(state, self.payments)


class Ended(_Event, frozen=True):
    settlement: Result
    """Only what is settled now, without what was paid earlier."""
    next_dealer: int
    indicators: tuple[Indicator, ...] = ()
    """Those that were secret until now."""

    def apply(self, state: State) -> None:
        state.indicators += self.indicators
        state.secret_dice = 0
        _pay(state, self.settlement.payments)
        state.tallies += self.settlement.tallies
        state.result = structs.replace(self.settlement, tallies=state.tallies, payments=state.payments)
        state.next_dealer = self.next_dealer
        state.turn = None


def _pay(state: State, payments: tuple[Payment, ...]) -> None:
    state.payments += payments
    for payment in payments:
        state.seats[payment.payer].score -= payment.amount
        state.seats[payment.payee].score += payment.amount


Change: TypeAlias = (
    Asked
    | Answered
    | Staked
    | Dealt
    | Drew
    | Replaced
    | TurnedUp
    | Discarded
    | Adding
    | Melded
    | MissedWin
    | PassedLast
    | Declared
    | Paid
    | Ended
)
Event: TypeAlias = Began | Change


def apply(state: State, event: Change) -> None:
    if state.answers and type(event) is not Answered:
        state.prompts = {}
        state.answers = ()
    event.apply(state)


def split(events: Sequence[Event]) -> tuple[State, Iterable[Change]]:
    """The state that a hand began in, and the events that are still to be applied to it."""
    assert isinstance(events[0], Began)
    return events[0].start(), (event for event in events if not isinstance(event, Began))


_DECODER: msgpack.Decoder[list[Event]] = msgpack.Decoder(list[Event])


def pack(events: Sequence[Event]) -> bytes:
    return zlib.compress(msgpack.encode(events))


def unpack(packed: bytes) -> list[Event]:
    return _DECODER.decode(zlib.decompress(packed))
