"""The one writer of sums: the picture, the message and the command line all word a payment from here.

A new step or reason needs only its `item-<name>` in the locales.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.settlement import Payment, Result, Step, Tally, work_out
from render.parts.style import Words

_SIGNS = {"+": "+", "*": "×"}


class Sum(NamedTuple):
    """What some seats each pay to one seat, and how that amount is reached."""

    payers: tuple[int, ...]
    payee: int
    reason: str
    amount: int
    phrases: tuple[str, ...]
    """One for each step, with the running total. Empty where the reason says all."""

    def working(self, words: Words) -> str:
        return words("sum-separator").join(self.phrases)


def write_sums(payments: Sequence[Payment], tallies: Sequence[Tally], words: Words) -> list[Sum]:
    counted = {(tally.seat, tally.reason): tally for tally in tallies}
    return [
        Sum(
            tuple(payment.payer for payment in (first, *others)),
            first.payee,
            first.reason,
            first.amount,
            _phrases(first, counted.get((first.payee, first.reason)), words),
        )
        for first, *others in sharing_a_sum(payments)
    ]


def sharing_a_sum(payments: Sequence[Payment]) -> list[list[Payment]]:
    """Payers who owe one seat the same share a sum. A seat that is paid twice, as for two kongs, has two."""
    repeats: Counter[Payment] = Counter()
    alike: dict[tuple[object, ...], list[Payment]] = {}
    for payment in payments:
        repeats[payment] += 1
        alike.setdefault((payment.payee, payment.reason, payment.steps, repeats[payment]), []).append(payment)
    return list(alike.values())


def seats_where_birds_count(result: Result) -> set[int]:
    """A bird on any other seat changes no payment: that seat pays nothing, or the cap was reached anyway."""
    seats = set()
    for payment in result.payments:
        without = 0
        for step in payment.steps:
            if step.name != "birds":
                without = min(without, step.value) if step.name == "cap" else work_out([step], without)
        if without != payment.amount:
            seats |= {payment.payer, payment.payee}
    return seats


def _phrases(payment: Payment, tally: Tally | None, words: Words) -> tuple[str, ...]:
    if tally is None and [step.name for step in payment.steps] == [payment.reason]:
        return ()
    phrases: list[str] = []
    total = 0
    for step in payment.steps:
        total = work_out([step], total)
        # A tally's payment starts with what the tally counts.
        phrases.append(_count(tally, step, words) if tally and not phrases else _step(step, total, words))
    return tuple(phrases)


def _count(tally: Tally, step: Step, words: Words) -> str:
    terms = (
        words("sum-term", step=step.name, count=count, points=points)
        for count, points in tally.terms
        if count
    )
    return f"{' + '.join(terms)} = {step.value}"


def _step(step: Step, total: int, words: Words) -> str:
    name = words(f"item-{step.name}").lower()
    if step.dice:
        name = words("sum-dice", name=name, dice=words("list-separator").join(map(str, step.dice)))
    if step.sign == "=" or (step.sign == "+" and step.value == total):
        return f"{name} {total}"
    return f"{name} {_SIGNS[step.sign]}{step.value} = {total}"
