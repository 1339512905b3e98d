"""House rules as people type them: `birds=add4, piao=free`, `扎2鸟 飘1 封顶21`, or a mix."""

import re
from collections.abc import Iterator, Mapping

from engine.errors import Unreadable
from engine.game import Game
from engine.options import HouseRule
from engine.text.numerals import NUMBER, number
from engine.text.spellings import fold, quote, simplified

_GAP = re.compile(r"[\s,;、。+/]*")
_WORD = re.compile(r"[^\s,;、。]+")
_ASSIGNMENT = re.compile(r"(?P<name>[a-z0-9_-]+)\s*[=:]\s*(?P<value>[^\s,;、。\u4e00-\u9fff]*)")
_NO = r"(?P<no>不[要带算打]?|没有?|无|去掉)"
_YES = r"(?:要|带|算|有|加上?)"


def parse_rules(game: Game, text: str, base: Mapping[str, object]) -> dict[str, object]:
    """`base` with what the text changes, as JSON-like values. Raises Unreadable.

    A starting point, wherever it stands in the text, takes the place of `base`.
    """
    folded, values, at = simplified(fold(text)), dict(base), 0
    starts = []
    for start in game.starting_points:
        if named := re.search(rf"(?<![a-z_=])(?:{start.phrases}|{start.name})(?![a-z_])", folded):
            folded = folded[: named.start()] + " " * len(named[0]) + folded[named.end() :]
            values = game.start_values(start)
            starts.append(quote(text[named.start() : named.end()]))
    if len(starts) > 1:
        raise Unreadable("two-starting-points", one=starts[0], other=starts[1])
    while (gap := _GAP.match(folded, at)) and (at := gap.end()) < len(folded):
        if found := _ASSIGNMENT.match(folded, at):
            values |= game.parse_options([f"{found['name']}={found['value']}"])
        elif phrases := list(_phrases_at(game, folded, at)):
            # The longest wins, and of equals the one listed last.
            found, rule, value = max(reversed(phrases), key=lambda phrase: len(phrase[0][0].rstrip()))
            # Only this rule is read, since the rest of the text may yet settle a contradiction.
            present = rule.read(values.get(rule.name, getattr(game.options_type(), rule.name)))
            values[rule.name] = _value(found, rule, value, present)
        else:
            word = text[at : at + len(_WORD.findall(folded[at:])[0])]
            raise Unreadable("option-needs-value" if word.isascii() else "unknown-rule", part=quote(word))
        at = found.end()
    return values


def _phrases_at(game: Game, folded: str, at: int) -> Iterator[tuple[re.Match[str], HouseRule, str]]:
    for rule in game.house_rules:
        for phrase, value in rule.phrases.items():
            pattern = phrase.replace("#", rf"[\s:=]*(?P<number>{NUMBER})\s*")
            if value == "true" or (rule.many and value != "none"):
                pattern = f"(?:{_NO}|{_YES})?(?:{pattern})"
            if found := re.compile(pattern).match(folded, at):
                yield found, rule, value


def _value(found: re.Match[str], rule: HouseRule, value: str, present: object) -> object:
    parts = found.groupdict()
    if parts.get("number"):
        value = value.replace("#", str(number(parts["number"])))
    if rule.many and value != "none":
        assert isinstance(present, tuple)
        others = [one for one in present if one != value]
        return others if parts["no"] else [*others, value]
    return rule.parse("false" if parts.get("no") else value)
