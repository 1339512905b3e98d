"""A player's statistics. Each match is counted as a `Career` of its own, and these are added up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from msgspec import Struct, msgpack

from data.matches.finished import FinishedMatch, Participant
from engine.game import Game
from engine.games import GAMES
from engine.settlement import Result, net_changes

AVERAGE_HAND_POINTS = 100
"""On the points board, each match is scaled so that its average hand is worth this much."""
MOST_SEATS = 4


class Feat(Struct, frozen=True, array_like=True):
    """A player's best value of something, such as a hand's points, and that hand's number from 1."""

    value: int
    match_id: int
    hand: int
    seat: int


class Career(Struct, frozen=True, array_like=True):
    places: tuple[int, ...] = (0,) * MOST_SEATS
    """How many firsts, seconds, thirds and fourths."""
    wins: int = 0
    """Matches won: first, and not level with the whole table."""
    points: int = 0
    hands: int = 0
    hands_won: int = 0
    self_draws: int = 0
    deal_ins: int = 0
    patterns: dict[str, int] = {}
    """How many wins had each big hand."""
    best_hand: Feat | None = None
    best_tally: Feat | None = None
    """The highest of the tallies that the game counts as a feat."""

    @property
    def matches(self) -> int:
        return sum(self.places)

    @property
    def win_rate(self) -> float:
        """Of the hands played."""
        return self.hands_won / (self.hands or 1)

    @property
    def self_draw_rate(self) -> float:
        """Of the hands won."""
        return self.self_draws / (self.hands_won or 1)

    @property
    def deal_in_rate(self) -> float:
        """Of the hands played."""
        return self.deal_ins / (self.hands or 1)


decode_career = msgpack.Decoder(Career).decode


def total(careers: Sequence[Career]) -> Career:
    """The sum of one or more, given oldest first: of two equal feats, the earlier stands."""
    patterns: Counter[str] = Counter()
    for career in careers:
        if career.patterns:
            patterns.update(career.patterns)
    return Career(
        places=tuple(map(sum, zip(*(career.places for career in careers), strict=True))),
        wins=sum(career.wins for career in careers),
        points=sum(career.points for career in careers),
        hands=sum(career.hands for career in careers),
        hands_won=sum(career.hands_won for career in careers),
        self_draws=sum(career.self_draws for career in careers),
        deal_ins=sum(career.deal_ins for career in careers),
        patterns=dict(patterns),
        best_hand=_best(career.best_hand for career in careers),
        best_tally=_best(career.best_tally for career in careers),
    )


def _best(feats: Iterable[Feat | None]) -> Feat | None:
    return max(filter(None, feats), key=lambda feat: feat.value, default=None)


def careers_of(match: FinishedMatch, results: Sequence[Result | None]) -> list[Career]:
    """By seat, what a match adds for the one who started there. `results` are by hand, if it counts."""
    changes = [net_changes(result.payments if result else (), len(match.scores)) for result in results]
    moved = [amount for hand in changes if (amount := sum(change for change in hand if change > 0))]
    game, places = GAMES[match.rules], match.places

    def career(player: Participant) -> Career:
        seat = player.seat
        whole = Career(
            places=tuple(int(place == places[seat]) for place in range(1, MOST_SEATS + 1)),
            wins=int(places[seat] == 1 and max(places) > 1),
            points=round(AVERAGE_HAND_POINTS * len(moved) * match.scores[seat] / sum(moved)) if moved else 0,
        )
        hands = [
            _hand_career(game, result, Feat(changes[number - 1][seat], match.id, number, seat))
            for number, result in enumerate(results, 1)
            if result and match.holder(seat, number) is player
        ]
        return total([whole, *hands])

    return [career(player) for player in match.starters]


def _hand_career(game: Game, result: Result, gain: Feat) -> Career:
    wins = [win for win in result.wins if win.seat == gain.seat]
    return Career(
        hands=1,
        hands_won=int(bool(wins)),
        self_draws=int(any(win.source is None for win in wins)),
        deal_ins=int(any(win.source == gain.seat for win in result.wins)),
        patterns={one.name: 1 for win in wins for one in win.patterns if one.name != game.plain_pattern},
        best_hand=gain if wins else None,
        best_tally=_best(
            Feat(tally.value, gain.match_id, gain.hand, gain.seat)
            for tally in result.tallies
            if tally.seat == gain.seat and any(step.name == game.feat_step for step in tally.steps)
        ),
    )


def load_career(connection: Connection, member_id: int, rules: str, rated: bool) -> Career | None:
    row = connection.execute(
        "SELECT career FROM careers WHERE member_id = ? AND rules = ? AND rated = ?",
        (member_id, rules, rated),
    ).fetchone()
    return decode_career(row[0]) if row else None


def extend_career(connection: Connection, member_id: int, rules: str, rated: bool, more: Career) -> None:
    career = total([load_career(connection, member_id, rules, rated) or Career(), more])
    connection.execute(
        "INSERT OR REPLACE INTO careers VALUES (?, ?, ?, ?)",
        (member_id, rules, rated, msgpack.encode(career, order="deterministic")),
    )


def recount_career(connection: Connection, member_id: int, rules: str, rated: bool) -> None:
    key = (member_id, rules, rated)
    connection.execute("DELETE FROM careers WHERE member_id = ? AND rules = ? AND rated = ?", key)
    rows = connection.execute(
        "SELECT career FROM results WHERE member_id = ? AND rules = ? AND rated = ? ORDER BY seq", key
    )
    if parts := [decode_career(career) for (career,) in rows]:
        extend_career(connection, *key, total(parts))
