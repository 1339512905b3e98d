from itertools import islice

import pytest

from engine.games import GAMES
from engine.pieces.actions import Verb
from engine.play.hand import Hand
from engine.teaching.stacking import stack
from engine.text.notation import parse_tiles
from render.board import draw_board
from render.hand import draw_hand, draw_hand_grid
from tests.render.scenes import NAMES, moments, style_in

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
