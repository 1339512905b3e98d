"""Who gets what when several seats are asked at once. The order of the answers never matters."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import TypeAlias

from engine.pieces.actions import PASS, WIN, Action, Prompt, Question, Verb

Granted: TypeAlias = list[tuple[int, Action]]

_RANKS = {Verb.CHOW: 1, Verb.PUNG: 2, Verb.KONG: 3, Verb.OPEN_KONG: 3}


def grant(answers: Mapping[int, Action], order: Iterable[int], several_winners: bool) -> Granted:
    """The claims that succeed. `order` is the seats from the nearest after the one whose tiles they are."""
    claims = [(seat, answers[seat]) for seat in order if answers.get(seat, PASS) != PASS]
    if len(claims) <= 1:
        return claims
    if wins := [claim for claim in claims if claim[1] == WIN]:
        return wins if several_winners else wins[:1]
    for seat, action in claims:
        if not any(
            rival.tile == action.tile and _RANKS[rival.verb] > _RANKS[action.verb] for _, rival in claims
        ):
            return [(seat, action)]
    return []


def is_decided(
    answers: Mapping[int, Action],
    unanswered: Mapping[int, Prompt],
    order: Sequence[int],
    several_winners: bool,
) -> bool:
    """Whether no missing answer could change what comes of a window."""
    if any(prompt.question is not Question.CLAIM for prompt in unanswered.values()):
        return False
    granted = grant(answers, order, several_winners)
    return all(
        grant({**answers, **dict(zip(unanswered, rest, strict=True))}, order, several_winners) == granted
        for rest in product(*(prompt.actions for prompt in unanswered.values()))
    )
