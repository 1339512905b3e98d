import json
from importlib import resources
from random import Random

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor
from fontTools.ttLib import TTFont

from bot.words import LANGUAGES
from render.raster.text import COVERAGE, FONT, legible, lettering, measure, squeeze
from tests.render.scenes import HARD_NAMES


@pytest.fixture(scope="module")
def glyphs():
    with TTFont(FONT, lazy=True) as font:
        return set(map(chr, font.getBestCmap()))


class Characters(Visitor):
    def __init__(self):
        self.found = set()

    def visit_TextElement(self, element):
        self.found |= set(element.value)

    def visit_StringLiteral(self, literal):
        self.found |= set(literal.parse()["value"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_word_that_a_picture_may_use(language, glyphs):
    characters = Characters()
    for file in (resources.files("bot") / "locales" / language).iterdir():
        for entry in parse(file.read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Message) and entry.id.name.startswith(("picture-", "item-", "game-")):
                characters.visit(entry)
    assert len(characters.found) > 40
    assert characters.found <= glyphs


def test_the_list_of_what_can_be_drawn_is_the_fonts_own(glyphs):
    runs = json.loads(COVERAGE.read_text(encoding="utf-8"))
    assert {chr(code) for first, last in runs for code in range(first, last + 1)} == glyphs


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@everyone"),
        ("`**x**`", "`**x**`"),
        ("喆𠮷한", "喆𠮷한"),
        ("𝓘𝓻𝓲𝓼 Łąka", "Iris Laka"),
        ("🌸 Lily 🌸", "Lily"),
        ("two\nlines", "two lines"),
        ("🀄🎉", "mahjong tada"),
        ("محمد", "mhmd"),
        ("สมชาย", "smchay"),
        ("Əli", "Eli"),
        ("ꜱᴍᴀʟʟ ᴄᴀᴘꜱ", "small caps"),
        ("🅻🅸🅻🆈 ⓛⓘ", "LILY li"),
        ("Z\u0351\u036ba", "Za"),
        ("\u3164", "Seat 1"),
        ("\u200b\u202e", "Seat 1"),
        ("1234", "1234"),
    ],
)
def test_a_name_keeps_what_can_be_drawn_and_spells_the_rest_in_latin(name, shown):
    assert legible(name, "Seat 1") == shown


def test_any_name_fits_its_room_with_no_empty_box():
    random = Random(0)
    made_up = [
        "".join(
            chr(random.randrange(random.choice((0x80, 0x3000, 0x30000)))) for _ in range(random.randrange(33))
        )
        for _ in range(100)
    ]
    for name in (*HARD_NAMES, *made_up):
        room = random.randint(60, 400)
        text, size = squeeze(legible(name, "Seat 1"), 32, room)
        assert 0 < measure(text, size) <= room
        assert lettering("🎉", size).tobytes() not in [lettering(one, size).tobytes() for one in text]
