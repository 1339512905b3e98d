"""What concealed tiles are worth at a glance, over all the aims that their melds leave open.

A value is the points that the seat can expect above those of a hand that never wins.
"""

from collections.abc import Sequence
from operator import getitem, itemgetter
from typing import TypeAlias

from engine.lore import Aim
from engine.players.race import STEPS, Race
from engine.routes import DRAW, WILD, flags_of
from engine.shapes import Counts, changed
from engine.tiles import Tile

_TYPICAL_RATE = 8.0
"""For each step still to go, about how many of the unseen tiles help, claims included."""
_PERSISTENCE = 0.3
"""How much of a hand's width now carries over to its later steps."""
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

_value_of = itemgetter(0)


class Tables:
    """What all glances at one moment share. `step` is how many steps the hand will have made by then."""

    def __init__(self, race: Race, step: int) -> None:
        self.race = race
        self.wilds = race.lore.view.wilds
        self.drags = [race.total / draws for draws in race.draws_left[step:]]
        """For each step, the rate at which tiles must come for it to be made half the time."""
        self.rates = race.rates(natural=False)
        self.natural_rates = race.rates(natural=True) if self.wilds else self.rates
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
        self._worths: dict[tuple[str, int, int, int], float] = {}
        self._values: dict[Counts, float] = {}

    def leads(self, counts: Counts, aims: Sequence[Aim] | None = None) -> list[Lead]:
        """With a tile to discard, each is as if its own best one were gone. A complete aim has no value."""
        tables, sets, worths = self.tables, self.sets, self._worths
        (plain, wilds), drag = self._without_wilds(counts), tables.drags[0]
        leads = []
        for aim in self.aims if aims is None else aims:
            if aim.natural:
                (distance, marks, pair), rates = aim.route.reach(counts, sets, 0), tables.natural_rates
            else:
                (distance, marks, pair), rates = aim.route.reach(plain, sets, wilds), tables.rates
            tables.reaches += 1
            if distance >= STEPS:
                continue
            flags = flags_of(marks)
            key = (aim.name, distance, wilds, pair)
            if key not in worths:
                worths[key] = self._worth(aim, distance, wilds, pair)
            if distance > 1:
                rate = sum(map(getitem, rates, flags))
                value = worths[key] * rate ** (1 + _PERSISTENCE) / (rate + drag)
            else:
                value = worths[key] * self._ready(aim, flags, rates) if distance == 1 else 0.0
            leads.append((value, distance, flags, aim))
        return leads

    def value(self, counts: Counts, aims: Sequence[Aim] | None = None) -> float:
        """Of tiles with none to discard."""
        if counts not in self._values:
            self._values[counts] = blend(self.leads(counts, aims))
        return self._values[counts]

    def discards(self, counts: Counts) -> dict[Tile, float]:
        """The value that each discard leaves."""
        now = self.leads(counts)
        aims = [lead[3] for lead in worth_following(now, _MATTERS) + [lead for lead in now if lead[1] < 1]]
        after = {
            tile: self.leads(changed(counts, tile, -1), aims) for tile, held in enumerate(counts) if held
        }
        # A step back widens what helps, which at a glance can look like a gain.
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

    def explained(self, counts: Counts) -> list[tuple[float, list[str]]]:
        """Each aim's value, and the features whose weights went into it."""
        wilds = self._without_wilds(counts)[1]
        return [
            (value, self._features(aim, distance, wilds, self._pair_lacks(aim, counts)))
            for value, distance, _, aim in self.leads(counts)
        ]

    def _pair_lacks(self, aim: Aim, counts: Counts) -> int:
        return aim.route.reach(counts if aim.natural else self._without_wilds(counts)[0], self.sets, 0)[2]

    def _without_wilds(self, counts: Counts) -> tuple[Counts, int]:
        wilds = 0
        for tile in self.tables.wilds:
            if held := counts[tile]:
                counts, wilds = changed(counts, tile, -held), wilds + held
        return counts, wilds

    def _features(self, aim: Aim, distance: int, wilds: int, pair: int) -> list[str]:
        name = f"aim/{aim.name}"
        features = [f"{name}/{distance}", f"{name}/melds/{4 - self.sets}/{min(distance, 3)}"]
        if wilds:
            features.append(f"{name}/wilds/{min(wilds, 3)}/{min(distance, 3)}")
        if pair > 0:
            features.append(f"{name}/pair/{pair}/{min(distance, 4)}")
        return features

    def _worth(self, aim: Aim, distance: int, wilds: int, pair: int) -> float:
        """All of an aim's value that does not depend on which tiles help it now."""
        race, drags = self.tables.race, self.tables.drags
        worth = race.weights.times(self._features(aim, distance, wilds, pair))
        if distance <= 1:
            return worth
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


def blend(leads: list[Lead]) -> float:
    return float(sum([lead[0] ** BLEND for lead in leads]) ** (1 / BLEND))
