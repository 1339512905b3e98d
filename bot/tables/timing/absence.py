"""Telling one who walked out on the others from one who stopped when everybody did.

The first is played for and placed last. The second is waited for, and keeps the place that their score earns.
"""

from bot.tables.table import Table


def excuse_if_all_stopped(table: Table) -> None:
    """Everybody has stopped once each has missed their latest turn."""
    if not table.practice and all(seat.away or seat.timeouts for _, seat, _ in table.people):
        for _, seat, _ in table.people:
            seat.excused = True


def note_own_move(table: Table) -> None:
    """A person has moved, so whoever is away now has not stopped together with them."""
    for seat in table.seats:
        if seat.away:
            seat.excused, seat.left_behind = False, True


def missing(table: Table) -> list[int]:
    """The seats of the people who are away, and without whom play does not go on."""
    return [number for number, seat, _ in table.people if seat.away and seat.is_awaited]


def can_play(table: Table) -> bool:
    return bool(table.present) and not missing(table)
