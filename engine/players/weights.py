"""What self-play has taught, as factors that multiply. `tools.fit_players` and `fit_prefilter` write them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from math import prod
from typing import Any

from msgspec import json

FILE = files("engine.players") / "weights.json"


class Weights(dict[str, float]):
    """One game's factors by the name of a feature. A feature that was never met changes nothing."""

    def __init__(self, factors: Mapping[str, float]) -> None:
        super().__init__(factors)
        self.of = lru_cache(maxsize=1 << 14)(self._of)
        """The weight of some case, given the function that names its features. It is remembered."""

    def _of(self, features: Callable[[Any], Iterable[str]], case: Hashable) -> float:
        return self.times(features(case))

    def times(self, features: Iterable[str]) -> float:
        return prod([self.get(feature, 1.0) for feature in features])


_NONE = Weights({})


@cache
def all_weights() -> dict[str, Weights]:
    read = json.decode(FILE.read_bytes(), type=dict[str, dict[str, float]])
    return {rules: Weights(factors) for rules, factors in read.items()}


def weights_for(rules: str) -> Weights:
    return all_weights().get(rules) or _NONE
