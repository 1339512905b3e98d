"""`/mahjong help`, and the buttons that lead on from it."""

from bot.features.learning.help_screens import game_chooser, help_screen
from bot.interactions.call import Call
from bot.interactions.router import button
from bot.interactions.slash import command
from bot.refusal import Refusal


@command("help")
async def help_command(call: Call) -> None:
    await help_button(call)


@button("help")
async def help_button(call: Call) -> None:
    await call.update(help_screen(call.say, in_server=call.interaction.guild_id is not None))


@button("games")
async def games(call: Call, verb: str) -> None:
    if verb not in ("learn", "rules"):
        raise Refusal("unknown-button")
    await call.update(game_chooser(call.say, verb))
