"""An event's standings, always worked out afresh from its matches and its organisers' acts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from bot.events.event import Event, EventMatch, Phase, Result


@dataclass
class Line:
    entrant: int
    place: int = 0
    total: Fraction = Fraction(0)
    paid: int = 0
    adjustment: int = 0
    byes: int = 0
    places: list[Fraction] = field(default_factory=list)
    """In each match. Two who share first have 1½."""
    final_place: int | None = None

    @property
    def rank(self) -> tuple[object, ...]:
        """Lower is better. Nobody gets ahead of those who played by not playing at all."""
        average = sum(self.places) / len(self.places) if self.places else 0
        finalist = (0, self.final_place) if self.final_place else (1, 0)
        return finalist, not self.places, -self.total, -self.paid, average


def results_of(
    entrants: dict[int, int], scores: Sequence[int], forfeited: Sequence[int] = ()
) -> list[Result]:
    """`entrants` are by seat. Whoever forfeited keeps their seat's points, and is placed last."""
    ranks = [(seat not in forfeited, score) for seat, score in enumerate(scores)]
    return [
        Result(key, scores[seat], 1 + sum(other > ranks[seat] for other in ranks), ranks.count(ranks[seat]))
        for seat, key in entrants.items()
    ]


def standings(event: Event) -> list[Line]:
    """Best first. Those who are level on every tie-break share a place."""
    lines = {key: Line(key) for key in event.entrants}
    for match in event.matches:
        for result in () if match.is_void else match.results:
            _count(event, lines[result.entrant], match, result)
    for act in event.acts:
        if act.points:
            lines[act.entrants[0]].adjustment += act.points
            lines[act.entrants[0]].total += act.points
    _count_rounds_sat_out(event, lines)
    playing = set(event.playing)
    listed = [line for key, line in lines.items() if line.places or line.adjustment or key in playing]
    listed.sort(key=lambda line: line.rank)
    for number, line in enumerate(listed):
        is_level = number and line.rank == listed[number - 1].rank
        line.place = listed[number - 1].place if is_level else number + 1
    return listed


def winners(event: Event) -> list[Line]:
    """The podium of a finished event."""
    lines = standings(event) if event.phase is Phase.FINISHED else []
    return [line for line in lines if line.place <= 3 and line.places]


def _count(event: Event, line: Line, match: EventMatch, result: Result) -> None:
    shared = range(result.place, result.place + result.shared_by)
    line.paid += result.score
    line.places.append(Fraction(sum(shared), len(shared)))
    if points := event.terms.place_points:
        line.total += Fraction(
            sum(_place_points(points, place, match.seats) for place in shared), len(shared)
        )
    else:
        line.total += result.score
    if event.has_final and match.round == len(event.rounds):
        line.final_place = result.place


def _place_points(points: Sequence[int], place: int, seats: int) -> Fraction:
    """At a short table the places are spread over the same range, from first's points to last's."""
    index, part = divmod(Fraction((place - 1) * (len(points) - 1), seats - 1), 1)
    return points[index] + part * (points[index + 1] - points[index]) if part else Fraction(points[index])


def _count_rounds_sat_out(event: Event, lines: dict[int, Line]) -> None:
    """A bye scores a table's average, which as paid is 0. A round that was missed scores as last place."""
    points = event.terms.place_points or [0]
    running = {match.round for match in event.open_matches}
    rounds = event.rounds[: len(event.rounds) - event.has_final]
    for number, seating in enumerate(rounds, 1):
        matches = [match for match in event.matches if match.round == number]
        excused = {key for one in matches for key in (one.entrants if one.is_void else one.excused)}
        played = {result.entrant for one in matches for result in one.results}
        for key, line in () if number in running else lines.items():
            if key in seating.byes or key in excused:
                line.byes += 1
                line.total += Fraction(sum(points), len(points))
            elif key not in played:
                line.total += points[-1]
