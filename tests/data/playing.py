"""Matches for the storage tests: really played, or given only by their scores."""

from functools import cache
from random import Random

from data.hands import save_hand
from data.matches.finished import FinishedMatch, Participant
from data.standings.rebuild import DERIVED_TABLES
from data.standings.results import record_match
from engine.games import GAMES
from engine.model.events import pack
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out

SERVER = 900
NOON = 1_781_697_600.0  # Wednesday 17 June 2026, UTC
DAY = 86_400


@cache
def play(rules="changsha", seed=0, length=2, **options):
    """A whole match between greedy players: the engine's match, its hands, and their packed events."""
    random = Random(seed)
    match, hands = Match.start(rules, options, length, random), []
    while not match.is_over:
        hand = match.deal(GAMES[rules].shuffle(random))
        hands.append(play_out(hand, [PLAYERS["greedy"]] * len(match.scores), random))
        match = match.after(hand)
    return match, hands, [pack(hand.events) for hand in hands]


def person(seat, user_id, **more):
    return Participant(seat, more.pop("name", f"Player {user_id}"), user_id, **more)


def finished(match_id, users, scores=(), played=None, at=NOON, **more):
    """`users` are ids by seat, or participants. `played` comes from `play`; without it no hand was."""
    fields = {"guild_id": SERVER, "rules": "changsha", "options": {}, "length": 4, "rated": True}
    if played:
        match = played[0]
        scores = match.scores
        fields |= {"rules": match.rules, "options": match.options, "length": match.length}
    return FinishedMatch(
        id=match_id,
        pace="normal",
        started_at=at - 600,
        ended_at=at,
        scores=tuple(scores),
        players=tuple(
            person(seat, user) if isinstance(user, int) else user for seat, user in enumerate(users)
        ),
        **fields | more,
    )


def save_hands(connection, match_id, played):
    for number, events in enumerate(played[2], 1):
        save_hand(connection, match_id, number, True, events)


def record(connection, match_id, users, scores=(), played=None, **more):
    if played:
        save_hands(connection, match_id, played)
    return record_match(connection, finished(match_id, users, scores, played, **more))


def some_months(count, seed=0):
    """Keyword arguments for `record`: both games, three table sizes, forfeits, practice and two servers."""
    random = Random(seed)
    pool = [play(), play(seed=1), play(seats=3), play(seats=2), play("yongfeng"), play("yongfeng", 1)]
    for number in range(count):
        played = random.choice(pool)
        users = random.sample(range(1, 9), len(played[0].scores))
        if random.random() < 0.2:
            users = [
                person(0, users[0], forfeited=True),
                *users[1:],
                person(0, 9, substitute=True, first_hand=2),
            ]
        yield {
            "match_id": random.getrandbits(52),
            "users": users,
            "played": played,
            "at": NOON + number * 0.7 * DAY,
            "rated": random.random() < 0.85,
            "guild_id": SERVER + (random.random() < 0.15),
        }


def derived(connection):
    return {table: sorted(connection.execute(f"SELECT * FROM {table}")) for table in DERIVED_TABLES}
