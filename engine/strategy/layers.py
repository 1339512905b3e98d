"""A small neural net's arithmetic, without an array library.

A row of weights is one long integer with a 32-bit lane for each output, so that one multiplication and one
addition work on the whole row.
"""

from collections.abc import Sequence
from itertools import compress
from math import floor, tanh
from operator import mul
from struct import Struct

_POINT = 10
ONE = 1 << _POINT
"""Weights and inputs are whole numbers of this fraction. A lane then holds sums up to 2,048."""


class Layer:
    def __init__(self, weights: Sequence[int], width: int) -> None:
        """`weights` are row after row, a row for each input."""
        self._lanes = Struct(f"<{width}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * width, "little")
        self.rows = [self._packed(weights[start : start + width]) for start in range(0, len(weights), width)]

    def after(self, fired: Sequence[int]) -> int:
        """The sums for the units that fired in the layer before. The first row is the bias."""
        return sum(map(mul, compress(self.rows, fired), filter(None, fired)))

    def fired(self, sums: int) -> tuple[int, ...]:
        """One for the next layer's bias, and then each sum that is above zero, or else zero."""
        raised = sums + self._signs
        positive = raised & self._signs
        return (ONE, *self._unpacked(raised >> _POINT & (positive >> _POINT) - (positive >> 31)))

    def outputs(self, sums: int) -> list[float]:
        return [lane / (ONE * ONE) for lane in self._signed(sums)]

    def chances(self, sums: int) -> list[float]:
        """The logistic function of each output."""
        scale = 0.5 / (ONE * ONE)
        return [0.5 + 0.5 * tanh(scale * lane) for lane in self._signed(sums)]

    def _signed(self, sums: int) -> tuple[int, ...]:
        return self._unpacked(sums + self._signs ^ self._signs)

    def _packed(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*row), "little") ^ self._signs) - self._signs

    def _unpacked(self, lanes: int) -> tuple[int, ...]:
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))


class Inputs:
    """Sums a layer's inputs. Each call takes up the next rows, so the order of the calls is the layout."""

    __slots__ = ("_amounts", "_ones", "_rows", "used")

    def __init__(self, layer: Layer, before: "Inputs | None" = None) -> None:
        """It goes on from `before`, which is left as it is."""
        self._rows = layer.rows
        self.used: int = before.used if before else 0
        self._ones: int = before._ones if before else 0
        self._amounts: int = before._amounts if before else 0

    @property
    def sums(self) -> int:
        return self._amounts + (self._ones << _POINT)

    def amounts(self, *values: float) -> None:
        self._add(self.used, values)
        self.used += len(values)

    def skip(self, rows: int) -> None:
        self.used += rows

    def pick(self, choice: int, choices: int, *values: float) -> None:
        """One of several groups of rows, each of which takes a one and then the values.

        It is none of them if `choice` is negative, and the last if it is too large.
        """
        size = 1 + len(values)
        if choice >= 0:
            row = self.used + size * (choice if choice < choices else choices - 1)
            self._ones += self._rows[row]
            if values:
                self._add(row + 1, values)
        self.used += size * choices

    def marks(self, chosen: Sequence[int], choices: int) -> None:
        """Any of several rows, each as often as it is chosen."""
        rows, first = self._rows, self.used
        self._ones = sum([rows[first + choice] for choice in chosen], self._ones)
        self.used += choices

    def _add(self, row: int, values: Sequence[float]) -> None:
        rows, total = self._rows, self._amounts
        for value in values:
            if value and (amount := floor(value * ONE + 0.5)):
                total += rows[row] * amount
            row += 1
        self._amounts = total
