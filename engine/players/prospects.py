"""What concealed tiles are worth at a glance, over all the aims that their melds leave open.

A value is the points that the seat can expect above those of a hand that never wins.
"""

from collections.abc import Sequence
from itertools import compress
from operator import getitem, itemgetter
from typing import TypeAlias

from engine.pieces.tiles import KINDS, Tile
from engine.players.race import STEPS, Race
from engine.shapes import Counts, changed
from engine.strategy.lore import Aim
from engine.strategy.routes import DRAW, SPARE, WILD, Reach, Route, flags_of

_TYPICAL_RATE = 8.0
"""For each step still to go, about how many of the unseen tiles help, claims included."""
_PERSISTENCE = 0.3
"""A hand with many useful tiles now tends to have many at later steps too. This is how strongly."""
BLEND = 2.5
"""Aims add up as a norm of this power: a second one helps, but they compete for room in the hand."""

_MATTERS = 0.25
"""An aim bears on a discard if it is worth this share of the best."""
_SETBACK = 0.75
"""The most that an aim keeps when a tile that it needs is discarded."""

Lead: TypeAlias = tuple[float, int, bytes, Aim]
"""One aim for some tiles: its value, its distance, each kind's flags, and the aim."""
Wait: TypeAlias = tuple[float, float, float]
"""What one tile pays: drawn, fed and on a kong."""
Case: TypeAlias = tuple[str, int, int, int, int, int, int, int]
"""What an aim's value is weighed by; see `aim_features`."""

_WIDE = 25
_value_of = itemgetter(0)


def aim_features(case: Case) -> list[str]:
    """`pair` is how many tiles the pair lacks, and `narrowest` grades the suit with fewest useful tiles."""
    name, distance, sets, wilds, pair, twos, threes, narrowest = case
    far = min(distance, 3)
    features = [f"{distance}", f"melds/{4 - sets}/{far}", f"twos/{min(twos, 4)}/{far}"]
    counts = {"wilds": min(wilds, 3), "pair": pair, "threes": min(threes, 2), "narrowest": narrowest}
    features += [f"{what}/{count}/{far}" for what, count in counts.items() if count]
    return [f"aim/{name}/{feature}" for feature in features]


class Tables:
    """Rates shared by all estimates of a moment. `step` is how many steps the hand will have made by then."""

    def __init__(self, race: Race, step: int) -> None:
        self.race = race
        self.wilds = race.lore.view.wilds
        self.drags = [race.total / draws for draws in race.draws_left[step:]]
        """For each step, the rate at which tiles must come for it to be made half the time."""
        self.natural_rates = race.natural_rates()
        self.rates = race.with_wilds(self.natural_rates)
        self.reaches = 0
        """How many times a route has been asked: the measure of effort."""

    def set_share(self, tile: Tile, share: float) -> None:
        """Lets only this share of the unseen copies of a tile come."""
        self.natural_rates[tile] = row = self.race.row(tile, share)
        if tile not in self.wilds:
            self.rates[tile] = row


class Prospects:
    def __init__(self, tables: Tables, aims: tuple[Aim, ...], sets: int) -> None:
        self.tables = tables
        self.aims = aims
        self.sets = sets
        self._worths: dict[tuple[str, int], float] = {}
        self._values: dict[Counts, float] = {}

    def leads(
        self, counts: Counts, aims: Sequence[Aim] | None = None, cases: list[Case] | None = None
    ) -> list[Lead]:
        """If a discard is due, each aim assumes the one best for it. A complete aim has no value.

        What each was weighed by is added to `cases`.
        """
        tables, sets, worths, weigh = self.tables, self.sets, self._worths, self.tables.race.weights.of
        (plain, wilds), drag = self._without_wilds(counts), tables.drags[0]
        twos, threes = plain.count(2), plain.count(3)
        leads = []
        faces: dict[Route, Reach] = {}
        aims = self.aims if aims is None else aims
        tables.reaches += len(aims)
        for aim in aims:
            route, rates = aim.route, tables.natural_rates if aim.natural else tables.rates
            if wilds and not aim.natural:
                distance, marks, pair = route.reach(plain, sets, wilds)
            else:
                if route not in faces:
                    faces[route] = route.reach(counts, sets, 0)
                distance, marks, pair = faces[route]
            if distance >= STEPS:
                continue
            flags, narrowest = flags_of(marks), 0
            if distance > 1:
                if (worth := worths.get((aim.name, distance))) is None:
                    worth = worths[aim.name, distance] = self._worth(aim, distance)
                each = [*map(getitem, rates, flags)]
                m, p, s = sum(each[:9]), sum(each[9:18]), sum(each[18:27])
                rate = m + p + s + sum(each[27:])
                narrowest = int(min(m or _WIDE, p or _WIDE, s or _WIDE, _WIDE) ** 0.5)
                value = worth * rate ** (1 + _PERSISTENCE) / (rate + drag)
            else:
                value = self._ready(aim, flags, rates) if distance == 1 else 0.0
            case = (aim.name, distance, sets, wilds, pair, twos, threes, narrowest)
            leads.append((value * weigh(aim_features, case), distance, flags, aim))
            if cases is not None:
                cases.append(case)
        return leads

    def value(self, counts: Counts, aims: Sequence[Aim] | None = None) -> float:
        """Of tiles with none to discard."""
        if counts not in self._values:
            self._values[counts] = blend(self.leads(counts, aims))
        return self._values[counts]

    def discards(self, counts: Counts, *, spare_only: bool = False) -> dict[Tile, float]:
        """The value that each discard leaves. `spare_only` leaves out those that set back every aim."""
        now = self.leads(counts)
        complete = [lead for lead in now if lead[1] < 1]
        followed = worth_following(now, _MATTERS) + complete
        aims, tiles = [lead[3] for lead in followed], [*compress(range(KINDS), counts)]
        if spare_only and not complete:
            flags = all_flags(followed)
            tiles = [tile for tile in tiles if flags[tile] & SPARE] or tiles
        after = {tile: self.leads(changed(counts, tile, -1), aims) for tile in tiles}
        # A hand further from a win has more useful tiles, which could pass for a gain. So cap its value.
        best: dict[int, tuple[int, float]] = {}
        for value, distance, _, aim in (lead for leads in after.values() for lead in leads):
            best[id(aim)] = max(best.get(id(aim), (-STEPS, 0.0)), (-distance, value))
        return {
            tile: blend(
                [
                    (value if -distance == nearest else min(value, _SETBACK * most), distance, flags, aim)
                    for value, distance, flags, aim in leads
                    for nearest, most in [best[id(aim)]]
                ]
            )
            for tile, leads in after.items()
        }

    def waits(self, leads: list[Lead]) -> dict[Tile, Wait]:
        waits: dict[Tile, Wait] = {}
        wilds = self.tables.wilds
        for _, distance, flags, aim in leads:
            if distance != 1:
                continue
            for tile in range(self.tables.race.lore.game.kinds):
                as_wild = tile in wilds and not aim.natural and flags[WILD] & DRAW
                if flags[tile] & DRAW or as_wild:
                    drawn, fed, on_kong = waits.get(tile, (0.0, 0.0, 0.0))
                    fed = max(fed, aim.fed) if flags[tile] & DRAW else fed
                    waits[tile] = (max(drawn, aim.drawn), fed, max(on_kong, aim.on_kong))
        return waits

    def _without_wilds(self, counts: Counts) -> tuple[Counts, int]:
        wilds = 0
        for tile in self.tables.wilds:
            if held := counts[tile]:
                counts, wilds = changed(counts, tile, -held), wilds + held
        return counts, wilds

    def _worth(self, aim: Aim, distance: int) -> float:
        """The part of an aim's value that comes from the steps after the next."""
        race, drags, worth = self.tables.race, self.tables.drags, 1.0
        for step in range(1, distance - 1):
            rate = _TYPICAL_RATE * (distance - step - aim.sure)
            worth *= rate / (rate + drags[step])
        waits = race.total if aim.sure else _TYPICAL_RATE / 2
        last = self._race_to(aim, waits, waits * len(race.others), drags[distance - 1])
        return float(worth * last / (_TYPICAL_RATE * (distance - aim.sure)) ** _PERSISTENCE)

    def _ready(self, aim: Aim, flags: bytes, rates: list[list[float]]) -> float:
        drawn = sum(map(getitem, rates, flags.translate(_DRAWN)))
        fed = sum(map(getitem, rates, flags.translate(_FED))) if aim.fed else 0.0
        return self._race_to(aim, drawn, fed, self.tables.drags[0])

    def _race_to(self, aim: Aim, drawn: float, fed: float, drag: float) -> float:
        """A ready hand's value, whether it does better to take discards or to pass them."""
        loss = self.tables.race.lore.loss
        gain = drawn * (aim.drawn + loss) if aim.drawn else 0.0
        patient = gain / (drawn + drag)
        return max(patient, (gain + fed * (aim.fed + loss)) / (drawn + fed + drag)) if aim.fed else patient


_DRAWN = bytes(flags & DRAW for flags in range(256))
_FED = bytes(4 * (flags & DRAW) for flags in range(256))
"""A winning tile can come from any seat, as a pung's can."""


def worth_following(leads: list[Lead], share: float) -> list[Lead]:
    """Those worth this share of the best, best first."""
    least = share * max(map(_value_of, leads), default=0.0)
    return sorted([lead for lead in leads if lead[0] > least], key=_value_of, reverse=True)


def all_flags(leads: list[Lead]) -> bytes:
    """For each kind, the flags that any of the leads gives it."""
    marks = 0
    for _, _, flags, _ in leads:
        marks |= int.from_bytes(flags, "little")
    return flags_of(marks)


def blend(leads: list[Lead]) -> float:
    return float(sum([lead[0] ** BLEND for lead in leads]) ** (1 / BLEND))
