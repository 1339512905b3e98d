"""`/mahjong puzzle`, and a puzzle's buttons."""

import asyncio

from bot.features.puzzles import screens
from bot.features.puzzles.screens import Attempt
from bot.interactions.call import Call
from bot.interactions.options import GAME_CHOICES
from bot.interactions.router import button, whole_number
from bot.interactions.slash import choice, command
from bot.refusal import Refusal
from bot.ui.voice import Voice
from engine.games import DEFAULT_GAME, GAMES, find_game
from engine.pieces.tiles import Tiles, suit
from engine.teaching.puzzles import Puzzle, PuzzleKind, level_for, levels_of, make_puzzle
from engine.text.notation import parse_tiles
from engine.text.typed_moves import parse_action

_KIND_CHOICES = [choice(f"puzzle-{kind}", kind.value) for kind in PuzzleKind]


@command("puzzle", choices={"game": GAME_CHOICES, "kind": _KIND_CHOICES})
async def puzzle_command(call: Call, game: str | None = None, kind: str | None = None) -> None:
    if game or kind:
        rules = game or (await call.load_server()).rules or DEFAULT_GAME
        await next_puzzle(call, rules, kind or PuzzleKind.WAITS, 0)
    else:
        await choose(call)


@button("puzzles")
async def choose(call: Call) -> None:
    await call.update(screens.chooser(call.say))


@button("puzzle-next")
async def next_puzzle(call: Call, rules: str, kind: str, run: int) -> None:
    level, seed = level_for(find_game(rules).name, run), call.app.store.random.getrandbits(32)
    at, puzzle = await _open(f"{rules}.{kind}.{level}.{seed}.{run}")
    await call.update(screens.question(call.say, at, puzzle))


@button("puzzle")
async def try_posted(call: Call, which: str) -> None:
    await call.update(screens.question(call.say, *await _open(which)))


@button("puzzle-pick")
async def pick(call: Call, which: str, picked: str, tab: int) -> None:
    at, puzzle = await _open(which)
    if tab > suit(GAMES[at.rules].kinds - 1):
        raise Refusal("unknown-button")
    await call.update(screens.question(call.say, at, puzzle, _tiles(at, picked), tab))


@button("puzzle-answer")
async def answer_waits(call: Call, which: str, picked: str) -> None:
    at, puzzle = await _open(which)
    if at.kind is not PuzzleKind.WAITS:
        raise Refusal("unknown-button")
    await call.update(screens.verdict(call.say, at, puzzle, _tiles(at, picked)))


@button("puzzle-throw")
async def answer_discard(call: Call, which: str, action: str) -> None:
    """A tile's id ends in its cell."""
    at, puzzle = await _open(which)
    tile = parse_action(action.partition("/")[0]).tile
    if at.kind is not PuzzleKind.DISCARD or tile is None or tile not in puzzle.hand:
        raise Refusal("unknown-button")
    await call.update(screens.verdict(call.say, at, puzzle, (tile,)))


@button("puzzle-post")
async def post(call: Call, which: str) -> None:
    if call.interaction.guild_id is None:
        raise Refusal("puzzle-post-in-a-server")
    at, puzzle = await _open(which)
    say = Voice.for_everybody(call.say.words.language, call.app.emojis)
    say = say if call.app.wire.pictures.is_working else say.in_words()
    await call.publish(screens.posted(say, at, puzzle, call.visitor.name))


async def _open(which: str) -> tuple[Attempt, Puzzle]:
    try:
        rules, kind, *numbers = which.split(".")
        level, seed, run = map(whole_number, numbers)
        at = Attempt(find_game(rules).name, PuzzleKind(kind), level, seed, run)
    except ValueError:
        raise Refusal("unknown-button") from None
    if level >= levels_of(rules):
        raise Refusal("unknown-button")
    return at, await asyncio.to_thread(make_puzzle, rules, at.kind, level, seed)


def _tiles(at: Attempt, text: str) -> Tiles:
    tiles = parse_tiles(text) if text else ()
    return tuple(tile for tile in range(GAMES[at.rules].kinds) if tile in tiles)
