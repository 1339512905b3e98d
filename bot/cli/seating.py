"""`majiang seating`: a tournament's seating, for organisers of real tables too."""

import json
from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from bot.cli.operator import fail
from bot.events.seating import MOST_PLAYERS, MOST_ROUNDS, meet_new_people, repeat_pairs, table_sizes

_MOST_BYTES = 64 * 1024


def seating(
    rounds: Annotated[int, typer.Option(min=1, max=MOST_ROUNDS, help="How many rounds.")],
    players: Annotated[
        int | None, typer.Option(min=2, max=MOST_PLAYERS, help="How many play. With --names, all of them.")
    ] = None,
    seats: Annotated[int, typer.Option(min=2, max=4, help="Players at a table.")] = 4,
    seed: Annotated[int, typer.Option(help="Another seed gives another seating.")] = 1,
    names: Annotated[
        Path | None, typer.Option(metavar="FILE", exists=True, dir_okay=False, help="One name a line.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Seat a tournament so that everybody meets new people, with byes and seats spread evenly."""
    called: list[str] | list[int] = _read_names(names) if names else list(range(players or 0))
    if not names and not players:
        fail("Give --players, or --names with one name a line.", 2)
    if players not in (None, len(called)):
        fail(f"--players is {players}, but {names} has {len(called)} names.", 2)
    if not seats <= len(called) <= MOST_PLAYERS:
        fail(f"Tables of {seats} take from {seats} to {MOST_PLAYERS} players, not {len(called)}.", 2)
    sizes = table_sizes(len(called), seats, seats)
    planned = meet_new_people(range(len(called)), sizes, rounds, [], Random(seed))
    named = [
        ([[called[player] for player in table] for table in one.tables], [called[bye] for bye in one.byes])
        for one in planned
    ]
    if as_json:
        listed = [{"tables": tables, "byes": byes} for tables, byes in named]
        typer.echo(json.dumps({"rounds": listed, "repeat_pairs": repeat_pairs(planned)}))
        return
    for number, (tables, byes) in enumerate(named, 1):
        typer.echo(f"Round {number}")
        for place, table in enumerate(tables, 1):
            typer.echo(f"  Table {place}: {', '.join(map(str, table))}")
        if byes:
            typer.echo(f"  Bye: {', '.join(map(str, byes))}")
    typer.echo(f"The first at each table deals first. Repeated meetings: {repeat_pairs(planned)}.")


def _read_names(file: Path) -> list[str]:
    from charset_normalizer import from_bytes

    with file.open("rb") as stream:
        content = stream.read(_MOST_BYTES + 1)
    # Windows saves Chinese text in the computer's own code page, or as UTF-16.
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "gb18030", "big5", "cp1252"]).best()
    if len(content) > _MOST_BYTES or text is None:
        fail(f"{file} is not a list of up to {MOST_PLAYERS} names, one a line.", 2)
    names = [name for line in str(text).splitlines() if (name := line.strip())]
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        fail(f"{file} has {twice[0]} twice. Give each player a name of their own.", 2)
    return names
