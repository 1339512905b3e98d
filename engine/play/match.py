"""A number of hands at one table, and the running totals."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct, structs

from engine.games import GAMES, find_game
from engine.pieces.tiles import Tile
from engine.play.hand import Hand
from engine.wall import Shuffle


class Match(Struct, frozen=True, omit_defaults=True):
    rules: str
    options: dict[str, Any]
    """Defaults too, so that a later change of a default does not change a stored match."""
    length: int
    played: int
    dealer: int
    scores: tuple[int, ...]
    previous_jing: Tile | None = None
    """The last hand's upper tile, if it scores again in the next."""

    @classmethod
    def start(cls, rules: str, options: Mapping[str, object], length: int, random: Random) -> "Match":
        """Raises Unreadable for an unknown game or option."""
        game = find_game(rules)
        read = game.read_options(options)
        values = game.write_options(read)
        return cls(rules, values, length, 0, game.first_dealer(read, random), (0,) * game.seats(read))

    def deal(self, shuffle: Shuffle) -> Hand:
        game = GAMES[self.rules]
        options = game.read_options(self.options)
        return Hand.begin(
            game, options, self.played + 1, self.dealer, self.scores, shuffle, self.previous_jing
        )

    def after(self, hand: Hand) -> "Match":
        assert hand.next_dealer is not None, "the hand is still being played"
        jing = hand.view(None).wilds[0] if hand.game.looks_back(hand.options) else None
        return structs.replace(
            self, played=hand.number, dealer=hand.next_dealer, scores=hand.scores, previous_jing=jing
        )

    @property
    def is_over(self) -> bool:
        return self.played >= self.length

    @property
    def places(self) -> tuple[int, ...]:
        """By seat: 1 is best, and ties share a place."""
        return tuple(1 + sum(other > score for other in self.scores) for score in self.scores)
