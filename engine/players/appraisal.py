"""What each answer to a prompt is worth. `hard` takes the best, and the coach explains them.

A value *at a glance* is the quick estimate of `prospects.py`. *Looking into* a move adds `search.py`'s step.
"""

from collections.abc import Collection, Sequence
from functools import cached_property

from msgspec import Struct

from engine.model.unseen import turns_played
from engine.model.view import View
from engine.pieces.actions import DECLARE, DISCARDS, WIN, Action, Question, Verb
from engine.pieces.tiles import Tile
from engine.play import advice
from engine.players.race import Race
from engine.players.search import Melds, Search
from engine.players.weights import weights_for
from engine.shapes import Counts, changed, counts_of
from engine.strategy.lore import Lore

_TIE = 0.002
"""Breaks ties between useless tiles: the share of value lost for each unseen tile that would join one."""
_CLEAR = 0.82
"""A win, kong or claim is settled at a glance if every other answer is worth under this share of it."""


class Effort(Struct, frozen=True):
    """How far a decision is looked into. In counts and not time, so that a view always gets one answer."""

    discards: int
    """At most this many discards are looked into, the best at a glance first."""
    margin: float
    """And only those within this share of the best. Below 1, those that harm every aim are left out."""
    breadth: int
    """A plain discard is not looked into if `Search.breadth` says that it takes more work than this."""
    reaches: int
    """No further discard is looked into once routes have been asked this often."""


GLANCE = Effort(discards=0, margin=0, breadth=0, reaches=0)


class Appraisal(Struct, frozen=True):
    action: Action
    value: float
    """The points to expect above those of a hand that never wins."""
    counts: Counts
    melds: Melds
    """With `counts`, the hand that it leaves, after the discard that would follow a claim."""
    discard: Tile | None = None


class Appraiser:
    """By looking ahead, over the aims of the game's lore."""

    def __init__(self, view: View, lore: Lore, turns: int = 0) -> None:
        self.view = view
        self.lore = lore
        self.counts = counts_of(view.hand)
        self.melds = advice.own_melds(view)
        self._turns = turns or turns_played(view)
        self._effort = GLANCE

    @cached_property
    def race(self) -> Race:
        return Race(self.lore, weights_for(self.view.rules), self._turns)

    @cached_property
    def search(self) -> Search:
        return Search(self.race, self.counts)

    def choose(self, effort: Effort) -> Action:
        assert self.view.prompt is not None
        if self.view.prompt.actions[0].verb is not Verb.DISCARD:
            best, *others = self.appraise(GLANCE)
            if best.action.verb is not Verb.DISCARD and all(
                one.value < _CLEAR * best.value for one in others
            ):
                return best.action
        return self.appraise(effort)[0].action

    def appraise(self, effort: Effort, also: Sequence[Action] = ()) -> list[Appraisal]:
        """Best first. Discards that are plainly worse may be left out, unless they are among `also`."""
        prompt = self.view.prompt
        assert prompt is not None
        found = self._answers([action for action in prompt.actions if action != DECLARE], effort, also)
        found.sort(key=lambda one: (one.action != WIN or not self._is_lucky, -one.value))
        if DECLARE in prompt.actions:
            found.insert(0, Appraisal(DECLARE, found[0].value + self.lore.opening, self.waiting, self.melds))
        return found

    def danger(self, tile: Tile, value: float) -> tuple[float, float]:
        """The chance that somebody wins on this discard, and what that takes from a hand of this value."""
        return sum(self.race.risks(tile)), value - self.race.after_risk(value, tile)

    @property
    def waiting(self) -> Counts:
        """The concealed tiles without the drawn one."""
        drawn = self.view.drawn
        return self.counts if drawn is None else changed(self.counts, drawn, -1)

    def _answers(self, actions: Sequence[Action], effort: Effort, also: Sequence[Action]) -> list[Appraisal]:
        self._effort = effort
        found = [self._other(action) for action in actions if action.verb is not Verb.DISCARD]
        if offered := {action.tile for action in actions if action.verb is Verb.DISCARD}:
            tiles = [tile for tile, action in enumerate(DISCARDS) if action in also]
            barred = set(self.view.hand) - offered
            found += self._discards(self.counts, self.melds, tiles, alone=not found, barred=barred)
        return found

    @property
    def _is_lucky(self) -> bool:
        """Whether a win now has a bonus that will not come again, as on a first turn or a kong."""
        view = self.view
        assert view.prompt is not None
        is_claim = view.prompt.question is not Question.TURN
        if is_claim and view.latest is not None and view.latest.how != "discard":
            return True
        return self._turns <= is_claim

    @property
    def _is_deep(self) -> bool:
        return self._effort.discards > 0

    def _discards(
        self,
        counts: Counts,
        melds: Melds,
        also: Sequence[Tile] = (),
        *,
        alone: bool = False,
        barred: Collection[Tile] = (),
    ) -> list[Appraisal]:
        search, effort = self.search, self._effort
        values = search.prospects(melds).discards(
            counts, spare_only=effort.margin < 1 and not (also or barred)
        )
        for tile in barred:
            del values[tile]
        top = max(values.values())
        # Risk is slow to work out, so skip it for discards too poor for safety to make them the best.
        glance = {
            tile: self._after_discard(value, counts, tile) if value >= 0.5 * top else value - top
            for tile, value in values.items()
        }
        ranked = sorted(glance, key=lambda tile: -glance[tile])
        best = ranked[0]
        search.order = ranked + [tile for tile in search.order if tile not in glance]
        # The discard that follows a claim will be looked into when its turn comes.
        most = effort.discards if melds == self.melds else min(1, effort.discards)
        close = [tile for tile in ranked[:most] if glance[tile] >= glance[best] - effort.margin * top]
        rest = changed(counts, best, -1)
        if not close or (
            alone and not also and (len(close) == 1 or search.breadth(rest, melds) > effort.breadth)
        ):
            return [Appraisal(DISCARDS[best], glance[best], rest, melds, best)]
        found: list[Appraisal] = []
        for tile in dict.fromkeys([*close, *also]):
            if not found or tile in also or search.tables.reaches < effort.reaches:
                rest = changed(counts, tile, -1)
                value = self._after_discard(search.ahead(rest, melds)[0], counts, tile)
                found.append(Appraisal(DISCARDS[tile], value, rest, melds, tile))
        return found

    def _after_discard(self, value: float, counts: Counts, tile: Tile) -> float:
        value *= 1 - _TIE * self.search.joins(counts, tile)
        return self.race.after_risk(value, tile) - self.lore.parting(tile)

    def _other(self, action: Action) -> Appraisal:
        view, counts, melds = self.view, self.counts, self.melds
        if action == WIN:
            return Appraisal(action, self._win() + self.lore.loss, self.waiting, melds)
        if action.tile is None:
            return self._pass(action)
        tiles, after = advice.after_meld(view, action)
        [meld] = set(after) - set(melds) or after[-1:]
        counts = counts_of(tiles)
        if action.verb in (Verb.CHOW, Verb.PUNG):
            best = max(self._discards(counts, after), key=lambda one: one.value)
            value = max(best.value, self.search.kongs(counts, after)) + self.lore.meld_bonus(meld)
            return Appraisal(action, value, best.counts, after, best.discard)
        return Appraisal(action, self.search.kong(counts, after, meld, deep=self._is_deep), counts, after)

    def _win(self) -> float:
        view, waits = self.view, self._waits(self.waiting)
        is_own = view.drawn is not None or (view.latest is not None and view.latest.seat == view.seat)
        tiles = (view.drawn,) if view.drawn is not None else view.latest.tiles if view.latest else ()
        drawn, fed, lucky = max(waits.get(tile, (0.0, 0.0, 0.0)) for tile in tiles)
        if self._is_lucky:
            return lucky if is_own else max(fed, lucky / len(self.race.others))
        return drawn if is_own else fed

    def _waits(self, counts: Counts) -> dict[Tile, tuple[float, float, float]]:
        prospects = self.search.prospects(self.melds)
        return prospects.waits(prospects.leads(counts))

    def _pass(self, action: Action) -> Appraisal:
        view, counts = self.view, self.waiting
        value, by_draw = self.search.waiting(counts, self.melds, deep=self._is_deep)
        # The nearer the seat's own draw, the less of the round is left to get through first.
        gone = (view.latest.seat - self.lore.seat) % len(view.seats) if view.latest else 0
        return Appraisal(action, value + gone / len(self.race.others) * by_draw, counts, self.melds)
