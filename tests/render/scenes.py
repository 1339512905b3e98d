"""Views to draw: moments of real, seeded play, and the most crowded tables that there can be."""

from functools import cache
from random import Random

from msgspec.structs import replace

from bot.words import words_in
from engine.games import GAMES
from engine.model.situation import Holding, Occasion, Situation
from engine.model.view import Offer
from engine.play.match import Match
from engine.players import PLAYERS
from engine.settlement import net_changes
from engine.text.notation import parse_hand, parse_tiles
from render.parts.style import Style

NAMES = ("Plum", "Orchid", "荷花", "Peony")
HARD_NAMES = (
    "@everyone",
    "`**x**`",
    "[a](http://b)",
    "<@1>",
    "🀄🎉" * 16,
    "مرحبا بالعالم",
    "喆𠮷한",
    "W" * 32,
    "龘" * 32,
    "Z\u0351\u036b\u0343a\u0336\u0317l\u202ego\n\t",
    "𝓘𝓻𝓲𝓼 Şakayık Łąka",
    "",
)
CROWDED_NAMES = ("W" * 32, "喆𠮷한", "🀄🎉" * 16, "龘" * 32)


def style_in(language):
    return Style(words_in(language), marks=language == "en")


def moments(rules, seed, player="greedy", **options):
    """The hand before each answer and at its end. It is the same object each time."""
    random = Random(seed)
    hand = Match.start(rules, options, 1, random).deal(GAMES[rules].shuffle(random))
    return steps(hand, player, random)


def steps(hand, player, random):
    while prompts := hand.prompts:
        yield hand
        seat = next(iter(prompts))
        hand.act(seat, PLAYERS[player](hand.view(seat), random))
    yield hand


def first(rules, wanted, player="greedy", **options):
    """The first view, of the seat that is asked or else of the public, that is as wanted."""
    for seed in range(500):
        for hand in moments(rules, seed, player, **options):
            if wanted(view := hand.view(next(iter(hand.prompts), None))):
                return view
    raise LookupError("play never got there")


def midgame(rules, **options):
    def wanted(view):
        out = sum(len(seat.discards) for seat in view.seats)
        melds = [len(seat.melds) for seat in view.seats]
        return out >= 26 and sum(melds) >= 3 and view.drawn is not None and melds[view.seat] == 1

    return first(rules, wanted, **options)


def with_seats(view, *changes):
    return replace(
        view, seats=tuple(replace(seat, **change) for seat, change in zip(view.seats, changes, strict=True))
    )


def melds(text):
    return parse_hand(text)[1]


def run_of(count, kinds=27):
    return tuple(index * 7 % kinds for index in range(count))


def four_kongs():
    """With every sign that a plate can carry, five-figure scores and four turned-up tiles."""
    turned = parse_tiles("2m9p58s")
    view = with_seats(
        midgame("changsha"),
        {
            "melds": melds("[1111m@1] [999+9s@3] [8888p] [7777s@2]"),
            "discards": run_of(12) + turned,
            "locked": True,
            "piao": 3,
            "score": -99999,
        },
        {
            "melds": melds("[435m@0] [666p@2] [879m@0] [222s@3]"),
            "discards": run_of(15),
            "piao": 0,
            "score": 88888,
        },
        {
            "discards": run_of(14),
            "shown": parse_tiles("11346799m13467p"),
            "melds": (),
            "piao": 2,
            "score": 11111,
        },
        {"melds": melds("[3333p]"), "discards": run_of(13), "locked": True, "piao": 1, "score": 0},
    )
    hand = parse_tiles("5m5p")
    return replace(
        view, dealer=0, turn=None, latest=Offer(0, turned, "turned_up"), seat=0, hand=hand, drawn=hand[1]
    )


def thirty_discards():
    view = midgame("changsha", seats=2)
    lane = {"melds": melds("[1111m@1] [999+9s@1] [8888p] [7777s@1]"), "discards": run_of(30)}
    view = with_seats(view, lane, {"discards": run_of(41)})
    return replace(view, latest=Offer(0, run_of(30)[-1:], "discard"), turn=1)


def settled(rules, situation, scores, **options):
    """The end of a hand that the engine settles from this situation."""
    game = GAMES[rules]
    result = game.settle(game.read_options(options), situation)
    view = with_seats(
        midgame(rules),
        *(
            {
                "tiles": seat.tiles,
                "melds": seat.melds,
                "discards": seat.discards,
                "piao": seat.piao,
                "score": score + change,
            }
            for seat, score, change in zip(
                situation.seats, scores, net_changes(result.payments, 4), strict=True
            )
        ),
    )
    indicators = () if situation.jing is None else game.indicators((situation.jing, 0))
    wilds = tuple(tile for each in indicators if each.wild for tile in (each.main, each.side))
    return replace(
        view, result=result, dealer=situation.dealer, indicators=indicators, wilds=wilds, turn=None
    )


def holding(hand, wins_on="", discards="", piao=0):
    return Holding(
        *parse_hand(hand),
        parse_tiles(discards) if discards else (),
        piao,
        parse_tiles(wins_on) if wins_on else (),
    )


def three_winners():
    seats = (
        holding("5s [1111s@1] [9999s] [333+3s@2] [7777s@3]", piao=3),
        holding("1112345678999m", "2m5m", piao=2),
        holding("5m111144666699p", "5m", piao=1),
        holding("2m [222p@0] [888m@1] [555p@2] [8888s@0]", "2m", piao=3),
    )
    situation = Situation(seats, 1, 0, Occasion.KONG, parse_tiles("2m6s4s4m3p9p"))
    return settled(
        "changsha", situation, (-88888, 44444, 22222, 22222), birds="add6", kong_tiles=4, dealer_bonus=True
    )


def six_birds_on_one_seat():
    seats = (
        holding("2234788m345p678s", piao=3),
        holding("2223355p [777p@3] [999p@0]", "5p", piao=3),
        holding("4566m1188p34s [123s@1]", piao=1),
        holding("1379m46p2255999s"),
    )
    situation = Situation(seats, birds=parse_tiles("4s4s8s8s4m4p"))
    return settled("changsha", situation, (-12345, 37035, -12345, -12345), birds="add6")


@cache
def big_changsha_win():
    seats = (
        holding("2234788m345p678s"),
        holding("2223355p [777p@3] [999p@0]", "5p"),
        holding("4566m1188p34s [123s@1]"),
        holding("1379m46p2255999s"),
    )
    return settled("changsha", Situation(seats, birds=parse_tiles("5s2m")), (6, 3, -4, -5))


def chongguan():
    seats = (
        holding("123m4489p22s7z [1111z@2]", discards="6p", piao=1),
        holding("78m55666p34s11s66z", "2s", piao=2),
        holding("2345m123p789s4z55z"),
        holding("1147m19p558s223z7z", piao=5),
    )
    return settled("yongfeng", Situation(seats, jing=parse_tiles("5p")[0]), (12, -30, 8, 10))
