"""Ways to dodge, stall or be given away at a table, and what Discord itself does that imitations do not."""

import pytest

from bot.store import scheduler
from bot.tables.playing import autoplay
from bot.tables.table import Ending, Pause
from engine.model.clock import DAY, HOUR, MINUTE
from engine.model.view import Deed
from tests.bot.features.play.test_people import advice, propose
from tests.bot.features.play.test_slow_games import DEALER, orders_menu, sent_to, two_seats
from tests.bot.past import HEAVENLY, ranking, won_by_first
from tests.support.loopback import Rates

EAST_WON = ["1 · East (you) 1553 · 1 match · new", "2 · South 1447 · 1 match · new"]


@pytest.fixture(autouse=True)
def seldom_heartbeats(monkeypatch):
    monkeypatch.setattr(scheduler, "HEARTBEAT", DAY)


async def quits(person):
    await person.tap(await person.command("leave"), "quit")


async def paused_for_two(club):
    east, south = club.people(2)
    table = await club.table(east, south, house_rules="seats=2", hands_dealt=["1m"])
    await propose(east, "pause")
    await south.tap(table.board, "Yes")
    return table, east, south


async def test_a_leaver_still_loses_when_the_winner_will_not_play_on_against_a_computer(club):
    east, south = club.people(2)
    table = await won_by_first(club, east, south, hands=4, house_rules="seats=2")
    await quits(south)
    warning = await east.command("leave")
    assert "ends the match as it stands" in warning.text
    await east.tap(warning, "quit")
    assert await ranking(east) == EAST_WON
    assert (await table.state()).ending is Ending.DESERTED


async def test_and_so_does_one_who_idles_until_the_winner_leaves(club):
    east, south = club.people(2)
    table = await won_by_first(club, east, south, hands=4, house_rules="seats=2", pace="fast")
    table.people = [east]
    while not (await table.state()).seats[1].away:
        await table.step() or await club.wait(16)
    await quits(east)
    assert await ranking(east) == EAST_WON


@pytest.mark.parametrize("loser_quits", [True, False])
async def test_a_loss_counts_when_everybody_walks_away(club, loser_quits):
    east, south = club.people(2)
    table = await won_by_first(club, east, south, hands=4, house_rules="seats=2", pace="fast")
    if loser_quits:
        await quits(south)
    await club.wait(DAY + HOUR)
    assert (await table.state()).ending is Ending.EXPIRED and await ranking(east) == EAST_WON


async def test_before_any_hand_is_finished_neither_closing_nor_a_vote_rates_a_match(club):
    east, south = club.people(2)
    await club.table(east, south, house_rules="seats=2", hands_dealt=["1m"])
    await club.run(club.app.store.lose_place(club.guild.id, None))
    assert await ranking(east) == []
    table = await club.table(east, south, house_rules="seats=2", hands_dealt=["1m"])
    await propose(east, "end")
    await south.tap(table.board, "Yes")
    assert (await table.state()).ending is Ending.VOTED and await ranking(east) == []


async def test_two_who_start_a_table_and_leave_it_gain_nothing(club):
    east, south = club.people(2)
    table = await club.table(east, south, house_rules="seats=2", hands_dealt=["1m"])
    await quits(south)
    await quits(east)
    assert await ranking(east) == ["1 · South 1447 · 1 match · new"]
    assert "nobody wins or gains" in table.board.text and "East" not in table.board.text
    assert "South · forfeit: left" in table.board.text
    assert "before any hand" in (await east.command("history")).text


async def test_one_player_cannot_restart_the_clocks_while_the_other_sleeps(club):
    table, _, south = await paused_for_two(club)
    await propose(south, "resume")
    await club.wait(12 * HOUR)
    assert (await table.state()).paused is Pause.VOTE


async def test_the_vote_of_one_who_has_left_is_no_longer_shown(club):
    east, south, west = club.people(3)
    table = await club.table(east, south, west, hands_dealt=["1m"])
    await propose(west, "end")
    await south.tap(table.board, "Yes")
    await quits(west)
    assert "End the match now (1 of 2)" in table.board.text


@pytest.mark.settings(pauses=True)
async def test_clocks_run_on_when_a_newcomer_takes_over_from_a_computer_in_mid_thought(club, monkeypatch):
    monkeypatch.setattr(autoplay, "VEIL_CHANCE", 0)
    east, south = club.people(2)
    dealt = [DEALER, "258m369p147s28p28s"]
    table = await club.table(east, house_rules="seats=2 opening=none", hands_dealt=dealt)
    await propose(east, "newcomer 1")
    await club.wait(2)
    await east.plays("1m")
    await south.tap(table.board, "take-seat")
    await club.wait(95)
    assert [move.seat for move in await table.story() if move.deed is Deed.DISCARDED] == [0, 1]


async def test_one_whom_the_host_removed_cannot_come_back_as_a_newcomer(club):
    east, south = club.people(2)
    table = await club.lobby(east, south)
    await east.pick(await east.tap(table.card, "seats"), "remove", f"1 {south.id}")
    await table.start("1m")
    await propose(east, "newcomer 1")
    assert "removed you" in (await south.tap(table.board, "take-seat")).text


async def test_a_slow_table_that_is_still_moving_does_not_expire(club):
    people = club.people()
    for person in people:
        await person.command("settings", time_zone="UTC", quiet_from=22, quiet_until=8)
    table = await club.table(*people, pace="async-72", house_rules="opening=none", hands_dealt=[DEALER])
    await club.wait(31 * DAY)
    assert not (await table.state()).ending


async def test_advice_on_closed_dms_does_not_name_a_seat_that_was_asked_about_a_claim(club):
    table, east, south = await two_seats(club, "33m147p258p369s19s", draws="3p")
    # Discord refuses new messages to closed DMs, and lets the old ones be edited.
    path = f"/channels/{south.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await east.plays("3m")
    assert (await table.state()).seats[1].dm_closed
    assert not table.notices
    await south.tap(await south.tap(table.board, "My hand"), "Pass")
    assert any("DMs do not reach you" in seen.text for seen in table.notices) and not advice(club)


async def test_news_that_comes_in_quiet_hours_is_sent_when_they_end(club):
    east, south = club.people(2)
    await south.command("settings", time_zone="UTC", quiet_from=1, quiet_until=9)
    await club.table(east, south, pace="async", house_rules="seats=2 opening=none", hands_dealt=[DEALER])
    await club.wait(2 * HOUR)
    before = sent_to(club, south)
    await propose(east, "pause")
    await club.restart()
    await club.wait(6 * HOUR)
    assert sent_to(club, south) == before
    await club.wait(HOUR + MINUTE)
    assert sent_to(club, south) == before + 1 and "Pause the table" in south.panel.text


async def test_so_is_the_result_of_a_match_that_ends_in_them(club):
    east, south = club.people(2)
    await south.command("settings", time_zone="UTC", quiet_from=0, quiet_until=9)
    await club.table(east, south, pace="async", hands_dealt=[HEAVENLY])
    await east.plays("win")
    before = sent_to(club, south)
    await club.wait(9 * HOUR + MINUTE)
    assert sent_to(club, south) == before + 1 and "Final scores" in south.panel.text


async def test_a_settlement_tells_what_orders_did_since_the_last_move(club):
    _, east, south = await two_seats(club, "12m456p789s22255s")
    await south.pick(await orders_menu(south), "switches", "take_wins")
    await east.plays("3m")
    assert "Final scores" in south.panel.text and "Your order to win" in south.panel.text


async def test_a_turn_that_comes_of_tapping_next_hand_in_the_channel_is_sent_as_a_new_dm(club):
    east = club.person("East")
    table = await won_by_first(club, east, hands=2, pace="relaxed", house_rules="seats=2 opening=none")
    before = sent_to(club, east)
    await east.tap(table.board, "Next hand")
    assert "Your turn" in east.panel.text and sent_to(club, east) == before + 1


async def test_and_so_is_one_that_comes_of_a_vote(club):
    table, east, south = await two_seats(club)
    await propose(east, "pause")
    await south.tap(table.board, "Yes")
    await propose(south, "resume")
    before = sent_to(club, east)
    await east.tap(table.board, "Yes")
    assert "Your turn" in east.panel.text and sent_to(club, east) == before + 1


async def test_a_typed_move_in_a_slow_game_shows_the_turn_that_follows_it(club):
    _, east, south = await two_seats(club, "33m147p258p369s19s", draws="3p")
    await east.plays("3m")
    await south.command("play", move="pass")
    assert "Your turn" in club.messages(viewer=south)[-1].text


@pytest.mark.parametrize("locale", ["en-US", "zh-CN", "zh-TW"])
async def test_a_suggestion_works_when_discord_sends_its_label_in_place_of_its_value(club, locale):
    east, south = club.people(2, locale=locale)
    rule = next(iter(await east.suggestions("new", "house_rules", "seats=2 piao=fr")))
    table = await club.table(east, south, house_rules=rule, hands_dealt=[DEALER, "1245m369p147s28p8s"])
    (title,) = await east.suggestions("play", "table")
    for person, typed in ((east, "0"), (south, "2"), (east, "3m"), (south, "chow 24m")):
        label, value = next(iter((await person.suggestions("play", "move", typed)).items()))
        assert (await person.view()).prompt
        events = len((await table.snapshot()).hand.events)
        reply = await person.command("play", move=label, table=title)
        assert len((await table.snapshot()).hand.events) > events, (value, reply)
    assert (await south.view()).seats[1].melds[0].tiles == (2, 1, 3)


async def test_and_so_does_the_label_of_a_match_to_void(club):
    await won_by_first(club, *club.people(2), house_rules="seats=2")
    manager = club.person("Manager", manager=True)
    (label,) = await manager.suggestions("admin void", "match")
    assert "Void" in (await manager.command("admin void", match=label)).labels[0]


async def test_the_commands_are_offered_only_where_the_bot_itself_is(club):
    (sent,) = [one.json[0] for one in club.env.http_requests if one.method == "PUT"]
    assert (sent["integration_types"], sent["contexts"]) == ([0], [0, 1])


async def test_a_limit_with_a_long_window_refuses_nothing_until_it_is_used_up(wired):
    wired.discord.limiter.rates = Rates(None, (50, 300), None, (50, 300), None)
    async with wired.running():
        for name in "abc":
            await wired.app.wire.open_thread(wired.channel.id, name, private=False)
    assert len(wired.channel.threads) == 3
