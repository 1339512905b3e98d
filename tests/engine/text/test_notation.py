from random import Random

import pytest

from bot.words import LANGUAGES, words_in
from engine.errors import Unreadable
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import KINDS, NAMES
from engine.text.notation import format_hand, format_tiles, parse_hand, parse_tile, parse_tiles
from tests.support.mutation import mutate

SPELLINGS = {
    "5m": "5m|5M|５ｍ|5w|5万|五萬|伍万|5 characters|🀋|5 m|five craks|5-Man|5 wan|\ufeff5m\u200b",
    "123m": "123万|一二三万|1 2 3 m|1,2,3m|1万、2万，3万|1m;2m/3m|１２３萬|1m\u30002m\n3m",
    "5p": "5筒|5饼|5餅|5 dots|5 Dot|五坨|five of circles|🀝",
    "5s": "5条|5條|5索|5 bamboo|5bam|🀔",
    "1s": "幺鸡|么雞|一条|幺条|🀐",
    "1234z": "东南西北|東風 南風 西風 北風|east, South wind, WEST north|🀀🀁🀂🀃",
    "567z": "白发中|白板 發財 红中|white green red dragon|🀆🀅🀄\ufe0f",
    "5s13z": "5s east west|5seastwest|五条东西",
    "5m5p": "五万。五筒！|“5m” '5p'|「五萬」《5桶》|0m0p|`5m` **5p**|五玩 五同|★5萬 5●（精）|(5m) [5p]|5m-5p",
    "123m456p": "1-2-3m 4–5–6p|m123p456|m123 456p|万123，筒456|1m-2m-3m 406p|1.2.3m 4.5.6p",
    "123s2z": "s123 S|123 s S|123sS",
    "111z": "EEE|e e e|<:1z:1234567890><:1z_ab12:1234567890> :1z_ab12:",
    "666777z": "GGGRRR|gggrrr|GrGrGrRedRedRed|GrGrGrRRR|gr gr G R r red",
    "34567z": "WNWhGR|W N Wh Gr Red",
    "": "| ",
}


@pytest.mark.parametrize(
    ("compact", "typed"), [(compact, typed) for compact, row in SPELLINGS.items() for typed in row.split("|")]
)
def test_what_people_type_is_read(compact, typed):
    assert format_tiles(parse_tiles(typed)) == compact


def test_the_notation_names_every_tile_in_order():
    assert parse_tiles("123456789m123456789p123456789s1234567z") == tuple(range(KINDS))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", ["tile", "tile-short"])
def test_every_label_that_players_see_is_read(language, key):
    labels = [words_in(language)(f"{key}-{name}") for name in NAMES]
    assert [parse_tile(label) for label in labels] == list(range(KINDS))
    assert parse_tiles(" ".join(labels)) == tuple(range(KINDS))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_suit_tile_is_read_as_its_button_has_it(language):
    labels = [words_in(language)(f"cell-{suit}", rank=5) for suit in "mps"]
    assert format_tiles(map(parse_tile, labels)) == "5m5p5s"


@pytest.mark.parametrize(
    ("typed", "part"),
    [
        ("123m 45X 6p", "45X"),
        ("123m45", "45"),
        ("5 south", "5 south"),
        ("2 west", "2 west"),
        ("10m", "10m"),
        ("0z", "0z"),
        ("5 pins", "5 pins"),
        ("1m-9m", "1m-9m"),
        ("1~9万", "1~9万"),
        ("1m 8z", "8z"),
        ("1-3m", "1-3m"),
        ("5t", "5t"),
        ("redish", "redish"),
        ("五万 十万", "十万"),
        ("５ｘ", "５ｘ"),
        ("1m [123m", "[123m"),
        ("[555m@x]", "[555m@x]"),
        ("1m \x1b[2J", "\ufffd[2J"),
        ("x" * 900, "x" * 40 + "…"),
    ],
)
def test_the_part_not_understood_is_quoted_as_it_was_typed(typed, part):
    with pytest.raises(Unreadable) as refusal:
        parse_hand(typed)
    assert (refusal.value.code, refusal.value.details) == ("not-a-tile", {"part": part})


@pytest.mark.parametrize(
    ("text", "kind", "tiles", "source"),
    [
        ("[435m@0]", MeldKind.CHOW, "435m", 0),
        ("[413z@1]", MeldKind.CHOW, "413z", 1),
        ("[756z@1]", MeldKind.CHOW, "756z", 1),
        ("[555m@2]", MeldKind.PUNG, "555m", 2),
        ("[555m]", MeldKind.PUNG, "555m", None),
        ("[5555m@2]", MeldKind.CLAIMED_KONG, "5555m", 2),
        ("[555+5m@2]", MeldKind.ADDED_KONG, "5555m", 2),
        ("[5555m]", MeldKind.CONCEALED_KONG, "5555m", None),
    ],
)
def test_each_kind_of_meld_is_read_and_written(text, kind, tiles, source):
    meld = Meld(kind, parse_tiles(tiles), source)
    assert parse_hand(text) == ((), (meld,))
    assert format_hand((), [meld]) == text


def test_melds_are_read_from_a_chinese_keyboard():
    typed = "二条【四五三万＠０】，（中中中＋中 @ 2）二条"
    assert format_hand(*parse_hand(typed)) == "22s [435m@0] [777+7z@2]"


@pytest.mark.parametrize(
    ("typed", "hand"),
    [
        ("1m 碰(222条)", "1m [222s]"),
        ("碰二条 三条 吃345万 6万", "3s6m [222s] [345m]"),
        ("碰东东东东", "1z [111z]"),
        ("Chow 3 chr 4 chr 5 chr, pung of 5 dots", "[345m] [555p]"),
        ("暗杠九筒 明杠(1111万) 补杠 中 点杠[2万@1]", "[9999p] [111+1m] [777+7z] [2222m@1]"),
        ("concealed kong of East wind", "[1111z]"),
        ("[777s@left] （2222万＠对家）", "[777s@3] [2222m@2]"),
    ],
)
def test_a_meld_may_be_named_and_its_feeder_may_be_a_place(typed, hand):
    assert format_hand(*parse_hand(typed, ["own", "right", "across", "left"].index)) == hand


@pytest.mark.parametrize("typed", ["碰(234条)", "chow 555m", "kong 555m", "pung", "碰 55m"])
def test_a_meld_that_is_not_what_it_is_called_is_refused(typed):
    with pytest.raises(Unreadable, match="not-a-set"):
        parse_hand(typed)


def test_a_kong_that_the_viewer_cannot_see_is_written_without_tiles():
    assert format_hand((), [Meld(MeldKind.CONCEALED_KONG, ())]) == "[????]"


@pytest.mark.parametrize(
    "meld", ["[]", "[55m]", "[124m@0]", "[89m1p]", "[345z]", "[112z]", "[55555m]", "[55+5m]", "[12+3m]"]
)
def test_a_meld_that_is_no_set_is_refused(meld):
    with pytest.raises(Unreadable, match="not-a-set"):
        parse_hand(f"11m {meld}")


def test_one_tile_means_one():
    with pytest.raises(Unreadable, match="not-one-tile"):
        parse_tile("55m")


def test_text_past_the_limit_is_refused():
    assert len(parse_tiles("1m" * 500)) == 500
    with pytest.raises(Unreadable, match="text-too-long"):
        parse_tiles("1m" * 500 + " ")


def test_mutated_text_gives_a_hand_that_reads_back_or_a_message():
    random = Random(1)
    seeds = ["123m456p789s2s [555m@0]", "[435m@0] [555+5m@2] [5555m]", *SPELLINGS.values()]
    read = 0
    for _ in range(4000):
        try:
            hand = parse_hand(mutate(random.choice(seeds), random))
        except Unreadable as refusal:
            assert all(words_in(language).error(refusal).encode() for language in LANGUAGES)
        else:
            assert parse_hand(format_hand(*hand)) == hand
            read += 1
    assert 100 < read < 3900
