"""Finished matches, for tests of records."""

from functools import cache
from random import Random

from engine.games import GAMES
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out
from engine.records.record import write_record


def play_match(rules, length, seed=1, player="greedy", **options):
    """The match as it ended, and its hands."""
    random = Random(seed)
    match, hands = Match.start(rules, options, length, random), []
    while not match.is_over:
        hand = match.deal(GAMES[rules].shuffle(random))
        hands.append(play_out(hand, [PLAYERS[player]] * len(match.scores), random))
        match = match.after(hand)
    return match, hands


@cache
def record_of(rules, length=3):
    match, hands = play_match(rules, length)
    return write_record(rules, match.options, length, hands)
