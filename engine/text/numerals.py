"""Whole numbers in digits or, below a thousand, in Chinese numerals."""

import re

_DIGITS = {character: value for value, character in enumerate("零一二三四五六七八九")} | {"两": 2}
_DIGIT = "[一二两三四五六七八九]"
_TENS = f"{_DIGIT}?十{_DIGIT}?"
_UNITS = {"": 1, "十": 10, "百": 100}

NUMBER = rf"(?:[0-9]{{1,6}}(?![0-9])|{_DIGIT}百(?:{_TENS}|零{_DIGIT})?|{_TENS}|{_DIGIT}|零)"
"""A pattern, for text that is folded and simplified."""


def number(text: str) -> int:
    """Takes what `NUMBER` matched."""
    if text.isascii():
        return int(text)
    terms = re.findall("(?=.)([^十百]?)([十百]?)", text)
    return sum(_DIGITS.get(digit, 1) * _UNITS[unit] for digit, unit in terms)
