"""What holds for every level, in any game and under any house rules."""

from functools import cache
from random import Random

import pytest
from msgspec import structs

from engine.games import GAMES
from engine.games.changsha.game import Changsha
from engine.model import events
from engine.model.visibility import view_of
from engine.pieces.actions import Question, Verb
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out
from engine.shapes import counts_of
from engine.strategy.lore import Lore
from tests.support.invariants import states
from tests.support.random_play import random_match
from tests.support.table import changsha, yongfeng

LEVELS = ("easy", "normal", "hard")


@cache
def moments(rules):
    """A few prompts of each sort, with their states. Players who err reach the rare ones."""
    random, by_sort = Random(1), {}
    for _ in range(40):
        [hand] = random_match(rules, 1, random)[1]
        for event, state in zip(hand.events[1:], states(hand.events), strict=True):
            for prompt in event.prompts if isinstance(event, events.Asked) else ():
                sort = (prompt.question, frozenset(action.verb for action in prompt.actions))
                by_sort.setdefault(sort, []).append((hand, state.copy(), prompt.seat))
    return [
        moment
        for found in by_sort.values()
        for moment in random.sample(found, min(len(found), 6 + len(found) // 50))
    ]


def reshuffled(state, viewer, random):
    """The wall and the other seats' concealed tiles, dealt out again among themselves."""
    other = state.copy()
    seats = [seat for index, seat in enumerate(other.seats) if index != viewer]
    hidden = [*map(state.tile_at, state.wall), *(tile for seat in seats for tile in seat.tiles)]
    random.shuffle(hidden)
    for seat in seats:
        seat.tiles = tuple(sorted(hidden.pop() for _ in seat.tiles))
        seat.counts = counts_of(seat.tiles)
    wall = list(state.shuffle.wall)
    for place in state.wall:
        wall[place] = hidden.pop()
    other.shuffle = structs.replace(state.shuffle, wall=tuple(wall))
    return other


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_is_legal_and_the_same_however_the_hidden_tiles_lie(rules, level):
    random = Random(2)
    for hand, state, seat in moments(rules):
        views = [view_of(one, rules, hand.options, seat) for one in (state, reshuffled(state, seat, random))]
        first, second = (PLAYERS[level](view, Random(3)) for view in views)
        assert first == second and first in state.prompts[seat].actions


def test_those_moments_cover_the_questions_and_the_kongs():
    prompts = [state.prompts[seat] for _, state, seat in moments("changsha")]
    assert {prompt.question for prompt in prompts} >= set(Question) - {Question.FLOWER}
    assert {action.verb for prompt in prompts for action in prompt.actions} == set(Verb)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_wins_on_its_own_turned_up_tile(level):
    table = changsha(east="1111m456p789p23s55s", back="1s9s")
    table.east.opens_kong()
    assert PLAYERS[level](table.east.view, Random(0)).verb is Verb.WIN


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_throws_away_a_jing_for_nothing(level):
    table = yongfeng(east="1358m2479p1468s17z")
    assert PLAYERS[level](table.east.view, Random(0)).tile not in table.view.wilds


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_that_tells_its_players_nothing_still_gets_players_that_win(level, monkeypatch):
    class Third(Changsha):
        name, lore = "third", Lore

    monkeypatch.setitem(GAMES, "third", Third())
    random, wins = Random(4), 0
    for _ in range(4):
        hand = Match.start("third", {"seats": 2}, 1, random).deal(GAMES["third"].shuffle(random))
        play_out(hand, [PLAYERS[level], PLAYERS["random"]], random)
        wins += any(win.seat == 0 for win in hand.result.wins)
    assert wins >= 3
