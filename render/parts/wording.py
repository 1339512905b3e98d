"""Figures and names that pictures and text write alike."""

from collections.abc import Sequence

from engine.settlement import Pattern
from render.parts.style import Words


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def pattern_names(patterns: Sequence[Pattern], words: Words) -> list[str]:
    return [words(f"item-{each.name}") + (f" ×{each.count}" if each.count > 1 else "") for each in patterns]
