"""Nothing is cut off by a picture's edge or drawn over anything else, and every character has a glyph."""

from itertools import cycle
from random import Random

import pytest

from bot.words import LANGUAGES
from engine.games import GAMES
from engine.play.match import Match
from render.board import draw_board
from render.hand import draw_hand, draw_hand_grid
from render.parts.sheet import WIDTH
from render.raster.canvas import Box, Canvas
from render.raster.palette import Colour
from render.raster.text import drawable
from render.settlement import draw_payments, payment_parts, settlement_parts
from tests.render.gallery import pictures
from tests.render.scenes import CROWDED_NAMES, HARD_NAMES, moments, steps, style_in
from tests.render.tracing import trace

TABLES = [
    ("changsha", {"birds": "add6", "kong_tiles": 4, "piao": "free"}),
    ("changsha", {"seats": 2}),
    ("changsha", {"seats": 3, "piao": "2"}),
    ("yongfeng", {"piao": "free"}),
]


def faults(drawn):
    width, height = drawn.picture.size
    too_tall = [(width, height)] if height > 1.45 * width else []
    undrawable = [text for text in drawn.words if drawable(text) != text.strip()]
    return drawn.outside + drawn.collisions() + undrawable + too_tall


def faults_in_play(rules, options, seed, every):
    style = style_in(LANGUAGES[seed % len(LANGUAGES)])
    names = CROWDED_NAMES if seed % 2 else (HARD_NAMES * 2)[seed % len(HARD_NAMES) :]
    found = []
    played = moments(rules, seed, "greedy" if seed % 4 else "random", **options)
    for step, hand in zip(cycle(range(every)), played):
        view = hand.view(next(iter(hand.prompts), 0))
        seated = names[: len(view.seats)]
        if step == 0 or view.result:
            found += faults(trace(draw_board, view, seated, style)) + faults(trace(draw_hand, view, style))
            found += faults(trace(draw_board, view, seated, style, reader=view.seat))
            found += faults(trace(draw_hand_grid, view, style))
    found += faults(trace(draw_board, view, seated, style, tall=True))
    for draw in settlement_parts(view).values():
        found += faults(trace(draw, view, seated, style))
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_gallery_with_its_worst_cases(language):
    found = {name: faults(trace(draw, style_in(language))) for name, draw in pictures().items()}
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize(("rules", "options"), TABLES)
def test_real_play_among_the_hardest_names(rules, options):
    for seed in range(4):
        assert faults_in_play(rules, options, seed, every=25) == [], f"seed {seed}"


def test_the_longest_lists_of_payments_take_more_pictures_and_are_not_shrunk():
    random, style = Random(2), style_in("en")
    match = Match.start("yongfeng", {"lower_jing": "song", "look_back": True, "piao": "free"}, 4, random)
    for _ in range(2):
        *_, hand = steps(match.deal(GAMES["yongfeng"].shuffle(random)), "greedy", random)
        match = match.after(hand)
    view = hand.open_view()
    whole = trace(draw_payments, view, CROWDED_NAMES, style)
    pages = [trace(draw, view, CROWDED_NAMES, style) for draw in payment_parts(view).values()]
    assert whole.picture.width > WIDTH
    assert [(page.picture.width, faults(page)) for page in pages] == [(WIDTH, [])] * 2
    assert [word for page in pages for word in page.words] == whole.words


def test_a_picture_that_is_wrong_is_found_out_and_still_drawn():
    def draw():
        canvas = Canvas(100, 100)
        canvas.tile(0, 0, 0, 47, False)
        canvas.text("a🎉", 10, 30, 30, Colour.GOLD)
        canvas.fill(Box(90, 90, 20, 20), Colour.RED)
        return canvas.png()

    drawn = trace(draw)
    assert len(faults(drawn)) == 3
    assert [drawn.picture.getpixel(place) for place in ((99, 99), (0, 95))] == [Colour.RED, Colour.NIGHT]
