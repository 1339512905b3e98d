"""What a hand is worth one step ahead: after each tile that could come, and the best answer to it."""

from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import KINDS, Tile
from engine.players.prospects import Lead, Prospects, Tables, all_flags, worth_following
from engine.players.race import Race
from engine.shapes import Counts, changed
from engine.strategy.lore import Aim
from engine.strategy.routes import CHOW, DRAW, PUNG, SPARE

Melds = tuple[Meld, ...]

_FOLLOWED = 0.25
"""The tiles that help an aim are tried if it is worth this share of the best."""
_KEPT = 0.4
"""After such a tile, an aim still counts if it is worth this share."""
_BY_DRAW = 0.7
"""About how much of a hand's progress comes by drawing."""
_STEP = 2.0
"""Getting one tile nearer multiplies an aim's value by about this."""
_DISCARDS_TRIED = {1: 3, 2: 2}
"""How many discards are tried after a draw, by the distance left. At any greater distance, one."""


class Search:
    def __init__(self, race: Race, counts: Counts) -> None:
        self.race = race
        self.lore = race.lore
        self.tables = Tables(race, 1)
        self.order = sorted(range(KINDS), key=lambda tile: self.joins(counts, tile))
        """Kinds, the likeliest to be discarded first."""
        self._by_melds: dict[Melds, Prospects] = {}
        self._by_aims: dict[tuple[int, int], Prospects] = {}

    def prospects(self, melds: Melds) -> Prospects:
        if melds not in self._by_melds:
            # Many different melds leave the same aims, and what is worked out for those is shared.
            aims, sets = self.lore.aims(melds), 4 - len(melds)
            shared = self._by_aims.setdefault((id(aims), sets), Prospects(self.tables, aims, sets))
            self._by_melds[melds] = shared
        return self._by_melds[melds]

    def joins(self, counts: Counts, tile: Tile) -> float:
        """How many unseen tiles would go with this one: it breaks ties between tiles that are no use now."""
        if not counts[tile]:
            return 99.0
        unseen, chows = self.race.unseen, self.lore.game.chows[tile]
        runs = sum([min(unseen[chow.using[0]], unseen[chow.using[1]]) for chow in chows])
        return runs + unseen[tile] * (4 if tile in self.lore.pair_tiles else 1)

    def waiting(self, counts: Counts, melds: Melds, *, deep: bool) -> tuple[float, float]:
        """As `ahead`, or without `deep` the same at a glance."""
        if deep:
            return self.ahead(counts, melds)
        value = self.prospects(melds).value(counts)
        return value, value * _BY_DRAW / (1 + self.race.draws_left[1])

    def breadth(self, counts: Counts, melds: Melds) -> int:
        """About how much work `ahead` would be: the kinds that it tries, times the aims that it follows."""
        leads = worth_following(self.prospects(melds).leads(counts), _FOLLOWED)
        return len(leads) * sum([flags & DRAW for flags in all_flags(leads)])

    def ahead(self, counts: Counts, melds: Melds) -> tuple[float, float]:
        """The value of tiles with none to discard, and what one more draw would add to it."""
        race, loss, others = self.race, self.lore.loss, len(self.race.others)
        prospects = self.prospects(melds)
        leads = prospects.leads(counts)
        waits = prospects.waits(leads)
        leads = worth_following(leads, _FOLLOWED)
        is_ready = bool(leads) and leads[0][1] == 1
        most = max([aim.drawn for _, _, _, aim in leads], default=0.0) + loss
        pungs = {meld.tiles[0] for meld in melds if meld.kind is MeldKind.PUNG}
        helps = all_flags(leads)
        chances: list[tuple[float, float, bool]] = []
        for tile, left in enumerate(race.unseen):
            flags, is_wild = helps[tile], tile in self.tables.wilds
            is_fourth = counts[tile] == 3 or tile in pungs
            if not left or not (flags & ~SPARE or is_ready or is_wild or is_fourth or tile in waits):
                continue
            drawn, fed, _ = waits.get(tile, (0.0, 0.0, 0.0))
            drawn, fed = drawn and drawn + loss, fed and fed + loss
            self.tables.set_share(tile, 1 - 1 / left)
            after = changed(counts, tile, 1)
            if drawn < most and (is_wild or (drawn and leads)):
                drawn = max(drawn, self.turn(after, melds, tile))
            elif drawn < most and (flags & DRAW or is_ready):
                drawn = self._after_draw(after, prospects, tile, leads)
            if is_fourth or 4 in counts or any(counts[pung] for pung in pungs):
                drawn = max(drawn, self.kongs(after, melds))
            chow, pung = self._claims(counts, melds, tile, flags)
            self.tables.set_share(tile, 1)
            pung = max(pung, fed)
            chances += [
                (drawn, race.drawn[tile], True),
                (max(chow, pung), race.fed[tile], False),
                (pung, race.fed[tile] * (others - 1), False),
            ]
        # A tile is used only if that beats waiting, so add them, best first, until one does not.
        value, gain, rate = 0.0, 0.0, race.total / race.draws_left[0]
        for worth, comes, _ in sorted(chances, reverse=True):
            if worth <= value:
                break
            gain, rate = gain + worth * comes, rate + comes
            value = gain / rate
        by_draw = sum([(worth - value) * comes for worth, comes, draw in chances if draw and worth > value])
        return value, by_draw / race.total

    def turn(self, counts: Counts, melds: Melds, taken: Tile | None = None) -> float:
        """The value of tiles with one to discard. Discarding `taken` again is not tried."""
        prospects = self.prospects(melds)
        leads = prospects.leads(counts)
        complete = [aim for _, distance, _, aim in leads if distance < 1]
        leads = worth_following(leads, _KEPT)
        aims = [aim for _, _, _, aim in leads]
        if complete and not aims:
            return max([prospects.value(changed(counts, tile, -1), complete) for tile in self._held(counts)])
        return self._best_discard(counts, prospects, taken, leads[0], aims + complete) if leads else 0.0

    def _after_draw(self, counts: Counts, prospects: Prospects, tile: Tile, before: list[Lead]) -> float:
        """Like `turn`, but quicker: the aims are picked by what they were worth before the tile came."""
        guesses = [
            (value * _STEP if flags[tile] & DRAW else value, distance, flags, aim)
            for value, distance, flags, aim in before
        ]
        aims = [aim for _, _, _, aim in worth_following(guesses, _KEPT)]
        leads = prospects.leads(counts, aims[:1])
        return self._best_discard(counts, prospects, tile, leads[0], aims) if leads else 0.0

    def _best_discard(
        self, counts: Counts, prospects: Prospects, taken: Tile | None, lead: Lead, aims: list[Aim]
    ) -> float:
        _, distance, flags, _ = lead
        wilds, best, tries = self.tables.wilds, 0.0, _DISCARDS_TRIED.get(distance, 1)
        for tile in self.order:
            if flags[tile] & SPARE and counts[tile] and tile != taken:
                value = prospects.value(changed(counts, tile, -1), aims)
                best = max(best, value - self.lore.parting(tile) if tile in wilds else value)
                if not (tries := tries - 1):
                    break
        return best

    def _held(self, counts: Counts) -> list[Tile]:
        return [tile for tile in self.order if counts[tile]]

    def kong(self, counts: Counts, melds: Melds, meld: Meld, *, deep: bool = False) -> float:
        """`counts` and `melds` are as the kong leaves them."""
        race, prospects = self.race, self.prospects(melds)
        waits = prospects.waits(prospects.leads(counts))
        value, by_draw = self.waiting(counts, melds, deep=deep)
        by_draw += sum([race.drawn[tile] * (wait[2] - wait[0]) for tile, wait in waits.items()]) / race.total
        return value + by_draw + self.lore.meld_bonus(meld)

    def kongs(self, counts: Counts, melds: Melds) -> float:
        best = 0.0
        if 4 in counts:
            tile = counts.index(4)
            meld = Meld(MeldKind.CONCEALED_KONG, (tile,) * 4)
            best = self.kong(changed(counts, tile, -4), (*melds, meld), meld)
        for old in melds:
            if old.kind is MeldKind.PUNG and counts[tile := old.tiles[0]]:
                # The pung stands in for the kong, so that what is known of these melds is used again.
                meld = Meld(MeldKind.ADDED_KONG, (tile,) * 4)
                best = max(best, self.kong(changed(counts, tile, -1), melds, meld))
        return best

    def _claims(self, counts: Counts, melds: Melds, tile: Tile, flags: int) -> tuple[float, float]:
        """The best that a chow would give, and a pung or kong."""
        chow = pung = 0.0
        if tile in self.tables.wilds:
            return chow, pung
        if counts[tile] == 3:
            meld = Meld(MeldKind.CLAIMED_KONG, (tile,) * 4)
            pung = self.kong(changed(counts, tile, -3), (*melds, meld), meld)
        if flags & PUNG and counts[tile] >= 2:
            pung = max(pung, self.turn(changed(counts, tile, -2), (*melds, Meld(MeldKind.PUNG, (tile,) * 3))))
        for action in self.lore.game.chows[tile] if flags & CHOW else ():
            one, other = action.using
            if counts[one] and counts[other]:
                meld = Meld(MeldKind.CHOW, (tile, one, other))
                chow = max(chow, self.turn(changed(changed(counts, one, -1), other, -1), (*melds, meld)))
        return chow, pung
