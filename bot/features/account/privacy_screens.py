"""What is stored about a player, and the ways to get it or be rid of it."""

from bot.markup import timestamp
from bot.ui.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.ui.confirmation import confirmation
from bot.ui.voice import Voice, small


def privacy_screen(say: Voice, *, pending: bool, erased_at: float | None = None) -> Screen:
    stored = [
        f"- {say(f'privacy-stores-{what}')}"
        for what in ("results", "settings", "tables", "company", "gathering")
    ]
    blocks = [
        Text.of(f"### {say('privacy-title')}", *stored),
        Text.of(say("privacy-never"), small(say("privacy-backups"))),
    ]
    if erased_at:
        blocks.insert(0, Text(say("privacy-was-erased", when=timestamp(erased_at, "f"))))
    last = Button(say("button-erase"), custom_id("privacy-ask"), Colour.RED)
    if pending:
        blocks.append(Text(say("privacy-pending")))
        last = Button(say("button-keep-data"), custom_id("privacy-keep"))
    return Screen(
        [*blocks, Row([Button(say("button-my-data"), custom_id("privacy-download"), Colour.BLUE), last])]
    )


def erasing(say: Voice) -> Screen:
    effects = [f"- {say(f'privacy-erase-{what}')}" for what in ("name", "others", "bars", "return", "when")]
    question = f"**{say('privacy-erase-question')}**"
    return confirmation(say, question, say("button-erase-sure"), custom_id("privacy-erase"), effects)
