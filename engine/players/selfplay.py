"""Computer players at one table, with nobody waiting."""

from collections.abc import Sequence
from random import Random

from engine.play.hand import Hand
from engine.players import Player


def play_out(hand: Hand, players: Sequence[Player], random: Random) -> Hand:
    """Plays the hand to its end, in place. `players` is by seat."""
    while prompts := hand.prompts:
        seat = next(iter(prompts))
        hand.act(seat, players[seat](hand.view(seat), random))
    return hand
