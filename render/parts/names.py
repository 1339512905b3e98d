"""Keeping people apart whose names are the same, or would be once they are cut short."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence

from render.raster.text import ENDING_LETTERS, legible, squeeze

_LAST_LETTERS = 3


def tell_apart(names: Sequence[str], shown: Callable[[str], str], first: int = 1) -> list[str]:
    """The names, changed only where two would be `shown` alike.

    Those get an ending that shortening keeps: their own (`Night Owl…Two`), or else their number in the
    list (`Alex #2`), which starts at `first`.
    """

    def clashing(candidates: Sequence[str]) -> list[bool]:
        seen = [unicodedata.normalize("NFKC", shown(name)).casefold() for name in candidates]
        counts = Counter(seen)
        return [counts[name] > 1 for name in seen]

    numbered = [f"{name} #{number}" for number, name in enumerate(names, first)]
    chosen = list(names)
    for others in (map(_with_own_ending, names), numbered):
        if not any(clashes := clashing(chosen)):
            return chosen
        chosen = [new if clash else old for old, new, clash in zip(chosen, others, clashes, strict=True)]
    # Somebody may really be called `Alex #2`.
    return numbered if any(clashing(chosen)) else chosen


def lettered(
    names: Sequence[str], size: int, room: int, otherwise: Sequence[str], first: int = 1
) -> list[str]:
    """As a picture letters them, all different even in the least `room` that it gives one."""
    drawable = [legible(name, instead) for name, instead in zip(names, otherwise, strict=True)]
    apart = tell_apart(drawable, lambda name: squeeze(name.replace("…", "..."), size, room)[0], first)
    return [name.replace("…", "...") for name in apart]


def _with_own_ending(name: str) -> str:
    start, _, last_word = name.rpartition(" ")
    if start and len(last_word) <= ENDING_LETTERS:
        return f"{start}…{last_word}"
    return f"{name[:-_LAST_LETTERS]}…{name[-_LAST_LETTERS:]}" if len(name) > _LAST_LETTERS else name
