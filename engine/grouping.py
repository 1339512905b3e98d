"""Lays a complete hand out as its sets, and says what each wild stands for."""

from collections.abc import Iterable, Iterator, Sequence

from engine.pieces.melds import Meld
from engine.pieces.suit_profiles import ANY_RANK
from engine.pieces.tiles import Tile, Tiles, rank
from engine.settlement import Group
from engine.shapes import Counts


def arrange(
    counts: Counts,
    wilds: Tiles,
    sets: int,
    pairs: int,
    runs: Sequence[Tiles] = (),
    pair_ranks: frozenset[int] = ANY_RANK,
) -> list[Tiles]:
    """The sets, then the pairs, that these tiles and wilds are known to make."""

    def search(left: list[int], spare: int, sets: int, pairs: int) -> Iterator[list[Tiles]]:
        lowest = next((tile for tile, held in enumerate(left) if held), None)
        if lowest is None:
            yield [(wilds[-1],) * size for size in [3] * sets + [2] * pairs]
            return
        choices: list[Tiles] = [(lowest,) * 3, *(run for run in runs if lowest in run)] if sets else []
        if pairs and rank(lowest) in pair_ranks:
            choices.append((lowest, lowest))
        # Groups that need no wild come first, so that wilds are shown where a player would put them.
        for group in sorted(choices, key=lambda group: _lacking(left, group)):
            if (lacking := _lacking(left, group)) <= spare:
                after = [max(0, held - group.count(tile)) for tile, held in enumerate(left)]
                is_set = len(group) == 3
                for rest in search(after, spare - lacking, sets - is_set, pairs - (not is_set)):
                    yield [group, *rest]

    return sorted(next(search(list(counts), len(wilds), sets, pairs)), key=lambda group: (-len(group), group))


def _lacking(left: Sequence[int], group: Tiles) -> int:
    return sum(max(0, group.count(tile) - left[tile]) for tile in set(group))


def with_faces(groups: Iterable[Tiles], counts: Counts, wilds: Tiles = ()) -> list[Group]:
    """Puts a wild wherever `counts` has no tile for a place: as its own face if it can be."""
    groups = list(groups)
    left, spare = list(counts), list(wilds)

    def own_face(tile: Tile) -> Tile | None:
        if left[tile]:
            left[tile] -= 1
        elif tile in spare:
            spare.remove(tile)
        else:
            return None
        return tile

    faces = [[own_face(tile) for tile in group] for group in groups]
    return [
        Group(group, tuple(spare.pop() if face is None else face for face in known))
        for group, known in zip(groups, faces, strict=True)
    ]


def meld_groups(melds: Iterable[Meld]) -> list[Group]:
    return [Group(tuple(sorted(meld.tiles)), tuple(sorted(meld.tiles)), meld) for meld in melds]


def by_suit(tiles: Iterable[Tile]) -> list[Tiles]:
    """For the shapes that have no sets."""
    ordered = sorted(tiles)
    suits = (tuple(tile for tile in ordered if tile // 9 == suit) for suit in range(4))
    return [suit for suit in suits if suit]
