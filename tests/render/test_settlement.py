from engine.model.situation import Situation
from engine.settlement import net_changes
from engine.text.notation import parse_tiles
from render.parts.wording import signed
from render.raster.palette import Colour
from render.settlement import draw_payments, draw_settlement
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
    words = " ".join(trace(draw_payments, scenes.chongguan(), NAMES, STYLE).words)
    assert "2 main × 2 + 3 side × 1 = 7, chongguan ×4 = 28" in words
    assert "28 each" in words


def test_the_big_hands_are_named_and_every_change_and_total_is_shown():
    view = scenes.three_winners()
    words = trace(draw_settlement, view, NAMES, STYLE).words
    assert {"Full flush", "Double luxury seven pairs", "All melded"} <= set(words)
    assert "Seven pairs" not in words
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


def bird_trays(winner, birds, **options):
    """Their captions and colours, when the third seat deals in to the second."""
    seats = (scenes.holding("1m"), scenes.holding(*winner), scenes.holding("2m"), scenes.holding("3m"))
    view = scenes.settled(
        "changsha", Situation(seats, source=2, birds=parse_tiles(birds)), (0,) * 4, **options
    )
    drawn = trace(draw_settlement, view, NAMES, STYLE)
    captions = [each for each in drawn.texts if each.text in ("Bird", "Birds", "No effect")]
    return [(each.text, drawn.picture.getpixel((each.box.x, each.box.bottom + 8))) for each in captions]


def test_a_bird_is_gold_only_where_it_changes_a_payment():
    gold, grey = ("Bird", Colour.AMBER), ("No effect", Colour.MIST)
    assert bird_trays(("123m456p789s2s555m", "2s"), "1p3p") == [gold, grey]
    # This hand reaches the cap without the bird.
    assert bird_trays(("2222555588889s", "9s"), "1p5p", cap=21) == [grey]
