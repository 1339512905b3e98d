"""Changsha's lesson, and the examples for its rules."""

from engine.strategy.guide import Deal, Guide, Page, Topic, Turn, example

_SUITS = "123m 456m 789m 123p 456p 789p 123s 456s 789s"
_SMALL = "123m456p34s55m [777s@3]"
_CONCEALED = "123m456p34777s55m"

_FIRST_WIN = Deal(
    name="small-win",
    hands=("3478m2378p12689s 9s", "12m55m9m146p9p34s77s", "", ""),
    draws="3m 8m 1s 5p 7m 7s 8p 5s",
    options={"birds": "none"},
    aim="123m 456p 777s 345s 55m",
    turns=(
        Turn("draw", "9m"),
        Turn("chow", "chow"),
        Turn("after-chow", "1p"),
        Turn("pung", "pung"),
        Turn("after-pung", "9p"),
        Turn("win", "win"),
    ),
)
_KONG_FLOWER = Deal(
    name="birds",
    hands=("", "33m999m456p9p123s8s 8s", "", ""),
    draws="8s 1p 7m 9m 1m 6s",
    back="3m 7p",
    aim="9999m 456p 123s 333m 88s",
    turns=(
        Turn("generals", "9p"),
        Turn("wrong-pair", "pass"),
        Turn("open-kong", "open kong"),
        Turn("flower", "win"),
    ),
)

GUIDE = Guide(
    (Page("suits", _SUITS), Page("goal", "123m 456p 777s 345s 55m")),
    (_FIRST_WIN, _KONG_FLOWER),
    (
        Topic("tiles", tiles=_SUITS),
        Topic("turns"),
        Topic(
            "winning",
            (example("small_win", _SMALL, "5s", source=2), example("small_self_draw", _SMALL, "5s")),
        ),
        Topic(
            "shapes",
            (
                example("all_pungs", "111m333p9s [777s@3] [444m@0]", "9s", source=2),
                example("full_flush", "1232345679p [888p@2]", "9p", source=2),
                example("all_258", "22558m2558p2588s", "8p", source=2),
                example("seven_pairs", "1144m3399p1177s6s", "6s", source=2),
                example("luxury", "1111m3399p1177s6s", "6s", source=2),
                example("all_melded", "9p [123m@0] [555p@2] [345s@0] [777s@3]", "9p", source=2),
            ),
        ),
        Topic("kongs"),
        Topic(
            "open-kong",
            (
                example("kong_flower", "123m456p34s88s [9999m]", "5s1p", event="kong"),
                example("two-flowers", "123m456p34s88s [9999m]", "2s5s", event="kong"),
                example("kong_shot", _SMALL, "5s1p", source=2, event="kong"),
            ),
        ),
        Topic("last-tile", (example("last_tile", _SMALL, "2s", event="last"),)),
        Topic(
            "events",
            (
                example("robbed_kong", _SMALL, "2s", source=3, event="rob"),
                example("earthly", _CONCEALED, "5s", source=0, event="first"),
                example("stacked", "111m333p9s [777s@3] [4444m]", "9s1p", event="kong"),
            ),
        ),
        Topic(
            "payment",
            (
                example(
                    "every-step",
                    "1122334466779m",
                    "9m",
                    piao=1,
                    others={2: {"piao": 2}},
                    birds="5p2s",
                    options={"dealer_bonus": True, "birds": "double2", "cap": 42, "piao": "free"},
                ),
            ),
        ),
        Topic(
            "birds",
            (
                example("birds-add", _SMALL, "5s", birds="1m6s"),
                example("birds-double", _SMALL, "5s", source=2, birds="9p2m", options={"birds": "double2"}),
                example(
                    "two-winners",
                    _SMALL,
                    "5s",
                    source=0,
                    others={2: {"hand": "678m123p22p46s [999s@3]", "wins_on": "5s"}},
                    birds="1p3m",
                ),
            ),
        ),
        Topic(
            "openings",
            (
                example("four_alike", "1111m58m2479p368s", event="deal"),
                example("two-openings", "1334679m134679p", event="deal"),
            ),
        ),
        Topic("more-openings"),
        Topic("match"),
    ),
    (
        Topic(
            "more-birds",
            (
                example("birds-times", _SMALL, "5s", birds="1m5p2s4m", options={"birds": "times4"}),
                example("bird-points", _SMALL, "5s", birds="1m6s", options={"bird_points": 2}),
                example("from-dealer", _SMALL, "5s", birds="1m3s", options={"bird_hits": "from_dealer"}),
                example("only-159", _SMALL, "5s", birds="1m6s", options={"bird_hits": "only_159"}),
                example(
                    "opening-birds",
                    "1111m58m2479p368s",
                    event="deal",
                    dice=(1, 2),
                    options={"opening_birds": True},
                ),
            ),
        ),
        Topic(
            "small-tables",
            (
                example(
                    "never-miss",
                    "123m456p34s55m [777s@2]",
                    "5s",
                    seats=3,
                    birds="4m8s",
                    options={"birds_never_miss": True},
                ),
                example("two-suits", "1123345567899m", event="deal", seats=3, options={"two_suits": True}),
            ),
        ),
        Topic(
            "concealed",
            (
                example("concealed-drawn", _CONCEALED, "5s", options={"concealed_self_draw": True}),
                example("concealed-fed", _CONCEALED, "5s", source=2, options={"concealed_self_draw": True}),
            ),
        ),
    ),
)
