"""Birds (鸟): where they land, and what they do to a payment."""

from collections.abc import Iterable

from engine.games.changsha.options import ChangshaOptions
from engine.pieces.tiles import Tile, rank
from engine.settlement import Bird, Step


def land(options: ChangshaOptions, tile: Tile, winner: int, dealer: int) -> Bird:
    """`winner` is the seat that the usual rule counts from: with several winners, the one that pays them."""
    if options.bird_hits == "only_159":
        return Bird(tile, None, for_all=rank(tile) in (1, 5, 9))
    first = dealer if options.bird_hits == "from_dealer" else winner
    places_on = (rank(tile) - 1) % (options.seats if options.birds_never_miss else 4)
    return Bird(tile, (first + places_on) % options.seats if places_on < options.seats else None)


def hits(birds: Iterable[Bird], winner: int, payer: int) -> int:
    return sum(bird.for_all or bird.seat in (winner, payer) for bird in birds)


def bird_step(options: ChangshaOptions, count: int) -> Step:
    """For so many hits: they add (加分), double for each (翻倍), or add the win once more for each (加倍)."""
    if options.birds.startswith("double"):
        return Step("birds", "*", 2**count)
    if options.birds.startswith("times"):
        return Step("birds", "*", 1 + count)
    return Step("birds", "+", count * options.bird_points)
