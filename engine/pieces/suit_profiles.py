"""How many tiles one suit lacks for each number of sets, with and without a pair, and how suits combine.

Hundreds of thousands of suit patterns have only a few hundred different profiles, so both steps are memoised.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import TypeAlias

from engine.pieces.memo import Memo

MOST_SETS = 4
WITH_PAIR = MOST_SETS + 1
"""`missing[sets]` is for sets alone, and `missing[WITH_PAIR + sets]` for them and a pair."""
FAR = 15
"""More than any hand can lack: the target cannot be made."""


class SuitProfile(dict["SuitProfile", "SuitProfile"]):
    """What some tiles lack for each target. `one[other]` is the profile of both lots together."""

    __slots__ = ("missing",)
    missing: tuple[int, ...]
    # Equal profiles are one object, and identity is the cheapest key.
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __missing__(self, other: "SuitProfile") -> "SuitProfile":
        mine, theirs = self.missing, other.missing
        merged = self[other] = _profile(
            tuple(min(FAR, *[mine[a] + theirs[b] for a, b in splits]) for splits in _SPLITS)
        )
        return merged


_TARGETS = [(pair, sets) for pair in (0, 1) for sets in range(WITH_PAIR)]
_SPLITS = [
    [(p * WITH_PAIR + s, (pair - p) * WITH_PAIR + sets - s) for p in range(pair + 1) for s in range(sets + 1)]
    for pair, sets in _TARGETS
]


@cache
def _profile(missing: tuple[int, ...]) -> SuitProfile:
    profile = SuitProfile()
    profile.missing = missing
    return profile


# A suit is read rank by rank. A `_Progress` has one number for each way that 0-2 runs begun at each of the
# last two ranks can be unfinished. In it each target has a field, whose bit n says "lacks at most n tiles".
# So adding a set is a shift, and the better of two ways is their union.
_Progress: TypeAlias = tuple[int, ...]
_SET = 26
_PAIR = 8 * _SET
_FIELD = (1 << FAR) - 1
_FIELDS = sum(_FIELD << pair * _PAIR + sets * _SET for pair, sets in _TARGETS)
_START: _Progress = (_FIELD, *[0] * 8)


@cache
def _moves(held: int, may_run: bool, may_pair: bool, copies: int) -> list[tuple[int, int, int]]:
    moves = []
    for older, newer, runs, triplet, pair in product(
        range(3), range(3), range(3 if may_run else 1), range(2), range(1 + may_pair)
    ):
        needed = older + newer + runs + 3 * triplet + 2 * pair
        if needed <= copies and older + newer + runs + triplet <= MOST_SETS:
            shift = max(0, needed - held) + (runs + triplet) * _SET + pair * _PAIR
            moves.append((3 * older + newer, 3 * newer + runs, shift))
    return moves


@lru_cache(maxsize=1 << 14)
def _shared(progress: _Progress) -> _Progress:
    """One object for equal values, which keeps the memo of `_advance` small."""
    return progress


@lru_cache(maxsize=1 << 15)
def _advance(progress: _Progress, held: int, may_run: bool, may_pair: bool, copies: int) -> _Progress:
    after = [0] * 9
    for source, target, shift in _moves(held, may_run, may_pair, copies):
        after[target] |= progress[source] << shift
    return _shared(tuple([ways & _FIELDS for ways in after]))


@cache
def _finish(ways: int) -> SuitProfile:
    return _profile(
        tuple(FAR - (ways >> pair * _PAIR + sets * _SET & _FIELD).bit_count() for pair, sets in _TARGETS)
    )


def _read(counts: bytes, run_starts: int, pair_ranks: frozenset[int], copies: int) -> SuitProfile:
    progress = _START
    for rank, held in enumerate(counts, 1):
        progress = _advance(progress, held, rank <= run_starts, rank in pair_ranks, copies)
    return _finish(progress[0])


ANY_RANK = frozenset(range(1, 10))


class Profiler:
    """For the counts of one suit, or of the honours."""

    def __init__(self, read: Callable[[bytes], SuitProfile]) -> None:
        self.profiles = Memo(read, 43_000)
        self.gains = Memo(self._gains, 21_000)
        """For each place, the profile with one more tile there. With all four held, it is unchanged."""

    def _gains(self, counts: bytes) -> tuple[SuitProfile, ...]:
        return tuple(
            [
                self.profiles[counts[:place] + bytes([min(held + 1, 4)]) + counts[place + 1 :]]
                for place, held in enumerate(counts)
            ]
        )


@cache
def suit_profiler(pair_ranks: frozenset[int], copies: int) -> Profiler:
    """For a suit's nine counts. A target may hold one tile `copies` times."""
    return Profiler(lambda counts: _read(counts, 7, pair_ranks, copies))


@cache
def honour_profiler(runs: bool, copies: int) -> Profiler:
    """For the seven honours' counts. With `runs`, any three different winds or dragons are a set."""

    @cache
    def family(counts: bytes) -> SuitProfile:
        return _with_runs(counts, copies) if runs else _read(counts, 0, ANY_RANK, copies)

    return Profiler(lambda counts: family(counts[:4])[family(counts[4:])])


def _with_runs(counts: bytes, copies: int) -> SuitProfile:
    best = [FAR] * len(_TARGETS)
    for number in range(WITH_PAIR):
        for runs in combinations_with_replacement(combinations(range(len(counts)), 3), number):
            left = [held - sum(kind in run for run in runs) for kind, held in enumerate(counts)]
            lacking = -sum(min(0, held) for held in left)
            rest = _read(bytes(max(0, held) for held in left), 0, ANY_RANK, copies).missing
            for target, (_, sets) in enumerate(_TARGETS):
                if sets >= number:
                    best[target] = min(best[target], lacking + rest[target - number])
    return _profile(tuple(best))
