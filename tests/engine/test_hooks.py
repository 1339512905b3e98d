"""A game that narrows or adds to what the shared machine offers is obeyed, or told what it left out."""

from random import Random

import pytest
from msgspec import structs

from engine.games import GAMES
from engine.pieces.actions import PASS, TAKE, Action, Question, Verb
from engine.players import PLAYERS
from engine.teaching.coach.hints import hint
from tests.support.random_play import random_match
from tests.support.table import yongfeng


def narrowed(view, random):
    """The same view, with only some of its answers on offer."""
    offered = view.prompt.actions
    kept = random.sample(offered, random.randint(1, min(3, len(offered))))
    actions = tuple(action for action in offered if action in kept)
    return structs.replace(view, prompt=structs.replace(view.prompt, actions=actions, default=kept[0]))


@pytest.mark.parametrize("rules", GAMES)
def test_computers_and_the_coach_choose_among_the_offered_actions(rules):
    random = Random(1)
    for hand in random_match(rules, 3, random)[1]:
        for view, _ in hand.decisions():
            view = narrowed(view, random)
            for name, player in PLAYERS.items():
                assert player(view, random) in view.prompt.actions, name
            if random.random() < 0.2:
                assert {tip.option.action for tip in hint(view)} <= set(view.prompt.actions)


def offered_by_mistake(monkeypatch, question, action, seat):
    def after_deal(flow):
        if question is Question.CLAIM:
            flow.offer = lambda: None
            flow.discard(0, flow.state.seats[0].tiles[0])
        flow.ask(flow.prompt(seat, question, (action, PASS), PASS))

    monkeypatch.setattr(GAMES["yongfeng"].flow, "after_deal", after_deal)
    return yongfeng().hand


@pytest.mark.parametrize(
    ("question", "action", "seat"),
    [
        (Question.OPENING, PASS, 0),
        (Question.TURN, TAKE, 0),
        (Question.TURN, Action(Verb.PUNG, 0), 0),
        (Question.CLAIM, Action(Verb.TAKE, 0), 1),
    ],
)
def test_an_answer_that_no_step_knows_is_not_taken_for_another(monkeypatch, question, action, seat):
    hand = offered_by_mistake(monkeypatch, question, action, seat)
    with pytest.raises(NotImplementedError, match="YongfengFlow"):
        hand.act(seat, action)
