"""What is stored of a table's clocks. Times are Unix seconds."""

from msgspec import Struct


class Wait(Struct, omit_defaults=True):
    """The clock on a person's open prompt."""

    prompt: int
    starts_at: float
    """Later than the prompt itself if that came in the player's quiet hours."""
    deadline: float
    remind_at: float | None = None
    """When to say that time is running out: over days by a new message, otherwise by an edit."""
    begun: bool = False
    notified: bool = False
    delivered: bool = False
    """The deadline counts only once the prompt has reached the player."""
    reminded: bool = False
    nearly_up: bool = False
    armed: str | None = None
    """An action that has had the first of its two taps."""
    typed: bool = False
    """That action was typed."""
    reserve: float = 0
    """How many seconds before `deadline` to say that the turn is on reserve time. 0 once that is said."""
    in_reserve: bool = False
    nudged_by: int | None = None
    pings: list[str] = []
    """At a live table, each `Alert` for which the channel has called its player to this turn."""
    held_until: float = 0
    """The end of the holiday that `deadline` allows for."""
    hint: str | None = None
    """The coach's words on this prompt, if its player asked for them."""


class Veil(Struct, frozen=True):
    """A pause in which everybody is shown only the story's first `lines`."""

    lines: int
    until: float
