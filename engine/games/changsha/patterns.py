"""Whether tiles win in Changsha, and as what."""

from collections.abc import Iterable

from engine.errors import Illegal
from engine.games.changsha.options import ChangshaOptions
from engine.games.changsha.shapes import ALL_258, ALL_PUNGS, GENERAL_RANKS, GENERALS, PLAIN, shapes
from engine.grouping import arrange, by_suit, meld_groups, with_faces
from engine.model.distance import DistanceCalculator
from engine.model.situation import Holding, Occasion
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import FIRST_HONOUR, Tiles, suit
from engine.settlement import Pattern, Win
from engine.shapes import PAIRS, SETS, SUIT_RUNS, Counts, counts_of

_ANY_PAIR_OCCASIONS = (Occasion.KONG, Occasion.ROB, Occasion.LAST)

OCCASIONS = {"turned_up": Occasion.KONG, "added": Occasion.ROB, "last": Occasion.LAST}
"""By how another seat's tile was offered."""

_EVENTS = {
    Occasion.KONG: ("kong_flower", "kong_shot"),
    Occasion.ROB: ("robbed_kong", "robbed_kong"),
    Occasion.LAST: ("last_tile", "last_tile_shot"),
    Occasion.FIRST: ("heavenly", "earthly"),
}
"""The names on a self-draw, and on another seat's tile."""

_BIG_SHAPES = ("all_pungs", "full_flush", "all_258", "seven_pairs", "luxury", "all_melded")
PATTERNS = (*_BIG_SHAPES, *dict.fromkeys(name for names in _EVENTS.values() for name in names), "concealed")


def widest_gauge(options: ChangshaOptions, melds: tuple[Meld, ...]) -> DistanceCalculator:
    """With every shape that could win on some occasion."""
    return DistanceCalculator((*shapes(melds), *[SETS] * options.any_pair), 4 - len(melds), (), FIRST_HONOUR)


def lucky_waits(options: ChangshaOptions, counts: Counts, melds: tuple[Meld, ...]) -> Tiles:
    """The tiles that would win if turned up, robbed or last. `any_pair` can add to the usual waits."""
    return widest_gauge(options, melds).waits(counts, melds)


def big_shapes(tiles: Tiles, melds: tuple[Meld, ...]) -> list[Pattern]:
    """Of a hand with its winning tile (大胡)."""
    counts, sets = counts_of(tiles), 4 - len(melds)
    melded = [tile for meld in melds for tile in meld.tiles]
    has_sets = SETS.missing(counts, sets) == 0
    has_pairs = not melds and PAIRS.missing(counts, sets) == 0
    holds = {
        "all_pungs": ALL_PUNGS.missing(counts, sets) == 0
        and all(meld.kind is not MeldKind.CHOW for meld in melds),
        "full_flush": (has_sets or has_pairs) and len({suit(tile) for tile in (*tiles, *melded)}) == 1,
        "all_258": ALL_258.missing(counts, sets) == 0 and all(tile in GENERALS for tile in melded),
        "seven_pairs": has_pairs,
        "luxury": has_pairs and 4 in counts,
        "all_melded": has_sets and sets == 0,
    }
    return [Pattern(name, counts.count(4) if name == "luxury" else 1) for name in _BIG_SHAPES if holds[name]]


def judge(
    options: ChangshaOptions, seat: int, holding: Holding, source: int | None, event: Occasion | None
) -> Win:
    """The win that `holding.wins_on` makes. Raises Illegal if there is none."""
    melds, sets = holding.melds, 4 - len(holding.melds)
    ordinary = SETS if options.any_pair and event in _ANY_PAIR_OCCASIONS else PLAIN
    is_concealed = (
        options.counts_concealed(source is None)
        and event is not Occasion.FIRST
        and all(meld.kind is MeldKind.CONCEALED_KONG for meld in melds)
    )
    completing = []
    for tile in holding.wins_on:
        patterns = big_shapes((*holding.tiles, tile), melds)
        if patterns or ordinary.missing(counts_of((*holding.tiles, tile)), sets) == 0:
            if is_concealed and Pattern("seven_pairs") not in patterns:
                patterns.append(Pattern("concealed"))
            completing.append((tile, patterns))
    if not completing:
        has_sets = any(SETS.missing(counts_of((*holding.tiles, tile)), sets) == 0 for tile in holding.wins_on)
        raise Illegal("no-258-pair" if has_sets else "no-shape", seat=seat)
    completing.sort(key=lambda found: -big_count(found[1]))
    best, patterns = completing[0]
    if event is not None:
        patterns.append(Pattern(_EVENTS[event][source is not None], len(completing)))
    if not patterns and source is not None and options.small_self_draw_only:
        raise Illegal("small-self-draw-only", seat=seat)
    tiles = (*holding.tiles, best)
    groups = with_faces(_lay_out(tiles, sets, patterns), counts_of(tiles)) + meld_groups(melds)
    return Win(seat, source, tuple(tile for tile, _ in completing), tuple(groups), tuple(patterns))


def big_count(patterns: Iterable[Pattern]) -> int:
    return sum(pattern.count for pattern in patterns)


def _lay_out(tiles: Tiles, sets: int, patterns: list[Pattern]) -> list[Tiles]:
    counts = counts_of(tiles)
    if Pattern("seven_pairs") in patterns:
        return arrange(counts, (), 0, 7)
    if Pattern("all_pungs") in patterns:
        return arrange(counts, (), sets, 1)
    if PLAIN.missing(counts, sets) == 0:
        return arrange(counts, (), sets, 1, SUIT_RUNS, GENERAL_RANKS)
    if SETS.missing(counts, sets) == 0:
        return arrange(counts, (), sets, 1, SUIT_RUNS)
    return by_suit(tiles)
