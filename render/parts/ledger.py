"""A settlement's payments, each with the sum that a player can check by hand."""

from typing import NamedTuple

from engine.settlement import Payment, Result, Step, Tally
from render.parts.badges import draw_seat
from render.parts.style import Words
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


class PaymentGroup(NamedTuple):
    """Payers who paid one seat the same, for the same reason."""

    payers: list[int]
    payee: int
    reason: str
    amount: str
    lines: list[str]
    """The sum. Its first line stands between the reason and the amount."""

    @property
    def height(self) -> int:
        return len(self.lines) * _LINE + 2 * _PADDING


def entries(result: Result, words: Words, width: int) -> list[PaymentGroup]:
    alike: dict[tuple[object, ...], list[Payment]] = {}
    for payment in result.payments:
        alike.setdefault((payment.payee, payment.reason, payment.steps), []).append(payment)
    tallies = {(tally.seat, tally.reason): tally for tally in result.tallies}
    room = width - _SEATS - _GAP
    found = []
    for first, *others in alike.values():
        reason = words(f"item-{first.reason}")
        amount = words("picture-each", points=str(first.amount)) if others else str(first.amount)
        phrases = _sum(first, tallies.get((first.payee, first.reason)), words)
        phrases[:-1] = [phrase + words("picture-comma") for phrase in phrases[:-1]]
        beside = room - measure(reason, _SIZE) - measure(amount, _AMOUNT) - 2 * _GAP
        payers = [payment.payer for payment in (first, *others)]
        found.append(PaymentGroup(payers, first.payee, reason, amount, wrap(phrases, _SIZE, beside, room)))
    return found


def _sum(payment: Payment, tally: Tally | None, words: Words) -> list[str]:
    steps = payment.steps
    if tally is None:
        return [] if len(steps) == 1 and steps[0].name == payment.reason else _phrases(steps, words)
    terms = " + ".join(f"{count} × {points}" for count, points in tally.terms if count)
    total = sum(count * points for count, points in tally.terms)
    # The payment's first step is this total.
    return [f"{terms} = {total}", *_phrases(steps, words)[1:]]


def _phrases(steps: tuple[Step, ...], words: Words) -> list[str]:
    phrases = []
    for index, step in enumerate(steps):
        sign = {"+": "+", "*": "×", "=": "= " if index else ""}[step.sign]
        phrases.append(f"{words(f'item-{step.name}')} {sign}{step.value}")
    return phrases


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
