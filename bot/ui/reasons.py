"""A manager's reason, as others are shown it."""

from bot.ui.names import escape
from bot.ui.voice import Voice, small


def reason_line(say: Voice, reason: str) -> str:
    """Empty if an erasure has taken the reason."""
    return small(say("reason-line", reason=escape(reason))) if reason else ""


def void_lines(say: Voice, reason: str) -> list[str]:
    return [say("match-void-mark"), reason_line(say, reason)]
