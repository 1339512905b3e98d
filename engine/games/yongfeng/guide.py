"""Yongfeng's lesson, and the examples for its rules."""

from functools import partial

from engine.strategy.guide import Deal, Guide, Page, Topic, Turn, example

_SUITS = "123m 456m 789m 123p 456p 789p 123s 456s 789s"
_HONOURS = "1234z 765z"
_PLAIN = "123m456p789s23s99m"

_FIRST_WIN = Deal(
    name="wild-win",
    hands=("3478m2378p12689s 9s", "12m99m146p9p34s77s4z", "", ""),
    draws="3m 1z 1s 5p 3z 7s 8p 5z 1z 7z",
    turned="7z 5m",
    aim="123m 456p 777s 345s 99m",
    turns=(
        Turn("draw", "4z"),
        Turn("chow", "chow"),
        Turn("after-chow", "1p"),
        Turn("pung", "pung"),
        Turn("after-pung", "9p"),
        Turn("wild", "win"),
    ),
)
_CHONGGUAN = Deal(
    name="chongguan",
    hands=("", "5m99m12345p789s13z 1m", "", "4p"),
    draws="7z 8p 2z 5z 2m 6z 3p",
    turned="3p 9s",
    aim="123z 789s 345p 123p 99m",
    turns=(
        Turn("lower-jing", "1m"),
        Turn("honour-run", "chow"),
        Turn("keep-jing", "5m"),
        Turn("natural", "win"),
    ),
)

# Red is turned up, and seat 3 owns one Green: with no jing out, every natural hand would be a clean sweep.
_usual = partial(example, jing="7z", others={3: {"hand": "6z"}})

GUIDE = Guide(
    (Page("suits", _SUITS), Page("honours", _HONOURS), Page("goal", "123m 456p 777s 345s 99m")),
    (_FIRST_WIN, _CHONGGUAN),
    (
        Topic("tiles", tiles=f"{_SUITS} {_HONOURS}"),
        Topic("jing"),
        Topic("turns", tiles="124z 234z 765z"),
        Topic(
            "shapes",
            (
                _usual("plain", "123m456p789s2s99m7z", "4s"),
                _usual("small_pairs", "1144m3399p17s4z7z1s", "7s"),
                _usual("big_pairs", "111m33p99s44z7z [555p@0]", "3p"),
                _usual("scattered", "147m258p159s1234z", "5z"),
                _usual("seven_stars", "147m258p9s123456z", "7z"),
            ),
        ),
        Topic(
            "natural",
            (
                _usual("natural", _PLAIN, "4s"),
                _usual("jing-at-face", "123m456p23s99m567z", "4s"),
                example("clean_sweep", _PLAIN, "4s", jing="7z"),
            ),
        ),
        Topic("wild-wait", (_usual("wild_wait", "123m456p789s234s7z", "9m"),)),
        Topic(
            "discards",
            (
                _usual("natural-on-discard", _PLAIN, "4s", source=2),
                _usual("wild-on-discard", "111m33p99s44z7z [555p@0]", "3p", source=2),
            ),
        ),
        Topic(
            "payment",
            (
                _usual("kong_replacement", "123m456p23s99m [9999s]", "4s", event="kong"),
                _usual("piao", _PLAIN, "4s", piao=2, others={3: {"hand": "6z", "piao": 1}}),
            ),
        ),
        Topic(
            "jing-points",
            (
                _usual("chongguan", "77666z"),
                example("monopoly", "76z", jing="7z"),
                _usual("feeding", "7z [666z@2]"),
                example("lower_jing", "99m1m", jing="9m", event="deal", others={3: {"hand": "1m"}}),
            ),
        ),
        Topic(
            "kongs",
            (
                _usual("exposed_kong", "123m456p23s99m [9999s@2]", "4s"),
                _usual("jing_kong", "[6666z]", others={3: {"hand": "7z"}}),
                _usual("fed_jing_kong", "[6666z@2]", others={3: {"hand": "7z"}}),
            ),
        ),
        Topic(
            "first",
            (
                _usual("earthly", _PLAIN, "4s", source=0, event="first"),
                example("following", "", jing="7z", followed=True),
            ),
        ),
        Topic("match"),
    ),
    (
        Topic(
            "more-jing",
            (
                example(
                    "buried_jing",
                    "334m",
                    jing="7z",
                    buried="3m",
                    others={3: {"hand": "4m"}},
                    options={"lower_jing": "end"},
                ),
                example(
                    "song",
                    "334m",
                    jing="7z",
                    buried="3m",
                    others={3: {"hand": "4m3p"}},
                    options={"lower_jing": "song"},
                ),
                example(
                    "look_back",
                    "33m",
                    event="deal",
                    previous_jing="3m",
                    others={3: {"hand": "4m"}},
                    options={"lower_jing": "none", "look_back": True},
                ),
            ),
        ),
        Topic(
            "gentler",
            (
                _usual("pays-alone", _PLAIN, "4s", source=2, options={"discarder_pays_alone": True}),
                example("cap", _PLAIN, "4s", jing="7z", options={"cap": 20}),
            ),
        ),
        Topic(
            "small-tables",
            (
                example("three-seats", "7z [6666z@2]", jing="7z", seats=3),
                example("two-seats", _PLAIN, "4s", jing="7z", seats=2, others={0: {"hand": "6z"}}),
            ),
        ),
    ),
)
