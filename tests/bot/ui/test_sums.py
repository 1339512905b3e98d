"""A settlement says every step once."""

import json
from pathlib import Path

import pytest

from bot.cli.itemised import itemise
from bot.ui.sums import payment_lines
from bot.ui.voice import Voice
from engine.errors import EngineError
from engine.records.situation_line import settle_line
from engine.settlement import Result, Step, pay
from render.parts.ledger import entries
from tests.bot.scenes import Scene, chongguan, fed_chongguan

NAMES = ["Ann", "Bob", "Cyd", "Dee"]


def lines(payments, tallies=(), language="en"):
    return payment_lines(Voice.for_everybody(language, {}), payments, tallies, NAMES)


def settled(scene, language="en"):
    result = scene.snapshot.hand.result
    return lines(result.payments, result.tallies, language)


def test_chongguan_is_one_sum_from_the_tiles_to_the_amount():
    assert settled(chongguan())[-3:] == [
        "Upper jing",
        "-# Bob gets **28** from each: 2 main × 2 + 3 side × 1 = 7, chongguan ×4 = 28",
        "-# Cyd gets **1** from each: 1 side × 1 = 1",
    ]


def test_monopoly_and_feeding_go_on_from_it():
    assert settled(fed_chongguan())[-1] == (
        "-# Bob gets **168** from Ann: 2 main × 2 + 3 side × 1 = 7, chongguan ×4 = 28, monopoly ×2 = 56, "
        "feeding ×3 = 168"
    )
    assert settled(fed_chongguan(), "zh-CN")[-1].count("2 张正精 × 2 + 3 张副精 × 1 = 7，冲关 ×4 = 28") == 1


def test_following_the_dealer_is_one_line():
    scene = Scene("yongfeng", *["1z"] * 4, turned="9m5s").play("0 1z", "1 1z", "2 1z", "3 1z")
    payments = [payment for move in scene.snapshot.story(None) for payment in move.payments]
    assert lines(payments) == ["Following the dealer", "-# Ann pays **5** to each"]


def test_two_kongs_of_one_seat_are_both_told():
    kong = [pay(payer, 0, "exposed_kong", Step("exposed_kong", "=", 1)) for payer in (1, 2, 3)]
    assert lines(kong * 2) == ["Exposed kong", *["-# Ann gets **1** from each"] * 2]
    drawn = entries(Result((), (), (), tuple(kong * 2)), Voice.for_everybody("en", {}), 900)
    assert [entry.payers for entry in drawn] == [(1, 2, 3)] * 2


@pytest.mark.parametrize("game", ["changsha", "yongfeng", "house-rules"])
def test_the_picture_the_message_and_the_command_line_write_each_sum_alike(game):
    say, compared = Voice.for_everybody("en", {}), 0
    for line in (Path(__file__).parents[2] / "cases" / f"{game}.jsonl").read_bytes().splitlines():
        try:
            case = settle_line(json.loads(line))
        except EngineError:
            continue
        names = NAMES[: len(case.situation.seats)]
        message = "\n".join(payment_lines(say, case.result.payments, case.result.tallies, names))
        for entry in entries(case.result, say, 900):
            if drawn := " ".join(entry.lines).strip():
                assert f": {drawn}" in message and f"({drawn})" in itemise(case, say.words)
                assert drawn.split()[-1] == entry.amount.split()[0]
                compared += 1
    assert compared > 30
