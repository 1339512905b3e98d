"""Figures and names that pictures and text write alike."""

from collections.abc import Sequence

from engine.settlement import Pattern
from render.parts.style import Words


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def pattern_names(patterns: Sequence[Pattern], words: Words) -> list[str]:
    return [words(f"item-{each.name}") + (f" ×{each.count}" if each.count > 1 else "") for each in patterns]


def seat_relation(seat: int, reader: int | None, seats: int, words: Words) -> str:
    """Who plays after the reader is on their right (下家), and who plays before on their left (上家)."""
    if reader is None:
        return ""
    steps = (seat - reader) % seats
    place = "own" if not steps else "across" if 2 * steps == seats else "right" if steps == 1 else "left"
    return words(f"picture-seat-{place}")
