from itertools import islice
from random import Random

import pytest

from bot.features.coach.screens import hint_text
from bot.features.play.screens.panel import panel
from bot.tables.snapshot import TableSnapshot
from bot.tables.timing.stored import Wait
from bot.ui.pictures import board_picture, hand_picture
from bot.ui.voice import Voice
from engine.games import GAMES
from engine.model.visibility import view_of
from engine.pieces.actions import Verb
from engine.play.hand import Hand
from engine.play.readiness import current_waits, ready_discards
from engine.teaching.coach.hints import hint
from engine.teaching.stacking import stack
from engine.text.notation import parse_tiles
from render.board import draw_board
from render.hand import draw_hand, draw_hand_grid
from tests.bot.scenes import Scene
from tests.engine.test_properties import disguise
from tests.render.scenes import NAMES, moments, style_in
from tests.support.invariants import states

STYLE = style_in("en")


def after_a_concealed_kong(rules, dealer_holds):
    """Only the dealer's tiles and the wall depend on `dealer_holds`."""
    game = GAMES[rules]
    others = ("2469m2469p13469s", "2469m2469p13469s", "2469m2469p13469s")
    hands = [parse_tiles(hand) for hand in (dealer_holds, *others)]
    turned = parse_tiles("1z5z") if rules == "yongfeng" else ()
    shuffle = stack(game, hands, back=parse_tiles("8s"), turned=turned)
    hand = Hand.begin(game, game.read_options({}), 1, 0, (0,) * 4, shuffle)
    while not hand.view(0).seats[0].melds:
        seat, prompt = next(iter(hand.prompts.items()))
        by_verb = {action.verb: action for action in prompt.actions}
        hand.act(seat, by_verb.get(Verb.KONG) or by_verb[Verb.PASS])
    return hand


@pytest.mark.parametrize("rules", GAMES)
def test_a_concealed_kong_and_the_hand_behind_it_change_no_pixel_for_anybody_else(rules):
    one = after_a_concealed_kong(rules, "1111m358m158p2578s")
    other = after_a_concealed_kong(rules, "7777p378m135p2257s")
    for seat in (None, 0, 1, 2, 3):
        assert draw_board(one.view(seat), NAMES, STYLE) == draw_board(other.view(seat), NAMES, STYLE)
        assert draw_board(one.view(seat), NAMES, STYLE, reader=seat) == draw_board(
            other.view(seat), NAMES, STYLE, reader=seat
        )
    for seat in (1, 2, 3):
        assert draw_hand_grid(one.view(seat), STYLE) == draw_hand_grid(other.view(seat), STYLE)
        assert draw_hand(one.view(seat), STYLE) == draw_hand(other.view(seat), STYLE)
    assert draw_hand(one.view(0), STYLE) != draw_hand(other.view(0), STYLE)
    assert draw_board(one.open_view(), NAMES, STYLE) != draw_board(other.open_view(), NAMES, STYLE)


@pytest.mark.parametrize("rules", GAMES)
def test_every_seats_view_gives_the_public_board(rules):
    for hand in islice(moments(rules, 1, "random"), 0, None, 9):
        assert len({draw_board(hand.view(seat), NAMES, STYLE) for seat in (None, 0, 1, 2, 3)}) == 1


@pytest.mark.parametrize("rules", GAMES)
def test_no_picture_or_key_changes_with_what_its_reader_cannot_know(rules):
    random, say, compared = Random(0), Voice.for_everybody("en", {}), 0
    for seed in range(2):
        *_, hand = moments(rules, seed, "random")
        for state in islice(states(hand.events), seed, None, 23):
            if state.result:
                continue
            reader, shown = random.randrange(4), []
            for one in (state, disguise(state, reader, hand.game, random)):
                view = view_of(one, rules, hand.options, reader)
                pictures = board_picture(say, view, NAMES, reader), hand_picture(say, view, as_buttons=True)
                shown.append([(picture.key, picture.draw()) for picture in pictures])
            assert shown[0] == shown[1]
            compared += 1
    assert compared > 10


@pytest.mark.parametrize("rules", GAMES)
def test_no_hint_on_a_panel_changes_with_what_its_reader_cannot_know(rules):
    random, say, table = Random(0), Voice.for_everybody("en", {}), Scene(rules).snapshot.table
    for seat in table.seats:
        seat.wait = Wait(1, 0, 0)
    hands, told = [list(moments(rules, seed, "greedy"))[-1] for seed in (1, 2)], []
    for hand, state in ((one, state) for one in hands for state in states(one.events)):
        for reader in state.prompts:
            view = view_of(state, rules, hand.options, reader)
            if not (ready_discards(view) or current_waits(view)):
                continue
            shown = []
            for one in (state, disguise(state, reader, hand.game, random)):
                snapshot = TableSnapshot(table, Hand(hand.game, hand.options, one, hand.events), b"")
                screen, seen = panel(say, snapshot, reader), snapshot.view(reader)
                keys = [(file.key, file.may_lag, file.period) for file in screen.files]
                shown.append((screen.spell(), keys, hint_text(say, seen, hint(seen))))
            assert shown[0] == shown[1]
            told.append(str(shown[0]))
    assert sum("wait on" in text for text in told) > 1
