"""Asking before something is done that cannot be undone."""

from collections.abc import Sequence

from bot.screens.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.screens.voice import Voice


def confirmation(say: Voice, lines: Sequence[str], label: str, identity: str) -> Screen:
    # Cancel comes first, under the thumb that may tap twice on the button that led here.
    buttons = [Button(say("button-never-mind"), custom_id("never-mind")), Button(label, identity, Colour.RED)]
    return Screen([Text.of(*lines), Row(buttons)])
