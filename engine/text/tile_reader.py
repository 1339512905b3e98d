"""Reads typed tiles from left to right, a group such as `123m`, `五万` or `EEE` at a time."""

import re

from engine.errors import Unreadable
from engine.pieces.tiles import KINDS, SUITS, Tiles
from engine.text.spellings import GAP, LETTERS, PICTURES, RANKS, SUIT_WORDS, TILE_WORDS, any_of, fold, quote

# Other mahjong software writes a red five as 0.
_RANKS = RANKS | {"0": 5}
_RANK = re.compile(any_of(_RANKS))
_LETTERS = r"(?:wh|red|[eswngr])+(?![a-z])"
# A Latin word ends where the letters do, or where another tile's word begins.
# Honours' letters may touch only a suit's single letter, or `5 pins` would end in a South.
_END = rf"(?:(?<![a-z])|(?![a-z])|(?={any_of([*TILE_WORDS, *RANKS])})|(?<=[0-9][mpsz])(?={_LETTERS}))"
_WORD = re.compile(rf"(?P<word>{any_of(TILE_WORDS)})(?:[\s-]*(?:wind|dragon))?{_END}")
_SUIT = any_of(SUIT_WORDS)
_RANKS_FIRST = re.compile(rf"(?P<ranks>(?:(?:{_RANK.pattern}){GAP}*)+)(?:of\s+)?(?P<suit>{_SUIT}){_END}")
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})(?P<ranks>[0-9]+)(?=(?:(?:{_SUIT})[0-9]+)*(?!\w))")
_LETTER_RUN = re.compile(_LETTERS)
# `1-9m` may mean two tiles or nine.
_RANGE = re.compile(
    rf"(?<!-)(?P<low>[1-9])(?P<suit>{_SUIT})?[-~](?P<high>[1-9])(?(suit)(?P=suit)|(?:{_SUIT}))(?!-)"
)
_GAPS = re.compile(f"{GAP}*")
_UNKNOWN = re.compile(rf"(?:(?:{_RANK.pattern})\s*)*[^\s,、;/|·。]*")
_EMOJI = re.compile(r"(?:<a?)?:(?P<name>[1-9][mps]|[1-7]z)[a-z0-9_]*:(?:[0-9]+>)?")
_JOINED = re.compile("(.)\N{WORD JOINER}(.)")
_NOTE = re.compile(r"\[(?:jing|精|claimed|吃[进進]|just drawn|摸打)\]")


def tile_text(text: str) -> str:
    """Folded, with our emojis as Unicode tiles and without notes such as `(jing)`. It keeps its length."""
    # The bot joins the characters of a Chinese name so that no line ends between them.
    text = _JOINED.sub(r"\1\2 ", text)
    folded = _EMOJI.sub(lambda found: PICTURES[found["name"]].ljust(len(found[0])), fold(text))
    return _NOTE.sub(lambda found: " " * len(found[0]), folded)


class TileReader:
    """`folded` is read, and the same stretch of `text` is quoted when it cannot be."""

    def __init__(self, text: str, folded: str) -> None:
        self.text, self._folded = text, folded
        self.at = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._folded, self.at):
            self.at = found.end()
        return found

    def has_more(self) -> bool:
        """Also steps over the gap before it."""
        self.take(_GAPS)
        return self.at < len(self._folded)

    def quote_from(self, start: int) -> str:
        return quote(self.text[start : self.at])

    def rest(self) -> Tiles:
        tiles: Tiles = ()
        while self.has_more():
            tiles += self.group()
        return tiles

    def group(self) -> Tiles:
        """Raises Unreadable."""
        start = self.at
        if tiles := self._group():
            return tiles
        self.at = start
        self.take(_UNKNOWN)
        raise Unreadable("not-a-tile", part=self.quote_from(start))

    def set_of(self, size: int, *, alike: bool) -> Tiles:
        """Groups until there are `size` tiles or, with `alike`, until another kind comes."""
        tiles: Tiles = ()
        while len(tiles) < size and self.has_more():
            start, more = self.at, self._group()
            if not more or (alike and tiles and set(more) != set(tiles)):
                self.at = start
                break
            tiles += more
        return tiles

    def _group(self) -> Tiles:
        start = self.at
        if (span := _RANGE.match(self._folded, start)) and int(span["high"]) > int(span["low"]) + 1:
            return ()
        if found := self.take(_WORD):
            return (TILE_WORDS[found["word"]],)
        if found := self.take(_RANKS_FIRST) or self.take(_SUIT_FIRST):
            return _suited(_RANK.findall(found["ranks"]), SUIT_WORDS[found["suit"]])
        if found := self.take(_LETTER_RUN):
            return _lettered(found[0], self.text[start : self.at])
        return ()


def _suited(ranks: list[str], suit: str) -> Tiles:
    tiles = tuple(9 * SUITS.index(suit) + _RANKS[word] - 1 for word in ranks)
    is_ten = ranks == ["1", "0"]
    return () if is_ten or max(tiles) >= KINDS or (suit == "z" and "0" in ranks) else tiles


def _lettered(letters: str, as_typed: str) -> Tiles:
    """A button's `Gr` is Green, but the corner marks in `GR` and `gggrrr` are Green and Red."""
    are_marks = "Gr" not in as_typed and re.search("GR|gg|rr", as_typed)
    return tuple(
        LETTERS[one] for one in re.findall("wh|red|." if are_marks else "wh|red|gr(?!ed)|.", letters)
    )
