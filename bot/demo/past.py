"""Some really played matches, so that the demo's leaderboard, profile and history have something to show."""

from collections.abc import Sequence
from random import Random
from sqlite3 import Connection

from data.hands import save_hand
from data.matches.finished import FinishedMatch, Participant
from data.standings.results import record_match
from engine.games import GAMES
from engine.model.clock import DEFAULT_PACE, HOUR
from engine.model.events import pack
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out

REGULARS = ("Plum", "Orchid", "Bamboo", "Chrysanthemum", "春", "夏", "秋", "冬", "红中", "发财", "白板")
"""Named for the flower, season and dragon tiles. There are enough for a second page."""
MATCHES = 32
HANDS = 4


def play_past(connection: Connection, guild_id: int, people: Sequence[tuple[int, str]], now: float) -> None:
    """`people` are ids and names. The first of them sits at most tables."""
    random, games = Random(4), list(GAMES.values())
    for number in range(1, MATCHES + 1):
        game, ended_at = games[number % len(games)], now - (MATCHES - number) * 9 * HOUR
        match_id = random.getrandbits(52)
        match = Match.start(game.name, {}, HANDS, random)
        seats = len(match.scores)
        while not match.is_over:
            hand = play_out(match.deal(game.shuffle(random)), [PLAYERS["greedy"]] * seats, random)
            save_hand(connection, match_id, hand.number, True, pack(hand.events))
            match = match.after(hand)
        seated = random.sample(people[1:], seats)
        if number % 5:
            seated[random.randrange(seats)] = people[0]
        finished = FinishedMatch(
            id=match_id,
            guild_id=guild_id,
            rules=game.name,
            options=match.options,
            pace=DEFAULT_PACE,
            length=HANDS,
            rated=True,
            started_at=ended_at - HOUR / 2,
            ended_at=ended_at,
            scores=match.scores,
            players=tuple(Participant(seat, name, user) for seat, (user, name) in enumerate(seated)),
        )
        record_match(connection, finished)
