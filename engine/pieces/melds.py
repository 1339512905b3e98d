"""Sets that lie on the table."""

from enum import StrEnum

from msgspec import Struct

from engine.pieces.tiles import Tiles


class MeldKind(StrEnum):
    CHOW = "chow"
    PUNG = "pung"
    CLAIMED_KONG = "claimed_kong"
    ADDED_KONG = "added_kong"
    CONCEALED_KONG = "concealed_kong"


KONGS = frozenset({MeldKind.CLAIMED_KONG, MeldKind.ADDED_KONG, MeldKind.CONCEALED_KONG})


class Meld(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """The claimed tile comes first. In a view, another seat's concealed kong has no tiles."""

    kind: MeldKind
    tiles: Tiles
    source: int | None = None
    """The seat that fed it."""

    @property
    def is_kong(self) -> bool:
        return self.kind in KONGS
