"""What self-play has taught, as factors that multiply. `tools/fit_players.py` writes them."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from math import prod

from msgspec import json

FILE = files("engine.players") / "weights.json"


class Weights(dict[str, float]):
    """One game's factors by the name of a feature. A feature that was never met changes nothing."""

    def times(self, features: Iterable[str]) -> float:
        return prod([self.get(feature, 1.0) for feature in features])


@cache
def all_weights() -> dict[str, Weights]:
    read = json.decode(FILE.read_bytes(), type=dict[str, dict[str, float]])
    return {rules: Weights(factors) for rules, factors in read.items()}


def weights_for(rules: str) -> Weights:
    return all_weights().get(rules) or Weights()
