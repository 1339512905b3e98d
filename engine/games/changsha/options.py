"""Changsha's house rules."""

from engine.errors import Unreadable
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
from engine.pieces.tiles import Tiles

DOTS = tuple(range(9, 18))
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
    bird_points: int = 1
    bird_hits: str = "from_winner"
    birds_never_miss: bool = False
    """At a small table, birds are counted round the seats that there are (必中鸟)."""
    opening_birds: bool = False
    """Opening hands are paid with birds, by dice (起手胡抓鸟)."""
    two_suits: bool = False
    """There are no dots (缺一门)."""
    concealed_self_draw: bool = False
    """A concealed hand is big only on a self-draw (门清自摸)."""

    def __post_init__(self) -> None:
        if self.two_suits and self.seats == 4:
            raise Unreadable("two-suits-with-four")

    @property
    def left_out(self) -> Tiles:
        return DOTS if self.two_suits else ()

    @property
    def bird_count(self) -> int:
        return 0 if self.birds == "none" else int(self.birds[-1])

    def counts_concealed(self, self_drawn: bool) -> bool:
        return self.concealed or (self.concealed_self_draw and self_drawn)


_BIRDS = ("add2", "add4", "add6", "double1", "double2", "times1", "times2", "times4", "times6", "none")
_BIRD_PHRASES = {
    "[扎抓]?#[个只]?鸟([ ,]*(中鸟)?加一?分)?": "add#",
    "[扎抓]?#[个只]?鸟[ ,]*(中鸟)?翻倍": "double#",
    "[扎抓]?#[个只]?鸟[ ,]*(中鸟)?加倍": "times#",
    # One bird is only ever played for doubling.
    "[扎抓]?[1一单][个只]?鸟": "double1",
    "(不[扎抓要]?|无)鸟": "none",
}
_HIT_PHRASES = {
    "[按从]?(赢家|胡牌[人者])(起算|中鸟|[算数]鸟)": "from_winner",
    "[按从]?庄家?(起算|中鸟|[算数]鸟)": "from_dealer",
    "(159|一五九) ?中?鸟": "only_159",
}
_OPENING_NAMES = "大?四喜 板板胡 缺一色 六六顺 节节高 三同 金童玉女 一枝花 中途四喜 中途六六顺"
_OPENING_PHRASES = dict(zip(_OPENING_NAMES.split(), OPENINGS, strict=True)) | {"(不要|无|没有)起手胡": "none"}

HOUSE_RULES = (
    SEATS,
    HouseRule(
        "two_suits",
        (False, True),
        phrases={"缺一门|两门牌?|(去掉?|不要|无)[筒饼餅]子?": "true", "不缺一?门|三门牌?": "false"},
        matters=lambda options: options.seats < 4,
        omit_default=True,
    ),
    HouseRule("kong_tiles", (2, 4), phrases={"开?杠[翻摸补]?#[张个]": "#"}),
    HouseRule("open_flips", (False, True), phrases={"全开放": "true", "半开放": "false"}),
    HouseRule("birds", _BIRDS, phrases=_BIRD_PHRASES, common=True),
    HouseRule(
        "bird_points",
        (1, 2),
        phrases={"(中?[1一]|每)[个只]?鸟加?#分": "#", "鸟分#分?": "#"},
        matters=lambda options: options.birds.startswith("add"),
        omit_default=True,
    ),
    HouseRule(
        "bird_hits",
        ("from_winner", "from_dealer", "only_159"),
        phrases=_HIT_PHRASES,
        matters=lambda options: options.bird_count > 0,
        omit_default=True,
    ),
    HouseRule(
        "birds_never_miss",
        (False, True),
        phrases={"必中鸟|鸟必中|鸟不落空": "true"},
        matters=lambda options: (
            options.bird_count > 0 and options.seats < 4 and options.bird_hits != "only_159"
        ),
        omit_default=True,
    ),
    HouseRule("piao", ("none", "1", "2", "3", "free"), phrases=PIAO_PHRASES, common=True),
    HouseRule("concealed", (False, True), phrases={"门清(算大胡)?": "true"}),
    HouseRule(
        "concealed_self_draw",
        (False, True),
        phrases={"门清自摸(算大胡)?": "true"},
        matters=lambda options: not options.concealed,
        omit_default=True,
    ),
    HouseRule(
        "opening",
        OPENINGS,
        many=True,
        phrases=_OPENING_PHRASES,
        common=True,
        impossible=lambda options: ("three_suits", "golden_pair") if options.two_suits else (),
    ),
    HouseRule(
        "opening_birds",
        (False, True),
        phrases={"起手胡?[扎抓]鸟": "true", "起手胡?不[扎抓]鸟": "false"},
        matters=lambda options: options.bird_count > 0 and bool(options.opening),
        omit_default=True,
    ),
    HouseRule("dealer_bonus", (False, True), phrases={"分?庄闲": "true"}),
    HouseRule("any_pair", (False, True), phrases={"假将胡?": "true"}),
    HouseRule(
        "small_self_draw_only",
        (False, True),
        phrases={"[小平]胡(只能自摸|不能?接炮)": "true", "[小平]胡可以?接炮": "false"},
    ),
    HouseRule("cap", (None, 12, 15, 21, 24, 28, 42, 48), any_number=True, phrases=CAP_PHRASES, common=True),
    MARK_DRAWN,
)

_QUICK = {"two_suits": True, "birds_never_miss": True}
_LIVELY: dict[str, object] = {
    "birds": "times4",
    "piao": "free",
    "opening": OPENINGS,
    "opening_birds": True,
    "concealed_self_draw": True,
    "any_pair": True,
    "dealer_bonus": True,
    "cap": 42,
}
STARTING_POINTS = (
    USUAL,
    StartingPoint("quick_three", {"seats": 3, **_QUICK}, QUICK_THREE),
    StartingPoint("quick_two", {"seats": 2, **_QUICK}, QUICK_TWO),
    StartingPoint("lively", _LIVELY, LIVELY),
)
