"""Changsha's house rules."""

from engine.options import MARK_DRAWN, PIAO_PHRASES, HouseRule, MarkedDiscards

OPENINGS = (
    "four_alike",
    "no_258",
    "void_suit",
    "two_triplets",
    "three_steps",
    "three_suits",
    "golden_pair",
    "lone_five",
    "late_four_alike",
    "late_two_triplets",
)


class ChangshaOptions(MarkedDiscards, frozen=True, kw_only=True):
    seats: int = 4
    kong_tiles: int = 2
    open_flips: bool = False
    """Turned-up tiles may be claimed for melds too (全开放)."""
    birds: str = "add2"
    piao: str = "none"
    concealed: bool = False
    opening: tuple[str, ...] = OPENINGS[:4]
    dealer_bonus: bool = False
    any_pair: bool = False
    """Any pair will do on a turned-up tile, a robbed kong or the last tile (假将胡)."""
    small_self_draw_only: bool = False
    cap: int | None = None

    @property
    def bird_count(self) -> int:
        return 0 if self.birds == "none" else int(self.birds[-1])

    @property
    def birds_double(self) -> bool:
        return self.birds.startswith("double")


_BIRD_PHRASES = {
    "[扎抓]?#[个只]?鸟(加分|加一分)?": "add#",
    "[扎抓]?#[个只]?鸟[ ,]*(中鸟)?(翻倍|加倍)": "double#",
    # One bird is only ever played for doubling.
    "[扎抓]?[1一单][个只]?鸟": "double1",
    "(不[扎抓要]?|无)鸟": "none",
}
_OPENING_NAMES = "大?四喜 板板胡 缺一[色门] 六六顺 节节高 三同 金童玉女 一枝花 中途四喜 中途六六顺"
_OPENING_PHRASES = dict(zip(_OPENING_NAMES.split(), OPENINGS, strict=True)) | {"(不要|无|没有)起手胡": "none"}

HOUSE_RULES = (
    HouseRule("seats", (4, 3, 2), phrases={"#个?人(场|玩|麻将)?": "#"}),
    HouseRule("kong_tiles", (2, 4), phrases={"开?杠[翻摸补]?#[张个]": "#"}),
    HouseRule("open_flips", (False, True), phrases={"全开放": "true", "半开放": "false"}),
    HouseRule("birds", ("add2", "add4", "add6", "double1", "double2", "none"), phrases=_BIRD_PHRASES),
    HouseRule("piao", ("none", "1", "2", "3", "free"), phrases=PIAO_PHRASES),
    HouseRule("concealed", (False, True), phrases={"门清(算大胡)?": "true"}),
    HouseRule("opening", OPENINGS, many=True, phrases=_OPENING_PHRASES),
    HouseRule("dealer_bonus", (False, True), phrases={"分?庄闲": "true"}),
    HouseRule("any_pair", (False, True), phrases={"假将胡?": "true"}),
    HouseRule(
        "small_self_draw_only",
        (False, True),
        phrases={"[小平]胡(只能自摸|不能?接炮)": "true", "[小平]胡可以?接炮": "false"},
    ),
    HouseRule(
        "cap",
        (None, 12, 15, 21, 24, 28, 42, 48),
        any_number=True,
        phrases={"封顶#分?": "#", "#分?封顶": "#", "[不无]封顶": "none"},
    ),
    MARK_DRAWN,
)
