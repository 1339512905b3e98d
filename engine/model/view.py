"""All that one seat, or the public, may know of a hand."""

from enum import StrEnum

from msgspec import Struct

from engine.options import Options
from engine.pieces.actions import Prompt
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile, Tiles
from engine.settlement import Payment, Result, Tally


class SeatView(Struct, frozen=True, gc=False):
    held: int
    """How many concealed tiles it has."""
    tiles: Tiles | None
    """The concealed tiles, sorted, where all hands are open (a finished hand, a replay)."""
    melds: tuple[Meld, ...]
    discards: Tiles
    """Unclaimed ones, oldest first, the latest included. Turned-up tiles are here from the start."""
    shown: Tiles
    """Tiles that it showed at the deal or for an opening hand."""
    piao: int | None
    """None until the stakes are public."""
    locked: bool
    score: int
    """Its total in the match, with what this hand has paid so far."""
    just_drawn: tuple[int, ...] = ()
    """The places in `discards` of tiles thrown as they were drawn. Empty unless the house rules tell."""


class Offer(Struct, frozen=True, gc=False):
    """The latest tiles that other seats could claim."""

    seat: int
    tiles: Tiles
    how: str
    """`discard`, `last` (the discarded last tile), `turned_up` or `added` (to a pung: it may be robbed)."""


class Indicator(Struct, frozen=True, omit_defaults=True):
    """A tile that is turned up for the whole hand, and the kinds that it names."""

    name: str
    """Its words are the locales' `indicator-<name>` and `picture-<name>`."""
    main: Tile
    side: Tile
    wild: bool
    late: bool = False
    """It is turned up only when the hand ends, and scores then."""


class View(Struct, frozen=True, gc=False):
    rules: str
    options: Options
    number: int
    """Which hand of the match, from 1."""
    dealer: int
    seats: tuple[SeatView, ...]
    turn: int | None
    """Whose turn it publicly is; None before the deal, while tiles may be claimed, and at the end."""
    tiles_left: int
    dice: tuple[int, ...]
    """Empty before the deal. Those that would point to a secret tile are missing until the end."""
    latest: Offer | None
    """None before the first discard, and once a claim has taken the tile."""
    indicators: tuple[Indicator, ...]
    wilds: Tiles
    result: Result | None

    seat: int | None
    """Whose view this is; None for the public's, which has nothing in the fields below."""
    hand: Tiles
    """Concealed tiles, sorted, with the drawn one."""
    drawn: Tile | None
    missed_win: bool
    prompt: Prompt | None


class Deed(StrEnum):
    STAKED = "staked"
    DEALT = "dealt"
    DREW = "drew"
    REPLACED = "replaced"
    DISCARDED = "discarded"
    MELDED = "melded"
    ADDING = "adding"
    TURNED_UP = "turned_up"
    DECLARED = "declared"
    TOOK_LAST = "took_last"
    PASSED_LAST = "passed_last"
    PAID = "paid"
    ENDED = "ended"


class Move(Struct, frozen=True):
    """One line of a hand's story. Every seat is told the same lines, less the tiles that it did not see."""

    deed: Deed
    seat: int | None = None
    tiles: Tiles = ()
    meld: Meld | None = None
    names: tuple[str, ...] = ()
    """The opening hands that were declared."""
    payments: tuple[Payment, ...] = ()
    tallies: tuple[Tally, ...] = ()
    dice: tuple[int, ...] = ()
    """Rolled as birds for the opening hands."""


class Outlook(Struct, frozen=True):
    """Where a seat's hand stands."""

    waits: Tiles
    """The tiles that it would win on by self-draw; on its turn, those from before the draw."""
    obstacle: str | None
    """Why a hand that looks ready or complete cannot win; the words are the locales' `obstacle-<name>`."""
