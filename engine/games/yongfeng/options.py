"""Yongfeng's house rules."""

from engine.options import HouseRule, Options


class YongfengOptions(Options, frozen=True, kw_only=True):
    piao: str = "none"
    wild_wait_stacks: bool = True
    all_pay_bonus: bool = False
    sweep_doubles_bonus: bool = True


HOUSE_RULES = (
    HouseRule("piao", ("none", "free")),
    HouseRule("wild_wait_stacks", (True, False)),
    HouseRule("all_pay_bonus", (False, True)),
    HouseRule("sweep_doubles_bonus", (True, False)),
)
