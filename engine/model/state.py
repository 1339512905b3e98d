"""Everything about a hand in play. Only events change it, and only views show it."""

from bisect import bisect
from collections import Counter
from copy import copy
from functools import cache

from msgspec import Struct

from engine.model.view import Indicator, Offer
from engine.pieces.actions import Action, Prompt, Verb
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile, Tiles
from engine.settlement import Payment, Result, Tally
from engine.shapes import Counts, changed, counts_of
from engine.wall import Shuffle


class Opening(Struct, frozen=True):
    """A declared opening hand (起手胡), and the tiles that show it."""

    name: str
    tiles: Tiles


class SeatState(Struct):
    """Every field holds an immutable value, so that a shallow copy is a full one."""

    score: int
    piao: int | None
    tiles: Tiles = ()
    counts: Counts = counts_of(())
    drawn: Tile | None = None
    melds: tuple[Meld, ...] = ()
    public_melds: tuple[Meld, ...] = ()
    discards: Tiles = ()
    just_drawn: tuple[int, ...] = ()
    """The places in `discards` of tiles that were thrown as they were drawn."""
    shown: Tiles = ()
    declared: tuple[Opening, ...] = ()
    locked: bool = False
    missed_win: bool = False
    prompted: int = 0

    def take(self, tile: Tile) -> None:
        """Draws from the wall. After that, a seat that missed a win may win on a discard again."""
        place = bisect(self.tiles, tile)
        self.tiles = (*self.tiles[:place], tile, *self.tiles[place:])
        self.counts = changed(self.counts, tile, 1)
        self.drawn = tile
        self.missed_win = False

    def give(self, tile: Tile) -> None:
        place = self.tiles.index(tile)
        self.tiles = self.tiles[:place] + self.tiles[place + 1 :]
        self.counts = changed(self.counts, tile, -1)
        self.drawn = None

    def show(self, tiles: Tiles) -> None:
        self.shown = tuple(sorted((Counter(self.shown) | Counter(tiles)).elements()))


class State(Struct):
    number: int
    dealer: int
    shuffle: Shuffle
    seats: list[SeatState]
    wall: tuple[int, ...]
    """The places in the shuffle that can still be drawn, front first."""
    previous_jing: Tile | None = None
    is_dealt: bool = False
    secret_dice: int = 0
    """How many of the deal's dice, from the last, are not shown yet."""
    later_dice: int = 0
    """How many have been rolled since the deal."""
    indicators: tuple[Indicator, ...] = ()
    wilds: Tiles = ()
    turn: int | None = None
    latest: Offer | None = None
    discarded: Tiles = ()
    """Every discard so far, claimed or not."""
    drawer: int | None = None
    """The seat that last took a tile from the wall."""
    drew_from_back: bool = False
    adding: Verb | None = None
    """How the added kong that may still be robbed is to be made."""
    last_tile_passes: tuple[int, ...] = ()
    payments: tuple[Payment, ...] = ()
    tallies: tuple[Tally, ...] = ()
    result: Result | None = None
    next_dealer: int | None = None
    prompts: dict[int, Prompt] = {}
    """Open and unanswered."""
    answers: tuple[tuple[Prompt, Action], ...] = ()
    """Given in the open window."""

    def copy(self) -> "State":
        twin = copy(self)
        twin.seats = [copy(seat) for seat in self.seats]
        twin.prompts = dict(self.prompts)
        return twin

    def after(self, seat: int) -> int:
        """The next seat (下家)."""
        return (seat + 1) % len(self.seats)

    def others(self, seat: int) -> tuple[int, ...]:
        """In playing order from the next."""
        return _others(seat, len(self.seats))

    def tile_at(self, place: int) -> Tile:
        return self.shuffle.wall[place]

    @property
    def has_melds(self) -> bool:
        return any(seat.melds for seat in self.seats)


@cache
def _others(seat: int, seats: int) -> tuple[int, ...]:
    return (*range(seat + 1, seats), *range(seat))
