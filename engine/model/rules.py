"""What the shared machine needs to know of one regional game: its tiles, shapes and payments."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from msgspec import json

from engine.errors import Unreadable
from engine.model.distance import DistanceCalculator
from engine.model.situation import Holding, Occasion, Situation
from engine.model.view import Indicator, Outlook, View
from engine.options import USUAL, HouseRule, Options, StartingPoint
from engine.pieces.actions import WIN, Action, Verb
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile, Tiles, without
from engine.settlement import Result
from engine.shapes import Shape, counts_of
from engine.text.notation import WrittenTiles
from engine.text.spellings import fold, quote
from engine.wall import Cut, Shuffle


class GameRules(ABC):
    """Holds no state. Wherever a hook is handed options, they are those that `read_options` made."""

    name: str
    kinds: int
    dice: int
    runs: tuple[Tiles, ...]
    """Every three tiles that make a run."""
    options_type: type[Options]
    house_rules: tuple[HouseRule, ...]
    starting_points: tuple[StartingPoint, ...] = (USUAL,)

    @cached_property
    def chows(self) -> list[list[Action]]:
        """For each kind, every chow that could claim it."""
        return [
            [Action(Verb.CHOW, tile, without(run, [tile])) for run in self.runs if tile in run]
            for tile in range(self.kinds)
        ]

    def read_options(self, values: Mapping[str, object]) -> Options:
        """From JSON-like values, with the defaults filled in. Raises Unreadable."""
        return self.options_type(**{name: self._rule(name).read(value) for name, value in values.items()})

    def write_options(self, options: Options) -> dict[str, Any]:
        """As JSON-like values, to be stored or recorded."""
        values, usual = _values(options), _values(self.options_type())
        unsaid = {rule.name for rule in self.house_rules if rule.omit_default}
        return {name: value for name, value in values.items() if name not in unsaid or value != usual[name]}

    def rules_in_effect(self, options: Options) -> list[HouseRule]:
        """Those that make a difference at such a table, the common ones first."""
        return sorted(
            (rule for rule in self.house_rules if rule.matters(options)), key=lambda rule: not rule.common
        )

    def check_tiles(self, options: Options, tiles: Iterable[Tile]) -> None:
        """Raises Unreadable unless such a table's wall has them all."""
        for tile, count in Counter(tiles).items():
            if tile >= self.kinds:
                raise Unreadable("tile-not-in-game", part=WrittenTiles.of(tile))
            if tile in options.left_out:
                raise Unreadable("tile-left-out", part=WrittenTiles.of(tile))
            if count > 4:
                raise Unreadable("fifth-copy", part=WrittenTiles.of(tile), count=count)

    def start_values(self, start: StartingPoint) -> dict[str, Any]:
        """Of every option, so that they replace all that was set before."""
        return _values(self.read_options(start.options))

    def starting_point_of(self, options: Options) -> StartingPoint | None:
        return next((one for one in self.starting_points if self.read_options(one.options) == options), None)

    def parse_options(self, texts: Iterable[str]) -> dict[str, object]:
        """Typed `name=value` texts as JSON-like values. Raises Unreadable."""
        values = {}
        for text in texts:
            name, equals, value = fold(text).partition("=")
            if not equals:
                raise Unreadable("option-needs-value", part=quote(text))
            rule = self._rule(name.strip().replace("-", "_"))
            values[rule.name] = rule.parse(value.strip())
        return values

    def shuffle(self, random: Random) -> Shuffle:
        """Of all the game's tiles. Those that a table leaves out are dropped at the deal."""
        return Shuffle.make(self.kinds, self.dice, random)

    def calculator(self, melds: tuple[Meld, ...], wilds: Tiles = ()) -> DistanceCalculator:
        return DistanceCalculator(self.shapes(melds), 4 - len(melds), wilds, self.kinds)

    def waits(self, view: View, tiles: Tiles, melds: tuple[Meld, ...]) -> Tiles:
        """The kinds at this table that would complete these tiles by self-draw."""
        waits = _waits(self, tiles, melds, view.wilds)
        return tuple(tile for tile in waits if tile not in view.options.left_out)

    def outlook(self, view: View) -> Outlook:
        """Where the hand of the seat whose view this is stands."""
        if view.seat is None or not view.hand or view.result is not None:
            return Outlook((), None)
        melds = view.seats[view.seat].melds
        tiles = view.hand if view.drawn is None else without(view.hand, [view.drawn])
        must_discard = len(tiles) % 3 == 2
        waits = () if must_discard else self.waits(view, tiles, melds)
        if view.prompt is not None and WIN in view.prompt.actions:
            return Outlook(waits, None)
        if view.missed_win:
            return Outlook(waits, "missed-win")
        return Outlook(waits, None if must_discard else self.obstacle(view, tiles, waits))

    def wins_on_discard(self, view: View, holding: Holding) -> bool:
        """Whether tiles that would win for the view's seat by self-draw also do so on a plain discard."""
        return True

    def indicators(self, turned: Tiles) -> tuple[Indicator, ...]:
        """What the tiles at `Cut.turned` mean."""
        return ()

    def birds_due(self, options: Any, situation: Situation) -> int:
        """How many birds would be drawn for this ending, from a wall that has enough."""
        return 0

    def indicators_in(self, options: Any, situation: Situation) -> tuple[Indicator, ...]:
        """Those that score in this situation: unless a game says otherwise, the last one at the deal."""
        if situation.jing is None:
            return ()
        return (self.indicators_of(situation.jing)[-1 if situation.event is Occasion.DEAL else 0],)

    def check_given(self, options: Any, situation: Situation) -> None:
        """Raises Unreadable if a written situation lacks luck that these house rules pay for."""
        return

    def looks_back(self, options: Any) -> bool:
        """Whether the tile that named one hand's wilds scores again in the next."""
        return False

    def indicators_of(self, tile: Tile) -> tuple[Indicator, ...]:
        """What this tile would mean at each of those places."""
        return self.indicators((tile,) * len(self.cut((1,) * self.dice).turned))

    def filler_harm(self, tile: Tile, held: Tiles) -> int:
        """What this game's own rules make of adding the tile to a prepared hand that should make nothing.

        A neighbour in its suit counts 1 and a pair 20. Below zero, the tile spoils something.
        """
        return 0

    @abstractmethod
    def seats(self, options: Any) -> int: ...

    @abstractmethod
    def first_dealer(self, options: Any, random: Random) -> int: ...

    @abstractmethod
    def stakes(self, options: Any) -> tuple[int, ...]:
        """The piao that a seat may stake. With only one, nobody is asked."""

    def has_openings(self, options: Any) -> bool:
        """Whether a seat may be asked in secret, right after the deal, to declare an opening hand."""
        return False

    @abstractmethod
    def cut(self, dice: tuple[int, ...]) -> Cut: ...

    def cut_for(self, options: Any, dice: tuple[int, ...]) -> Cut:
        """For a game whose house rules change the walls."""
        return self.cut(dice)

    @abstractmethod
    def shapes(self, melds: tuple[Meld, ...]) -> tuple[Shape, ...]:
        """Those that a hand with these melds can still win with."""

    @abstractmethod
    def settle(self, options: Any, situation: Situation) -> Result:
        """Raises Illegal if a winner cannot win so, and Unreadable if this game has no such situation."""

    @abstractmethod
    def obstacle(self, view: View, tiles: Tiles, waits: Tiles) -> str | None:
        """Why a tile that seems to win would not. `tiles` is the seat's hand less the drawn tile."""

    def _rule(self, name: str) -> HouseRule:
        for rule in self.house_rules:
            if rule.name == name:
                return rule
        choices = ", ".join(rule.name for rule in self.house_rules)
        raise Unreadable("unknown-option", part=quote(name), choices=choices)


@lru_cache(2048)
def _waits(game: GameRules, tiles: Tiles, melds: tuple[Meld, ...], wilds: Tiles) -> Tiles:
    """A seat is shown its waits after every move at the table, and mostly holds the same tiles."""
    return game.calculator(melds, wilds).waits(counts_of(tiles), melds)


def _values(options: Options) -> dict[str, Any]:
    values: dict[str, Any] = json.decode(json.encode(options))
    return values
