"""The shuffled wall and its commitment."""

import hashlib
from collections.abc import Sequence
from random import Random

from msgspec import Struct, structs

from engine.pieces.tiles import NAMES, Tiles


class Shuffle(Struct, frozen=True):
    """All of a hand's luck, fixed before the deal."""

    wall: Tiles
    """Every tile before the dice break the walls: clockwise from the dealer's, a stack's top tile first."""
    dice: tuple[int, ...]
    salt: str

    @classmethod
    def make(cls, kinds: int, dice: int, random: Random) -> "Shuffle":
        wall = list(range(kinds)) * 4
        random.shuffle(wall)
        rolled = tuple(random.randint(1, 6) for _ in range(dice))
        return cls(tuple(wall), rolled, f"{random.getrandbits(128):032x}")

    def without(self, kinds: Tiles) -> "Shuffle":
        """The other tiles keep their order, so they are as well shuffled as the whole wall was."""
        if not kinds:
            return self
        return structs.replace(self, wall=tuple(tile for tile in self.wall if tile not in kinds))

    def later_die(self, number: int) -> int:
        """The hand's dice after the deal, counted from 0. They follow from the committed salt."""
        return 1 + int.from_bytes(hashlib.sha256(f"{self.salt}:{number}".encode()).digest(), "big") % 6

    @property
    def reveal(self) -> str:
        """The text that was committed to: `<wall>:<dice>:<salt>`, such as `5m1p…:36:9f…`."""
        wall = "".join(NAMES[tile] for tile in self.wall)
        return f"{wall}:{''.join(map(str, self.dice))}:{self.salt}"

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.reveal.encode()).hexdigest()


class Cut(Struct, frozen=True):
    """What the dice decide, as places in `Shuffle.wall`."""

    order: tuple[int, ...]
    """From the first tile dealt to the back of the wall."""
    turned: tuple[int, ...] = ()
    """Turned up for the whole hand. One that is never drawn is not in `order`."""
    secret_dice: int = 0
    """How many of the dice, from the last, would give away the place of a secret tile."""


def break_wall(stacks: Sequence[int], wall: int, skipped: int) -> tuple[int, ...]:
    """All places, starting `skipped` stacks along one of the walls, which are given in playing order."""
    # Tiles are taken clockwise, so the dealer's wall is followed by that of the seat before the dealer.
    before = sum(stacks[-step] for step in range(-wall % len(stacks)))
    size = 2 * sum(stacks)
    start = 2 * (before + skipped) % size
    return (*range(start, size), *range(start))


def share_out(order: Sequence[int], seats: int) -> tuple[list[list[int]], Sequence[int]]:
    """Each seat's places, the dealer's first, and the places left. The dealer's 14th comes last."""
    hands: list[list[int]] = [[] for _ in range(seats)]
    taken = 0
    for batch in (4, 4, 4, 1):
        for hand in hands:
            hand += order[taken : taken + batch]
            taken += batch
    hands[0].append(order[taken])
    return hands, order[taken + 1 :]


def from_back(places: Sequence[int], count: int) -> list[int]:
    """The next places at the back of the wall, where a stack's top tile goes before its bottom one."""
    left = list(places[-count - 1 :])
    taken = []
    for _ in range(count):
        whole_stack = len(left) > 1 and left[-2] // 2 == left[-1] // 2
        taken.append(left.pop(-2 if whole_stack else -1))
    return taken
