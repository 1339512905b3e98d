"""Asking before something is done that cannot be undone."""

from collections.abc import Sequence

from bot.ui.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.ui.voice import Voice


def confirmation(
    say: Voice,
    question: str,
    label: str,
    identity: str,
    about: Sequence[str] = (),
    back: Button | None = None,
) -> Screen:
    back = back or Button(say("button-never-mind"), custom_id("never-mind"))
    # No button that leads here is the first of its row, so a double tap cannot confirm.
    buttons = [Button(label, identity, Colour.RED), back]
    return Screen([*([Text.of(*about)] if about else []), Text(question), Row(buttons)])


def before_form(say: Voice, picked: str, label: str, identity: str, back: str) -> Screen:
    """Stands between a menu and a form.

    A form leaves its menu unedited, and Discord then ignores the same pick. A button can be tapped again.
    """
    buttons = [Button(label, identity, Colour.BLUE), Button(say("button-never-mind"), back)]
    return Screen([Text(picked), Row(buttons)])
