"""Jing (精): which kinds they are, and the points for owning them."""

from itertools import pairwise

from engine.model.situation import Holding, Situation
from engine.pieces.tiles import FIRST_HONOUR, NAMES, Tile, Tiles, rank
from engine.settlement import Payment, Step, Tally, pay, work_out

_HONOUR_CYCLES = (("1z", "2z", "3z", "4z", "1z"), ("7z", "6z", "5z", "7z"))
_NEXT_HONOUR = {
    NAMES.index(one): NAMES.index(other) for cycle in _HONOUR_CYCLES for one, other in pairwise(cycle)
}
CHONGGUAN = 5
"""From this many points they multiply (冲关)."""


def jing_kinds(turned: Tile) -> tuple[Tile, Tile]:
    """The main jing (正精) and the side jing (副精)."""
    if turned >= FIRST_HONOUR:
        return turned, _NEXT_HONOUR[turned]
    return turned, turned - 8 if rank(turned) == 9 else turned + 1


def owned(holding: Holding, jing: Tiles) -> Tiles:
    melded = (tile for meld in holding.melds for tile in meld.tiles)
    tiles = (*holding.tiles, *melded, *holding.discards, *holding.wins_on)
    return tuple(kind for kind in jing for _ in range(tiles.count(kind)))


def settle_jing(situation: Situation, jing: Tiles, reason: str) -> tuple[list[Tally], list[Payment]]:
    owners = {seat: tiles for seat, holding in enumerate(situation.seats) if (tiles := owned(holding, jing))}
    tallies, payments = [], []
    for seat, tiles in owners.items():
        terms = tuple(
            (tiles.count(kind), each) for kind, each in zip(jing, (2, 1), strict=True) if kind in tiles
        )
        points = sum(count * each for count, each in terms)
        steps = [Step("chongguan", "*", points - 3)] if points >= CHONGGUAN else []
        if len(owners) == 1:
            steps.append(Step("monopoly", "*", 2))
        tallies.append(Tally(seat, reason, tiles, terms, tuple(steps), work_out(steps, points)))
        steps.insert(0, Step("jing_points", "=", points))
        feeders = [
            meld.source
            for meld in situation.seats[seat].melds
            if meld.source is not None and meld.tiles[0] in jing
        ]
        if feeders and points >= CHONGGUAN:
            payments.append(pay(feeders[-1], seat, reason, *steps, Step("feeding", "*", 3)))
        else:
            payments += from_each(seat, reason, *steps)
    return tallies, payments


def from_each(payee: int, reason: str, *steps: Step) -> list[Payment]:
    return [pay(payer, payee, reason, *steps) for payer in range(4) if payer != payee]
