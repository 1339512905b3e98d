"""What is stored about a player, and the ways to get it or be rid of it."""

from bot.screens.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.screens.confirmation import confirmation
from bot.screens.voice import Voice, small


def privacy_screen(say: Voice, *, pending: bool) -> Screen:
    stored = [f"- {say(f'privacy-stores-{what}')}" for what in ("results", "settings", "tables")]
    about = Text.of(
        f"### {say('privacy-title')}", *stored, say("privacy-never"), small(say("privacy-backups"))
    )
    download = Button(say("button-my-data"), custom_id("privacy-download"), Colour.BLUE)
    if pending:
        keep = Button(say("button-keep-data"), custom_id("privacy-keep"))
        return Screen([about, Text(say("privacy-pending")), Row([download, keep])])
    return Screen([about, Row([download, Button(say("button-erase"), custom_id("privacy-ask"), Colour.RED)])])


def erasing(say: Voice) -> Screen:
    effects = [f"- {say(f'privacy-erase-{what}')}" for what in ("name", "others", "return", "when")]
    lines = [f"### {say('privacy-erase-question')}", *effects]
    return confirmation(say, lines, say("button-erase-sure"), custom_id("privacy-erase"))
