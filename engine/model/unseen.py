"""Counting tiles, as anybody at the table could."""

from engine.model.view import View
from engine.pieces.tiles import KINDS


def unseen(view: View, kinds: int) -> list[int]:
    """How many of each of the 34 kinds may still be in the wall or hidden with other seats."""
    left = [4] * kinds + [0] * (KINDS - kinds)
    for tile in view.options.left_out:
        left[tile] = 0
    for tile in view.hand:
        left[tile] -= 1
    for seat in view.seats:
        for tile in seat.discards:
            left[tile] -= 1
        for meld in seat.melds:
            for tile in meld.tiles:
                left[tile] -= 1
    if view.latest is not None and view.latest.how == "added":
        left[view.latest.tiles[0]] -= 1
    for indicator in view.indicators:
        # The tile that names the wilds is never drawn.
        left[indicator.main] -= indicator.wild
    return left


def turns_played(view: View) -> int:
    """By all seats together. A discard that was claimed lies in a meld."""
    return sum(len(seat.discards) + len(seat.melds) for seat in view.seats)
