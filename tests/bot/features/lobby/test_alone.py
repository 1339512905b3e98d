import pytest

from engine.model.clock import HOUR
from tests.support.club import Table


async def table_of(person):
    (snapshot,) = await person.club.tables.tables_of(person.id)
    return Table(person.club, snapshot.table.id, [person])


async def test_new_in_a_dm_deals_at_once_and_has_no_clock(club):
    ann = club.person("Ann")
    await ann.command("new", where="dm", hands=2, house_rules="seats=2")
    table, (panel,), before = await table_of(ann), ann.dms, await ann.view()
    assert panel.has("hint") and "<t:" not in panel.text and "<#" not in panel.text
    await club.restart()
    await club.wait(HOUR)
    assert await ann.view() == before and "<" not in (await ann.command("tables")).text
    await table.finish_hand()
    await club.wait(HOUR)
    assert (await table.snapshot()).hand.number == 1
    await table.finish()
    assert not club.messages()
    assert (await ann.command("history", where="dm")).has("history-open")
    assert not (await ann.command("history")).has("history-open")
    await ann.tap(ann.panel, "rematch")
    again = await (await table_of(ann)).state()
    assert again.is_solo and (again.length, again.size, again.pace) == (2, 2, "untimed")


async def test_a_clock_runs_if_it_is_asked_for(club):
    ann = club.person("Ann")
    await ann.command("new", where="dm", pace="fast")
    before = await ann.view()
    assert "<t:" in ann.panel.text
    await club.wait(60)
    assert await ann.view() != before


@pytest.mark.settings(tables_per_channel=1, tables_per_server=1)
async def test_a_lesson_ends_by_offering_it_even_with_dms_closed_and_it_fills_no_channel(club):
    await club.person("Bob").command("new", where="dm")
    ann = club.person("Ann", dms=False)
    lesson = await ann.command("learn", game="changsha")
    await ann.forge(lesson, "1:learn:changsha:13")
    assert lesson.has("daily")
    await ann.tap(lesson, "alone")
    assert ann.panel.has("hint") and (await ann.tap(lesson, "alone")).has("hint")
    assert await (await table_of(ann)).step() and not club.messages()
