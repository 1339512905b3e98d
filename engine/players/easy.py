"""A beginner.

It claims whatever does no plain harm, never counts the tiles on the table, and clings to pairs. Until its
hand is nearly ready it looks at each tile's neighbours and not at the whole, so it finds out late that the
pair will not do.
"""

from random import Random

from engine.games import GAMES
from engine.model.view import View
from engine.pieces.actions import DISCARDS, PASS, TAKE, Action, Question, Verb
from engine.pieces.tiles import Tile
from engine.play import advice
from engine.players.baselines import greedy
from engine.shapes import counts_of


def easy(view: View, random: Random) -> Action:
    prompt = view.prompt
    assert prompt is not None
    if prompt.question is Question.PIAO:
        return random.choice(prompt.actions)
    if TAKE in prompt.actions:
        return TAKE
    if prompt.question is Question.CLAIM and prompt.default == PASS:
        now = advice.distance(view)
        claims = (action for action in prompt.actions if action.tile is not None)
        return next((claim for claim in claims if advice.distance_after(view, claim) <= now), PASS)
    action = greedy(view, random)
    return DISCARDS[_discard(view, random)] if action.verb is Verb.DISCARD else action


def _discard(view: View, random: Random) -> Tile:
    choices = advice.discards(view, nearest=advice.distance(view) <= 2)
    counts, chows = counts_of(view.hand), GAMES[view.rules].chows

    def company(tile: Tile) -> int:
        in_runs = [bool(counts[chow.using[0]]) + bool(counts[chow.using[1]]) for chow in chows[tile]]
        return 4 * (counts[tile] - 1) + 4 * in_runs.count(2) + min(2, in_runs.count(1))

    least = min(company(choice.tile) for choice in choices)
    return random.choice([choice.tile for choice in choices if company(choice.tile) == least])
