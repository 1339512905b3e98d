"""`majiang simulate`: computer players against each other."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from bot.cli.operator import fail

if TYPE_CHECKING:
    from bot.words import Words
    from engine.players.trial import Round, Trial

_WALLS_A_TASK = 4
_MOST_JOBS_ON_WINDOWS = 61
"""A pool waits on a handle for each process and two more, and Windows can wait on 63."""


def simulate(
    rules: Annotated[str, typer.Option(help="The game, such as changsha or yongfeng.")] = "changsha",
    hands: Annotated[int, typer.Option(min=1, max=10_000_000, help="Counts every rotation.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
    players: Annotated[
        str | None,
        typer.Option(
            help="One for each seat, with commas: random, greedy, easy, normal or hard.",
            show_default="all greedy",
        ),
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. May be repeated.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Write each hand's record here.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="How many processes play.", show_default="one a core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computer players against each other. Each wall is played once for each rotation of them."""
    from msgspec import json

    from bot.words import ENGLISH, words_in
    from engine.errors import EngineError
    from engine.games import find_game
    from engine.players.trial import Trial

    words = words_in(ENGLISH)
    try:
        game = find_game(rules.strip().lower())
        options = game.parse_options(option or ())
        names = _player_names(players, game.seats(game.read_options(options)), words)
    except EngineError as error:
        _fail(words.error(error))
    trial = Trial(game.name, options, names, hands, seed, keep_records=records is not None)
    started = time.perf_counter()
    rounds = _play(trial, jobs or os.cpu_count() or 1, records, words)
    speed = hands / (time.perf_counter() - started)
    if as_json:
        drawn = sum(one.drawn for one in rounds)
        figures = {"hands": hands, "drawn": drawn, "hands_per_second": speed}
        typer.echo(json.format(json.encode(figures | {"players": trial.results(rounds)}), indent=0))
    else:
        _print_table(trial, rounds, speed, words)


def _fail(message: str) -> NoReturn:
    fail(message, status=2)


def _player_names(text: str | None, seats: int, words: "Words") -> tuple[str, ...]:
    from engine.players import PLAYERS
    from engine.text.spellings import quote

    names = ["greedy"] * seats if text is None else text.lower().replace(",", " ").split()
    for name in names:
        if name not in PLAYERS:
            _fail(words("cli-simulate-unknown-player", part=quote(name), choices=", ".join(PLAYERS)))
    if len(names) != seats:
        _fail(words("cli-simulate-player-count", given=len(names), seats=seats))
    return tuple(names)


def _play(trial: "Trial", jobs: int, records: Path | None, words: "Words") -> "list[Round]":
    from multiprocessing import Pool

    from msgspec import structs
    from rich.console import Console
    from rich.progress import Progress

    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    rounds = []
    try:
        with ExitStack() as stack:
            file = None if records is None else stack.enter_context(records.open("wb"))
            played: Iterator[Round] = map(trial.play, trial.walls)
            if (jobs := min(jobs, len(trial.walls) // _WALLS_A_TASK)) > 1:
                # Only this process hears Ctrl-C, and it ends the others.
                pool = stack.enter_context(Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)))
                played = pool.imap(trial.play, trial.walls, _WALLS_A_TASK)
            progress = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
            task = stack.enter_context(progress).add_task(words("cli-simulate-playing"), total=trial.hands)
            for one in played:
                if file is not None:
                    file.write(one.records)
                rounds.append(structs.replace(one, records=b""))
                progress.advance(task, one.hands)
    except OSError as error:
        if records is None:
            raise
        _fail(words("cli-simulate-cannot-write", file=str(records), cause=error.strerror or str(error)))
    return rounds


def _print_table(trial: "Trial", rounds: "list[Round]", speed: float, words: "Words") -> None:
    from rich.console import Console
    from rich.table import Table

    drawn = sum(one.drawn for one in rounds)
    game = words(f"game-{trial.rules}")
    typer.echo(words("cli-simulate-summary", game=game, hands=trial.hands, drawn=drawn, speed=round(speed)))
    table = Table(words("cli-simulate-player"), box=None, pad_edge=False)
    for column in ("wins", "points", "interval"):
        table.add_column(words(f"cli-simulate-{column}"), justify="right")
    for standing in trial.results(rounds):
        interval = "" if standing.ci95 is None else f"±{standing.ci95:.2f}"
        table.add_row(standing.name, str(standing.wins), f"{standing.mean_points:+.2f}", interval)
    Console().print(table)
