"""House rules."""

import re
from collections.abc import Callable
from typing import Any, TypeAlias

from msgspec import Struct

from engine.errors import Unreadable
from engine.pieces.tiles import Tiles
from engine.text.spellings import quote

Value: TypeAlias = str | int | bool | None

PIAO_PHRASES = {
    "(固?定)?[飘漂]#分?": "#",
    "[不无][飘漂]分?|[飘漂] ?0分?": "none",
    "(自由|自?选|自由选|可)[飘漂]分?": "free",
}
CAP_PHRASES = {"封顶#分?": "#", "#分?封顶": "#", "[不无]封顶": "none"}


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One table's house rules. Each game subclasses this, and refuses contradictions in `__post_init__`."""

    @property
    def left_out(self) -> Tiles:
        """The kinds of the game's tiles that this table plays without."""
        return ()


class MarkedDiscards(Options, frozen=True, kw_only=True):
    """For a game that offers the house rule `mark_drawn`."""

    mark_drawn: bool = False
    """Everybody is told which discards were the tile just drawn (摸打)."""


class HouseRule(Struct, frozen=True):
    """An option as a menu offers it."""

    name: str
    values: tuple[Value, ...]
    many: bool = False
    """Any number of the values may be chosen at once."""
    any_number: bool = False
    """Any whole number from 1 is allowed too; the values are only the usual ones."""
    phrases: dict[str, str] = {}
    """How players say it: from a pattern in simplified Chinese to the value. In both, # stands for a number.

    A phrase for `true`, or for one of `many`, may be typed with a word such as 不要 before it.
    """
    common: bool = False
    """One of the few that most tables set."""
    matters: Callable[[Any], bool] = lambda options: True
    """Whether it has any effect beside the other options. One that has none is accepted, but not shown."""
    impossible: Callable[[Any], tuple[Value, ...]] = lambda options: ()
    """The values that cannot occur beside the other options. They too are accepted, but not shown."""
    omit_default: bool = False
    """Stored tables and records name it only when it is changed, so its default is fixed for good."""

    def read(self, value: object) -> Value | tuple[Value, ...]:
        """Checks a JSON-like value. Raises Unreadable."""
        if not self.many:
            return self._read_one(value)
        if not isinstance(value, list | tuple):
            raise Unreadable("option-needs-list", option=self.name)
        chosen = [self._read_one(item) for item in value]
        return tuple(item for item in self.values if item in chosen)

    def parse(self, text: str) -> object:
        """A typed value, such as `add4`, `none` or `no_258+lone_five`, as a JSON-like one."""
        if not self.many:
            return self._parse_one(text)
        return [self._parse_one(word) for word in re.findall(r"[^\s+,]+", text) if word.lower() != "none"]

    def _read_one(self, value: object) -> Value:
        for allowed in self.values:
            # The types must agree too, since True == 1.
            if type(value) is type(allowed) and value == allowed:
                return allowed
        if self.any_number and type(value) is int and value >= 1:
            return value
        raise self._refusal(repr(value))

    def _parse_one(self, text: str) -> Value:
        for allowed in self.values:
            if text.lower() == str(allowed).lower():
                return allowed
        if self.any_number and re.fullmatch(r"[1-9][0-9]{0,17}", text):
            return int(text)
        raise self._refusal(repr(text))

    def _refusal(self, given: str) -> Unreadable:
        return Unreadable(
            "bad-option-number" if self.any_number else "bad-option",
            option=self.name,
            part=quote(given),
            choices=", ".join(str(value).lower() for value in self.values),
        )


class StartingPoint(Struct, frozen=True):
    """A named set of house rules, from which a table changes what it likes."""

    name: str
    options: dict[str, object]
    """Those that differ from the defaults, as JSON-like values."""
    phrases: str
    """How players say it besides its name: a pattern in lower case and simplified Chinese."""


USUAL = StartingPoint("usual", {}, "usual rules|(常规|默认|预设|一般)(玩法|规则)?")
QUICK_THREE = "quick (game for )?three|[3三]人快打"
QUICK_TWO = "quick (game for )?two|[2二两]人快打"
LIVELY = "lively game|热闹(玩法|场)?"

MARK_DRAWN = HouseRule(
    "mark_drawn",
    (False, True),
    phrases={"[标標]出?摸[打切]": "true", "不[标標]出?摸[打切]": "false"},
    omit_default=True,
)
SEATS = HouseRule("seats", (4, 3, 2), phrases={"#个?人(场|桌|玩|麻将)?": "#"}, common=True)
