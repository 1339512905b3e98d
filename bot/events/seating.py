"""Who sits with whom, round by round. Players are numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from math import exp
from random import Random

from msgspec import Struct

MOST_PLAYERS = 256
MOST_ROUNDS = 20
_RESTARTS = 12
_STEPS = 2500
_TEMPERATURE = 0.33
_SWAPS_WEIGHED = 32
_SWISS_REACH = 2
"""How many tables' worth of players down the standings a Swiss table may look for new opponents."""


class Seating(Struct):
    """One round."""

    tables: list[list[int]]
    """Each in playing order. The first seat deals first."""
    byes: list[int] = []

    @property
    def players(self) -> list[int]:
        return [player for table in self.tables for player in table] + self.byes


def table_sizes(players: int, seats: int, fewest: int) -> list[int]:
    """As even as can be, with at least `fewest` at a table. Whoever is left over has a bye."""
    tables = -(-players // seats)
    if tables * fewest > players:
        return [seats] * (players // seats)
    return [(players + number) // tables for number in reversed(range(tables))]


def repeat_pairs(rounds: Iterable[Seating]) -> int:
    """Every meeting of two players after their first."""
    return sum(count - 1 for count in _meetings(rounds).values())


def meet_new_people(
    players: Sequence[int], sizes: Sequence[int], rounds: int, past: Sequence[Seating], random: Random
) -> list[Seating]:
    """The rounds still to come, planned together: one at a time, the last would be left no good choice."""
    best: tuple[int, list[Seating]] | None = None
    for _ in range(_RESTARTS):
        planned: list[Seating] = []
        for _ in range(rounds):
            order = random.sample(players, len(players))
            playing, byes = _give_byes(order, sum(sizes), [*past, *planned])
            seated = iter(playing)
            planned.append(Seating([[next(seated) for _ in range(size)] for size in sizes], byes))
        _anneal(planned, past, random)
        repeats = repeat_pairs([*past, *planned])
        if best is None or repeats < best[0]:
            best = repeats, planned
        if repeats == repeat_pairs(past) or len(sizes) < 2:
            break
    assert best
    spread_seats(best[1], past)
    return best[1]


def swiss(ranked: Sequence[int], sizes: Sequence[int], past: Sequence[Seating]) -> Seating:
    """Neighbours in the standings play each other, but for a nearby player whom they have not yet met."""
    left, byes = _give_byes(ranked, sum(sizes), past)
    met, tables = _meetings(past), []
    for size in sizes:
        choices = ([left[0], *others] for others in combinations(left[1 : size * _SWISS_REACH], size - 1))
        table = min(choices, key=lambda one: sum(met[pair] for pair in combinations(sorted(one), 2)))
        tables.append(table)
        left = [player for player in left if player not in table]
    seating = Seating(tables, byes)
    spread_seats([seating], past)
    return seating


def spread_seats(planned: Sequence[Seating], past: Sequence[Seating]) -> None:
    """Orders each table so that everybody has each seat, and with it the first deal, about as often."""
    held = Counter(place for one in past for table in one.tables for place in enumerate(table))
    tables_of: defaultdict[int, list[list[int]]] = defaultdict(list)

    def cost(order: Sequence[int]) -> int:
        return sum(held[place] ** 2 for place in enumerate(order)) + 3 * held[0, order[0]] ** 2

    def even_out(player: int, often: int, seldom: int) -> None:
        """Trades one seat for another. The partner may then have to trade at another table, and so on."""
        traded: list[list[int]] = []
        while held[often, player] > held[seldom, player] + 1:
            own = (one for one in tables_of[player] if one.index(player) == often and seldom < len(one))
            if (table := next((one for one in own if one not in traded), None)) is None:
                return
            player = table[seldom]
            held.subtract(enumerate(table))
            table[often], table[seldom] = table[seldom], table[often]
            held.update(enumerate(table))
            traded.append(table)

    for table in (table for one in planned for table in one.tables):
        table[:] = min(permutations(table), key=cost)
        held.update(enumerate(table))
        for player in table:
            tables_of[player].append(table)
    # With one round there is nothing to trade, and the order above puts the first deal first.
    for _ in range(len(planned) - 1):
        for player, tables in tables_of.items():
            for often, seldom in permutations(range(max(map(len, tables))), 2):
                even_out(player, often, seldom)


def _meetings(rounds: Iterable[Seating]) -> Counter[tuple[int, int]]:
    return Counter(pair for one in rounds for table in one.tables for pair in combinations(sorted(table), 2))


def _give_byes(order: Sequence[int], seats: int, past: Sequence[Seating]) -> tuple[list[int], list[int]]:
    """Those who play, and those who do not: the last in `order` of those who have had the fewest byes."""
    had = Counter(player for one in past for player in one.byes)
    byes = sorted(order, key=lambda player: -had[player])[seats:]
    return [player for player in order if player not in byes], sorted(byes)


def _anneal(planned: Sequence[Seating], past: Sequence[Seating], random: Random) -> None:
    """Moves players who meet somebody again to other tables, now and then for the worse to leave a rut."""
    met: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
    for (one, other), count in _meetings([*past, *planned]).items():
        met[one][other] = met[other][one] = count
    seats = [
        [(table, seat) for table in one.tables for seat in range(len(table))]
        for one in planned
        if len(one.tables) > 1
    ]
    everywhere = [(same_round, *place) for same_round in seats for place in same_round]

    def change(player: int, old: list[int], new: list[int], replaced: int) -> int:
        """In the sum of each pair's meetings squared, so that a third meeting is worse than a second."""
        known = met[player]
        gained = sum([known[other] for other in new]) - known[replaced]
        return gained - sum([known[other] for other in old]) + len(old) - 1

    def count_meetings(player: int, table: list[int], step: int) -> None:
        for other in table:
            if other != player:
                met[player][other] = met[other][player] = met[player][other] + step

    steps = 0
    while steps < _STEPS:
        before = steps
        for same_round, table, seat in random.sample(everywhere, len(everywhere)):
            player = table[seat]
            if steps >= _STEPS or all(met[player][other] < 2 for other in table):
                continue
            steps += 1
            swaps = [
                (change(player, table, there, there[at]) + change(there[at], there, table, player), there, at)
                for there, at in random.sample(same_round, min(len(same_round), _SWAPS_WEIGHED))
                if there is not table
            ]
            worse, there, at = min(swaps, key=lambda swap: swap[0])
            if worse <= 0 or random.random() < exp(-worse / _TEMPERATURE):
                count_meetings(player, table, -1)
                count_meetings(there[at], there, -1)
                table[seat], there[at] = there[at], player
                count_meetings(table[seat], table, 1)
                count_meetings(player, there, 1)
        if steps == before:
            return
