"""Barring, unseating, hiding and comparing people, and the log of it."""

import csv
import io
import json
from datetime import UTC, datetime

import pytest

from bot.tables.kind import TABLES
from bot.tables.opening import table_like
from data.daily.boards import board as daily_board
from data.daily.boards import join_boards
from data.matches.members import enrol
from data.moderation.bars import Bar, delete_ended_bars, set_bar
from data.preferences import Person, update_person
from tests.bot.features.account.test_privacy import NAME, erase, traces
from tests.bot.features.admin.managing import do, log, manage, overview, seated, told
from tests.bot.features.events.playing import Held
from tests.bot.past import ranking, store, won_by_first
from tests.data.playing import DAY, play
from tests.support.club import Table


@pytest.fixture
def boss(club):
    return club.person("Boss", manager=True)


async def test_a_barred_person_is_told_leaves_lobbies_and_can_sit_nowhere_until_the_bar_ends(club, boss):
    east, south = club.people(2)
    old = await won_by_first(club, east, south, house_rules="seats=2")
    panel, lobby = south.panel, await club.lobby(east, south)
    assert not (await east.command("profile", user=south.member)).has("admin-person")
    seen = await do(boss, south, "bar", "*Spam* @everyone", days="1")
    assert "**Barred** until" in seen.text and await seated(lobby) == ["East"]
    assert told(south, "Reason: \\*Spam\\* @\u200beveryone")
    await club.restart()

    ways_in = [south.tap(lobby.card, "join"), south.command("new"), south.tap(panel, "rematch")]
    for way in ways_in:
        assert "barred you from playing there until" in (await way).text
    assert (await old.state()).rematch is None and len(await club.tables.tables_in(club.guild.id)) == 1
    await east.pick(await east.tap(lobby.card, "invite-pick"), "invite-more", south)
    assert not [one for one in club.messages() if south.id in one.pings]

    club.env.backend.advance_clock(DAY)
    assert "Table" in (await south.command("new")).text
    await club.app.database.write(delete_ended_bars, club.now())
    assert not await club.app.database.read(lambda sql: sql.execute("SELECT * FROM bars").fetchall())


async def test_a_bar_takes_somebody_out_of_events_and_gives_nobody_else_its_reason(club, boss):
    held = await Held.make(club, 2)
    first, second = held.people
    await do(boss, first, "bar", "Private matter", days="0")
    event = await held.state()
    assert event.user_ids(event.playing) == [second.id]
    assert "Private matter" in (await first.tap(held.card, "event-join")).text
    assert "barred" in (await first.command("event", new="tournament")).text
    assert (
        await held.organise("add", who=[first])
    ).text == "That person cannot play in this server at present."
    await do(boss, first, "unbar", "Said sorry")
    await first.tap(held.card, "event-join")
    assert len((await held.state()).playing) == 2 and told(first, "may play in Mahjong club again")


async def test_a_manager_takes_somebody_from_one_seat_or_from_all_their_lobbies(club, boss):
    east, south, west = club.people(3)
    running = await club.table(east, south, west, house_rules="seats=3", pace="async")
    lobbies = [await club.lobby(host, south) for host in (east, west)]
    seen = await manage(boss, south)
    await boss.pick(seen, "admin-unseat-ask", "0")
    assert "reason" in (await boss.fill(await boss.tap(seen, "admin-unseat-why"), reason=" ")).text
    await boss.fill(await boss.tap(seen, "admin-unseat-why"), reason="Blocking seats")
    assert [await seated(one) for one in (*lobbies, running)] == [
        ["East"],
        ["West"],
        ["East", "South", "West"],
    ]
    await club.restart()
    await south.tap(lobbies[0].card, "join")
    assert await seated(lobbies[0]) == ["East"]
    seen = await manage(boss, south)
    await boss.pick(seen, "admin-unseat-ask", str(running.id))
    await boss.fill(await boss.tap(seen, "admin-unseat-why"), reason="Stalling")
    assert await seated(running) == ["East", "West"] and (await running.state()).former[0].forfeited
    assert told(south, "Blocking seats") and told(south, "Stalling")


async def test_a_hidden_person_holds_no_place_on_any_board_and_gets_it_back(club, boss):
    east, south = club.people(2)
    await store(club, [east, south], [5, -5])

    def try_daily(sql):
        for number, person in enumerate((east, south)):
            join_boards(sql, club.guild.id, person.id, person.name, 0)
            sql.execute(
                "INSERT INTO daily_results (player, date, rules, table_id, points, turns, won, ended_at) "
                "VALUES (?, '2026-01-01', 'changsha', ?, 1, 1, 1, 1)",
                (enrol(sql, 0, person.id, person.name), number),
            )

    async def on_daily_board():
        day = datetime(2026, 1, 1, tzinfo=UTC).date()
        rows = await club.app.database.read(daily_board, club.guild.id, "changsha", day, day)
        return {row.name for row in rows}

    await club.app.database.write(try_daily)
    await do(boss, east, "hide", "Second account")
    await store(club, [east, south], [5, -5])
    await club.restart()
    for period in ("all", "season", "week"):
        assert [row[:9] for row in await ranking(boss, period=period)] == ["1 · South"]
    assert await on_daily_board() == {"South"}
    assert "Second account" in (await east.command("leaderboard")).text and told(east, "Second account")
    assert (await overview(boss)).choices("admin-person-pick:1") == {str(east.id): "East"}
    await do(boss, east, "show")
    assert "East" in (first := (await ranking(boss))[0]) and "2 matches" in first
    assert await on_daily_board() == {"East", "South"}
    await do(boss, south, "bar")
    assert await on_daily_board() == {"East"}


async def test_after_an_erasure_the_bar_holds_and_nothing_names_its_person(club, boss):
    ming, south = club.person(NAME), club.person("South")
    match_id = await store(club, [ming, south], [1, -1])
    form = await boss.tap(await boss.command("admin void", match=str(match_id)), "Void")
    await boss.fill(form, reason=f"{NAME} cheated")
    await do(boss, ming, "hide", f"{NAME} cheats")
    await do(boss, ming, "bar", f"{NAME} is rude", days="0")
    await club.wait(600)
    content = (await ming.tap(await ming.command("privacy"), "Get my data")).files["my-mahjong-data.json"]
    own = json.loads(content)["moderation"]
    assert own["bars"][0]["reason"] == f"{NAME} is rude" and len(own["log"]) == 2 and b"Boss" not in content

    await erase(ming)
    assert not traces(club, ming)
    await club.restart()
    assert (await ming.command("new")).text == "The server's managers have barred you from playing there."
    assert "Barred Anonymous for good" in (text := (await log(boss)).text) and "Reason" not in text
    await do(boss, ming, "unbar")
    assert "Table" in (await ming.command("new")).text


async def test_the_log_has_what_managers_did_and_exports_it_as_text(club, boss):
    south = club.person("=South")
    assert "Nothing yet" in (await log(boss)).text
    await club.lobby(south)
    await boss.tap(await boss.command("admin close"), "admin-close")
    await boss.tap(await boss.command("admin season"), "admin-season")
    await boss.pick(await boss.command("admin settings", time_zone="Taipei"), "admin-default:pace", "fast")
    await boss.command("admin export")
    await do(boss, south, "bar", '=HYPERLINK("x")', days="0")
    await club.restart()
    seen = await log(boss)
    assert "Barred =South for good" in seen.text and "Closed" not in seen.text
    file = (await boss.tap(seen, "Export")).files["mahjong-log.csv"]
    await boss.tap(seen, "admin-log:2")
    assert "Closed" in seen.text
    _, *rows = csv.reader(io.StringIO(file.decode("utf-8-sig")))
    assert [row[3] for row in rows[1:5]] == [
        "Started season 2",
        "Changed the time zone: Asia/Taipei",
        "Changed the default pace: Fast",
        "Exported the results",
    ]
    assert rows[5][1:] == [
        *("Boss", f"#{boss.id}", "Barred =South for good"),
        *("'=South", f"#{south.id}", '\'=HYPERLINK("x")'),
    ]


async def test_a_form_that_was_open_when_the_permission_went_is_refused(club, boss):
    east, south = club.people(2)
    match_id, lobby = await store(club, [east, south], [1, -1]), await club.lobby(east, south)
    seen = await manage(boss, south)
    forms = [
        await boss.tap(seen, "Bar…"),
        await boss.tap(seen, "Hide…"),
        await boss.forge(seen, f"1:admin-unseat-why:{south.id}:{lobby.id}"),
        await boss.tap(await boss.command("admin void", match=str(match_id)), "Void"),
    ]
    club.env.backend.remove_member_role(club.guild.id, boss.id, club.guild.roles["Managers"].id)
    for form in forms:
        assert "Manage Server" in (await boss.fill(form, reason="Because")).text
    assert len(await ranking(east)) == len(await seated(lobby)) == 2 and not told(south, "Because")


async def test_two_people_are_compared_with_counts(club, boss):
    east, south, west, north = people = club.people()
    games = [play(seed=seed, length=4) for seed in range(2)]
    await store(club, people, played=games[0])
    await store(club, [east, boss, west, north], played=games[1])
    await store(club, people, played=games[0], rated=False)
    wins = [[(win.source, win.seat) for hand in game[1] for win in hand.result.wins] for game in games]
    await club.restart()
    for seat, (one, other) in enumerate([(east, south), (south, east)]):
        seen = await manage(boss, one)
        await boss.pick(seen, "admin-compare", other)
        into_other = wins[0].count((seat, 1 - seat))
        into_any = sum(source == seat for game in wins[: 2 - seat] for source, _ in game)
        assert f"1 of their {2 - seat} matches" in seen.text and into_any
        assert f"Dealt into {other.name}: **{into_other / 4:.1%}** ({into_other} of 4)" in seen.text
        assert f"({into_any - into_other} of {8 if seat else 20})" in seen.text


async def test_tables_with_fewer_seats_than_the_server_rates_are_practice(club, boss):
    east, south, west = club.people(3)
    await boss.pick(await overview(boss), "admin-rated-seats", "3")
    await club.restart()
    lobby = await club.lobby(east, house_rules="seats=2")
    assert "only tables of 3 seats or more" in lobby.card.text
    await won_by_first(club, east, south, house_rules="seats=2")
    assert not await ranking(boss)
    await won_by_first(club, east, south, west, house_rules="seats=3")
    assert len(await ranking(boss)) == 3


async def test_a_notice_that_waits_for_the_morning_is_not_lost_to_a_later_bar(club, boss):
    south = club.person("South")
    asleep = Person(zone="UTC", quiet_hours=(0, 1))
    await club.app.database.write(update_person, south.id, lambda _: asleep)
    await do(boss, south, "hide", "First")
    await do(boss, south, "bar", "Second")
    assert not south.dms
    await club.restart(down_for=3600)
    assert told(south, "First") and told(south, "Second")


async def test_a_barred_person_cannot_ask_for_a_seat_organise_or_play_the_daily_hand(club, boss):
    held = await Held.make(club, 0)
    table, barred = await club.table(club.person("East")), held.maker
    await do(boss, barred, "bar")
    share = "ranking-share:changsha rating all 0:1"
    for verb in (f"sit-in:{table.id}", f"event-organise:{held.id}", "daily-play:changsha", share):
        assert "barred you" in (await barred.forge(table.board, f"1:{verb}")).text, verb


async def test_a_table_that_another_activity_opens_drops_a_barred_person_and_keeps_the_rest(club, boss):
    east, south = club.people(2)
    lobby = await club.lobby(east, south)
    await club.app.database.write(set_bar, club.guild.id, south.id, "South", Bar(None, "Rude"))

    def open_next(draft):
        return draft.open(TABLES, table_like(draft.table, list(draft.table.seats), draft.now, draft.random))

    opened = await club.run(club.tables.change(lobby.id, open_next))
    assert await seated(Table(club, opened.table.id, [])) == ["East"]
