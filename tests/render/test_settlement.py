from engine.settlement import net_changes
from render.parts.wording import signed
from render.settlement import draw_settlement
from tests.render import scenes
from tests.render.scenes import NAMES, style_in
from tests.render.tracing import trace

STYLE = style_in("en")


def test_each_wild_is_drawn_as_what_it_stood_for_over_its_real_face():
    view = scenes.chongguan()
    tiles = trace(draw_settlement, view, NAMES, STYLE).tiles
    tucked = [
        (upper.tile, lower.tile)
        for upper in tiles
        for lower in tiles
        if upper.box.x < lower.box.x < upper.box.right and upper.box.y < lower.box.y < upper.box.bottom
    ]
    pairs = [
        pair for group in view.result.wins[0].groups for pair in zip(group.tiles, group.faces, strict=True)
    ]
    assert tucked == [(tile, face) for tile, face in pairs if tile != face]
    assert len(tucked) == 5


def test_the_sum_of_a_chongguan_is_written_out():
    words = " ".join(trace(draw_settlement, scenes.chongguan(), NAMES, STYLE).words)
    assert "2 main × 2 + 3 side × 1 = 7, chongguan ×4 = 28" in words
    assert "28 each" in words


def test_the_big_hands_are_named_and_every_change_and_total_is_shown():
    view = scenes.three_winners()
    words = trace(draw_settlement, view, NAMES, STYLE).words
    assert {"Full flush", "Seven pairs", "Luxury ×2", "All melded"} <= set(words)
    for seat, change in zip(view.seats, net_changes(view.result.payments, 4), strict=True):
        assert {signed(change), f"Total {signed(seat.score)}"} <= set(words)


def test_each_bird_lies_on_the_card_of_the_seat_that_it_landed_on():
    view = scenes.big_changsha_win()
    drawn = trace(draw_settlement, view, NAMES, STYLE)
    cards = {each.box.y - 20: NAMES.index(each.text) for each in drawn.texts if each.text in NAMES}
    landed = []
    for label in (each.box for each in drawn.texts if each.text == "Bird"):
        beside = [laid for laid in drawn.tiles if laid.box.y < label.middle < laid.box.bottom]
        landed += [(laid.tile, cards[max(top for top in cards if top < label.y)]) for laid in beside]
    assert sorted(landed) == sorted((bird.tile, bird.seat) for bird in view.result.birds)
    assert len({seat for _, seat in landed}) == 2
