"""Hands played with random house rules, mixed players, and answers in a random order."""

from contextlib import suppress

from engine.errors import Unreadable
from engine.games import GAMES
from engine.play.match import Match
from engine.players.baselines import greedy, pick_at_random


def random_options(rules, random, **fixed):
    """Drawn again until they do not contradict each other."""
    for _ in range(100):
        values = {
            rule.name: [value for value in rule.values if random.random() < 0.5]
            if rule.many
            else random.choice(rule.values)
            for rule in GAMES[rules].house_rules
        } | fixed
        with suppress(Unreadable):
            GAMES[rules].read_options(values)
            break
    return values


def now_and_then_random(view, random):
    """Gets ready as `greedy` does, and then may pass a win or break up the hand."""
    return (pick_at_random if random.random() < 0.2 else greedy)(view, random)


def random_match(rules, length, random, **fixed):
    """The match as it ended, and its hands."""
    match, hands = Match.start(rules, random_options(rules, random, **fixed), length, random), []
    players = random.choices((pick_at_random, greedy, now_and_then_random), k=len(match.scores))
    while not match.is_over:
        hand = match.deal(GAMES[rules].shuffle(random))
        # A hand has under 140 turns, and each asks at most every seat.
        for _ in range(1000):
            if not (prompts := hand.prompts):
                break
            seat = random.choice(list(prompts))
            hand.act(seat, players[seat](hand.view(seat), random))
        assert hand.result is not None, "the hand did not end"
        hands.append(hand)
        match = match.after(hand)
    return match, hands
