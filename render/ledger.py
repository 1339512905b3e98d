"""A settlement's payments, each with the sum that a player can check by hand."""

from typing import NamedTuple

from engine.settlement import Payment, Result, Step, Tally
from render.badges import draw_seat
from render.canvas import Box, Canvas
from render.icons import Icon
from render.palette import Colour
from render.style import Words
from render.text import measure, wrap

_SIZE = 28
_LINE = 38
_PADDING = 8
_SEAT = 36
_SEATS = 212
_AMOUNT = 132


class Entry(NamedTuple):
    """Payers who paid one seat the same, for the same reason."""

    payers: list[int]
    payment: Payment
    lines: list[str]
    """The sum, in words. It follows the reason's name where both fit one line."""
    beside: bool

    @property
    def height(self) -> int:
        return (len(self.lines) + (not self.beside)) * _LINE + 2 * _PADDING


def entries(result: Result, words: Words, width: int) -> list[Entry]:
    alike: dict[tuple[object, ...], list[Payment]] = {}
    for payment in result.payments:
        alike.setdefault((payment.payee, payment.reason, payment.steps), []).append(payment)
    tallies = {(tally.seat, tally.reason): tally for tally in result.tallies}
    room = width - _SEATS - _AMOUNT
    found = []
    for payments in alike.values():
        first = payments[0]
        lines = wrap(_sum(first, tallies.get((first.payee, first.reason)), words), _SIZE, room)
        title = measure(words(f"item-{first.reason}"), _SIZE) + 16
        beside = len(lines) == 1 and title + measure(lines[0], _SIZE) <= room
        found.append(Entry([payment.payer for payment in payments], first, lines, beside))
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
        phrases.append(f"{'· ' if index else ''}{words(f'item-{step.name}')} {sign}{step.value}")
    return phrases


def draw_entry(canvas: Canvas, box: Box, entry: Entry, words: Words) -> None:
    middle = box.y + _PADDING + _LINE // 2
    arrow = box.x + 3 * (_SEAT + 2) + 30
    for index, payer in enumerate(reversed(entry.payers)):
        draw_seat(canvas, payer, arrow - 36 - index * (_SEAT + 2), middle, _SEAT)
    canvas.icon(Icon.RIGHT, arrow, middle, 22, Colour.MIST)
    draw_seat(canvas, entry.payment.payee, arrow + 35, middle, _SEAT)
    amount = entry.payment.amount
    each = words("picture-each", points=str(amount)) if len(entry.payers) > 1 else str(amount)
    canvas.text(each, box.right - 14, middle, 32, Colour.GOLD, "right", _AMOUNT - 20)
    x = box.x + _SEATS
    title = canvas.text(words(f"item-{entry.payment.reason}"), x, middle, _SIZE, Colour.IVORY)
    for index, line in enumerate(entry.lines):
        if entry.beside:
            canvas.text(line, x + title + 16, middle, _SIZE, Colour.MIST)
        else:
            canvas.text(line, x, middle + (index + 1) * _LINE, _SIZE, Colour.MIST)
