"""Ratings: OpenSkill's Plackett-Luce over a match's places, for each server and game."""

from collections.abc import Sequence
from functools import cache
from sqlite3 import Connection
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

FIRST_RATING = 1500
RATING_PER_MU = 20
PROVISIONAL_MATCHES = 10
"""A rating is provisional until it rests on this many matches."""


class RatingChange(Struct, frozen=True):
    before: int
    after: int
    provisional: bool


class Skill(Struct, frozen=True):
    mu: float = 25.0
    sigma: float = 25.0 / 3
    experience: int = 0

    @property
    def rating(self) -> int:
        # The mean alone: with sigma taken off, as OpenSkill's ordinal has it, losing can raise the number.
        return round(FIRST_RATING + RATING_PER_MU * (self.mu - Skill().mu))


def is_provisional(experience: int) -> bool:
    return experience < PROVISIONAL_MATCHES


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # Slow to import, and not needed until a rated match ends.

    return PlackettLuce()


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_model().rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _model().rate(teams, ranks=[float(place) for place in places])
    return [Skill(new.mu, new.sigma, old.experience + 1) for old, (new,) in zip(skills, rated, strict=True)]


def rate_match(connection: Connection, seq: int) -> None:
    """Writes the ratings into a rated match's results, from each player's result before it."""
    rows = connection.execute(
        "SELECT member_id, rules, place FROM results WHERE seq = ? ORDER BY member_id", (seq,)
    ).fetchall()
    before = [_skill_before(connection, member_id, rules, seq) for member_id, rules, _ in rows]
    after = rate(before, [place for _, _, place in rows])
    connection.executemany(
        """UPDATE results SET mu = ?, sigma = ?, experience = ?, rating_before = ?, rating = ?
        WHERE seq = ? AND member_id = ?""",
        [
            (new.mu, new.sigma, new.experience, old.rating, new.rating, seq, member_id)
            for (member_id, _, _), old, new in zip(rows, before, after, strict=True)
        ],
    )


def _skill_before(connection: Connection, member_id: int, rules: str, seq: int) -> Skill:
    row = connection.execute(
        """SELECT mu, sigma, experience FROM results
        WHERE member_id = ? AND rules = ? AND rated = 1 AND seq < ? ORDER BY seq DESC LIMIT 1""",
        (member_id, rules, seq),
    ).fetchone()
    return Skill(*row) if row else Skill()


def rating_changes(connection: Connection, match_id: int) -> dict[int, RatingChange]:
    """By user id. Empty for practice and for a voided match."""
    rows = connection.execute(
        """SELECT user_id, rating_before, rating, experience
        FROM matches JOIN results USING (seq) JOIN members ON members.id = member_id
        WHERE matches.id = ? AND results.rated AND user_id IS NOT NULL""",
        (match_id,),
    )
    return {user: RatingChange(before, after, is_provisional(count)) for user, before, after, count in rows}
