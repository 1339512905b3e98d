"""A match that has ended, and who played it."""

from typing import Any

from msgspec import Struct

_CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"


def code_of(table_id: int) -> str:
    """The short name of a table and of its match. Over the years, several may share one."""
    return "".join(_CODE_LETTERS[table_id >> shift & 31] for shift in (15, 10, 5, 0))


class Participant(Struct, frozen=True):
    """One who held a seat. A seat has the one who started it, and then any who took it over."""

    seat: int
    name: str
    """When loaded, a person's latest name in that server, and empty for one who was erased."""
    user_id: int | None = None
    computer: str | None = None
    forfeited: bool = False
    """Left or was replaced, or was away at the end although others had stayed."""
    substitute: bool = False
    first_hand: int = 1

    @property
    def is_erased(self) -> bool:
        return self.user_id is None and self.computer is None


class FinishedMatch(Struct, frozen=True):
    id: int
    guild_id: int
    rules: str
    options: dict[str, Any]
    pace: str
    length: int
    rated: bool
    started_at: float
    ended_at: float
    scores: tuple[int, ...]
    players: tuple[Participant, ...]
    voided: bool = False
    unplayed: bool = False
    """No hand was finished, so it counts only against those who forfeited."""

    @property
    def code(self) -> str:
        return code_of(self.id)

    @property
    def starters(self) -> list[Participant]:
        """By seat."""
        return sorted((player for player in self.players if not player.substitute), key=lambda p: p.seat)

    @property
    def places(self) -> tuple[int, ...]:
        """By seat, for the one who started it: 1 is best, ties share, and whoever forfeited is last."""
        forfeited = {player.seat for player in self.players if player.forfeited and not player.substitute}
        if len(forfeited) == len(self.scores) and not self.unplayed:
            # All who started it forfeited, so the scores decide. Tied for last, the loser would lose nothing.
            forfeited = set()
        stayed = [score for seat, score in enumerate(self.scores) if seat not in forfeited]
        return tuple(
            len(self.scores) if seat in forfeited else 1 + sum(other > score for other in stayed)
            for seat, score in enumerate(self.scores)
        )

    def holder(self, seat: int, hand: int) -> Participant:
        """Who held the seat at the end of that hand, counted from 1."""
        holders = [player for player in self.players if player.seat == seat and player.first_hand <= hand]
        return sorted(holders, key=lambda player: (player.first_hand, player.substitute))[-1]
