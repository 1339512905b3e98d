"""The shuffled wall and its commitment."""

import hashlib
from random import Random

from msgspec import Struct

from engine.tiles import NAMES, Tiles


class Shuffle(Struct, frozen=True):
    """All of a hand's luck, fixed before the deal."""

    wall: Tiles
    """Every tile as the walls were built, before the dice break them."""
    dice: tuple[int, ...]
    salt: str

    @classmethod
    def make(cls, kinds: int, dice: int, random: Random) -> "Shuffle":
        wall = list(range(kinds)) * 4
        random.shuffle(wall)
        rolled = tuple(random.randint(1, 6) for _ in range(dice))
        return cls(tuple(wall), rolled, f"{random.getrandbits(128):032x}")

    @property
    def reveal(self) -> str:
        """The text that was committed to: `<wall>:<dice>:<salt>`, such as `5m1p…:36:9f…`."""
        wall = "".join(NAMES[tile] for tile in self.wall)
        return f"{wall}:{''.join(map(str, self.dice))}:{self.salt}"

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.reveal.encode()).hexdigest()
