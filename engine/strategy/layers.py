"""A small neural net's arithmetic. It is all in integers, so that every machine makes the same moves."""

from array import array
from collections.abc import Sequence
from math import floor, tanh
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Units: TypeAlias = NDArray[np.int32]

_POINT = 10
ONE = 1 << _POINT
"""Weights and inputs count in 1/ONE, and their products in 1/ONE². So 32 bits hold sums up to 2,048."""
_JUST_ONE = array("i", [ONE])
# As arrays, since NumPy would convert a plain number at every use.
_ZERO, _SHIFT = np.array(0, np.int32), np.array(_POINT, np.int32)


class Layer:
    def __init__(self, rows: Units) -> None:
        """A row for each input, and a column for each output. In all but a first layer, row 0 is the bias."""
        self.rows = rows
        self.bias, self._weights = ONE * rows[0], np.asfortranarray(rows[1:])

    def weighed(self, units: Units) -> Units:
        """The sums without the bias."""
        sums: Units = units.dot(self._weights)
        return sums

    def after(self, sums: Units) -> Units:
        """This layer's sums, from those of the layer before."""
        total: Units = self.bias + self.weighed(fired(sums))
        return total


def fired(sums: Units) -> Units:
    """What a layer passes on: each sum that is above zero, in the units of an input."""
    above: Units = np.maximum(sums, _ZERO)
    return above >> _SHIFT


def outputs(sums: Units) -> list[float]:
    return [total / (ONE * ONE) for total in sums.tolist()]


def chances(sums: Units) -> list[float]:
    """The logistic function of each output. NumPy's own `tanh` rounds differently from one CPU to another."""
    scale = 0.5 / (ONE * ONE)
    return [0.5 + 0.5 * tanh(scale * total) for total in sums.tolist()]


class Inputs:
    """A first layer's inputs, most of which are zero. Each call takes the next rows, so order matters."""

    __slots__ = ("_amounts", "_layer", "_rows", "used")

    def __init__(self, layer: Layer, before: "Inputs | None" = None) -> None:
        """It goes on from `before`, which is left as it is."""
        self._layer = layer
        self.used: int = before.used if before else 0
        # NumPy reads an `array` in place, where it would convert a list item by item.
        self._rows: array[int] = before._rows[:] if before else array("q")
        self._amounts: array[int] = before._amounts[:] if before else array("i")

    @property
    def sums(self) -> Units:
        sums: Units = np.frombuffer(self._amounts, np.int32).dot(self._layer.rows.take(self._rows, 0))
        return sums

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
            self._rows.append(row)
            self._amounts.append(ONE)
            if values:
                self._add(row + 1, values)
        self.used += size * choices

    def marks(self, chosen: Sequence[int], choices: int) -> None:
        """Any of several rows, each as often as it is chosen."""
        first = self.used
        self._rows.fromlist([first + choice for choice in chosen])
        self._amounts += _JUST_ONE * len(chosen)
        self.used += choices

    def _add(self, row: int, values: Sequence[float]) -> None:
        rows, amounts = self._rows, self._amounts
        for value in values:
            if value and (amount := floor(value * ONE + 0.5)):
                rows.append(row)
                amounts.append(amount)
            row += 1
