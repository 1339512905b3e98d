"""Finding a move among a panel's buttons."""

import discord

from engine.text.typed_moves import format_action


async def tap_action(actor, panel, action):
    """Taps the action's confirmation if the panel shows one, or else its button or its line in the menu."""
    text = format_action(action)
    controls = sorted(live_controls(panel), key=lambda control: ":sure:" not in control["custom_id"])
    for control in controls:
        identity = control["custom_id"]
        if identity.partition("/")[0].endswith(f":{text}"):
            return await actor.click(panel, custom_id=identity)
        if any(option["value"] == text for option in control.get("options", ())):
            return await actor.select(panel, [text], custom_id=identity)
    raise AssertionError(f"the panel has no way to {text}")


def live_controls(message):
    for row in message.components:
        if isinstance(row, discord.ActionRow):
            controls = (control.to_dict() for control in row.children)
            yield from (control for control in controls if not control.get("disabled"))
