"""Tiles and melds as text: `123m55p [435s@0]`, and whatever else people type for them."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from engine.errors import Unreadable
from engine.pieces.melds import KONGS, Meld, MeldKind
from engine.pieces.tiles import KINDS, NAMES, SUITS, Tile, Tiles, is_honour, rank, suit
from engine.text.spellings import GAP, MELD_WORDS, PLACE_WORDS, RANKS, any_of, quote
from engine.text.tile_reader import TileReader, tile_text

_BRACKETS = re.compile(r"\[(?P<tiles>[^\[\]@]*)(?:@\s*(?:(?P<seat>[0-9]{1,3})|(?P<place>[^\W\d]+))\s*)?\]")
_MELD_WORD = re.compile(rf"(?P<word>{any_of(MELD_WORDS).replace('_', '[ _-]')})(?: of )?{GAP}*")
_RANK = re.compile(any_of(RANKS))
_ONLY_RANKS = re.compile(rf"{GAP}*(?:(?:{_RANK.pattern}){GAP}*)+")
_DRAGONS = tuple(range(NAMES.index("5z"), KINDS))


class WrittenTiles(str):
    """Tiles in an error's details. It reads as notation, and a screen may name `tiles` in its own way."""

    tiles: Tiles

    @classmethod
    def of(cls, *tiles: Tile, text: str = "") -> "WrittenTiles":
        written = cls(text or " / ".join(NAMES[tile] for tile in tiles))
        written.tiles = tiles
        return written


def parse_tiles(text: str) -> Tiles:
    """The tiles in the order written. Raises Unreadable, quoting the part that is not understood."""
    return TileReader(text, re.sub(r"[\[\]]", " ", tile_text(text))).rest()


def parse_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise Unreadable("not-one-tile", part=quote(text))
    return tiles[0]


def bare_ranks(text: str) -> tuple[int, ...]:
    """Empty unless the text is nothing but ranks without a suit, such as `345` or `一、五`."""
    folded = tile_text(text)
    return tuple(RANKS[word] for word in _RANK.findall(folded)) if _ONLY_RANKS.fullmatch(folded) else ()


def parse_hand(text: str, seat_of: Callable[[str], int] | None = None) -> tuple[Tiles, tuple[Meld, ...]]:
    """The concealed tiles and the melds, each in the order written. A chow or pung may leave out `@seat`.

    With `seat_of`, which numbers `own`, `right`, `across` and `left`, a meld's feeder may be such a place.
    """
    reader = TileReader(text, tile_text(text))
    tiles: Tiles = ()
    melds = []
    while reader.has_more():
        if meld := _take_meld(reader, seat_of):
            melds.append(meld)
        else:
            tiles += reader.group()
    return tiles, tuple(melds)


def format_tiles(tiles: Iterable[Tile]) -> str:
    """In the order given."""
    return "".join(
        "".join(str(rank(tile)) for tile in run) + SUITS[index] for index, run in groupby(tiles, suit)
    )


def format_meld(meld: Meld) -> str:
    """A concealed kong whose tiles the viewer cannot see is `[????]`."""
    tiles = format_tiles(meld.tiles) or "????"
    if meld.kind is MeldKind.ADDED_KONG:
        tiles = f"{tiles[:3]}+{tiles[3:]}"
    return f"[{tiles}]" if meld.source is None else f"[{tiles}@{meld.source}]"


def format_hand(tiles: Iterable[Tile], melds: Iterable[Meld] = ()) -> str:
    return " ".join(filter(None, [format_tiles(tiles), *map(format_meld, melds)]))


def _take_meld(reader: TileReader, seat_of: Callable[[str], int] | None) -> Meld | None:
    """One in brackets, or after a word such as `pung`, or both."""
    start = reader.at
    word = reader.take(_MELD_WORD)
    named = MELD_WORDS[re.sub("[ -]", "_", word["word"])] if word else None
    size = 4 if named in KONGS else 3
    source, added = None, named is MeldKind.ADDED_KONG
    if found := reader.take(_BRACKETS):
        inside = reader.text[slice(*found.span("tiles"))]
        tiles = TileReader(inside, found["tiles"].replace("+", " ", 1)).rest()
        added |= "+" in found["tiles"]
        if found["seat"]:
            source = int(found["seat"])
        elif found["place"]:
            if seat_of is None:
                raise Unreadable("not-a-tile", part=reader.quote_from(start))
            if found["place"] not in PLACE_WORDS:
                raise Unreadable("unknown-place", part=quote(reader.text[slice(*found.span("place"))]))
            source = seat_of(PLACE_WORDS[found["place"]])
    elif named:
        tiles = reader.set_of(size, alike=named is not MeldKind.CHOW)
    else:
        return None
    if named and len(tiles) == 1 and named is not MeldKind.CHOW:
        tiles *= size
    # The notation's only exposed kong with no feeder is an added one.
    meld = _meld_of(tiles, source, added or (named is MeldKind.CLAIMED_KONG and source is None))
    if meld is None or not (named in (None, meld.kind) or (named in KONGS and meld.is_kong)):
        raise Unreadable("not-a-set", part=reader.quote_from(start))
    return meld


def _meld_of(tiles: Tiles, source: int | None, added: bool) -> Meld | None:
    alike = len(tiles) if len(set(tiles)) == 1 else 0
    if alike == 4:
        whole = MeldKind.CONCEALED_KONG if source is None else MeldKind.CLAIMED_KONG
        return Meld(MeldKind.ADDED_KONG if added else whole, tiles, source)
    if alike == 3 and not added:
        return Meld(MeldKind.PUNG, tiles, source)
    if _is_run(tuple(sorted(tiles))) and not added:
        return Meld(MeldKind.CHOW, (tiles[0], *sorted(tiles[1:])), source)
    return None


def _is_run(tiles: Tiles) -> bool:
    """Honour runs count: the only game without them has no honours."""
    if len(tiles) != 3 or len(set(tiles)) != 3 or suit(tiles[0]) != suit(tiles[2]):
        return False
    if is_honour(tiles[0]):
        return tiles == _DRAGONS or tiles[2] < _DRAGONS[0]
    return tiles[2] - tiles[0] == 2
