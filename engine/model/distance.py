"""How far concealed tiles are from a win, over all the shapes that their melds leave open."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Sequence

from msgspec import Struct

from engine.pieces.melds import Meld
from engine.pieces.suit_profiles import FAR
from engine.pieces.tiles import KINDS, Tile, Tiles, is_honour, rank
from engine.shapes import Counts, Shape, changed


class DiscardChoice(Struct, frozen=True, gc=False):
    """A discard, and the hand that it leaves."""

    tile: Tile
    distance: int
    useful: Tiles
    unseen: int
    """How many useful tiles the seat has not seen."""


class DistanceCalculator(Struct, frozen=True, gc=False):
    """Counts are of all concealed tiles, with the wilds at their faces."""

    shapes: tuple[Shape, ...]
    sets: int
    wilds: Tiles
    kinds: int

    def distance(self, counts: Counts) -> int:
        """Tiles to a win by self-draw: 0 is complete, 1 ready. With a tile to discard, after the best one."""
        counts, wilds = self.without_wilds(counts)
        least = FAR
        for shape in self.shapes:
            if (missing := shape.missing(counts, self.sets)) < least:
                least = missing
        return least - wilds

    def useful(self, counts: Counts) -> Tiles:
        """The kinds whose draw would shorten the distance, for a hand with no tile to discard."""
        plain = self.without_wilds(counts)[0]
        return self._useful(self._nearest(plain)[1], plain)

    def waits(self, counts: Counts, melds: Iterable[Meld]) -> Tiles:
        """The kinds that would complete the hand, less those of which the seat itself has all four."""
        if self.distance(counts) > 1:
            return ()
        melded = [tile for meld in melds for tile in meld.tiles]
        return tuple(tile for tile in self.useful(counts) if counts[tile] + melded.count(tile) < 4)

    def choices(
        self,
        counts: Counts,
        unseen: Sequence[int],
        *,
        nearest: bool = False,
        among: Container[Tile | None] = range(KINDS),
    ) -> list[DiscardChoice]:
        """Discards, best first: least distance, most unseen useful tiles, then the tile that joins least.

        Wilds are left out while there is another tile; with `nearest`, so are discards that cost distance.
        """
        plain, wilds = self.without_wilds(counts)
        shapes, sets = self.shapes, self.sets
        left = [(tile, changed(plain, tile, -1)) for tile, held in enumerate(plain) if held and tile in among]
        if not left:
            return [
                self._choice(tile, plain, wilds - 1, unseen)
                for tile in self.wilds
                if counts[tile] and tile in among
            ]
        choices = []
        if nearest:
            # A discard brings no shape nearer, so only those that are nearest now can be nearest after it.
            missing = [shape.missing(plain, sets) for shape in shapes]
            least = max(min(missing), wilds + 1)
            near = [shape for shape, far in zip(shapes, missing, strict=True) if far <= least]
            for tile, rest in left:
                if still := [shape for shape in near if shape.missing(rest, sets) == least]:
                    useful = self._useful(still, rest)
                    choices.append(
                        DiscardChoice(tile, least - wilds, useful, sum(map(unseen.__getitem__, useful)))
                    )
        choices = choices or [self._choice(tile, rest, wilds, unseen) for tile, rest in left]
        return sorted(choices, key=lambda choice: (choice.distance, -choice.unseen, _REACH[choice.tile]))

    def without_wilds(self, counts: Counts) -> tuple[Counts, int]:
        """The other tiles, and the number of wilds."""
        wilds = 0
        for tile in self.wilds:
            if held := counts[tile]:
                wilds += held
                counts = changed(counts, tile, -held)
        return counts, wilds

    def _choice(self, tile: Tile, plain: Counts, wilds: int, unseen: Sequence[int]) -> DiscardChoice:
        least, shapes = self._nearest(plain)
        useful = self._useful(shapes, plain)
        return DiscardChoice(tile, least - wilds, useful, sum(map(unseen.__getitem__, useful)))

    def _nearest(self, plain: Counts) -> tuple[int, list[Shape]]:
        missing = [shape.missing(plain, self.sets) for shape in self.shapes]
        least = min(missing)
        return least, [shape for shape, far in zip(self.shapes, missing, strict=True) if far == least]

    def _useful(self, nearest: Iterable[Shape], plain: Counts) -> Tiles:
        found = set(self.wilds)
        for shape in nearest:
            found.update(shape.useful(plain, self.sets))
        useful = sorted(found)
        return tuple(useful[: bisect_left(useful, self.kinds)])


_REACH = [0 if is_honour(tile) else min(rank(tile), 10 - rank(tile)) for tile in range(KINDS)]
"""How near the middle of its suit a tile is."""
