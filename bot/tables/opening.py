"""A new table, from its terms and its first players."""

from random import Random
from typing import Any

from msgspec import Struct, convert, msgpack
from msgspec.structs import asdict

from bot.store.activity import new_id
from bot.tables.table import Seat, Table
from engine.games import GAMES


class Terms(Struct, frozen=True):
    """Where a table stands and what is played at it."""

    guild: int
    channel: int
    parent: int | None
    rules: str
    options: dict[str, Any]
    pace: str
    length: int
    length_chosen: bool
    language: str


def new_table(terms: Terms, seats: list[Seat], now: float, random: Random) -> Table:
    """The first person in `seats` is its host."""
    return Table(
        id=new_id(),
        host=next(seat.user.id for seat in seats if seat.user),
        next_shuffle=msgpack.encode(GAMES[terms.rules].shuffle(random)),
        opened_at=now,
        seats=seats,
        **asdict(terms),
    )


def table_like(old: Table, people: list[Seat], now: float, random: Random) -> Table:
    """On the same terms, and with the computers that the old one began with."""
    computers = [Seat(computer=seat.computer) for seat in old.seats if seat.computer and not seat.substitute]
    table = new_table(convert(old, Terms, from_attributes=True), [*people, *computers], now, random)
    table.practice, table.invite_only = old.practice and not computers, old.invite_only
    table.ready_hints = old.ready_hints
    table.gathering.starts_itself = old.gathering.starts_itself
    table.gathering.may_thread = old.gathering.may_thread or old.thread is not None
    return table
