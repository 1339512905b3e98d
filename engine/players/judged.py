"""What each answer to a prompt is worth, by the game's instinct."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games import GAMES
from engine.model.view import View
from engine.pieces.actions import DECLARE, PASS, WIN, Action, Question, Verb
from engine.pieces.tiles import Tile
from engine.play import advice
from engine.players.appraisal import Appraisal, Appraiser, Effort
from engine.players.search import Melds
from engine.players.weights import weights_for
from engine.shapes import Counts, changed, counts_of
from engine.strategy.instinct import Instinct, Traits
from engine.strategy.lore import Lore

_LIKELY = 0.15
"""A move is judged if the prefilter gives it at least this share of the likeliest move's odds."""
_SAFER = 0.15
"""A discard is judged too if it risks less than all of those, by this share of a usual loss."""


class Candidate(Struct, frozen=True):
    """An answer with the discard that it is or leads to, if any. `counts` still has that tile."""

    action: Action
    counts: Counts
    melds: Melds
    discard: Tile | None = None


class Judged(Appraiser):
    """Whatever the effort, `appraise` judges every move, and `choose` only the likely ones."""

    def __init__(self, view: View, lore: Lore, instinct: Instinct, turns: int) -> None:
        super().__init__(view, lore, turns)
        assert view.prompt is not None
        self._instinct, self._prompt = instinct, view.prompt

    def choose(self, effort: Effort) -> Action:
        actions = self._prompt.actions
        if DECLARE in actions:
            return DECLARE
        if WIN in actions and self._is_lucky:
            return WIN
        moves = self.moves(actions)
        likely = self._likely(moves)
        if len({move.action for move in likely}) == 1 and not self._instinct.is_threatened:
            return likely[0].action
        return max(map(self.judge, likely + self._safer(moves, likely)), key=lambda one: one.value).action

    def danger(self, tile: Tile, value: float) -> tuple[float, float]:
        risk, paid = self._instinct.danger(tile)
        return risk, paid + risk * (value - self.lore.loss)

    def moves(self, actions: Sequence[Action]) -> list[Candidate]:
        view, moves = self.view, []
        for action in actions:
            if action.verb is Verb.DISCARD:
                moves.append(Candidate(action, self.counts, self.melds, action.tile))
            elif action == PASS and view.drawn is not None and self._prompt.question is Question.TURN:
                moves.append(Candidate(action, self.counts, self.melds, view.drawn))
            elif action.tile is None:
                moves.append(Candidate(action, self.waiting, self.melds))
            else:
                tiles, melds = advice.after_meld(view, action)
                discards = sorted(set(tiles)) if action.verb in (Verb.CHOW, Verb.PUNG) else [None]
                counts = counts_of(tiles)
                moves += [Candidate(action, counts, melds, tile) for tile in discards]
        return moves

    def judge(self, move: Candidate) -> Appraisal:
        action, melds, tile = move.action, move.melds, move.discard
        if tile is None:
            value = self._instinct.after(action, move.counts, melds) + self.lore.loss
            return Appraisal(action, value, move.counts, melds)
        rest = changed(move.counts, tile, -1)
        value = self._instinct.after_discard(rest, melds, tile) + self.lore.loss
        return Appraisal(action, value - self.danger(tile, value)[1], rest, melds, tile)

    def traits(self, moves: Sequence[Candidate]) -> list[Traits]:
        """Wins, kongs and answers to the last tile have none, so they are always judged."""
        found: list[Traits] = []
        by_discard, counts = {}, None
        for move in moves:
            if move.discard is None and not (move.action == PASS and self._prompt.question is Question.CLAIM):
                found.append(())
                continue
            if move.counts != counts:
                by_discard, counts = self._instinct.traits(move.counts, move.melds), move.counts
            found.append(by_discard[move.discard])
        return found

    def _answers(self, actions: Sequence[Action], effort: Effort, also: Sequence[Action]) -> list[Appraisal]:
        best: dict[Action, Appraisal] = {}
        for one in map(self.judge, self.moves(actions)):
            if one.action not in best or one.value > best[one.action].value:
                best[one.action] = one
        return list(best.values())

    def _likely(self, moves: list[Candidate]) -> list[Candidate]:
        weigh = weights_for(self.view.rules).times
        odds = [weigh(traits) if traits else 0.0 for traits in self.traits(moves)]
        least = _LIKELY * max(odds)
        return [move for move, one in zip(moves, odds, strict=True) if not 0 < one < least]

    def _safer(self, moves: list[Candidate], likely: list[Candidate]) -> list[Candidate]:
        """Discards that risk less than the likely ones. The prefilter ignores danger, so it may drop them."""

        def cost(move: Candidate) -> float:
            return 0.0 if move.discard is None else self._instinct.danger(move.discard)[1]

        most = min(map(cost, likely)) - _SAFER * self.lore.loss
        return [move for move in moves if cost(move) < most] if most > 0 else []


def appraiser_for(view: View, turns: int = 0) -> Appraiser:
    """The best that the game has. `turns` is how many have been played, where the discards do not tell."""
    game = GAMES[view.rules]
    lore = game.lore(game, view)
    instinct = lore.instinct(turns) if view.prompt else None
    return Judged(view, lore, instinct, turns) if instinct else Appraiser(view, lore, turns)
