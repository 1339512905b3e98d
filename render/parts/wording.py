"""Figures and names that pictures and text write alike."""

from collections.abc import Sequence

from engine.settlement import Pattern
from render.parts.style import Words


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def counted_name(pattern: Pattern, words: Words) -> str:
    return words(f"item-{pattern.name}") + (f" ×{pattern.count}" if pattern.count > 1 else "")


def pattern_names(patterns: Sequence[Pattern], words: Words) -> list[str]:
    """Those of one win. Seven pairs and its luxuries are scored apart, but players say them as one name."""
    is_luxury = any(each.name == "luxury" for each in patterns)
    return [
        words("picture-luxury", count=each.count) if each.name == "luxury" else counted_name(each, words)
        for each in patterns
        if not (is_luxury and each.name == "seven_pairs")
    ]


def seat_relation(seat: int, reader: int | None, seats: int, words: Words) -> str:
    """Who plays after the reader is on their right (下家), and who plays before on their left (上家)."""
    if reader is None:
        return ""
    steps = (seat - reader) % seats
    place = "own" if not steps else "across" if 2 * steps == seats else "right" if steps == 1 else "left"
    return words(f"picture-seat-{place}")
