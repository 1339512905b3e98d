"""The event benchmark sees each fault that it counts."""

from types import SimpleNamespace

from msgspec import json, structs

from bot.tables.table import Ending
from tests.bench.event import Tournament
from tests.bot.events.running import Running

FAULTS = ("lost_results", "double_results", "double_seatings", "stuck_tables")


async def test_each_fault_shows_in_its_own_figure():
    cup = await Running.started(4, rounds=1)
    (match,), (table,) = cup.event.matches, cup.tables
    await cup.end(match, [3, 1, -1, -3])
    table.ending = Ending.FINISHED

    def faults(matches, tables):
        played = SimpleNamespace(
            event=structs.replace(cup.event, matches=matches),
            tables=tables,
            records=SimpleNamespace(rows=lambda query: [(table.id, json.encode([3, 1, -1, -3]))]),
            discord=SimpleNamespace(now=lambda: 0),
            downtimes=[],
            _called={},
            _pinged={},
            _down_between=lambda start, end: 0,
        )
        return [name for name in FAULTS if Tournament.figures(played)[name]]

    assert faults([match], [table]) == []
    assert faults([structs.replace(match, results=[])], [table]) == ["lost_results"]
    assert faults([match, match], [table]) == ["double_results"]
    assert faults([match], [table, structs.replace(table, id=1)]) == ["double_seatings"]
    assert faults([match], [structs.replace(table, ending=None)]) == ["stuck_tables"]
