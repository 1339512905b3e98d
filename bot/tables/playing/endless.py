"""A table that keeps dealing until its players stop it."""

from msgspec.structs import replace

from bot.refusal import Refusal
from bot.tables.lifecycle import DEFAULT_COMPUTER, UNLIMITED, close
from bot.tables.playing.seating import hand_over, visit
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Seat, Table, Visitor
from bot.tables.timing.alerts import write_to


def planned_hands(table: Table) -> int:
    """0 while nobody has said which hand is the last."""
    length = table.match.length if table.match else table.length
    return 0 if length == UNLIMITED else length


def call_last_hand(draft: Draft, visitor: Visitor) -> int:
    """Always a hand that is yet to be decided, so that whoever is ahead cannot stop on their lead."""
    table = draft.table
    visit(draft, visitor, watching=False)
    if not table.match or planned_hands(table):
        raise Refusal("last-hand-known")
    table.match = replace(table.match, length=table.match.played + 1)
    return table.match.length


def release_the_away(draft: Draft) -> None:
    """Before a deal. Their seats go to computers and stay open, unless nobody would be left to play with."""
    table = draft.table
    away = [(number, seat) for number, seat, _ in table.people if seat.away]
    if table.length or not away:
        return
    if len(table.present) < 2:
        close(draft, Ending.FINISHED)
        return
    for number, seat in away:
        write_to(draft, seat, "letter-not-dealt-in")
        hand_over(draft, number, Seat(computer=DEFAULT_COMPUTER, vacant=True))
