"""Moves as text: one exact form for programs, and whatever a player types."""

import re
from collections.abc import Sequence

from engine.errors import Illegal, Unreadable
from engine.pieces.actions import Action, Prompt, Question, Verb
from engine.pieces.tiles import NAMES, Tiles, is_honour, rank
from engine.text.notation import WrittenTiles, bare_ranks, format_tiles, parse_tiles
from engine.text.spellings import RANKS, any_of, by_spelling, quote
from engine.text.tile_reader import tile_text

# A plain `kong` is what people say for either way of making one, so neither is written that way.
_WRITTEN = {verb: verb.value for verb in Verb} | {Verb.KONG: "replacement_kong"}
_READ = {word: verb for verb, word in _WRITTEN.items()}
_EXACT = re.compile(
    r"(?P<verb>discard|pung|replacement_kong|open_kong) (?P<tile>[1-9][mps]|[1-7]z)"
    r"|chow (?P<claimed>[1-9][mps]|[1-7]z) (?P<using>[1-9]{2}[mps]|[1-7]{2}z)"
    r"|stake (?P<stake>[0-9])|win|pass|declare|take"
)

_MEANINGS: dict[tuple[Verb, ...], str] = {
    (Verb.DISCARD,): "discard throw play drop da 打 出 丢 丟 打出 打掉 出牌 打牌",
    (Verb.CHOW,): "chow chi chii 吃 吃牌",
    (Verb.PUNG,): "pung pong pon peng 碰 碰牌",
    (Verb.KONG, Verb.OPEN_KONG): "kong kan gang concealed_kong added_kong "
    "杠 槓 杠牌 槓牌 暗杠 暗槓 明杠 明槓 点杠 點槓 补杠 補槓 加杠 加槓 回头杠 回頭槓",
    (Verb.KONG,): "replacement_kong replacement replace buzhang 补张 補張 补 補 补牌 補牌",
    (Verb.OPEN_KONG,): "open_kong open kaigang 开杠 開槓 開杠",
    (Verb.WIN,): "win mahjong hu zimo ron tsumo self_draw 胡 和 糊 胡牌 和牌 自摸 接炮 捉炮 "
    "抢杠 搶槓 抢杠胡 搶槓胡 杠上花 槓上花 杠开 槓開",
    (Verb.PASS,): "pass skip no guo keep_quiet 过 過 过牌 過牌 不要 不吃 不碰 不胡 不杠 不槓 放弃 放棄",
    (Verb.DECLARE,): "declare 起手胡 亮 亮牌 报 報",
    (Verb.TAKE,): "take take_it last_tile take_last_tile take_the_last_tile yao 要 海底 要海底 摸海底",
    (Verb.STAKE,): "stake piao 飘 飄 漂",
}
_VERBS = {word.replace("_", ""): verbs for word, verbs in by_spelling(_MEANINGS).items()}
_VERB = any_of(by_spelling(_MEANINGS)).replace("_", r"[\s_-]*")
_VERB_FIRST = re.compile(
    rf"(?:i\s+|我要(?=[^海])|我)?(?P<verb>{_VERB})(?!(?<=[a-z])[a-z])[\s:]*(?P<rest>.*)", re.DOTALL
)
_VERB_LAST = re.compile(rf"(?P<rest>.*?)(?!(?<=[a-z])[a-z])(?P<verb>{_VERB})", re.DOTALL)
_FILLER = re.compile(
    r"\b(?:the|a|an|with|using|on|please)\b|[用+\[\]\"“”「」『』`]|一[张張个個]|^(?:yes|确定|確定):"
    r"|^['‘]|[\s.,!?~…'’。了啦]+$"
)
_NO_STAKE = re.compile(r"不[飘飄漂]|no\s*(?:piao|stake)")
_STAKES = RANKS | dict.fromkeys(("0", "零", "〇", "zero", "none"), 0)
_STAKE = re.compile(rf"({any_of(_STAKES)})\s*(?:分|points?)?")
_MOST_TILES = {Verb.DISCARD: 1, Verb.PUNG: 3, Verb.KONG: 4, Verb.OPEN_KONG: 4}


class WrittenMoves(str):
    """Moves in an error's details. It reads as they are typed, and a screen may label `actions` itself."""

    actions: Sequence[Action]

    @classmethod
    def of(cls, actions: Sequence[Action], text: str) -> "WrittenMoves":
        written = cls(text)
        written.actions = actions
        return written


def format_action(action: Action) -> str:
    """ASCII with no colon, such as `discard 5m`, `chow 4m 35m` (the claimed tile first) or `stake 2`."""
    parts = [_WRITTEN[action.verb]]
    if action.tile is not None:
        parts.append(NAMES[action.tile])
    if action.using:
        parts.append(format_tiles(action.using))
    if action.verb is Verb.STAKE:
        parts.append(str(action.stake))
    return " ".join(parts)


def parse_action(text: str) -> Action:
    """Reads what `format_action` writes, and nothing else."""
    found = _EXACT.fullmatch(text)
    if not found:
        raise Unreadable("not-an-action", part=quote(text))
    if found["verb"]:
        return Action(_READ[found["verb"]], NAMES.index(found["tile"]))
    if found["claimed"]:
        return Action(Verb.CHOW, NAMES.index(found["claimed"]), parse_tiles(found["using"]))
    if found["stake"]:
        return Action(Verb.STAKE, stake=int(found["stake"]))
    return Action(_READ[text])


def parse_move(text: str, prompt: Prompt) -> Action:
    """The one offered action that the text means.

    Raises Unreadable if it is not understood or could mean several, and Illegal if it is not offered.
    """
    said, meant = _read_move(text, prompt)
    if not meant:
        raise Illegal("move-not-offered", part=quote(text), choices=_list(prompt.actions))
    if len({action.verb for action in meant}) > 1:
        tiles = sorted({action.tile for action in meant if action.tile is not None})
        raise Unreadable("ambiguous-kong", tiles=WrittenTiles.of(*tiles))
    if len(meant) > 1:
        choices = " / ".join(f"{said} {format_action(action).partition(' ')[2]}" for action in meant)
        raise Unreadable("ambiguous-move", part=quote(text), choices=WrittenMoves.of(meant, choices))
    return meant[0]


def _read_move(text: str, prompt: Prompt) -> tuple[str, list[Action]]:
    """The verb as it was typed, and the offered actions that fit."""
    plain = _FILLER.sub(" ", tile_text(text)).strip()
    if _NO_STAKE.fullmatch(plain):
        plain = "stake 0"
    if found := _VERB_FIRST.fullmatch(plain) or _VERB_LAST.fullmatch(plain):
        said, rest = found["verb"], found["rest"].strip()
    else:
        # A tile alone is only ever a discard: a claim that came up meanwhile must not take it.
        said, rest = "stake" if prompt.question is Question.PIAO else "discard", plain
    verbs = _VERBS[re.sub(r"[\s_-]", "", said)]
    if verbs == (Verb.WIN,) and prompt.question is Question.OPENING:
        verbs = (Verb.DECLARE,)
    offered = [action for action in prompt.actions if action.verb in verbs]
    not_a_move = Unreadable("not-a-move", part=quote(text), choices=_list(prompt.actions))
    if not plain:
        raise not_a_move
    if not rest:
        return said, offered
    if verbs == (Verb.CHOW,) and _EXACT.fullmatch(written := f"chow {rest}"):
        return said, [action for action in offered if format_action(action) == written]
    if verbs == (Verb.STAKE,):
        if not (stake := _STAKE.fullmatch(rest)):
            raise not_a_move
        return said, [action for action in offered if action.stake == _STAKES[stake[1]]]
    # `不要五万` and `要五万` name a tile but no move for it.
    if verbs in ((Verb.PASS,), (Verb.TAKE,), (Verb.DECLARE,)):
        raise not_a_move
    # A crowded row of buttons leaves out the suit, and so does a corner mark.
    if found and (ranks := bare_ranks(rest)):
        return said, [action for action in offered if _has_ranks(ranks, action)]
    try:
        tiles = parse_tiles(rest)
    except Unreadable:
        if found:
            raise
        raise not_a_move from None
    if not tiles:
        raise not_a_move
    if verbs == (Verb.DISCARD,) and len(tiles) > 1:
        raise Unreadable("not-one-tile", part=quote(rest))
    return said, [action for action in offered if _names(tiles, action)]


def _names(tiles: Tiles, action: Action) -> bool:
    if action.tile is None:
        return True
    if action.verb is Verb.CHOW:
        return sorted(tiles) in ([action.tile], sorted(action.using), sorted((action.tile, *action.using)))
    return set(tiles) == {action.tile} and len(tiles) <= _MOST_TILES.get(action.verb, 1)


def _has_ranks(ranks: tuple[int, ...], action: Action) -> bool:
    if action.tile is None:
        return True
    before = action.tile - rank(action.tile)
    return not is_honour(action.tile) and _names(tuple(before + one for one in ranks), action)


def _list(actions: Sequence[Action]) -> WrittenMoves:
    """What could be typed, with the discards as bare tiles."""
    text = " / ".join(format_action(action).removeprefix("discard ") for action in actions)
    return WrittenMoves.of(actions, text)
