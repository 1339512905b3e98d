"""`majiang puzzles`: the puzzles that the bot sets, with their answers."""

from random import Random
from typing import Annotated

import typer

from bot.cli.operator import fail


def puzzles(
    rules: Annotated[str, typer.Option(help="The game, such as changsha or yongfeng.")] = "changsha",
    kind: Annotated[str, typer.Option(help="waits or discard.")] = "waits",
    count: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to print.")] = 10,
    seed: Annotated[int, typer.Option(help="The same seed gives the same puzzles.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Print puzzles with their answers, one of each level in turn."""
    from msgspec import json

    from bot.words import ENGLISH, words_in
    from engine.errors import EngineError
    from engine.games import find_game
    from engine.teaching.puzzles import PuzzleKind, levels_of, make_puzzle
    from engine.text.notation import format_tiles

    try:
        game, asked = find_game(rules.strip().lower()), PuzzleKind(kind.strip().lower())
    except EngineError as error:
        fail(words_in(ENGLISH).error(error), 2)
    except ValueError:
        fail(f"There is no kind of puzzle called {kind!r}. The kinds are: {', '.join(PuzzleKind)}.", 2)
    seeds = Random(str(seed))
    for number in range(count):
        puzzle = make_puzzle(game.name, asked, number % levels_of(game.name), seeds.getrandbits(32))
        hand, answer = format_tiles(puzzle.hand), format_tiles(puzzle.answer)
        jing = {} if puzzle.jing is None else {"jing": format_tiles([puzzle.jing])}
        if as_json:
            line = {"rules": game.name, "kind": asked, "hand": hand, **jing, "answer": answer}
            typer.echo(json.format(json.encode(line | {"left": puzzle.left}), indent=0))
        else:
            shown = f"{hand:18}" + (f" jing {jing['jing']} " if jing else "")
            typer.echo(f"{shown} {asked} {answer} ({puzzle.left} left)")
