"""Changsha's house rules."""

from engine.options import HouseRule, Options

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


class ChangshaOptions(Options, frozen=True, kw_only=True):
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


HOUSE_RULES = (
    HouseRule("seats", (4, 3, 2)),
    HouseRule("kong_tiles", (2, 4)),
    HouseRule("open_flips", (False, True)),
    HouseRule("birds", ("add2", "add4", "add6", "double1", "double2", "none")),
    HouseRule("piao", ("none", "1", "2", "3", "free")),
    HouseRule("concealed", (False, True)),
    HouseRule("opening", OPENINGS, many=True),
    HouseRule("dealer_bonus", (False, True)),
    HouseRule("any_pair", (False, True)),
    HouseRule("small_self_draw_only", (False, True)),
    HouseRule("cap", (None, 12, 15, 21, 24, 28, 42, 48), any_number=True),
)
