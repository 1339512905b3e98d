"""Plays and replays many hands of each game, stops at the first fault, and counts what came up.

Every match has house rules of its own, drawn from all that there are.
"""

import re
import sys
from collections import Counter
from importlib.resources import files
from random import Random

from engine.games import GAMES
from engine.model import events
from engine.records.check import check_record
from engine.records.record import write_record
from tests.support.invariants import check_settlement, check_stored, check_tiles
from tests.support.random_play import random_match

MATCH = 4


def run(hands=100_000, seed=1):
    counts = {rules: Counter() for rules in GAMES}
    for played in range(0, hands, MATCH):
        for rules, game in GAMES.items():
            luck = f"{seed}/{played}"
            try:
                match, finished = random_match(rules, min(MATCH, hands - played), Random(luck))
                replayed = check_record(write_record(rules, match.options, match.length, finished))
                for hand, again in zip(finished, replayed, strict=True):
                    assert again.events == hand.events
                    check_tiles(check_stored(hand), game.kinds, hand.options.left_out)
                    check_settlement(hand)
                    counts[rules].update({"hands", *happenings(hand)})
            except Exception as fault:
                fault.add_note(f"in {rules}, with Random({luck!r})")
                raise
        if played % 1000 == 0:
            print(f"{played} of {hands} hands of each game", file=sys.stderr)
    figures = {f"{rules}_{name}": count for rules in GAMES for name, count in sorted(counts[rules].items())}
    never = [name for name in items() if not any(name in counted for counted in counts.values())]
    never += [
        f"{rules}_{name}"
        for rules, game in GAMES.items()
        for name in choices(game)
        if name not in counts[rules]
    ]
    return figures | {"never": " ".join(never)}


def choices(game):
    return [f"{rule.name}={value}" for rule in game.house_rules for value in rule.values]


def items():
    """Everything that a settlement can name."""
    words = "\n".join(file.read_text(encoding="utf-8") for file in (files("bot") / "locales/en").iterdir())
    return re.findall(r"^item-(\w+)", words, re.MULTILINE)


def happenings(hand):
    result = hand.result
    yield f"winners_{len(result.wins)}"
    for rule in hand.game.rules_in_effect(hand.options):
        chosen = getattr(hand.options, rule.name)
        yield from (f"{rule.name}={value}" for value in (chosen if rule.many else [chosen]))
    yield from ("bird_for_all" for bird in result.birds if bird.for_all)
    for win in result.wins:
        yield from (pattern.name for pattern in win.patterns)
        yield from (f"{pattern.name}_x{pattern.count}" for pattern in win.patterns if pattern.count > 1)
    for payment in result.payments:
        yield payment.reason
        yield from (step.name for step in payment.steps)
    for event in hand.events:
        match event:
            case events.Melded(_, meld):
                yield f"meld_{meld.kind}"
            case events.Drew(last=True):
                yield "took_last"
            case events.TurnedUp():
                yield "open_kong"
            case events.MissedWin():
                yield "missed_win"
            case events.PassedLast():
                yield "passed_last"
