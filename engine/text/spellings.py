"""The ways that people write tiles. Everything here is in the form that `fold` gives."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from engine.errors import Unreadable
from engine.pieces.melds import MeldKind
from engine.pieces.tiles import FIRST_HONOUR, NAMES

T = TypeVar("T")

MAX_TEXT = 1000
GAP = r"""[\s,、;/|·.。!?:…'"“”‘’「」『』《》`*_~★☆-]"""
"""What may stand around tiles: spaces, punctuation, quotes, and the star that marks a wild."""
_ALIKE = {"【": "[", "】": "]", "〔": "[", "〕": "]", "(": "[", ")": "]"}
_ALIKE |= dict.fromkeys("‐–—−", "-")
_ALIKE |= dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", " ")
_SIMPLIFIED = str.maketrans(
    "兩個場張開槓鳥紮飄頂門莊閒閑將砲順節無沒帶選釣疊計設點時鐘週禮後這號們過間從隻給頭單補賠規則對戰熱鬧輕鬆獨認預數贏迴槍",
    "两个场张开杠鸟扎飘顶门庄闲闲将炮顺节无没带选钓叠计设点时钟周礼后这号们过间从只给头单补赔规则对战热闹轻松独认预数赢回炮",
)


def fold(text: str) -> str:
    """Lower case and half width, a character for a character, so that a message can quote the original."""
    if len(text) > MAX_TEXT:
        raise Unreadable("text-too-long", limit=MAX_TEXT)
    return "".join(map(_fold_character, text))


def _fold_character(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character).lower()
    return _ALIKE.get(plain, plain) if len(plain) == 1 else character


def simplified(folded: str) -> str:
    """With the traditional characters of house rules and times as simplified ones."""
    return folded.translate(_SIMPLIFIED)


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
# Among the Chinese words are those that a pinyin keyboard offers in their place.
SUIT_WORDS = by_spelling(
    {
        "m": "m w 万 萬 万子 萬子 完 玩 晚 腕 man manzu wan "
        "character characters char chars chr crak craks crack cracks",
        "p": "p 筒 饼 餅 坨 砣 筒子 饼子 餅子 桶 同 铜 銅 通 丙 "
        "pin pinzu tong bing dot dots circle circles coin coins ●",
        "s": "s 条 條 索 条子 條子 索子 调 調 跳 锁 鎖 梭 "
        "sou souzu suo tiao bamboo bamboos bam bams stick sticks ‖",
        "z": "z",
    }
)

_NAMED = {
    "1z": "东 東 东风 東風 east dong",
    "2z": "南 南风 南風 south nan",
    "3z": "西 西风 西風 west xi",
    "4z": "北 北风 北風 north bei",
    "5z": "白 白板 白版 白皮 white bai baiban haku",
    "6z": "发 發 発 发财 發財 发才 青发 青發 绿发 綠發 green fa facai hatsu",
    "7z": "中 红中 紅中 red zhong hongzhong chun",
    "1s": "幺鸡 幺雞 幺鷄 么鸡 么雞 小鸡 小雞 妖鸡 妖雞 腰鸡 yaoji",
    "1p": "大饼 大餅",
}
# Unicode's tiles run winds, Red, Green, White, characters, bamboo, dots.
_PICTURED = (*range(FIRST_HONOUR, 31), 33, 32, 31, *range(9), *range(18, 27), *range(9, 18))

TILE_WORDS = {word: NAMES.index(name) for word, name in by_spelling(_NAMED).items()}
PICTURES = {NAMES[tile]: chr(0x1F000 + place) for place, tile in enumerate(_PICTURED)}
TILE_WORDS |= {picture: NAMES.index(name) for name, picture in PICTURES.items()}

_LETTERED = {"1z": "e", "2z": "s", "3z": "w", "4z": "n", "5z": "wh", "6z": "gr g", "7z": "red r"}
LETTERS = {word: NAMES.index(name) for word, name in by_spelling(_LETTERED).items()}
"""Honours as the buttons and the corner marks have them."""

MELD_WORDS = by_spelling(
    {
        MeldKind.CHOW: "chow chi 吃",
        MeldKind.PUNG: "pung pong pon peng 碰",
        MeldKind.CONCEALED_KONG: "kong kan gang concealed_kong 杠 槓 暗杠 暗槓",
        MeldKind.CLAIMED_KONG: "exposed_kong open_kong 明杠 明槓 点杠 點槓",
        MeldKind.ADDED_KONG: "added_kong 补杠 補槓 加杠 加槓 回头杠 回頭槓",
    }
)

PLACE_WORDS = by_spelling(
    {
        "own": "own me 本家 自己 我",
        "right": "right 下家",
        "across": "across opposite 对家 對家 对门 對門",
        "left": "left 上家",
    }
)
"""Seats, as seen from one of them."""
