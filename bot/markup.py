"""Discord's markup for times and people, which each reader's client fills in."""

from collections.abc import Iterable
from typing import Literal


def timestamp(time: float, style: Literal["d", "D", "f", "F", "T", "R"] = "f") -> str:
    """d and D are a short and a long date, f and F add the time (F the weekday too), and T is the time."""
    return f"<t:{int(time)}:{style}>"


def relative(time: float) -> str:
    """A timestamp that Discord keeps ticking by itself."""
    return timestamp(time, "R")


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
