"""The memoised shapes against a plain search."""

from collections import Counter
from random import Random

import pytest

from engine.games import GAMES
from engine.games.changsha import shapes as changsha
from engine.games.yongfeng import shapes as yongfeng
from engine.games.yongfeng.jing import jing_kinds
from engine.games.yongfeng.patterns import lay_out, readings
from engine.model.situation import Holding
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.memo import Memo
from engine.shapes import PAIRS, SETS, changed, counts_of
from tests.engine import brute_force as brute


def nearly_complete(random, kinds, sets=4):
    """A hand of some shape with up to two tiles swapped, since tiles taken at random never win."""
    while True:
        among = random.choice([range(kinds), range(kinds), range(9), brute.GENERALS, range(kinds - 9, kinds)])
        runs = [run for run in brute.SUIT_RUNS + brute.HONOUR_RUNS if set(run) <= set(among)]
        groups = [(tile,) * 3 for tile in among] + runs * random.choice([0, 2, 2])
        tiles = [tile for group in random.choices(groups, k=sets) for tile in group]
        tiles += [random.choice(among)] * 2
        if sets == 4 and random.random() < 0.2:
            tiles = random.choices(among, k=7) * 2
        elif sets == 4 and kinds == 34 and random.random() < 0.3:
            spread = [
                9 * suit + place for suit in range(3) for place in random.choice([(0, 3, 6), (1, 4, 8)])
            ]
            tiles = random.sample([*spread, *range(27, 34)], 14)
        random.shuffle(tiles)
        swapped = random.choice([0, 0, 1, 2])
        tiles[:swapped] = random.choices(range(kinds), k=swapped)
        if max(Counter(tiles).values()) <= 4:
            return tiles


def test_yongfeng_readings_agree_with_the_search_for_up_to_seven_wilds():
    random, seen = Random(1), Counter()
    for _ in range(1500):
        sets = random.choice([4, 4, 4, 4, 3, 2, 1, 0])
        jing = main, side = jing_kinds(random.randrange(34))
        tiles = nearly_complete(random, 34, sets)
        wilds = random.sample([main] * 3 + [side] * 4, min(len(tiles), random.choice([0, 0, 1, *range(8)])))
        tiles[: len(wilds)] = wilds
        if tiles.count(main) > 3 or tiles.count(side) > 4:
            continue
        random.shuffle(tiles)
        melds = (Meld(MeldKind.PUNG, (0, 0, 0), 1),) * (4 - sets)
        holding = Holding(tuple(tiles[1:]), melds, wins_on=(tiles[0],))
        found = readings(holding, jing, self_drawn=True)
        assert {one.shape for one in found} == brute.yongfeng_shapes(tiles, jing)
        assert {one.shape for one in found if one.natural} == brute.yongfeng_shapes(tiles, ())
        assert {one.shape for one in found if one.wild_wait} == brute.yongfeng_wild_waits(tiles[1:], jing)
        assert (GAMES["yongfeng"].calculator(melds, jing).distance(counts_of(tiles)) == 0) == bool(found)
        for reading in found:
            groups = [group for group in lay_out(reading, holding, jing, True) if group.meld is None]
            assert sorted(face for group in groups for face in group.faces) == sorted(tiles)
            meant = [tile for group in groups for tile in group.tiles]
            assert reading.shape in brute.yongfeng_shapes(meant, ())
        seen.update(
            [*(one.shape for one in found), sum(tile in jing for tile in tiles), f"wins: {bool(found)}"]
        )
    assert len(seen) == 5 + 8 + 2 and min(seen.values()) >= 5


def test_changsha_wins_and_waits_agree_with_the_search():
    random, calculator, wins = Random(2), GAMES["changsha"].calculator(()), 0
    for _ in range(300):
        tiles = nearly_complete(random, 27)
        wins += brute.changsha_wins(tiles)
        assert (calculator.distance(counts_of(tiles)) == 0) == brute.changsha_wins(tiles)
        held = tiles[1:]
        waits = [tile for tile in range(27) if held.count(tile) < 4 and brute.changsha_wins([*held, tile])]
        assert list(calculator.waits(counts_of(held), ())) == waits
    assert 60 < wins < 240


@pytest.mark.parametrize(
    ("shape", "runs", "copies"),
    [
        (SETS, brute.SUIT_RUNS, 4),
        (yongfeng.PLAIN, brute.SUIT_RUNS + brute.HONOUR_RUNS, 14),
        (changsha.ALL_PUNGS, [], 4),
        (yongfeng.ALL_PUNGS, [], 14),
    ],
)
def test_distances_agree_with_the_search(shape, runs, copies):
    random = Random(3)
    for sets in [0, 1, 2] * 12 + [3] * 3:
        wall = random.choice([range(34), range(9), range(24, 34)])
        tiles = random.sample([*wall] * 4, max(0, 3 * sets + 2 - random.choice([0, 1, 1, 3, 7])))
        assert shape.missing(counts_of(tiles), sets) == 3 * sets + 2 - brute.most_kept(
            tiles, sets, runs, copies
        )


@pytest.mark.parametrize(
    "shape", [SETS, PAIRS, *changsha.shapes(()), *yongfeng.shapes(()), yongfeng.ALL_PUNGS], ids=type
)
def test_the_useful_tiles_are_those_that_shorten_the_distance(shape):
    random = Random(4)
    for _ in range(60):
        tiles = random.choice([nearly_complete(random, 34), random.sample([*range(34)] * 4, 14)])
        counts = counts_of(tiles[random.choice([1, 1, 2, 8]) :])
        now = shape.missing(counts, 4)
        useful = [t for t in range(34) if counts[t] < 4 and shape.missing(changed(counts, t, 1), 4) < now]
        assert sorted(shape.useful(counts, 4)) == useful


@pytest.mark.parametrize(("rules", "wilds"), [("changsha", ()), ("yongfeng", (4, 5))])
def test_the_nearest_discards_are_the_best_of_all_discards(rules, wilds):
    random, game = Random(5), GAMES[rules]
    calculator, unseen = game.calculator((), wilds), [random.randrange(5) for _ in range(34)]
    for _ in range(100):
        tiles = random.choice(
            [nearly_complete(random, game.kinds), random.sample([*range(game.kinds)] * 4, 14)]
        )
        every = calculator.choices(counts_of(tiles), unseen)
        assert {choice.tile for choice in every} == set(tiles) - set(wilds)
        nearest = [choice for choice in every if choice.distance == every[0].distance]
        assert calculator.choices(counts_of(tiles), unseen, nearest=True) == nearest


def test_a_memo_stays_within_its_bound():
    memo = Memo(str, 3)
    assert [memo[number] for number in range(10)] == list("0123456789")
    assert len(memo) <= 3
