"""Yongfeng's house rules."""

from engine.options import MARK_DRAWN, PIAO_PHRASES, HouseRule, MarkedDiscards


class YongfengOptions(MarkedDiscards, frozen=True, kw_only=True):
    piao: str = "none"
    wild_wait_stacks: bool = True
    all_pay_bonus: bool = False
    sweep_doubles_bonus: bool = True


HOUSE_RULES = (
    HouseRule("piao", ("none", "free"), phrases=PIAO_PHRASES | {"带?[飘漂]分?": "free"}),
    HouseRule(
        "wild_wait_stacks",
        (True, False),
        phrases={"精[钓吊](算|加|叠加)自摸": "true", "精[钓吊]不再?(算|加|叠加)自摸": "false"},
    ),
    HouseRule(
        "all_pay_bonus",
        (False, True),
        phrases={"(无精(加分)?)?三家都?[付给出]": "true", "(无精(加分)?)?[放点]炮的?人?[付给出]": "false"},
    ),
    HouseRule(
        "sweep_doubles_bonus",
        (True, False),
        phrases={"霸胡(加分|[5五]分)也?翻倍?": "true", "霸胡(加分|[5五]分)不翻倍?": "false"},
    ),
    MARK_DRAWN,
)
