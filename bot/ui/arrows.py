"""The labels of buttons that step through pages or moves."""

from typing import Literal

from bot.ui.voice import Voice

Way = Literal["first", "back", "on", "last"]

_ARROWS = {"first": "|←", "back": "←", "on": "→", "last": "→|"}


def arrow(say: Voice, way: Way) -> str:
    return say(f"button-go-{way}") if say.text_mode else _ARROWS[way]
