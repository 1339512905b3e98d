"""Seeded random play of both games, with random house rules and every table size."""

from functools import cache
from itertools import permutations
from random import Random

import pytest
from msgspec import structs

from engine.model import events
from engine.model.story import tell
from engine.model.visibility import view_of
from engine.pieces.actions import Question
from engine.pieces.melds import Meld, MeldKind
from engine.play.hand import Hand
from engine.shapes import counts_of
from tests.support.invariants import check_settlement, check_stored, check_tiles, states
from tests.support.random_play import random_match

TABLES = [(rules, seats) for rules in ("changsha", "yongfeng") for seats in (2, 3, 4)]


@cache
def hands_at(rules, seats):
    """That these are there at all shows that every hand ends."""
    hands = []
    # Without a concealed kong the tests of secrecy would say nothing of one.
    while len(hands) < 30 or not any(map(has_concealed_kong, hands)):
        hands += random_match(rules, 2, Random(len(hands) // 2), seats=seats)[1]
    return hands


def has_concealed_kong(hand):
    return any(meld.kind is MeldKind.CONCEALED_KONG for seat in hand.view(None).seats for meld in seat.melds)


@pytest.fixture(params=TABLES, ids=str)
def hands(request):
    return hands_at(*request.param)


def test_no_tile_is_ever_lost_or_doubled_and_the_scores_always_sum_to_zero(hands):
    for hand in hands:
        for state in states(hand.events):
            check_tiles(state, hand.game.kinds, hand.options.left_out)
            assert sum(seat.score for seat in state.seats) == 0


def test_every_settlement_adds_up(hands):
    for hand in hands:
        check_settlement(hand)
    assert any(hand.result.wins for hand in hands)


def test_every_default_is_among_the_actions_and_no_action_comes_twice(hands):
    for hand in hands:
        for view, _ in hand.decisions():
            assert view.prompt.default in view.prompt.actions
            assert len(set(view.prompt.actions)) == len(view.prompt.actions)


def test_stored_events_rebuild_the_state_and_a_hand_goes_on_from_any_answer(hands):
    random = Random(1)
    for hand in hands:
        check_stored(hand)
        answers = [at for at, event in enumerate(hand.events) if isinstance(event, events.Answered)]
        cut = random.choice(answers)
        resumed = Hand.from_events(hand.game, hand.options, events.unpack(events.pack(hand.events[:cut])))
        for at in answers[answers.index(cut) :]:
            resumed.act(hand.events[at].seat, hand.events[at].action)
        assert resumed.events == hand.events


def test_the_order_of_answers_never_matters(hands):
    random, windows = Random(2), 0
    for hand in hands:
        for at, event in enumerate(hand.events, 1):
            if isinstance(event, events.Asked) and len(event.prompts) > 1:
                windows += 1
                opened = Hand.from_events(hand.game, hand.options, hand.events[:at])
                answers = [(prompt, random.choice(prompt.actions)) for prompt in event.prompts]
                outcomes = [what_follows(opened.copy(), order) for order in permutations(answers)]
                assert all(outcome == outcomes[0] for outcome in outcomes)
    assert windows >= 5


def what_follows(hand, answers):
    known = len(hand.events)
    for prompt, action in answers:
        # The window may have closed without this answer.
        if hand.prompts.get(prompt.seat) == prompt:
            hand.act(prompt.seat, action)
    return [event for event in hand.events[known:] if not isinstance(event, events.Answered)]


def test_no_view_changes_with_what_its_seat_cannot_know(hands):
    random = Random(3)
    for hand in hands:
        for state in states(hand.events):
            if state.result is None and random.random() < 0.15:
                viewer = random.choice([None, *range(len(state.seats))])
                views = [
                    view_of(one, hand.game.name, hand.options, viewer)
                    for one in (state, disguise(state, viewer, hand.game, random))
                ]
                assert views[0] == views[1]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_nothing_before_the_end_changes_with_a_secret_lower_tile(seats):
    """The hand is played again with another tile buried. Pictures and messages are made from these alone."""
    compared = 0
    for hand in hands_at("yongfeng", seats):
        began, undrawn = hand.events[0], check_stored(hand).wall
        wall, lower = list(began.shuffle.wall), hand.game.cut(began.shuffle.dice).turned[1]
        others = [place for place in undrawn if wall[place] != wall[lower]]
        if not (hand.options.buries and lower in undrawn and others):
            continue
        wall[lower], wall[others[0]] = wall[others[0]], wall[lower]
        start = (began.number, began.dealer, began.scores)
        one, twin = (
            Hand.begin(hand.game, hand.options, *start, shuffle, began.previous_jing)
            for shuffle in (began.shuffle, structs.replace(began.shuffle, wall=tuple(wall)))
        )
        for event in hand.events:
            if isinstance(event, events.Answered):
                assert all(one.view(seat) == twin.view(seat) for seat in (None, *range(seats)))
                one.act(event.seat, event.action)
                twin.act(event.seat, event.action)
        assert one.story(None)[:-1] == twin.story(None)[:-1]
        assert one.view(None).indicators != twin.view(None).indicators
        compared += 1
    assert compared >= 2


def disguise(state, viewer, game, random):
    """The state with all that is hidden from the viewer made up afresh."""
    other = state.copy()
    dice = state.shuffle.dice if state.is_dealt else (0,) * game.dice
    if state.secret_dice:
        dice = (*dice[: -state.secret_dice], *random.choices(range(1, 7), k=state.secret_dice))
    other.shuffle = structs.replace(game.shuffle(random), dice=dice)
    other.answers = tuple(answer for answer in state.answers if answer[0].seat == viewer)
    other.prompts = {seat: prompt for seat, prompt in state.prompts.items() if seat == viewer}
    for index, seat in enumerate(other.seats):
        if index != viewer:
            seat.tiles = tuple(sorted(random.choices(range(game.kinds), k=len(seat.tiles))))
            seat.counts = counts_of(seat.tiles)
            seat.drawn = seat.drawn if seat.drawn is None else random.choice(seat.tiles)
            seat.melds = tuple(another_kong(meld) for meld in seat.melds)
            seat.missed_win, seat.prompted = not seat.missed_win, random.randrange(99)
    return other


def another_kong(meld):
    is_hidden = meld.kind is MeldKind.CONCEALED_KONG
    return Meld(meld.kind, ((meld.tiles[0] + 1) % 27,) * 4) if is_hidden else meld


def test_no_line_of_a_story_changes_with_what_its_seat_cannot_know(hands):
    for hand in hands:
        for event in hand.events:
            for viewer in (None, *range(len(hand.scores))):
                assert tell(event, viewer) == tell(disguise_event(event, viewer), viewer)


def disguise_event(event, viewer):
    match event:
        case events.Drew(seat, tile) | events.Replaced(seat, tile) if seat != viewer:
            return structs.replace(event, tile=(tile + 1) % 27)
        case events.Melded(seat, meld) if seat != viewer:
            return structs.replace(event, meld=another_kong(meld))
        case events.Dealt(dealt):
            return structs.replace(event, hands=dealt[::-1], wall=())
        case events.Asked() | events.Answered() | events.MissedWin() | events.Began():
            return events.Asked(())
    return event


def test_asking_and_answering_in_secret_shows_to_nobody_else(hands):
    """Only the wait itself shows."""
    secret = (Question.CLAIM, Question.OPENING, Question.PIAO)
    for hand in hands:
        before = None
        for event, state in zip(hand.events[1:], states(hand.events), strict=True):
            view = view_of(state, hand.game.name, hand.options, None)
            is_secret = isinstance(event, events.Asked) and event.prompts[0].question in secret
            if before and (is_secret or isinstance(event, events.Answered | events.MissedWin)):
                assert view == before
            before = view
