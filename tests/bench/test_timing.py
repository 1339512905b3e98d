"""The load benchmark's count of tables that kept moving."""

from types import SimpleNamespace as Some

import pytest

from tests.bench.load.timing import Timing


@pytest.mark.parametrize(
    ("times", "stop", "live"),
    [
        ((5, 25, 45), 0, 1),
        ((5, 45), 0, 0),
        ((5, 45), 32, 1),
        ((5, 25), 0, 0),
        ((-1, 40), 32, 1),
        ((-1, 40), 0, 0),
    ],
)
def test_a_deliberate_stop_is_no_stall(times, stop, live):
    """The window is the first minute, and the stop follows the first tap."""
    taps = [Some(user=1, table=1, time=time, interaction=Some(id=time, answer=7)) for time in times]
    party = type("Party", (), {"players": [Some(person=Some(id=1))]})
    crowd = Some(taps=taps, sights=[], parties={1: party}, discord=Some(now=lambda: 80))
    timing = Timing(crowd, Some(transcripts=lambda tables: {}), {times[0]: stop}, 0, 60)
    assert timing._kept_moving() == live
