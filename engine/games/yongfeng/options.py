"""Yongfeng's house rules."""

from msgspec import structs

from engine.options import (
    CAP_PHRASES,
    LIVELY,
    MARK_DRAWN,
    PIAO_PHRASES,
    QUICK_THREE,
    QUICK_TWO,
    SEATS,
    USUAL,
    HouseRule,
    MarkedDiscards,
    StartingPoint,
)


class YongfengOptions(MarkedDiscards, frozen=True, kw_only=True):
    piao: str = "none"
    wild_wait_stacks: bool = True
    all_pay_bonus: bool = False
    sweep_doubles_bonus: bool = True
    seats: int = 4
    lower_jing: str = "deal"
    look_back: bool = False
    """The previous hand's upper tile scores again at the deal (回头一笑)."""
    discarder_pays_alone: bool = False
    cap: int | None = None

    @property
    def buries(self) -> bool:
        """Whether the lower tile stays secret, and scores when the hand ends (埋地雷, 同一首歌)."""
        return self.lower_jing in ("end", "song")


_LOWER_PHRASES = {
    "(有|带|翻|开局翻?)下精|上下翻精?": "deal",
    "(无|没有?|不[要带算翻])下精": "none",
    "(上下翻)?埋地?雷": "end",
    "同一首歌": "song",
}

HOUSE_RULES = (
    structs.replace(SEATS, omit_default=True),
    HouseRule(
        "lower_jing", ("deal", "none", "end", "song"), phrases=_LOWER_PHRASES, common=True, omit_default=True
    ),
    HouseRule("look_back", (False, True), phrases={"回头一?笑": "true"}, common=True, omit_default=True),
    HouseRule("piao", ("none", "free"), phrases=PIAO_PHRASES | {"带?[飘漂]分?": "free"}, common=True),
    HouseRule(
        "cap",
        (None, 20, 30, 40, 50, 60, 100),
        any_number=True,
        phrases=CAP_PHRASES,
        common=True,
        omit_default=True,
    ),
    HouseRule(
        "discarder_pays_alone",
        (False, True),
        phrases={
            "[放点]炮(的人|者)?([一1][家人]|单独|独)?[付给出赔]": "true",
            "([放点]炮)?[三各]家都?[付给出]": "false",
        },
        matters=lambda options: options.seats > 2,
        omit_default=True,
    ),
    HouseRule(
        "wild_wait_stacks",
        (True, False),
        phrases={"精[钓吊](算|加|叠加)自摸": "true", "精[钓吊]不再?(算|加|叠加)自摸": "false"},
    ),
    HouseRule(
        "all_pay_bonus",
        (False, True),
        phrases={
            "无精(加分)?[三各]家都?[付给出]": "true",
            "无精(加分)?[放点]炮的?人?[付给出]": "false",
            "无精抓炮, ?加的 ?5 ?分[三各]家都付": "true",
            "无精抓炮, ?加的 ?5 ?分只由放炮的人付": "false",
        },
        matters=lambda options: options.seats > 2 and not options.discarder_pays_alone,
    ),
    HouseRule(
        "sweep_doubles_bonus",
        (True, False),
        phrases={"霸胡(加分|[5五]分)也?翻倍?": "true", "霸胡(加分|[5五]分)不翻倍?": "false"},
    ),
    MARK_DRAWN,
)

STARTING_POINTS = (
    USUAL,
    StartingPoint("quick_three", {"seats": 3, "lower_jing": "none"}, QUICK_THREE),
    StartingPoint("quick_two", {"seats": 2, "lower_jing": "none"}, QUICK_TWO),
    StartingPoint("lively", {"lower_jing": "song", "look_back": True, "piao": "free"}, LIVELY),
)
