"""The nets' arithmetic, and that the engine tells them what their trainer told them."""

import json
import shutil
import sys
from math import exp
from random import Random

import numpy as np
import pytest

from engine.games import GAMES
from engine.games.changsha.options import ChangshaOptions
from engine.model.view import Offer, SeatView, View
from engine.pieces.actions import PASS, WIN, Action, Prompt, Question, Verb
from engine.pieces.melds import Meld, MeldKind
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.appraisal import GLANCE
from engine.players.judged import Judged, appraiser_for
from engine.players.selfplay import play_out
from engine.strategy.layers import ONE, Inputs, Layer, chances, outputs
from tools.fit_instinct import Trainer

VERBS = (Verb.PASS, Verb.DISCARD, Verb.CHOW, Verb.PUNG, Verb.KONG, Verb.OPEN_KONG, Verb.WIN)


def test_integer_layers_give_what_plain_arithmetic_does():
    random = Random(1)
    first, second = (
        [[random.randint(-2 * ONE, 2 * ONE) for _ in range(8)] for _ in range(9)] for _ in range(2)
    )
    values = [random.randint(-3 * ONE, 3 * ONE) / ONE for _ in range(9)]

    def times(inputs, rows):
        return [sum(x * row[unit] / ONE for x, row in zip(inputs, rows, strict=True)) for unit in range(8)]

    one, two = (Layer(np.array(rows, np.int32)) for rows in (first, second))
    inputs = Inputs(one)
    inputs.amounts(*values)
    hidden = times(values, first)
    assert min(hidden) < 0 < max(hidden) and outputs(inputs.sums) == pytest.approx(hidden)
    assert chances(inputs.sums) == pytest.approx([1 / (1 + exp(-unit)) for unit in hidden])
    expected = times([1, *(max(0, unit) for unit in hidden)], second)
    assert outputs(two.after(inputs.sums)) == pytest.approx(expected, abs=0.01)


def action_of(verb, tile, low):
    verb = VERBS[verb]
    using = tuple(other for other in range(low, low + 3) if other != tile) if verb is Verb.CHOW else ()
    return Action(verb) if verb in (Verb.PASS, Verb.WIN) else Action(verb, tile, using)


def meld_of(made, source, is_own):
    action = action_of(*made)
    if action.verb is Verb.CHOW:
        return Meld(MeldKind.CHOW, (action.tile, *action.using), source)
    if action.verb is Verb.PUNG:
        return Meld(MeldKind.PUNG, (action.tile,) * 3, source)
    if source < 0:
        return Meld(MeldKind.CONCEALED_KONG, (action.tile,) * 4 * is_own)
    return Meld(MeldKind.CLAIMED_KONG, (action.tile,) * 4, source)


def view_of(shown, actions):
    seats, kong_tiles, birds, doubled, piao, cap, concealed, any_pair, small_self_draw_only = shown["rules"]
    options = ChangshaOptions(
        seats=seats,
        kong_tiles=kong_tiles,
        birds=f"{'double' if doubled else 'add'}{birds}" if birds else "none",
        concealed=bool(concealed),
        any_pair=bool(any_pair),
        small_self_draw_only=bool(small_self_draw_only),
        cap=cap or None,
    )
    seen = tuple(
        SeatView(
            held=0,
            tiles=None,
            melds=tuple(meld_of(*meld, index == 0) for meld in seat["melds"]),
            discards=tuple(seat["discards"]),
            shown=(),
            piao=0 if index else piao,
            locked=bool(seat["locked"]),
            score=0,
        )
        for index, seat in enumerate(shown["seats"])
    )
    source = shown["source"]
    return View(
        rules="changsha",
        options=options,
        number=1,
        dealer=0,
        seats=seen,
        turn=None if source else 0,
        tiles_left=shown["left"],
        dice=(),
        latest=Offer(source, seen[source].discards[-1:], "discard") if source else None,
        indicators=(),
        wilds=(),
        result=None,
        seat=0,
        hand=tuple(tile for tile, held in enumerate(shown["counts"]) for _ in range(held)),
        drawn=None,
        missed_win=bool(shown["missed_win"]),
        prompt=Prompt(0, 1, Question.CLAIM if source else Question.TURN, actions, PASS),
    )


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("g++"), reason="the trainer needs g++")
def test_the_engine_values_each_answer_as_the_trainer_does(tmp_path):
    trainer, verbs = Trainer(tmp_path, ("-O1", "-w")), set()
    trainer.take_shipped()
    for shown in map(json.loads, trainer.run("show", 1, 80).splitlines()):
        theirs = {action_of(*action): value for action, value in shown["answers"]}
        view = view_of(shown, tuple(theirs))
        # The trainer does not say which tile was drawn, and what a win pays is not the nets' to judge.
        theirs.pop(WIN, None)
        if view.turn == 0:
            view = view_of(shown, tuple(theirs))
        appraiser = appraiser_for(view)
        ours = {one.action: one.value - appraiser.lore.loss for one in appraiser.appraise(GLANCE)}
        ours.pop(WIN, None)
        assert ours == pytest.approx(theirs, abs=0.03, rel=0.01), shown
        verbs |= {action.verb for action in ours}
    assert verbs == set(VERBS) - {Verb.WIN}


def test_the_prefilter_spares_the_nets_most_moves_and_gives_up_next_to_nothing(monkeypatch):
    random, views, judged = Random(3), [], []

    def noting(view, random):
        views.extend([view] * (view.prompt.question in (Question.TURN, Question.CLAIM)))
        return PLAYERS["greedy"](view, random)

    for _ in range(15):
        hand = Match.start("changsha", {}, 1, random).deal(GAMES["changsha"].shuffle(random))
        play_out(hand, [noting, *[PLAYERS["greedy"]] * 3], random)
    judge = Judged.judge
    monkeypatch.setattr(Judged, "judge", lambda self, move: judged.append(move) or judge(self, move))
    actions = [PLAYERS["hard"](view, random) for view in views]
    by_hard, lost = len(judged), 0
    for view, action in zip(views, actions, strict=True):
        values = {one.action: one.value for one in appraiser_for(view).appraise(GLANCE)}
        lost += max(values.values()) - values[action]

    assert len(views) > 100 and lost < 0.005 * len(views) and by_hard < 0.4 * (len(judged) - by_hard)
