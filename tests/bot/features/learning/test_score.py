import json
from pathlib import Path

import pytest

from bot.features.learning.typed_hand import DRAWN, OWN, TypedHand
from bot.interactions.call import explain
from bot.refusal import Refusal
from bot.ui.voice import Voice
from bot.words import LANGUAGES, words_in
from data.preferences import Server, update_server
from engine.errors import EngineError
from engine.games import GAMES
from engine.settlement import net_changes

SMALL = "123m456p789s2s [555m]"
AS_GIVEN = ("birds", "jing", "followed", "buried", "previous_jing")
PLAIN = "123m456p789s23s55m"


def typed(game="changsha", hand=SMALL, *, options=None, birds=None, jing=None, others=None, **more):
    more = {"winning_tile": "2s", "as_given": {"birds": birds, "jing": jing}, **more}
    return TypedHand(game=GAMES[game], options=options or {}, hands={OWN: hand, **(others or {})}, **more)


def payments(hand):
    settled = hand.settle(words_in("en"))
    return net_changes(settled.result.payments, len(settled.situation.seats))


async def test_a_changsha_hand_is_itemised_with_a_picture(club):
    screen = await club.person("Ann").command(
        "score",
        game="changsha",
        hand=SMALL,
        winning_tile="2 bamboo",
        discarder="right",
        birds="1m 2p",
        piao="1 0 0 0",
    )
    assert "small win 1, birds +2 = 3, winner's piao +1 = 4" in screen.text
    assert "This hand **+4**, Right **−4**, Across **0**, Left **0**" in screen.text
    assert screen.is_private and len(screen.files) == 1 and "counts as fed by nobody" in screen.text


async def test_a_yongfeng_hand_is_typed_in_chinese_in_a_dm_in_text_mode(club):
    ann = club.person("安", locale="zh-CN")
    await ann.command("settings", text_mode=True)
    screen = await ann.command(
        "score",
        where="dm",
        game="yongfeng",
        hand="一二三万，４５６筒、789条 二条 四条 五万五万 红中",
        winning_tile="四条",
        jing="中",
        dealer="left",
        across="发财 （1111饼＠下家）",
    )
    assert not screen.files and "对家有 发财 / 一筒" in screen.text
    assert "本家 **+12**、下家 **−6**、对家 **+2**、上家 **−8**" in screen.text


async def test_the_servers_house_rules_apply_and_are_named(club):
    server = Server(options={"changsha": {"birds": "double1"}})
    await club.app.database.write(update_server, club.guild.id, lambda _: server)
    screen = await club.person("Ann").command(
        "score", game="changsha", hand=SMALL, winning_tile="2s", birds="9s", house_rules="seats=3"
    )
    assert "Three players; One bird" in screen.text
    assert "This hand **+8**, Right **−4**, Left **−4**" in screen.text


async def test_what_was_typed_is_quoted_as_plain_text(club):
    screen = await club.person("Ann").command("score", game="changsha", hand="<#1>x", winning_tile="2s")
    assert r"“\<\#1\>x” is not a tile" in screen.text


def recorded_cases():
    for path in sorted((Path(__file__).parents[3] / "cases").glob("*.jsonl")):
        lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        yield from (pytest.param(line, id=line["note"]) for line in lines if line["expect"]["legal"])


@pytest.mark.parametrize("line", list(recorded_cases()))
def test_every_recorded_win_can_be_told_from_a_players_own_seat(line):
    seats, count = line["seats"], len(line["seats"])
    winners = [number for number, seat in enumerate(seats) if "wins_on" in seat]
    own = (winners or [number for number, seat in enumerate(seats) if "hand" in seat])[0]
    options = line.get("options", {}) | ({"seats": count} if count < 4 else {})
    places = typed(line["rules"], options=options).places
    place = {(own + step) % count: name for step, name in enumerate(places)}
    hands = {}
    for number, seat in enumerate(seats):
        text = seat.get("hand", "") + ("" if number == own else seat.get("discards", ""))
        for feeder, name in place.items():
            text = text.replace(f"@{feeder}", f"@{name}")
        hands |= {place[number]: text} if text else {}
    hand = TypedHand(
        game=GAMES[line["rules"]],
        options=options,
        hands=hands,
        winning_tile=seats[own].get("wins_on", ""),
        discarder=place[line.get("from", own)],
        dealer=place[line.get("dealer", 0)],
        occasion=line.get("event", None if winners else DRAWN),
        piao=" ".join(str(seats[number].get("piao", 0)) for number in place),
        thrown=seats[own].get("discards", ""),
        also_won=len(winners) > 1,
        as_given={name: line[name] for name in AS_GIVEN if name in line},
        dice={place[number]: "".join(map(str, seat.get("dice", ()))) for number, seat in enumerate(seats)},
    )
    assert payments(hand) == [line["expect"]["payments"][number] for number in place]


@pytest.mark.parametrize(
    ("hand", "due"),
    [
        (typed(hand="123m456p789s22s [555m]"), [6, -2, -2, -2]),
        (typed(hand="123m456p34s22s5s [9999m]", winning_tile="1p5s", occasion="kong"), [18, -6, -6, -6]),
        (typed(piao="２"), [18, -6, -6, -6]),
        (typed(options={"piao": "1"}), [12, -4, -4, -4]),
        (typed(options={"seats": 2}, discarder="left"), [1, -1]),
        (typed("yongfeng", PLAIN, winning_tile="4s", jing="7z", occasion="first"), [60, -20, -20, -20]),
    ],
    ids=[
        "whole hand",
        "whole kong flower",
        "one piao",
        "fixed piao",
        "two seats",
        "heavenly tells the dealer",
    ],
)
def test_what_goes_without_saying(hand, due):
    assert payments(hand) == due


@pytest.mark.parametrize(
    ("hand", "sentence"),
    [
        (typed(winning_tile=""), "Which tile won?"),
        (typed(winning_tile="3s"), "This hand does not win. These tiles make no winning shape."),
        (typed(hand="123m456p789s3s [555m]", winning_tile="3s"), "a pair of 2s, 5s or 8s"),
        (typed(hand="123m456p789s33s [555m]"), "“2s” is not among its loose ones"),
        (typed(hand="123m"), "This hand has 3 tiles"),
        (typed(hand="123m456p789s2s [556m]"), "not a chow, a pung or a kong"),
        (typed(hand="123m456p789s2s [555m@bob]"), "“bob” is no seat"),
        (typed(hand="123m456p789s2s [555m@own]"), "This hand cannot have fed its own meld"),
        (typed(hand="123m456p789s2s [777z]"), "This game has no Red dragon"),
        (typed(birds="55m"), "only four copies"),
        (typed(birds="123p"), "`birds=add4`"),
        (typed(jing="5m"), "This game has no jing"),
        (typed(piao="1 2"), "or 4 in playing order"),
        (typed(piao="lots"), "“lots” is no piao"),
        (typed(occasion="rob"), "Whose kong was robbed?"),
        (typed(occasion=DRAWN), "has no winner"),
        (typed(hand="1111m", winning_tile="", occasion="deal"), "give each hand whole"),
        (typed(options={"seats": 3}, discarder="across"), "nobody sits across"),
        (typed(also_won=True, discarder="left"), "Who else won?"),
        (typed(also_won=True, others={"left": "678m123p22p13s [999s]"}), "give `discarder`"),
        (typed(also_won=True, discarder="left", others={"left": "678m123p22p13s [999s]"}), "cannot also be"),
        (typed(also_won=True, discarder="left", others={"right": "678m123p22p15s [999s]"}), "Right does not"),
        (typed(others={"left": "112233446677889p"}), "Left has 15 tiles"),
        (typed(options={"dealer_bonus": True}), "Who dealt?"),
        (typed("yongfeng", PLAIN, winning_tile="4s"), "Give `jing`"),
        (typed("yongfeng", PLAIN, winning_tile="4s", jing="7z"), "Who dealt?"),
        (typed("yongfeng", PLAIN, winning_tile="4s", jing="7z", birds="1p"), "This game has no birds"),
        (typed("yongfeng", PLAIN, winning_tile="4s", jing="7z", occasion="rob"), "no robbing a kong"),
        (typed("yongfeng", PLAIN, winning_tile="9p", jing="7z", occasion="first"), "no winning shape"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_kind_of_bad_input_has_its_sentence(hand, sentence):
    said = {}
    for language in LANGUAGES:
        say = Voice.for_everybody(language, {})
        with pytest.raises((Refusal, EngineError)) as caught:
            hand.settle(say.words)
        said[language] = explain(say, caught.value)
    assert sentence in said["en"] and said["zh-CN"] != said["en"] != said["zh-TW"]
