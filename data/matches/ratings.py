"""Ratings: OpenSkill's Plackett-Luce over a match's places, for each server and game."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, permutations
from sqlite3 import Connection
from statistics import fmean
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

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
        # OpenSkill's own figure subtracts the uncertainty. Every match shrinks that, so a loss could gain.
        return round(FIRST_RATING + RATING_PER_MU * (self.mu - Skill().mu))


def is_provisional(experience: int) -> bool:
    return experience < PROVISIONAL_MATCHES


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # Slow to import, and not needed until a rated match ends.

    return PlackettLuce()


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """A tie counts as the average of every way to break it.

    The model's own rule for ties gives two who share first place no more than the third.
    """
    outcomes = [
        _model().rate(
            [[_model().rating(skill.mu, skill.sigma)] for skill in skills],
            ranks=[float(order.index(player)) for player in range(len(skills))],
        )
        for order in permutations(range(len(skills)))
        if all(places[better] <= places[worse] for better, worse in pairwise(order))
    ]
    return [
        Skill(fmean(new.mu for (new,) in teams), fmean(new.sigma for (new,) in teams), old.experience + 1)
        for old, *teams in zip(skills, *outcomes, strict=True)
    ]


def penalise(skills: Sequence[Skill], leaver: int) -> Skill:
    """For leaving before any hand was finished: the cost of last place, but no experience."""
    last = rate(skills, [1 + (player == leaver) for player in range(len(skills))])[leaver]
    return replace(skills[leaver], mu=last.mu)


def rate_match(connection: Connection, seq: int) -> None:
    """Writes the ratings into a rated match's results, from each player's result before it."""
    rules, unplayed = connection.execute(
        "SELECT rules, unplayed FROM matches WHERE seq = ?", (seq,)
    ).fetchone()
    places = dict(
        connection.execute(
            """SELECT member_id, place FROM participants LEFT JOIN results USING (seq, member_id)
            WHERE seq = ? AND member_id IS NOT NULL AND NOT substitute ORDER BY member_id""",
            (seq,),
        )
    )
    before = [_skill_before(connection, member_id, rules, seq) for member_id in places]
    # In an unplayed match only those who forfeited have a result to write to.
    after = (
        [penalise(before, one) for one in range(len(before))]
        if unplayed
        else rate(before, [*places.values()])
    )
    connection.executemany(
        """UPDATE results SET mu = ?, sigma = ?, experience = ?, rating_before = ?, rating = ?
        WHERE seq = ? AND member_id = ?""",
        [
            (new.mu, new.sigma, new.experience, old.rating, new.rating, seq, member_id)
            for member_id, old, new in zip(places, before, after, strict=True)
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
