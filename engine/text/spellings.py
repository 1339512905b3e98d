"""The ways that people write tiles. Everything here is in the form that `fold` gives."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from engine.errors import Unreadable
from engine.pieces.tiles import FIRST_HONOUR, NAMES

T = TypeVar("T")

MAX_TEXT = 1000
GAP = r"[\s,、;/|·]"
"""What may stand between two tiles."""
_ALIKE = {"【": "[", "】": "]", "〔": "[", "〕": "]", "(": "[", ")": "]"}
_ALIKE |= dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", " ")


def fold(text: str) -> str:
    """Lower case and half width, a character for a character, so that a message can quote the original."""
    if len(text) > MAX_TEXT:
        raise Unreadable("text-too-long", limit=MAX_TEXT)
    return "".join(map(_fold_character, text))


def _fold_character(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character).lower()
    return _ALIKE.get(plain, plain) if len(plain) == 1 else character


def quote(text: str, most: int = 40) -> str:
    """A short piece of input, fit to stand in a one-line message."""
    text = "".join(c if c.isprintable() else "\ufffd" for c in " ".join(text[:MAX_TEXT].split()))
    return text if len(text) <= most else text[:most] + "…"


def by_spelling(rows: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in rows.items() for word in words.split()}


def any_of(words: Iterable[str]) -> str:
    """A pattern that tries the longest word first."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


RANKS = by_spelling(
    {
        1: "1 一 壹 幺 么 one",
        2: "2 二 贰 貳 两 兩 two",
        3: "3 三 叁 叄 參 three",
        4: "4 四 肆 four",
        5: "5 五 伍 five",
        6: "6 六 陆 陸 six",
        7: "7 七 柒 seven",
        8: "8 八 捌 eight",
        9: "9 九 玖 nine",
    }
)

# A lone b, c or t is left out: each begins the names of two suits.
SUIT_WORDS = by_spelling(
    {
        "m": "m w 万 萬 万子 萬子 man manzu wan character characters char chars chr crak craks crack cracks",
        "p": "p 筒 饼 餅 坨 砣 筒子 饼子 餅子 pin pinzu tong bing dot dots circle circles coin coins ●",
        "s": "s 条 條 索 条子 條子 索子 sou souzu suo tiao bamboo bamboos bam bams stick sticks ‖",
        "z": "z",
    }
)

_NAMED = {
    "1z": "东 東 东风 東風 east dong",
    "2z": "南 南风 南風 south nan",
    "3z": "西 西风 西風 west xi",
    "4z": "北 北风 北風 north bei",
    "5z": "白 白板 白皮 white bai baiban haku",
    "6z": "发 發 発 发财 發財 青发 青發 绿发 綠發 green fa facai hatsu",
    "7z": "中 红中 紅中 red zhong hongzhong chun",
    "1s": "幺鸡 幺雞 幺鷄 么鸡 么雞 小鸡 小雞 yaoji",
    "1p": "大饼 大餅",
}
# Unicode's tiles run winds, Red, Green, White, characters, bamboo, dots.
_PICTURED = (*range(FIRST_HONOUR, 31), 33, 32, 31, *range(9), *range(18, 27), *range(9, 18))

TILE_WORDS = {word: NAMES.index(name) for word, name in by_spelling(_NAMED).items()}
TILE_WORDS |= {chr(0x1F000 + place): tile for place, tile in enumerate(_PICTURED)}
