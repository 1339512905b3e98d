"""`/mahjong learn`. A button's id names the game and the scene, so nothing is stored."""

from bot.features.learning.help_screens import game_chooser
from bot.features.learning.learn_screens import LessonScreen
from bot.interactions.call import Call
from bot.interactions.options import GAME_CHOICES
from bot.interactions.router import button
from bot.interactions.slash import command
from bot.refusal import Refusal
from engine.games import find_game
from engine.pieces.actions import Action
from engine.teaching.lesson import Scene, scenes_of
from engine.text.typed_moves import format_action


@command("learn", choices={"game": GAME_CHOICES})
async def learn(call: Call, game: str | None = None) -> None:
    if game:
        await _show(call, game, 0)
    else:
        await call.reply(game_chooser(call.say, "learn"))


@button("learn")
async def turn_to(call: Call, rules: str, number: int) -> None:
    _scene(rules, number)
    await _show(call, rules, number)


@button("lesson")
async def play(call: Call, rules: str, number: int, text: str) -> None:
    """A tile's id ends in its cell, and the menu's has no action."""
    scene = _scene(rules, number)
    offered = scene.view.prompt.actions if scene.view and scene.view.prompt else ()
    action = {format_action(one): one for one in offered}.get(text.partition("/")[0] or call.value)
    if action is None:
        raise Refusal("unknown-button")
    if action == scene.move:
        await _show(call, rules, number + 1)
    else:
        await _show(call, rules, number, action)


def _scene(rules: str, number: int) -> Scene:
    scenes = scenes_of(find_game(rules))
    if number >= len(scenes):
        raise Refusal("unknown-button")
    return scenes[number]


async def _show(call: Call, rules: str, number: int, slipped: Action | None = None) -> None:
    screen = LessonScreen(call.say, find_game(rules), number, call.visitor.name)
    await call.update(screen.show(in_server=call.interaction.guild_id is not None, slipped=slipped))
