"""How one reader is spoken to: their language, and tiles as emojis or as words."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from bot.tables.table import Table, Visitor
from bot.ui.blocks import Emoji
from bot.ui.names import LONGEST_NAME, distinct, in_text
from bot.words import ENGLISH, Words, words_in
from engine.pieces.tiles import NAMES, Tile
from render.parts.style import Style

Emojis: TypeAlias = Mapping[tuple[Tile, bool], Emoji]
"""By tile, and whether it has corner marks."""


class Voice(Struct, frozen=True):
    words: Words
    marks: bool
    emojis: Emojis
    text_mode: bool = False
    read_aloud: bool = False
    """They chose text mode. Buttons then have whole names, even if their rows wrap on a phone."""

    @classmethod
    def for_everybody(cls, language: str, emojis: Emojis) -> "Voice":
        return cls(words_in(language), language == ENGLISH, emojis)

    @classmethod
    def for_person(cls, visitor: Visitor, emojis: Emojis) -> "Voice":
        person, language = visitor.person, visitor.language
        marks = language == ENGLISH if person.marks is None else person.marks
        if person.text_mode:
            return cls(words_in(language), marks, {}, text_mode=True, read_aloud=True)
        return cls(words_in(language), marks, emojis)

    def __call__(self, key: str, /, **details: str | int) -> str:
        return self.words(key, **details)

    def in_words(self) -> "Voice":
        """For when pictures cannot be drawn or sent."""
        return replace(self, text_mode=True, emojis={})

    @property
    def style(self) -> Style:
        return Style(self.words, self.marks)

    @property
    def look(self) -> tuple[str, bool]:
        """What a picture's key must hold of this voice."""
        return self.words.language, self.marks

    def emoji(self, tile: Tile) -> Emoji | None:
        return self.emojis.get((tile, self.marks))

    def tile_name(self, tile: Tile) -> str:
        return self(f"tile-{NAMES[tile]}")

    def tile_label(self, tile: Tile) -> str:
        return self.tile_name(tile) if self.read_aloud else self(f"tile-short-{NAMES[tile]}")

    def tile(self, tile: Tile) -> str:
        """For running text."""
        if self.text_mode:
            return _unbroken(self.tile_name(tile))
        return str(self.emoji(tile) or _unbroken(self.tile_label(tile)))

    def tiles(self, tiles: Iterable[Tile]) -> str:
        return (self("list-separator") if self.text_mode else " ").join(map(self.tile, tiles))

    def listing(self, items: Iterable[str]) -> str:
        return self("list-separator").join(items)

    def seat_names(self, table: Table) -> list[str]:
        """Not yet shortened or escaped, for pictures and labels."""
        return self.told_apart(
            seat.user.name if seat.user else self("computer-name", seat=number + 1)
            for number, seat in enumerate(table.seats)
        )

    def told_apart(self, names: Iterable[str], *, first: int = 1, longest: int = LONGEST_NAME) -> list[str]:
        """For people who are shown together. Equal names are numbered by their place, from `first`."""
        return list(distinct(tuple(names), self("picture-player"), first, longest))

    def names(self, table: Table) -> list[str]:
        return [in_text(name) for name in self.seat_names(table)]

    def span(self, seconds: int) -> str:
        if seconds < 120:
            return self("span-seconds", count=seconds)
        if seconds < 3600:
            return self("span-minutes", count=seconds // 60)
        if seconds % 3600:
            return self("span-hours-minutes", hours=seconds // 3600, minutes=seconds % 3600 // 60)
        return self("span-hours", count=seconds // 3600)


@cache
def _unbroken(name: str) -> str:
    """No line may end inside it. Chinese can break between any two characters, unless they are joined."""
    return name.replace(" ", "\N{NO-BREAK SPACE}") if name.isascii() else "\N{WORD JOINER}".join(name)


def small(line: str) -> str:
    return f"-# {line}"
