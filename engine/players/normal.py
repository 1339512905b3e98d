"""Plays the quickest hand that it sees at a glance, whatever that pays, and takes every win."""

from functools import lru_cache
from random import Random

from msgspec import structs

from engine.games import GAMES
from engine.model.view import View
from engine.pieces.actions import PASS, Action, Question, Verb
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile
from engine.play import advice
from engine.players.appraisal import GLANCE, Appraiser
from engine.players.baselines import greedy
from engine.strategy.lore import Aim, Lore

_WEIGHED = frozenset({Verb.DISCARD, Verb.CHOW, Verb.PUNG, Verb.PASS})


class _Haste(Lore):
    """The game's own aims, all paying the same, and with no regard for danger."""

    loss = 0.0
    wary = False

    def __init__(self, view: View) -> None:
        game = GAMES[view.rules]
        super().__init__(game, view)
        self._known = game.lore(game, view)
        self.pair_tiles = self._known.pair_tiles

    def aims(self, melds: tuple[Meld, ...]) -> tuple[Aim, ...]:
        return _levelled(self._known.aims(melds))

    def parting(self, tile: Tile) -> float:
        return float(tile in self.view.wilds)


@lru_cache(maxsize=512)
def _levelled(aims: tuple[Aim, ...]) -> tuple[Aim, ...]:
    return tuple(
        structs.replace(aim, drawn=1, fed=float(aim.fed > 0), on_kong=1)
        for aim in aims
        if aim.drawn and not aim.sure
    )


def normal(view: View, random: Random) -> Action:
    prompt = view.prompt
    assert prompt is not None
    if not all(action.verb in _WEIGHED for action in prompt.actions):
        action = greedy(view, random)
        if action.verb not in _WEIGHED or prompt.question not in (Question.TURN, Question.CLAIM):
            return action
        left = tuple(action for action in prompt.actions if action.verb in _WEIGHED)
        if left == (PASS,):
            return PASS
        view = structs.replace(view, prompt=structs.replace(prompt, actions=left))
    best = Appraiser(view, _Haste(view)).appraise(GLANCE)[0]
    # The estimate may prefer more useful tiles at a greater distance. This player never goes further off.
    distance = GAMES[view.rules].calculator(best.melds, view.wilds).distance(best.counts)
    return best.action if distance <= max(1, advice.distance(view)) else greedy(view, random)
