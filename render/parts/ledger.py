"""A settlement's payments, each with the sum that a player can check by hand."""

from typing import NamedTuple

from engine.settlement import Result
from render.parts.badges import draw_seat
from render.parts.style import Words
from render.parts.sums import sharing_a_sum, write_sums
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import Colour
from render.raster.text import measure, wrap

_SIZE = 28
_LINE = 38
_PADDING = 8
_SEAT = 36
_SEATS = 212
_AMOUNT = 32
_GAP = 16
BETWEEN = 4
"""The space between two entries."""


class PaymentGroup(NamedTuple):
    """Payers who paid one seat the same, for the same reason."""

    payers: tuple[int, ...]
    payee: int
    reason: str
    amount: str
    lines: list[str]
    """The sum. Its first line stands between the reason and the amount."""

    @property
    def height(self) -> int:
        return len(self.lines) * _LINE + 2 * _PADDING


def entries(result: Result, words: Words, width: int) -> list[PaymentGroup]:
    room = width - _SEATS - _GAP
    found = []
    for paid in write_sums(result.payments, result.tallies, words):
        reason = words(f"item-{paid.reason}")
        amount = words("picture-each", points=paid.amount) if paid.payers[1:] else str(paid.amount)
        phrases = [phrase + words("sum-separator").strip() for phrase in paid.phrases[:-1]]
        beside = room - measure(reason, _SIZE) - measure(amount, _AMOUNT) - 2 * _GAP
        lines = wrap([*phrases, *paid.phrases[-1:]], _SIZE, beside, room)
        found.append(PaymentGroup(paid.payers, paid.payee, reason, amount, lines))
    return found


def most_height(result: Result) -> int:
    """Of all the entries in any language, judged without measuring a word."""
    terms = {(one.seat, one.reason): sum(count > 0 for count, _ in one.terms) for one in result.tallies}
    height = 0
    for first, *_ in sharing_a_sum(result.payments):
        counted, steps = terms.get((first.payee, first.reason)), len(first.steps)
        lines = max(counted, steps) if counted else (steps + 1) // 2
        height += lines * _LINE + 2 * _PADDING + BETWEEN
    return height


def draw_entry(canvas: Canvas, box: Box, entry: PaymentGroup) -> None:
    middle = box.y + _PADDING + _LINE // 2
    arrow = box.x + 3 * (_SEAT + 2) + 30
    for index, payer in enumerate(reversed(entry.payers)):
        draw_seat(canvas, payer, arrow - 36 - index * (_SEAT + 2), middle, _SEAT)
    canvas.icon(Icon.RIGHT, arrow, middle, 22, Colour.MIST)
    draw_seat(canvas, entry.payee, arrow + 35, middle, _SEAT)
    canvas.text(entry.amount, box.right - _GAP, middle, _AMOUNT, Colour.GOLD, "right")
    x = box.x + _SEATS
    indent = canvas.text(entry.reason, x, middle, _SIZE, Colour.IVORY) + _GAP
    for index, line in enumerate(entry.lines):
        canvas.text(line, x + (0 if index else indent), middle + index * _LINE, _SIZE, Colour.MIST)
