"""Ratings: OpenSkill's Plackett-Luce over a match's places, for each server and game."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise, permutations
from sqlite3 import Connection
from statistics import fmean
from typing import TYPE_CHECKING

from msgspec import Struct, json
from msgspec.structs import replace

from data.matches.periods import ALL_TIME

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

FIRST_RATING = 1500
RATING_PER_MU = 20
PROVISIONAL_MATCHES = 10
PROVISIONAL_OPPONENTS = 3
"""A rating is provisional until it rests on this many matches, against this many different people."""


class Tier(IntEnum):
    """How far a rating can be trusted. On the rating board a higher tier ranks above any lower one."""

    NEITHER = 0
    ENOUGH_MATCHES = 1
    ENOUGH_OPPONENTS = 2
    BOTH = 3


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


def established_tier(connection: Connection, guild_id: int, rules: str) -> Tier:
    """A rating below it is provisional. Where nobody has met enough people, the matches alone decide."""
    best = connection.execute(
        """SELECT tier FROM standings WHERE guild_id = ? AND rules = ? AND period = ?
        ORDER BY rating_order DESC LIMIT 1""",
        (guild_id, rules, ALL_TIME),
    ).fetchone()
    return Tier.BOTH if best and best[0] >= Tier.ENOUGH_OPPONENTS else Tier.ENOUGH_MATCHES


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
    before, known = zip(*(_before(connection, member_id, rules, seq) for member_id in places), strict=True)
    # In an unplayed match only those who forfeited have a result to write to.
    after = (
        [penalise(before, one) for one in range(len(before))]
        if unplayed
        else rate(before, [*places.values()])
    )
    for member_id, old, new, met in zip(places, before, after, known, strict=True):
        if not unplayed:
            met += [other for other in places if other != member_id and other not in met]
        tier = Tier.ENOUGH_MATCHES * (new.experience >= PROVISIONAL_MATCHES)
        tier += Tier.ENOUGH_OPPONENTS * (len(met) >= PROVISIONAL_OPPONENTS)
        kept = json.encode(met[:PROVISIONAL_OPPONENTS]).decode()
        connection.execute(
            """UPDATE results SET mu = ?, sigma = ?, experience = ?, rating_before = ?, rating = ?, met = ?,
            tier = ? WHERE seq = ? AND member_id = ?""",
            (new.mu, new.sigma, new.experience, old.rating, new.rating, kept, tier, seq, member_id),
        )


def _before(connection: Connection, member_id: int, rules: str, seq: int) -> tuple[Skill, list[int]]:
    """A player's skill before a match, and the first few members whom they had met."""
    row = connection.execute(
        """SELECT met, mu, sigma, experience FROM results
        WHERE member_id = ? AND rules = ? AND rated = 1 AND seq < ? ORDER BY seq DESC LIMIT 1""",
        (member_id, rules, seq),
    ).fetchone()
    return (Skill(*row[1:]), json.decode(row[0])) if row else (Skill(), [])


def rating_changes(connection: Connection, match_id: int) -> dict[int, RatingChange]:
    """By user id. Empty for practice and for a voided match."""
    rows = connection.execute(
        """SELECT user_id, rating_before, rating, tier, matches.guild_id, matches.rules
        FROM matches JOIN results USING (seq) JOIN members ON members.id = member_id
        WHERE matches.id = ? AND results.rated AND user_id IS NOT NULL""",
        (match_id,),
    )
    return {
        user: RatingChange(before, after, tier < established_tier(connection, guild_id, rules))
        for user, before, after, tier, guild_id, rules in rows.fetchall()
    }
