"""The ways in which a Yongfeng hand can be read, with jing as wilds."""

from msgspec import Struct

from engine.errors import Illegal
from engine.games.yongfeng.shapes import ALL_PUNGS, PLAIN, SCATTERED
from engine.grouping import arrange, by_suit, meld_groups, with_faces
from engine.model.situation import Holding
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import FIRST_HONOUR, Tiles, without
from engine.settlement import Group
from engine.shapes import PAIRS, Counts, Pairs, Sets, Triplets, changed, counts_of

MULTIPLIERS = {"plain": 1, "small_pairs": 2, "big_pairs": 4, "scattered": 2, "seven_stars": 4}
"""By shape. Seven pairs and all pungs go by their local names here: small (小七对) and big (大七对)."""


class Reading(Struct, frozen=True):
    shape: str
    natural: bool
    """Every tile is its own face (无精, 精还原)."""
    wild_wait: bool
    """Any tile would have won (精钓)."""


def _paired_shapes(melds: tuple[Meld, ...]) -> dict[str, Sets | Triplets | Pairs]:
    shapes: dict[str, Sets | Triplets | Pairs] = {"plain": PLAIN}
    if not melds:
        shapes["small_pairs"] = PAIRS
    if all(meld.kind is not MeldKind.CHOW for meld in melds):
        shapes["big_pairs"] = ALL_PUNGS
    return shapes


def _split(tiles: Tiles, jing: Tiles) -> tuple[Counts, Tiles]:
    return counts_of(tile for tile in tiles if tile not in jing), tuple(
        tile for tile in tiles if tile in jing
    )


def _with_winning_tile(holding: Holding, jing: Tiles, self_drawn: bool) -> tuple[Counts, Tiles]:
    """The tiles that are only their faces, and the wilds. Another seat's jing is no wild."""
    if self_drawn:
        return _split(holding.tiles + holding.wins_on, jing)
    counts, wilds = _split(holding.tiles, jing)
    return changed(counts, holding.wins_on[0], 1), wilds


def wild_waits(tiles: Tiles, melds: tuple[Meld, ...], jing: Tiles) -> list[str]:
    """The shapes that these tiles make, but for the pair, with a jing to spare."""
    counts, wilds = _split(tiles, jing)
    return [
        name
        for name, shape in _paired_shapes(melds).items()
        if shape.missing(counts, 4 - len(melds), pair=False) < len(wilds)
    ]


def readings(holding: Holding, jing: Tiles, self_drawn: bool) -> list[Reading]:
    counts, wilds = _with_winning_tile(holding, jing, self_drawn)
    faces, sets = counts_of(holding.tiles + holding.wins_on), 4 - len(holding.melds)
    waits = wild_waits(holding.tiles, holding.melds, jing)
    found = [
        Reading(name, shape.missing(faces, sets) == 0, name in waits)
        for name, shape in _paired_shapes(holding.melds).items()
        if shape.missing(counts, sets) <= len(wilds)
    ]
    if not holding.melds and SCATTERED.missing(counts, sets) <= len(wilds):
        natural = SCATTERED.missing(faces, sets) == 0
        found.append(Reading("scattered", natural, False))
        # Seven honours leave seven places in the suits, so the wilds must fit there.
        stars = counts[:FIRST_HONOUR] + bytes([1] * 7)
        if all(faces[FIRST_HONOUR:]) and SCATTERED.missing(stars, sets) == 14 - sum(stars):
            found.append(Reading("seven_stars", natural, False))
    return found


def allowed_readings(
    seat: int, holding: Holding, jing: Tiles, self_drawn: bool, first: bool
) -> list[Reading]:
    """Raises Illegal if there is none. `first` waives the two limits on winning on a discard."""
    found = readings(holding, jing, self_drawn)
    if not found:
        raise Illegal("no-shape", seat=seat)
    if self_drawn or first:
        return found
    if any(reading.wild_wait for reading in found):
        raise Illegal("wild-wait", seat=seat)
    found = [reading for reading in found if reading.natural or reading.shape != "plain"]
    if not found:
        raise Illegal("plain-with-wild", seat=seat)
    return found


def lay_out(reading: Reading, holding: Holding, jing: Tiles, self_drawn: bool) -> tuple[Group, ...]:
    wild_kinds = () if reading.natural else jing
    sets, pairs = (0, 7) if reading.shape == "small_pairs" else (4 - len(holding.melds), 1)
    runs = PLAIN.runs if reading.shape == "plain" else ()
    counts, wilds = _with_winning_tile(holding, wild_kinds, self_drawn)
    if reading.shape in ("scattered", "seven_stars"):
        groups = with_faces(by_suit(SCATTERED.complete(counts)), counts, wilds)
    elif reading.wild_wait and not reading.natural:
        counts, wilds = _split(holding.tiles, jing)
        [tile] = holding.wins_on
        spare = tile if tile in wilds else wilds[0]
        wilds = without(wilds, [spare])
        groups = with_faces(arrange(counts, wilds, sets, pairs - 1, runs), counts, wilds)
        groups.append(Group((tile, tile), (spare, tile)))
    else:
        groups = with_faces(arrange(counts, wilds, sets, pairs, runs), counts, wilds)
    return (*groups, *meld_groups(holding.melds))
