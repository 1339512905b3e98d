"""The coach against its own figures, and ready hints against a plain search, over seeded positions."""

import time
from itertools import islice

from engine.games import GAMES
from engine.play import advice
from engine.teaching.coach.hints import hint
from tests.support.advice import contradictions, hinted, positions, searched


def run(hints=3000, hands=10_000, seed=1):
    """`hints` and `hands` are for each game."""
    figures = {}
    for rules in GAMES:
        found = _coach(rules, hints, seed) | _ready_hints(rules, hands, seed)
        figures |= {f"{rules}_{name}": value for name, value in found.items()}
    return figures


def _coach(rules, count, seed):
    hints = [hint(view) for view in islice(positions(rules, seed), count)]
    return {
        "hints": len(hints),
        "hints_at_odds": sum(bool(contradictions(tips)) for tips in hints),
        "hints_slower_for_a_reason": sum(tips[0].reason.why.admits_slowness for tips in hints),
        "hints_quicker_put_first": sum(
            any(tip.option.value > tips[0].option.value for tip in tips) for tips in hints
        ),
    }


def _ready_hints(rules, count, seed):
    """Only hands within a tile of ready, where a hint could be wrong either way."""
    near = (view for view in positions(rules, seed) if advice.distance(view) <= 2)
    times, ready, wrong = [], 0, 0
    for view in islice(near, count):
        started = time.process_time()
        found = hinted(view)
        times.append(1000 * (time.process_time() - started))
        ready += bool(found)
        wrong += found != searched(view)
    times.sort()
    return {
        "hands": len(times),
        "hands_ready": ready,
        "hands_wrong": wrong,
        "ready_hint_mean_ms": sum(times) / len(times),
        "ready_hint_p99_ms": times[int(0.99 * len(times))],
    }
