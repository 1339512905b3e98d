"""How long `hard` thinks, in CPU time, over its decisions with a real choice in play against `normal`."""

import sys
import time
from random import Random

from engine.games import GAMES
from engine.pieces.actions import Question
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out


def run(hands=600, seed=1):
    """The memos start cold, and nothing is left out for warming up."""
    figures = {}
    for rules in GAMES:
        print(rules, file=sys.stderr)
        times = sorted(_times(rules, hands, Random(seed)))
        figures |= {
            f"{rules}_decisions": len(times),
            f"{rules}_mean_ms": sum(times) / len(times),
            f"{rules}_p99_ms": times[int(0.99 * len(times))],
            f"{rules}_max_ms": times[-1],
        }
    slower = {
        f"hard_{name}": max(figures[f"{rules}_{name}"] for rules in GAMES) for name in ("mean_ms", "p99_ms")
    }
    return slower | figures


def _times(rules, hands, random):
    times = []

    def timed(view, random):
        started = time.process_time()
        action = PLAYERS["hard"](view, random)
        if len(view.prompt.actions) > 1 and view.prompt.question is not Question.PIAO:
            times.append(1000 * (time.process_time() - started))
        return action

    for _ in range(hands):
        hand = Match.start(rules, {}, 1, random).deal(GAMES[rules].shuffle(random))
        play_out(hand, random.sample([timed, *[PLAYERS["normal"]] * 3], 4), random)
    return times
