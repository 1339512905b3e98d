"""How a game is taught: a lesson to play, and its rules by topic. Tiles are in the compact notation.

Each name here is a key to words in the locales.
"""

from typing import Any

from msgspec import Struct


class Page(Struct, frozen=True):
    """Something to read before play, under a picture of `tiles`. Spaces part their groups."""

    name: str
    tiles: str


class Turn(Struct, frozen=True):
    """One prompt of the learner's, and the answer that is taught, as it would be typed."""

    name: str
    move: str


class Deal(Struct, frozen=True, kw_only=True):
    """A prepared hand. The other seats throw whatever they draw, and claim nothing."""

    name: str
    hands: tuple[str, ...]
    """By seat. These and the next three are as `engine.teaching.stacking.stack` takes them."""
    draws: str
    back: str = ""
    turned: str = ""
    options: dict[str, Any] = {}
    aim: str
    """The groups that the learner is building, which tell why a tile should be kept."""
    turns: tuple[Turn, ...]


class Example(Struct, frozen=True):
    name: str
    line: dict[str, Any]
    """A line of `majiang score`, less its `rules`."""


class Topic(Struct, frozen=True):
    name: str
    examples: tuple[Example, ...] = ()
    tiles: str = ""
    """Groups to draw, where there is nothing to settle."""


class Guide(Struct, frozen=True):
    pages: tuple[Page, ...]
    deals: tuple[Deal, ...]
    topics: tuple[Topic, ...]
    house_topics: tuple[Topic, ...] = ()
    """On house rules that need more than their line in the list of them all. They follow that list."""


LEARNER = 1
"""Seat 0 deals first, so the learner begins with a draw."""


def example(
    name: str,
    hand: str,
    wins_on: str = "",
    *,
    source: int | None = None,
    piao: int = 0,
    dice: tuple[int, ...] = (),
    seats: int = 4,
    others: dict[int, dict[str, Any]] | None = None,
    **line: Any,
) -> Example:
    """The hand is seat 1's."""
    held = {1: {"hand": hand, "wins_on": wins_on, "piao": piao, "dice": dice}, **(others or {})}
    return Example(name, {"seats": [held.get(seat, {}) for seat in range(seats)], "from": source, **line})
