"""Live paces: timeouts, the time bank, being away, pauses and the next hand."""

import pytest

from bot.delivery import context
from bot.store import scheduler
from bot.tables.playing import autoplay
from bot.tables.table import Ending, Pause
from engine.model.clock import DAY, MINUTE
from engine.model.view import Deed
from engine.players import PLAYERS

HEAVENLY = "123m456p789s22255s"


async def count(table, deed=Deed.DISCARDED):
    return sum(move.deed is deed for move in await table.story())


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 45), ("normal", 90), ("relaxed", 300)])
async def test_a_turn_times_out_once_its_time_and_the_bank_are_spent(club, pace, seconds):
    table = await club.table(*club.people(), pace=pace, hands_dealt=["1m"])
    drawn = (await table.people[0].view()).drawn
    await club.wait(seconds)
    assert await count(table) == 0
    await club.wait(3)
    assert (await table.story())[1].tiles == (drawn,)


@pytest.mark.parametrize(("pace", "is_new"), [("normal", False), ("relaxed", True)])
async def test_only_at_a_slow_pace_does_a_turn_come_as_a_new_dm(club, pace, is_new):
    east, south = club.people(2)
    await club.table(east, south, pace=pace, house_rules="seats=2 opening=none", hands_dealt=["1m"])
    before = south.panel
    await east.plays("1m")
    assert (await south.view()).prompt and len(south.dms) == 1
    assert (south.panel != before) == is_new


async def test_the_bank_lasts_the_whole_hand(club, monkeypatch):
    # A real timer that runs out moves simcord's clock, as this one would behind a slow picture.
    monkeypatch.setattr("bot.interactions.answers.MOVE_PATIENCE", 600)
    east, south = club.people(2)
    table = await club.table(east, south, house_rules="seats=2", hands_dealt=["1m"])
    await club.wait(72)
    await east.plays("1m")
    assert [seat.bank for seat in (await table.state()).seats] == [20, 60]


async def test_a_timeout_takes_a_win_and_passes_other_claims(club):
    table = await club.table(*club.people(), hands_dealt=["1m", "11m", "23m456p789s22255s"])
    await table.people[0].plays("1m")
    await club.wait(18)
    assert "West wins on 1 chr from East" in table.board.text


async def test_after_two_timeouts_a_seat_is_played_at_once_until_its_player_is_back(club):
    east, south = club.people(2)
    table = await club.table(east, south, house_rules="seats=2", hands_dealt=["1m"])
    while not (await table.state()).seats[0].away:
        await (table.step() if (await table.state()).seats[1].wait else club.wait(10))
    assert "East (away)" in table.board.text and "Your time ran out" in east.panel.text
    before = await count(table)
    while await count(table) < before + 2:
        await table.step()
        assert not (await table.state()).seats[0].wait
    await east.tap(east.panel, "I'm back")
    assert "(away)" not in table.board.text and "I'm back" not in east.panel.labels


async def test_a_table_where_everybody_is_away_pauses_and_later_expires(club, monkeypatch):
    monkeypatch.setattr(scheduler, "HEARTBEAT", DAY)
    east = club.person("East")
    table = await club.table(east, hands_dealt=["1m"])
    await club.wait(5 * MINUTE)
    assert (await table.state()).paused is Pause.AWAY and "everybody is away" in table.board.text
    await east.tap(east.panel, "I'm back")
    assert (await table.state()).paused is None
    await club.wait(DAY + 10 * MINUTE)
    assert (await table.state()).ending is Ending.EXPIRED and "nobody came back" in table.board.text
    await club.wait(8 * DAY)
    assert "no longer exists" in (await east.tap(table.board, "Rematch")).text


async def test_the_next_hand_starts_when_all_have_tapped(club):
    east, south = club.people(2)
    table = await club.table(east, south, hands_dealt=[HEAVENLY])
    await east.plays("win")
    settlement = table.board
    await east.tap(east.panel, "Next hand")
    assert "Waiting for South" in east.panel.text
    await south.tap(settlement, "Next hand")
    assert "hand 2 of 4" in table.board.text and "East wins by self-draw" in settlement.text
    assert "already been dealt" in (await east.tap(settlement, "Next hand")).text


async def test_or_after_one_turns_time(club):
    table = await club.table(*club.people(2), hands_dealt=[HEAVENLY])
    await table.people[0].plays("win")
    await club.wait(29)
    assert "hand 1 of 4" in table.board.text
    await club.wait(2)
    assert "hand 2 of 4" in table.board.text


@pytest.mark.settings(pauses=True)
async def test_computers_move_at_a_pace_that_people_can_follow(club):
    table = await club.table(club.person("East"), hands_dealt=["1m"])
    await table.people[0].plays("1m")
    assert await count(table) == 1
    await club.wait(autoplay.COMPUTER_PAUSE + 0.1)
    assert await count(table) == 2


@pytest.mark.settings(pauses=True)
async def test_a_pause_after_an_unclaimed_discard_looks_just_like_a_claim(club, monkeypatch):
    monkeypatch.setattr(autoplay, "VEIL_CHANCE", 1)
    monkeypatch.setattr(autoplay, "VEIL_SHARE", 100)
    monkeypatch.setattr(autoplay, "VEIL_SECONDS_A_DEAL", 0)
    seen = []
    for third in ("33m", "99m"):
        people = club.people()
        table = await club.table(*people, hands_dealt=["3m147p258s19p19s79p", "258m369p147s28p28s", third])
        await people[0].plays("3m")
        seen.append((people[1].panel.text.partition("\n")[2], people[1].panel.labels, await people[1].view()))
    assert seen[0] == seen[1] and (await table.state()).veil
    await club.wait(18)
    assert "Your turn" in people[1].panel.text


@pytest.mark.settings(pauses=True)
async def test_a_pause_after_the_deal_looks_just_like_an_opening_hand(club, monkeypatch):
    monkeypatch.setattr(autoplay, "VEIL_CHANCE", 1)
    monkeypatch.setattr(autoplay, "VEIL_SECONDS_A_DEAL", 100)
    seen = []
    for third in ("3333m", "39m"):
        east, *_ = people = club.people()
        table = await club.table(*people, hands_dealt=["14m147p258s19p19s78p", "258m369p147s28p28s", third])
        seen.append((east.panel.text.partition("\n")[2], east.panel.labels, await east.view()))
        assert bool((await table.state()).veil) == (third == "39m")
    assert seen[0] == seen[1]
    await club.wait(33)
    assert "Your turn" in east.panel.text


@pytest.mark.settings(pauses=True)
async def test_in_a_full_house_only_onlookers_panels_wait_a_moment(club, monkeypatch):
    monkeypatch.setattr(autoplay, "VEIL_CHANCE", 0)
    monkeypatch.setattr(context, "FULL_HOUSE", 1)
    east, south, west, north = club.people()
    table = await club.lobby(east, south, west, north, house_rules="opening=none")
    await table.start("1m", "", "2589m147p147s258s", "2589m369p369s369s")
    await club.wait(3)
    await east.plays("1m")
    assert ["East threw" in person.panel.text for person in (east, south, north)] == [True, True, False]
    await club.wait(context.ONLOOKER_DELAY + 0.1)
    assert "East threw" in north.panel.text


async def test_a_computer_that_raises_takes_the_default_and_play_goes_on(club, monkeypatch, caplog):
    def broken(view, random):
        raise ValueError(f"secret {view.hand}")

    monkeypatch.setitem(PLAYERS, "normal", broken)
    club.expected_errors.append("computer raised ValueError")
    table = await club.table(club.person("East"), hands_dealt=["1m"])
    while await count(table) < 5:
        await table.step()
    assert f"Table {table.id}" in caplog.text and "secret" not in caplog.text
