"""Fits the prefilter in engine/players/weights.json to Changsha's nets: `python -m tools.fit_prefilter`.

The prefilter is how likely the nets are to find a move the best. Fit it again whenever they are trained.
"""

import argparse
from collections import defaultdict
from math import exp, sqrt
from random import Random

from engine.games import GAMES
from engine.model.view import View
from engine.pieces.actions import Action, Question
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.judged import Judged, appraiser_for
from engine.players.selfplay import play_out
from engine.players.weights import all_weights
from engine.strategy.instinct import Traits
from tools.fit_players import save

RULES = "changsha"
HOUSE_RULES = ({"seats": 3}, {"seats": 2}, {"concealed": True}, {"any_pair": True}, {"birds": "none"})
BLUR = 0.03
"""Moves that differ by this share of what a lost hand costs are about as good."""
ROUNDS, RATE, DECAY = 8, 0.25, 0.2

Decision = list[tuple[Traits, float]]
"""Each move's traits, and its share of being the best."""


def shares(scores: list[float]) -> list[float]:
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    return [one / sum(odds) for one in odds]


def play(hands: int, random: Random) -> list[Decision]:
    decisions = []

    def judging(view: View, random: Random) -> Action:
        judged, prompt = appraiser_for(view), view.prompt
        assert isinstance(judged, Judged) and prompt is not None
        if prompt.question in (Question.TURN, Question.CLAIM):
            moves = judged.moves(prompt.actions)
            known = {move: traits for move, traits in zip(moves, judged.traits(moves), strict=True) if traits}
            if len(known) > 1:
                scores = [judged.judge(move).value / judged.lore.loss / BLUR for move in known]
                decisions.append(list(zip(known.values(), shares(scores), strict=True)))
        return PLAYERS["hard"](view, random)

    for _ in range(hands):
        options = random.choice(HOUSE_RULES) if random.random() < 0.25 else {}
        hand = Match.start(RULES, options, 1, random).deal(GAMES[RULES].shuffle(random))
        table = [judging, PLAYERS["greedy"], PLAYERS["normal"], PLAYERS["greedy"]][: options.get("seats", 4)]
        play_out(hand, random.sample(table, len(table)), random)
    return decisions


def fit(decisions: list[Decision], random: Random) -> dict[str, float]:
    """Multinomial logistic regression, by AdaGrad. Each factor is drawn a little towards 1."""
    logs: dict[str, float] = defaultdict(float)
    squares: dict[str, float] = defaultdict(lambda: 0.1)
    for _ in range(ROUNDS):
        for decision in random.sample(decisions, len(decisions)):
            guesses = shares([sum([logs[trait] for trait in traits]) for traits, _ in decision])
            slopes: dict[str, float] = defaultdict(float)
            for (traits, share), guess in zip(decision, guesses, strict=True):
                for trait in traits:
                    slopes[trait] += share - guess
            for trait, slope in slopes.items():
                squares[trait] += slope * slope
                logs[trait] += RATE * slope / sqrt(squares[trait])
        for trait in logs:
            logs[trait] *= 1 - RATE * DECAY / sqrt(squares[trait])
    return {trait: exp(log) for trait, log in logs.items() if abs(log) > 0.01}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000)
    random = Random("fit/prefilter")
    factors, weights = fit(play(parser.parse_args().hands, random), random), all_weights()[RULES]
    for name in [name for name in weights if name.startswith("prefilter/")]:
        del weights[name]
    weights.update(factors)
    save()


if __name__ == "__main__":
    main()
