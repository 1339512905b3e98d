"""Over days: being told what one missed, several tables, holidays, and a table that keeps dealing."""

import pytest

from bot.store import scheduler
from bot.tables.timing import holidays
from data.preferences import Person, load_person
from engine.model.clock import DAY, HOUR
from tests.bot.features.play.test_company import READY, both_ways, end_hand, seated
from tests.bot.tables.running import RunningTable
from tests.support.notified import notifications, panel_of, silence

FEEDER = "139m1479p1479s78m2s"


@pytest.fixture(autouse=True)
def seldom_heartbeats(monkeypatch):
    monkeypatch.setattr(scheduler, "HEARTBEAT", 12 * HOUR)


async def take_wins(person, table):
    menu = await person.tap(await panel_of(person, table), "more")
    await person.tap(menu, "orders")
    await person.pick(menu, "switches", "take_wins")


async def holiday_screen(person):
    screen = await person.command("tables")
    await person.tap(screen, "holiday")
    return screen


@both_ways
async def test_a_win_by_standing_orders_is_told_announced_and_kept_for_one_who_comes_late(club, dms):
    east, south = club.person("East"), club.person("South", dms=dms)
    table = await seated(club, east, south, holds=[READY], dealer=FEEDER, pace="async", hands=3)
    await take_wins(south, table)
    await east.plays("2s")
    await club.restart()
    (told,) = [one for one in notifications(south) if "won" in one]
    assert "for you" in told and "standing orders won this hand" in south.panel.text
    await east.tap(east.panel, "ready")
    await club.wait(DAY + HOUR)
    await club.restart()
    (result,) = [one for one in club.messages() if "Hand 1: South won from East" in one.text]
    assert not result.pings and (await table.snapshot()).hand.number == 2
    assert "Hand 1: South won from East · you **+" in (await panel_of(south, table)).text
    assert "Hand 1:" not in east.panel.text
    await table.step()
    assert "Hand 1:" not in south.panel.text


async def test_the_match_result_goes_to_the_parent_channel_and_the_winners_ping_can_be_off(club):
    east, south = club.person("East"), club.person("South", dms=False)
    await silence(south, "win")
    table = await seated(club, east, south, holds=[READY], dealer=FEEDER, pace="async")
    await take_wins(south, table)
    before = notifications(south)
    await east.plays("2s")
    await club.restart()
    (result,) = [one for one in club.messages() if "Final scores" in one.text]
    assert "closing.png" in result.files and notifications(south) == before


async def test_a_wait_of_hours_is_not_called_a_moment_and_names_nobody(club):
    east, south, west = club.people(3)
    table = await seated(club, east, south, west, holds=["", "11m"], pace="async")
    await west.tap(menu := await west.tap(west.panel, "more"), "orders")
    await west.tap(menu, "clear-orders")
    await east.plays("1m")
    listed = await east.command("tables")
    for seen in (table.board, east.panel, listed):
        assert "8 h" in seen.text and "moment" not in seen.text and "West to play" not in seen.text


@both_ways
async def test_tables_are_told_apart_and_a_move_offers_the_next_that_waits(club, dms):
    east, south, west = club.person("East", dms=dms), club.person("South"), club.person("West")
    first = await seated(club, east, south, pace="async", hands=4)
    second = await seated(club, east, west, pace="async")
    await club.run(club.tables.change(second.id, lambda draft: setattr(draft.table.seats[1], "away", True)))
    await club.restart()
    listed = (await east.command("tables")).text
    assert "hand 1 of 4 · You **0** · South **0**" in listed and "West (away)" in listed

    panel = await east.tap(first.board, "hand")
    tile = next(one for one in panel.controls if "discard" in one["custom_id"] or "/" in one["custom_id"])
    offer = await east.forge(panel, tile["custom_id"])
    assert "Another table is waiting" in offer.text
    assert (await second.state()).code in (await east.tap(offer, "Next table")).text


@both_ways
async def test_a_nudge_over_days_is_one_new_message_and_none_in_quiet_hours(club, dms):
    east, south = club.person("East", dms=dms), club.person("South")
    for is_quiet in (False, True):
        table = await seated(club, east, south, pace="async")
        if is_quiet:
            hour = int(club.now() // HOUR % 24)
            await east.command("settings", time_zone="UTC", quiet_from=hour, quiet_until=(hour + 8) % 24)
        before = len(notifications(east))
        assert "You nudged East" in (await south.tap(table.board, "nudge")).text
        await club.restart()
        assert len(notifications(east)) == before + (not is_quiet)


async def test_quiet_hours_are_offered_once_and_set_from_the_offer(club):
    east, south = club.people(2)

    def offers(person):
        return [one for one in club.messages(None, person) if "may come at night" in one.text]

    await club.lobby(east, south)
    assert not offers(south)
    await club.lobby(east, south, pace="async")
    await club.restart()
    await club.lobby(east, south, pace="async")
    assert len(offers(east)) == len(offers(south)) == 1
    await south.fill(await south.tap(offers(south)[0], "quiet-form"), zone="长沙")
    person = await club.app.database.read(load_person, south.id)
    assert (person.zone, person.quiet_hours) == ("Asia/Shanghai", (23, 8))


@both_ways
async def test_on_holiday_the_clock_stands_still_and_the_others_see_it(club, dms):
    east, south = club.person("East", dms=dms), club.person("South")
    table = await seated(club, east, south, pace="async")
    await east.pick(screen := await holiday_screen(east), "holiday-take", "3")
    assert "Days left: 18" in screen.text
    before = len(notifications(east))
    await club.wait(2 * DAY)
    await club.restart()
    assert "East is on holiday" in table.board.text and "East is on holiday" in south.panel.text
    assert "holiday" in (await south.tap(table.board, "nudge")).text
    assert len(notifications(east)) == before and not (await table.state()).seats[0].timeouts
    await club.wait(DAY + HOUR)
    assert "holiday" not in table.board.text and len(notifications(east)) == before + 1
    assert 22 * HOUR < (await table.state()).seats[0].wait.deadline - club.now() < DAY


async def test_a_holiday_holds_everybodys_claims_and_can_be_cut_short_and_erased(club):
    east, south = club.people(2)
    table = await seated(club, east, south, holds=["11m"], pace="async")
    await take_wins(south, table)
    await east.plays("1m")
    await east.pick(screen := await holiday_screen(east), "holiday-take", "21")
    assert (await table.state()).seats[1].wait.deadline > club.now() + 21 * DAY
    await east.tap(screen, "holiday-end")
    assert (await table.state()).seats[1].wait.deadline < club.now() + 9 * HOUR
    assert "20 of your 21" in (await east.forge(screen, "1:holiday-take", "21")).text

    privacy = await east.command("privacy")
    (data,) = (await east.tap(privacy, "privacy-download")).files.values()
    assert b"holidays" in data
    await east.tap(await east.command("leave"), "quit")
    await south.tap(await south.command("leave"), "quit")
    await east.forge(privacy, "1:privacy-erase")
    assert await club.app.database.read(load_person, east.id) == Person()


def test_days_of_holiday_come_back_after_a_year():
    spent = holidays.take(Person(), 0, holidays.DAYS_A_YEAR)
    assert [holidays.days_left(spent, day * DAY) for day in (30, 364, 366)] == [0, 0, holidays.DAYS_A_YEAR]


@both_ways
async def test_a_table_keeps_dealing_until_somebody_calls_the_last_hand(club, dms):
    east, south = club.people(2, dms=dms)
    table = await seated(club, east, south, holds=[READY], dealer=FEEDER, pace="async", hands=0)
    for person in (east, south):
        await panel_of(person, table)
    await take_wins(south, table)
    await east.plays("2s")
    assert "hand 1**" in table.board.text and not (await table.state()).ending
    await club.restart()
    menu = await south.tap(south.panel, "more")
    await south.tap(menu, "Last hand")
    await south.tap(menu, "last-hand")
    assert "Hand 2 is the last" in east.panel.text and "Hand 2 is the last" in table.board.text
    for person in (east, south):
        await person.tap(person.panel, "ready")
    await club.run(club.tables.change(table.id, end_hand))
    assert (await table.state()).ending and (await table.state()).match.played == 2
    assert "2 hands" in (await east.command("history")).text


@pytest.mark.parametrize(("people", "goes_on"), [(3, True), (2, False)])
async def test_nobody_who_was_away_at_the_end_is_dealt_in_again(people, goes_on):
    running = await RunningTable(people, hands=0, seats=people).start()
    while running.snapshot.hand.number == 1 and not running.table.ending:
        await running.wait(10, playing=range(1, people))
    table = running.table
    assert (table.seats[0].user is None) == goes_on
    assert (table.seats[0].vacant, table.ending is None) == (goes_on, goes_on)
    assert running.snapshot.hand.number == 1 + goes_on
