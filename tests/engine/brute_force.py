"""Winning hands by plain search, sharing nothing with the engine's shapes."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise

SUIT_RUNS = [(low, low + 1, low + 2) for low in range(27) if low % 9 < 7]
HONOUR_RUNS = [*combinations(range(27, 31), 3), (31, 32, 33)]
GENERALS = [tile for tile in range(27) if tile % 9 in (1, 4, 7)]


def makes(tiles, wilds, sets, pairs, runs=(), pair_kinds=range(34)):
    """Whether the tiles and wilds are exactly so many sets and pairs."""
    if not tiles:
        return wilds == 3 * sets + 2 * pairs
    lowest = min(tiles)
    groups = [(lowest,) * 3, *(run for run in runs if lowest in run)] if sets else []
    if pairs and lowest in pair_kinds:
        groups.append((lowest,) * 2)
    for group in groups:
        left, lacking = list(tiles), 0
        for tile in group:
            if tile in left:
                left.remove(tile)
            else:
                lacking += 1
        is_set = len(group) == 3
        if lacking <= wilds and makes(
            left, wilds - lacking, sets - is_set, pairs - (not is_set), runs, pair_kinds
        ):
            return True
    return False


def is_spread(tiles):
    return all(b - a >= 3 or a // 9 != b // 9 or (a >= 27 and a != b) for a, b in pairwise(sorted(tiles)))


def scatters(tiles, wilds, kinds=range(34)):
    """Whether each wild finds one of these kinds to stand for."""

    @cache
    def search(held, start):
        return len(held) == len(tiles) + wilds or any(
            is_spread((*held, kinds[at])) and search((*held, kinds[at]), at + 1)
            for at in range(start, len(kinds))
        )

    return is_spread(tiles) and search(tuple(tiles), 0)


def yongfeng_shapes(tiles, jing):
    """Of self-drawn concealed tiles, whose melds are pungs. With no jing, the natural shapes."""
    plain = [tile for tile in tiles if tile not in jing]
    wilds, sets = len(tiles) - len(plain), len(tiles) // 3
    starred = list((Counter(plain) | Counter(range(27, 34))).elements())
    holds = {
        "plain": makes(plain, wilds, sets, 1, SUIT_RUNS + HONOUR_RUNS),
        "big_pairs": makes(plain, wilds, sets, 1),
        "small_pairs": sets == 4 and makes(plain, wilds, 0, 7),
        "scattered": sets == 4 and scatters(plain, wilds),
        "seven_stars": sets == 4
        and set(range(27, 34)) <= set(tiles)
        and scatters(starred, 14 - len(starred), range(27)),
    }
    return {name for name in holds if holds[name]}


def yongfeng_wild_waits(tiles, jing):
    plain = [tile for tile in tiles if tile not in jing]
    spare, sets = len(tiles) - len(plain) - 1, len(tiles) // 3
    holds = {
        "plain": makes(plain, spare, sets, 0, SUIT_RUNS + HONOUR_RUNS),
        "big_pairs": makes(plain, spare, sets, 0),
        "small_pairs": sets == 4 and makes(plain, spare, 0, 6),
    }
    return {name for name in holds if holds[name] and spare >= 0}


def changsha_wins(tiles):
    """Of fourteen concealed tiles."""
    is_flush = len({tile // 9 for tile in tiles}) == 1
    return (
        makes(tiles, 0, 4, 1, SUIT_RUNS, range(27) if is_flush else GENERALS)
        or makes(tiles, 0, 4, 1)
        or makes(tiles, 0, 0, 7)
        or all(tile in GENERALS for tile in tiles)
    )


def most_kept(tiles, sets, runs, copies):
    """How many of the tiles the best hand of so many sets and a pair keeps."""
    held = Counter(tiles)
    groups = [*((tile,) * 3 for tile in held), *(run for run in runs if any(tile in held for tile in run))]

    def kept(target):
        counts = Counter(target)
        return (counts & held).total() if max(counts.values(), default=0) <= copies else -99

    def search(target, start, sets):
        best = max([kept(target), *(kept((*target, tile, tile)) for tile in held)])
        for at in range(start, len(groups) if sets else 0):
            if kept(target + groups[at]) > kept(target):
                best = max(best, search(target + groups[at], at, sets - 1))
        return best

    return search((), 0, sets)


def _has_chow(melds):
    return any(len(set(meld.tiles)) > 1 for meld in melds)


def changsha_win(view, tiles, melds, tile):
    """How the tile wins: `any` way, only if `drawn`, or not at all."""
    hand, sets = [*tiles, tile], 4 - len(melds)
    every = hand + [one for meld in melds for one in meld.tiles]
    has_sets = makes(hand, 0, sets, 1, SUIT_RUNS)
    is_big = (
        (has_sets and (sets == 0 or len({one // 9 for one in every}) == 1))
        or (not _has_chow(melds) and makes(hand, 0, sets, 1))
        or (not melds and makes(hand, 0, 0, 7))
        or all(one in GENERALS for one in every)
    )
    if not is_big and not (has_sets and makes(hand, 0, sets, 1, SUIT_RUNS, GENERALS)):
        return None
    is_big |= view.options.concealed and all(meld.source is None for meld in melds)
    return "drawn" if view.options.small_self_draw_only and not is_big else "any"


def yongfeng_win(view, tiles, melds, tile):
    """Like `changsha_win`. A discarded jing is only its face."""
    jing, sets, runs = view.wilds, 4 - len(melds), SUIT_RUNS + HONOUR_RUNS
    plain = [one for one in tiles if one not in jing]
    wilds = len(tiles) - len(plain)

    def is_special(faces, wilds):
        return (not _has_chow(melds) and makes(faces, wilds, sets, 1)) or (
            not melds and (makes(faces, wilds, 0, 7) or scatters(faces, wilds))
        )

    drawn = (plain, wilds + 1) if tile in jing else ([*plain, tile], wilds)
    if not (makes(*drawn, sets, 1, runs) or is_special(*drawn)):
        return None
    if yongfeng_wild_waits(tiles, jing):
        return "drawn"
    return "any" if is_special([*plain, tile], wilds) or makes([*tiles, tile], 0, sets, 1, runs) else "drawn"
