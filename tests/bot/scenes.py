"""Stacked tables at the moments that crowd a panel most, with no bot around them."""

from random import Random

from msgspec import json, msgpack

from bot.tables import lifecycle
from bot.tables.news import talk
from bot.tables.playing import moves, votes
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Pause, Seat, Table, Visitor
from bot.tables.timing import hurrying
from bot.tables.timing.waits import keep_waits
from data.preferences import Person
from engine.games import GAMES
from engine.play.match import Match
from engine.teaching.stacking import stack
from engine.text.notation import parse_tiles
from engine.text.typed_moves import parse_move

NOW = 2e9


class Scene:
    """Seat 0 deals. `draws`, `back`, `last` and `turned` stack the wall; other keywords are house rules."""

    def __init__(self, rules, *hands, names="ABCD", language="en", pace="normal", **given):
        wall = {name: parse_tiles(given.pop(name, "")) for name in ("draws", "back", "last", "turned")}
        dealt = [parse_tiles(hand) for hand in (*hands, *[""] * (4 - len(hands)))]
        table = Table(
            id=2**52, guild=1, channel=1, host=1, rules=rules, options=given, pace=pace, length=4,
            language=language, next_shuffle=msgpack.encode(stack(GAMES[rules], dealt, **wall)), opened_at=0,
            seats=[Seat(Visitor(n, name, language, Person())) for n, name in enumerate(names, 1)],
            practice=True,
        )  # fmt: skip
        seed = next(s for s in range(99) if Match.start(rules, given, 1, Random(s)).dealer == 0)
        self.random, self.snapshot = Random(seed), TableSnapshot(table, None, json.encode(table))
        self.history = []
        self.change(lifecycle.begin)

    def change(self, work):
        draft = Draft(self.snapshot, NOW, self.random)
        work(draft)
        keep_waits(draft)
        self.snapshot = TableSnapshot(draft.table, draft.hand, json.encode(draft.table))
        self.history.append(self.snapshot)
        return self

    def play(self, *taps):
        """Each is a seat and a typed move, such as `0 3m`. One that needs a second tap is left waiting."""
        for tap in taps:
            self.change(lambda draft, tap=tap: _tap(draft, int(tap[0]), tap[2:]))
        return self


def _tap(draft, number, move):
    seat, view = draft.table.seats[number], draft.hand.view(number)
    at, action = (view.number, view.prompt.number), parse_move(move, view.prompt)
    moves.play(draft, seat.user, at, action, sure=bool(seat.wait.armed))


def crowded(**alike):
    """By name: a table, and the seat whose panel is full."""

    def changsha(*hands, **given):
        return Scene("changsha", *hands, **{"opening": []} | given, **alike)

    def yongfeng(*hands, **given):
        return Scene("yongfeng", *hands, **{"turned": "6z1z"} | given, **alike)

    def voting(scene, motion, about=None):
        return scene.change(lambda draft: votes.propose(draft, draft.table.seats[3].user, motion, about))

    def marked(scene, number, **facts):
        return scene.change(lambda d: [setattr(d.table.seats[number], *fact) for fact in facts.items()])

    def reminded(scene, number):
        return scene.change(lambda draft: setattr(draft.table.seats[number].wait, "reminded", True))

    ready = "123m456p88s34s9999m"
    locked = {"back": "1p1p", "draws": "9p9p9p"}
    yield "turn", changsha("3m").play("0 3m"), 1
    yield "two kongs", changsha(ready), 0
    yield "two kongs claimed", changsha("9m", "123m456p88s34s999m").play("0 9m"), 1
    yield "three chows", changsha("3m", "1245m").play("0 3m"), 1
    yield "every claim", changsha("3m", "12333456m456p88s").play("0 3m"), 1
    yield "skipping a win", changsha("3m", "12333456m456p88s").play("0 3m", "1 chow 45m"), 1
    yield "throwing a win", changsha("123m456p88s345s999m").play("0 9m"), 0
    yield "missed win", changsha("1m", "", "23m456p789s22255s").play("0 1m", "2 pass", "2 pass"), 2
    yield "no pair", changsha("", "123m456p789s111s9m"), 1
    yield "self-draw only", changsha("", "23m456p789s22255s", small_self_draw_only=True), 1
    yield "many waits", changsha("", "2223456777m456p"), 1
    yield "locked", changsha(ready, **locked).play("0 open kong 9m"), 0
    flips = {"kong_tiles": 4, "open_flips": True, "back": "3p7p6s7m"}
    yield "four flips", changsha(ready, "12p77p45s77m", **flips).play("0 open kong 9m"), 1
    openings = ["four_alike", "no_258", "void_suit", "two_triplets"]
    yield "opening", changsha("1111333m4446679p", opening=openings), 0
    yield "openings paid", changsha("1111333m4446679p", opening=openings).play("0 declare"), 1
    yield "openings declared", changsha("1111333m4446679p", opening=openings).play("0 declare"), 0
    yield "piao", changsha(piao="free"), 0
    yield "piao to five", yongfeng(piao="free"), 0
    yield "lower jing", yongfeng("112z66z5z", "2z"), 0
    yield "throwing a jing", yongfeng("66z55z9999m").play("0 6z"), 0
    yield "wind runs", yongfeng("1z", "23411z", turned="9m9p").play("0 1z"), 1
    yield "dragon run", yongfeng("7z", "56z", turned="9m9p").play("0 7z"), 1
    yield "dragons or a win", yongfeng("1m7z", "56z123m456p789s99s", turned="5m8p").play("0 7z", "1 chow"), 1
    yield "wild wait", yongfeng("", "123m456p789s111s6z"), 1
    yield "plain with a wild", yongfeng("", "123m456p78s6z45m99s"), 1
    yield "ready discards", changsha("22234567778m456p"), 0
    yield "ready discards with a wild", yongfeng("123m456p78s6z45m99s1z"), 0
    picking = Visitor(1, "A", "en", Person(two_taps=True))
    yield "picked", marked(changsha(ready), 0, user=picking).play("0 9m"), 0
    yield "vote", voting(changsha("3m", "1245m").play("0 3m"), "end"), 1
    yield "vote on a seat", voting(marked(changsha("3m"), 2, away=True), "newcomer", 2), 0
    yield "away", marked(changsha("3m"), 2, away=True), 2
    yield "reminder", reminded(changsha("3m", "33m").play("0 3m"), 1), 1
    for why in Pause:
        yield f"paused: {why}", changsha().change(lambda draft, why=why: lifecycle.pause(draft, why)), 1
    yield "waiting", changsha(), 1
    yield "waiting for a claim", changsha("3m", "", "33m").play("0 3m"), 1

    def chatter(draft):
        for _, _, user in draft.table.people:
            talk.speak(draft, user.id, "moment")

    missed = {"timeouts": 1, "done_for": [(1, "timeout", "discard 1m")]}
    yield "talk", changsha("3m", "1245m").play("0 3m").change(chatter), 1
    yield (
        "all the news",
        marked(changsha(ready), 0, **missed).change(chatter).change(lambda draft: hurrying.hurry(draft, 2)),
        0,
    )


def chongguan(**alike):
    """Seat 1 wins with two main jing and three side, and seat 2 holds another."""
    hands = ("1z", "33444p123m78s999s", "4p")
    return Scene("yongfeng", *hands, turned="3p7z", **alike).play("0 1z", "1 win")


def fed_chongguan(**alike):
    """The dealer feeds seat 1 a pung of jing, and seat 2 then wins on its discard."""
    hands = ("4p", "3344p1z", "123m567m789s11z22z")
    scene = Scene("yongfeng", *hands, turned="3p7z", **alike)
    return scene.play("0 4p", "0 4p", "1 pung", "1 1z", "2 win")
