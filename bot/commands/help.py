"""`/mahjong help`, and the buttons that lead on from it."""

from bot.commands.call import Call
from bot.commands.new import open_lobby
from bot.commands.router import button
from bot.commands.slash import command
from bot.refusal import Refusal
from bot.screens.learning import ANY_GAME, game_chooser, help_screen
from bot.tables.table import Stage
from engine.games import find_game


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


@button("open")
async def open_one(call: Call, rules: str) -> None:
    """A second tap points to the lobby that the first one opened."""
    game = None if rules == ANY_GAME else find_game(rules).name
    for sitting in await call.app.hall.tables_in(call.guild_id, call.interaction.channel_id):
        table = sitting.table
        if table.stage is Stage.LOBBY and table.host == call.user_id and game in (None, table.rules):
            await call.tell("new-opened", code=table.code)
            return
    await open_lobby(call, game)
