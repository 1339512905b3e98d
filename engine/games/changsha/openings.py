"""Hands that are paid for as they are dealt or drawn, while play goes on (起手胡)."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from engine.games.changsha.birds import bird_step, hits, land
from engine.games.changsha.options import ChangshaOptions
from engine.games.changsha.shapes import GENERALS
from engine.model.state import Opening, SeatState
from engine.pieces.tiles import NAMES, Tiles, rank, suit
from engine.settlement import Payment, Step, pay
from engine.shapes import SUIT_RUNS, counts_of

_PAIRED = {
    "three_steps": SUIT_RUNS,
    "three_suits": tuple((tile, tile + 9, tile + 18) for tile in range(9)),
    "golden_pair": ((NAMES.index("2p"), NAMES.index("2s")),),
}
"""The hands that are two or more of each of some kinds, lowest first."""


def at_deal(options: ChangshaOptions, tiles: Tiles) -> tuple[Opening, ...]:
    held = _at_deal(tuple(sorted(tiles)), 2 if options.two_suits else 3)
    return tuple(found for found in held if found.name in options.opening)


def _at_deal(tiles: Tiles, suits_in_play: int) -> Iterator[Opening]:
    counts = counts_of(tiles)
    generals = [tile for tile in tiles if tile in GENERALS]
    suits = [[tile for tile in tiles if suit(tile) == index] for index in range(3)]
    triplets = [tile for tile in dict.fromkeys(tiles) if counts[tile] >= 3]
    for tile in triplets:
        if counts[tile] == 4:
            yield Opening("four_alike", (tile,) * 4)
    if not generals:
        yield Opening("no_258", tiles)
    if sum(map(bool, suits)) < suits_in_play:
        yield Opening("void_suit", tiles)
    if len(triplets) >= 2:
        yield Opening("two_triplets", tuple(sorted(triplets[:2] * 3)))
    pairs = {tile for tile in tiles if counts[tile] >= 2}
    for name, choices in _PAIRED.items():
        if kinds := next(filter(pairs.issuperset, choices), None):
            yield Opening(name, tuple(sorted(kinds * 2)))
    if any(len(lot) == 1 and rank(lot[0]) == 5 for lot in (generals, *suits)):
        yield Opening("lone_five", tiles)


def on_draw(options: ChangshaOptions, seat: SeatState) -> tuple[Opening, ...]:
    """What the drawn tile makes, if that is not declared yet."""
    tile = seat.drawn
    if tile is None or seat.counts[tile] < 3:
        return ()
    if seat.counts[tile] == 4:
        found = Opening("late_four_alike", (tile,) * 4)
        return (found,) if found.name in options.opening and found not in seat.declared else ()
    name = "late_two_triplets"
    if name not in options.opening or any(opening.name == name for opening in seat.declared):
        return ()
    spent = {
        kind
        for opening in seat.declared
        if opening.name in ("two_triplets", "four_alike", "late_four_alike")
        for kind in opening.tiles
    }
    others = [kind for kind in seat.tiles if seat.counts[kind] >= 3 and kind != tile and kind not in spent]
    return (Opening(name, tuple(sorted([tile, others[0]] * 3))),) if others and tile not in spent else ()


def dice_due(options: ChangshaOptions) -> int:
    """For each declaration."""
    return options.bird_count if options.opening_birds else 0


def payments_for(
    options: ChangshaOptions, openings: Sequence[Opening], seat: int, dealer: int, dice: tuple[int, ...]
) -> tuple[Payment, ...]:
    """For one declaration. With dice, each payer makes one payment for it all, which takes the birds once."""
    bonuses = {
        payer: dealer_bonus(options, dealer, seat, payer) for payer in range(options.seats) if payer != seat
    }
    if not (dice and openings):
        return tuple(
            pay(payer, seat, found.name, Step(found.name, "=", 2), *bonus)
            for found in openings
            for payer, bonus in bonuses.items()
        )
    # Only a bird's rank counts, so each die stands as a tile of the first suit.
    birds = [land(options, die - 1, seat, dealer) for die in dice]
    payments = []
    for payer, bonus in bonuses.items():
        first, *rest = [step for found in openings for step in (Step(found.name, "+", 2), *bonus)]
        rolled = structs.replace(
            bird_step(options, hits(birds, seat, payer)), name="opening_birds", dice=dice
        )
        payments.append(pay(payer, seat, "opening", structs.replace(first, sign="="), *rest, rolled))
    return tuple(payments)


def dealer_bonus(options: ChangshaOptions, dealer: int, *parties: int) -> list[Step]:
    return [Step("dealer_bonus", "+", 1)] if options.dealer_bonus and dealer in parties else []
