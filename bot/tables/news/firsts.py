"""Noting who has just made a named hand or a feat for the first time, for the settlement to announce."""

from sqlite3 import Connection

from bot.tables.table import Table
from data.standings.collections import made_in, new_names
from engine.play.hand import Hand


def note_firsts(connection: Connection, table: Table, hand: Hand) -> None:
    """Call it before the match is counted. Until then, only the table knows of its earlier hands."""
    table.firsts = [first for first in table.firsts if first[0] < hand.number]
    for number, seat, user in table.people:
        if hand.result and not hand.was_taken_back and (made := made_in(table.game, hand.result, number)):
            earlier = {name for when, who, name in table.firsts if who == number and when >= seat.first_hand}
            new = new_names(connection, table.guild, user.id, table.rules, made)
            table.firsts += [(hand.number, number, name) for name in new if name not in earlier]
