"""Computer players against each other, each wall once for every rotation of them so that luck cancels."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from msgspec import Struct, structs

from engine.games import GAMES
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out
from engine.records.record import write_record


class Round(Struct, frozen=True):
    """The hands played on one wall. Wins and points are by player, not by seat."""

    hands: int
    drawn: int
    wins: list[int]
    points: list[int]
    records: bytes = b""


class PlayerResult(Struct, frozen=True):
    name: str
    wins: int
    mean_points: float
    ci95: float | None
    """Half the width of the mean's 95% interval. One wall gives none."""


class Trial(Struct, frozen=True):
    rules: str
    options: dict[str, object]
    players: tuple[str, ...]
    hands: int
    seed: int
    keep_records: bool = False

    @property
    def walls(self) -> range:
        """The last one lacks some rotations if the hands do not come out even."""
        return range(-(-self.hands // len(self.players)))

    def play(self, wall: int) -> Round:
        """Depends only on the trial and the wall's number, so walls can be played anywhere in any order."""
        seats = len(self.players)
        luck = Random(f"{self.seed}/{wall}")
        match = Match.start(self.rules, self.options, 1, luck)
        game = GAMES[self.rules]
        shuffle = game.shuffle(luck)
        if game.looks_back(game.read_options(match.options)):
            # A match's first hand has nothing to look back on, so this one is played as its second.
            match = structs.replace(match, length=2, played=1, previous_jing=luck.randrange(game.kinds))
        hands = min(seats, self.hands - wall * seats)
        drawn, wins, points, records = 0, [0] * seats, [0] * seats, b""
        for rotation in range(hands):
            order = [(seat + rotation) % seats for seat in range(seats)]
            players = [PLAYERS[self.players[player]] for player in order]
            hand = play_out(match.deal(shuffle), players, Random(f"{self.seed}/{wall}/{rotation}"))
            assert hand.result is not None
            drawn += not hand.result.wins
            for win in hand.result.wins:
                wins[order[win.seat]] += 1
            for player, score in zip(order, hand.scores, strict=True):
                points[player] += score
            if self.keep_records:
                records += write_record(self.rules, match.options, match.length, [hand])
        return Round(hands, drawn, wins, points, records)

    def results(self, rounds: Sequence[Round]) -> list[PlayerResult]:
        results = []
        hands, walls = sum(one.hands for one in rounds), len(rounds)
        for player, name in enumerate(self.players):
            mean = sum(one.points[player] for one in rounds) / hands
            # Walls are independent of each other; the hands played on one wall are not.
            squares = sum((one.points[player] - mean * one.hands) ** 2 for one in rounds)
            ci95 = 1.96 * sqrt(squares * walls / (walls - 1)) / hands if walls > 1 else None
            results.append(PlayerResult(name, sum(one.wins[player] for one in rounds), mean, ci95))
        return results
