"""A settlement says every step once."""

from bot.ui.sums import payment_lines
from bot.ui.voice import Voice
from engine.settlement import Step, pay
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
        "-# Bob: 2 × 2 + 3 × 1 = 7, chongguan 7 × 4 = **28** from each",
        "-# Cyd: 1 × 1 = **1** from each",
    ]


def test_monopoly_and_feeding_go_on_from_it():
    assert settled(fed_chongguan())[-1] == (
        "-# Bob: 2 × 2 + 3 × 1 = 7, chongguan 7 × 4 = 28, monopoly 28 × 2 = 56, "
        "feeding 56 × 3 = **168** from Ann"
    )
    assert settled(fed_chongguan(), "zh-CN")[-1].endswith("丢精包赔 56 × 3 = **168** 分，Ann 一家付")


def test_following_the_dealer_is_one_line():
    scene = Scene("yongfeng", *["1z"] * 4, turned="9m5s").play("0 1z", "1 1z", "2 1z", "3 1z")
    payments = [payment for move in scene.snapshot.story(None) for payment in move.payments]
    assert lines(payments) == ["Following the dealer", "-# Ann pays **5** to each"]


def test_two_kongs_of_one_seat_are_both_told():
    kong = [pay(payer, 0, "exposed_kong", Step("exposed_kong", "=", 1)) for payer in (1, 2, 3)]
    assert lines(kong * 2) == ["Exposed kong", *["-# Ann gets **1** from each"] * 2]
