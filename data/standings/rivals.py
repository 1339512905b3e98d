"""Head to head: how two players have placed in their rated matches together."""

from sqlite3 import Connection
from typing import Literal

from msgspec import Struct

from data.matches.members import find_member


class HeadToHead(Struct, frozen=True):
    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def matches(self) -> int:
        return self.ahead + self.behind + self.level


def count_rivals(connection: Connection, seq: int, sign: Literal[1, -1]) -> None:
    """Adds a rated match's results, or takes them off again."""
    connection.execute(
        """INSERT INTO rivals
        SELECT a.member_id, b.member_id, a.rules, :sign,
            :sign * (a.place < b.place), :sign * (a.place > b.place)
        FROM results AS a JOIN results AS b USING (seq) WHERE seq = :seq AND a.member_id < b.member_id
        ON CONFLICT (first_id, second_id, rules) DO UPDATE SET
            matches = matches + excluded.matches, first_ahead = first_ahead + excluded.first_ahead,
            second_ahead = second_ahead + excluded.second_ahead""",
        {"seq": seq, "sign": sign},
    )
    if sign < 0:
        connection.execute(
            """DELETE FROM rivals
            WHERE first_id IN (SELECT member_id FROM results WHERE seq = ?) AND matches = 0""",
            (seq,),
        )


def head_to_head(
    connection: Connection, guild_id: int, rules: str, user_id: int, other_id: int
) -> HeadToHead:
    """From the side of `user_id`."""
    one, other = find_member(connection, guild_id, user_id), find_member(connection, guild_id, other_id)
    if one is None or other is None:
        return HeadToHead()
    matches, first, second = connection.execute(
        """SELECT matches, first_ahead, second_ahead FROM rivals
        WHERE first_id = ? AND second_id = ? AND rules = ?""",
        (min(one, other), max(one, other), rules),
    ).fetchone() or (0, 0, 0)
    ahead, behind = (first, second) if one < other else (second, first)
    return HeadToHead(ahead, behind, matches - ahead - behind)
