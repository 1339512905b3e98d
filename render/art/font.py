"""The one font for names and labels: a renamed subset of Noto Sans CJK SC Bold."""

import json
from itertools import groupby
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTCollection  # type: ignore[import-untyped]

_NAME = "Majiang Text"
_WANTED = (
    (0x20, 0x7E),
    (0xA1, 0xAC),
    (0xAE, 0x24F),  # Latin, less the soft hyphen
    (0x370, 0x4FF),  # Greek, Cyrillic
    (0x1E00, 0x1EFF),  # Vietnamese
    (0x2010, 0x2027),  # punctuation
    (0x2190, 0x2193),  # arrows
    (0x2212, 0x2212),  # minus
    (0x2605, 0x2606),  # stars
    (0x3001, 0x3011),
    (0x3041, 0x3096),  # hiragana
    (0x30A1, 0x30FF),  # katakana
    (0x3105, 0x312F),  # bopomofo
    (0x4E00, 0x9FFF),
    (0xFF01, 0xFF1F),  # full-width punctuation
    (0x20000, 0x2FFFF),  # the few rarer characters that the source has, many of them from names
)
# The 2,350 syllables of everyday Korean are those that EUC-KR writes in two bytes.
_HANGUL = [code for code in range(0xAC00, 0xD7A4) if len(chr(code).encode("euc_kr")) == 2]


def make_font(collection: Path, font_file: Path, coverage_file: Path) -> None:
    fonts = TTCollection(collection, recalcTimestamp=False).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 4, 6, 13]))
    cutter.populate(unicodes=_HANGUL + [code for first, last in _WANTED for code in range(first, last + 1)])
    cutter.subset(font)
    compact = _NAME.replace(" ", "")
    for record in font["name"].names:
        record.string = {1: _NAME, 4: _NAME, 6: compact}.get(record.nameID, record.string)
    font["CFF "].cff.fontNames = [compact]
    font.save(font_file)

    numbered = enumerate(sorted(font.getBestCmap()))
    runs = [[code for _, code in run] for _, run in groupby(numbered, lambda pair: pair[1] - pair[0])]
    coverage_file.write_text(json.dumps([[run[0], run[-1]] for run in runs]) + "\n", encoding="utf-8")
