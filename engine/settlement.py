"""What a hand paid and why, as named items. The words for each name are the locales' `item-<name>`."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile, Tiles


class Step(Struct, frozen=True, omit_defaults=True):
    """One step of a sum, read left to right: `=` sets the amount (a base or a cap)."""

    name: str
    sign: Literal["=", "+", "*"]
    value: int
    dice: tuple[int, ...] = ()
    """Those that were rolled to decide it."""


class Payment(Struct, frozen=True):
    payer: int
    payee: int
    amount: int
    reason: str
    steps: tuple[Step, ...]
    """They work out to `amount`."""


class Group(Struct, frozen=True, omit_defaults=True):
    """A set, pair or loose run of tiles in a winning hand."""

    tiles: Tiles
    """What the tiles stand for."""
    faces: Tiles
    """What they really are, in the same order: a wild differs."""
    meld: Meld | None = None


class Pattern(Struct, frozen=True):
    """Something that a win is named for. A win with none is a small one."""

    name: str
    count: int = 1


class Win(Struct, frozen=True):
    seat: int
    source: int | None
    """The seat whose tile it was; None for a self-draw."""
    tiles: Tiles
    """Every tile that completed the hand. The first is the one in `groups`."""
    groups: tuple[Group, ...]
    patterns: tuple[Pattern, ...]


class Bird(Struct, frozen=True, omit_defaults=True):
    tile: Tile
    seat: int | None
    """Where it landed; None if it missed, or if it counts `for_all`."""
    for_all: bool = False
    """It is a hit in every payment."""


class Tally(Struct, frozen=True):
    """One seat's count of scoring tiles, such as `2 × 2 + 3 × 1`, and what that grows to."""

    seat: int
    reason: str
    """The same as that of the payments made for it."""
    tiles: Tiles
    terms: tuple[tuple[int, int], ...]
    """Pairs of how many tiles, and the points for each."""
    steps: tuple[Step, ...]
    """Applied to the sum of the terms, they give `value`."""
    value: int


class Result(Struct, frozen=True):
    """A hand's settlement, with what was paid earlier in the hand. No wins: a drawn hand."""

    wins: tuple[Win, ...]
    birds: tuple[Bird, ...]
    tallies: tuple[Tally, ...]
    payments: tuple[Payment, ...]


def net_changes(payments: Iterable[Payment], seats: int) -> list[int]:
    changes = [0] * seats
    for payment in payments:
        changes[payment.payer] -= payment.amount
        changes[payment.payee] += payment.amount
    return changes


def work_out(steps: Iterable[Step], amount: int = 0) -> int:
    for step in steps:
        if step.sign == "=":
            amount = step.value
        else:
            amount = amount + step.value if step.sign == "+" else amount * step.value
    return amount


def pay(payer: int, payee: int, reason: str, *steps: Step) -> Payment:
    return Payment(payer, payee, work_out(steps), reason, steps)


def capped(steps: Sequence[Step], cap: int | None) -> list[Step]:
    """With one step more, if they come to more than the cap (封顶)."""
    return [*steps, Step("cap", "=", cap)] if cap is not None and work_out(steps) > cap else [*steps]


def piao_steps(winner: int, payer: int) -> list[Step]:
    """The side stakes (飘) of the two seats in a payment."""
    stakes = (("winner_piao", winner), ("payer_piao", payer))
    return [Step(name, "+", stake) for name, stake in stakes if stake]
