"""The options of one `/mahjong score`. While a question about them is open, its message holds them.

So nothing is stored, and the question can be answered after a restart.
"""

import re

from msgspec import Struct, ValidationError, convert, to_builtins

from bot.features.learning.typed_hand import OWN
from bot.refusal import Refusal

_BLOCK = re.compile(r"^```\n(.*)\n```$", re.DOTALL)
# No code block ends at backticks with an invisible space between them.
_BACKTICK = "`\u200b"


def by_place(taps: str) -> dict[str, str]:
    """Joins what was tapped for each place: `own=1 left=3 own=2` gives `12` and `3`."""
    joined: dict[str, str] = {}
    for place, _, value in (tap.partition("=") for tap in taps.split()):
        joined[place] = joined.get(place, "") + value
    return joined


class ScoreRequest(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str
    hand: str
    winning_tile: str | None = None
    discarder: str = OWN
    dealer: str | None = None
    birds: str | None = None
    jing: str | None = None
    occasion: str | None = None
    piao: str | None = None
    house_rules: str | None = None
    right: str | None = None
    across: str | None = None
    left: str | None = None
    thrown: str | None = None
    also_won: bool = False
    followed: bool = False
    buried: str | None = None
    previous_jing: str | None = None
    dice: str = ""
    also_owned: str = ""
    """These four are only ever answers. The last two are words such as `right=5`, one for each tap."""

    def as_block(self) -> str:
        lines = [" ".join(f"{name}: {value}".split()) for name, value in to_builtins(self).items()]
        return "\n".join(["```", *(line.replace("`", _BACKTICK) for line in lines), "```"])

    @classmethod
    def from_block(cls, text: str) -> "ScoreRequest":
        if not (found := _BLOCK.match(text)):
            raise Refusal("unknown-button")
        lines = [line.partition(":") for line in found[1].replace(_BACKTICK, "`").split("\n")]
        try:
            return convert({name: value.strip() for name, _, value in lines}, cls, strict=False)
        except ValidationError:
            raise Refusal("unknown-button") from None
