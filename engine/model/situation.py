"""All that decides what a hand pays, whether it was played here or with real tiles."""

from enum import StrEnum

from msgspec import Struct

from engine.errors import Illegal, Unreadable
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile, Tiles


class Occasion(StrEnum):
    KONG = "kong"
    """On tiles that a kong brought from the back of the wall."""
    ROB = "rob"
    LAST = "last"
    FIRST = "first"
    """On the dealer's dealt tiles or first discard."""
    DEAL = "deal"
    """No win: only what is paid at the deal."""


class Holding(Struct, frozen=True):
    """One seat. A winning tile is in neither the winner's `tiles` nor its source's `discards`."""

    tiles: Tiles = ()
    melds: tuple[Meld, ...] = ()
    discards: Tiles = ()
    piao: int = 0
    wins_on: Tiles = ()
    """Makes it a winner: the winning tile, or all the tiles that a kong turned up."""
    dice: tuple[int, ...] = ()
    """Rolled as birds for its opening hands."""


class Situation(Struct, frozen=True):
    seats: tuple[Holding, ...]
    dealer: int = 0
    source: int | None = None
    """The seat whose tile was won on; None for a self-draw."""
    event: Occasion | None = None
    birds: Tiles = ()
    jing: Tile | None = None
    """The upper tile, or at the deal the lower one."""
    followed: bool = False
    buried: Tile | None = None
    """The lower tile, where it is secret until the hand ends."""
    previous_jing: Tile | None = None
    """The previous hand's upper tile, where it scores again at this deal."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, holding in enumerate(self.seats) if holding.wins_on]

    def check_winners(self, most_tiles: int = 1) -> None:
        """Raises if, in any game, these seats could not have won on so many tiles, or at this moment."""
        winners = self.winners
        if len(winners) > 1 and self.source is None:
            raise Unreadable("several-self-draws")
        for seat in winners:
            if self.event is Occasion.DEAL:
                raise Unreadable("winner-at-deal")
            if len(self.seats[seat].wins_on) > most_tiles:
                raise Unreadable("too-many-winning-tiles", most=most_tiles)
            if self.event is Occasion.FIRST and self.dealer != (seat if self.source is None else self.source):
                raise Illegal("not-the-dealers-tile", seat=seat)
