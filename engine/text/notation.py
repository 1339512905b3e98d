"""Tiles and melds as text: `123m55p [435s@0]`, and whatever else people type for them."""

import re
from collections.abc import Iterable
from itertools import groupby

from engine.errors import Unreadable
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import KINDS, NAMES, SUITS, Tile, Tiles, is_honour, rank, suit
from engine.text.spellings import GAP, RANKS, SUIT_WORDS, TILE_WORDS, any_of, fold, quote

_RANK = re.compile(any_of(RANKS))
# A Latin word ends where the letters do, or where another tile's word begins.
_END = rf"(?:(?<![a-z])|(?![a-z])|(?={any_of([*TILE_WORDS, *RANKS])}))"
_TILES = re.compile(
    rf"(?P<word>{any_of(TILE_WORDS)})(?:[\s-]*(?:wind|dragon))?{_END}"
    rf"|(?P<ranks>(?:(?:{_RANK.pattern}){GAP}*)+)(?:of\s+|-)?(?P<suit>{any_of(SUIT_WORDS)}){_END}"
)
_GAPS = re.compile(f"{GAP}*")
_UNKNOWN = re.compile(rf"(?:(?:{_RANK.pattern})\s*)*(?:(?!{GAP}).)*", re.DOTALL)
_MELD = re.compile(r"\[(?P<tiles>[^\[\]@]*)(?:@\s*(?P<source>[0-9]{1,3})\s*)?\]")
_DRAGONS = tuple(range(NAMES.index("5z"), KINDS))


def parse_tiles(text: str) -> Tiles:
    """The tiles in the order written. Raises Unreadable, quoting the part that is not understood."""
    return _read_tiles(text, fold(text))


def parse_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise Unreadable("not-one-tile", part=quote(text))
    return tiles[0]


def parse_hand(text: str) -> tuple[Tiles, tuple[Meld, ...]]:
    """The concealed tiles and the melds, each in the order written. A chow or pung may leave out `@seat`."""
    folded = fold(text)
    tiles: Tiles = ()
    melds = []
    at = 0
    for found in _MELD.finditer(folded):
        tiles += _read_tiles(text[at : found.start()], folded[at : found.start()])
        melds.append(_read_meld(text, found))
        at = found.end()
    return tiles + _read_tiles(text[at:], folded[at:]), tuple(melds)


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


def _read_tiles(text: str, folded: str) -> Tiles:
    tiles: list[Tile] = []
    at = 0
    while (at := _end_of(_GAPS, folded, at)) < len(folded):
        found = _TILES.match(folded, at)
        if not found:
            raise Unreadable("not-a-tile", part=quote(text[at : _end_of(_UNKNOWN, folded, at)]))
        if found["word"]:
            tiles.append(TILE_WORDS[found["word"]])
        else:
            before = 9 * SUITS.index(SUIT_WORDS[found["suit"]]) - 1
            tiles += [before + RANKS[word] for word in _RANK.findall(found["ranks"])]
            if max(tiles) >= KINDS:
                raise Unreadable("not-a-tile", part=quote(text[at : found.end()]))
        at = found.end()
    return tuple(tiles)


def _end_of(optional: re.Pattern[str], folded: str, at: int) -> int:
    found = optional.match(folded, at)
    return found.end() if found else at


def _read_meld(text: str, found: re.Match[str]) -> Meld:
    tiles = _read_tiles(text[slice(*found.span("tiles"))], found["tiles"].replace("+", " ", 1))
    source = None if found["source"] is None else int(found["source"])
    added = "+" in found["tiles"]
    alike = len(tiles) if len(set(tiles)) == 1 else 0
    if alike == 4:
        whole = MeldKind.CONCEALED_KONG if source is None else MeldKind.CLAIMED_KONG
        return Meld(MeldKind.ADDED_KONG if added else whole, tiles, source)
    if alike == 3 and not added:
        return Meld(MeldKind.PUNG, tiles, source)
    if _is_run(tuple(sorted(tiles))) and not added:
        return Meld(MeldKind.CHOW, (tiles[0], *sorted(tiles[1:])), source)
    raise Unreadable("not-a-set", part=quote(text[found.start() : found.end()]))


def _is_run(tiles: Tiles) -> bool:
    """Honour runs count: the only game without them has no honours."""
    if len(tiles) != 3 or len(set(tiles)) != 3 or suit(tiles[0]) != suit(tiles[2]):
        return False
    if is_honour(tiles[0]):
        return tiles == _DRAGONS or tiles[2] < _DRAGONS[0]
    return tiles[2] - tiles[0] == 2
