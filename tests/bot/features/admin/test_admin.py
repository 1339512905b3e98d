"""`/mahjong admin`."""

import csv
import io
from datetime import UTC, datetime
from functools import partial

import discord

from bot.interactions.managers import ADMIN
from bot.interactions.router import _HANDLERS
from bot.ui.blocks import custom_id
from data.matches import spreadsheet
from data.matches.finished import code_of
from data.preferences import Server, load_server
from tests.bot.past import choose, in_words, other_server, ranking, store, won_by_first
from tests.data.playing import DAY


async def test_every_command_and_button_checks_for_manage_server_each_time(club):
    boss, south = club.person("Boss", manager=True), club.person("South")
    await store(club, [boss, south], [1, -1])
    await club.lobby(south)
    seen = await boss.command("admin settings")
    assert await boss.suggestions("admin void", "match") and await boss.suggestions("admin close", "table")
    club.env.backend.remove_member_role(club.guild.id, boss.id, club.guild.roles["Managers"].id)

    for one in ADMIN.commands:
        assert "Manage Server" in (await boss.command(f"admin {one.name}")).text
        assert "only in a server" in (await boss.command(f"admin {one.name}", where="dm")).text
    verbs = {verb: kinds for verb, (_, kinds) in _HANDLERS.items() if verb.startswith("admin-")}
    verbs |= {
        verb: _HANDLERS[verb][1] for verb in ("alerts-role", "event-makers", "daily-posting", "daily-post")
    }
    assert len(verbs) > 10
    for verb, kinds in verbs.items():
        reply = await boss.forge(seen, custom_id(verb, *["2"] * len(kinds)), "2")
        assert "Manage Server" in reply.text, verb
    assert not await boss.suggestions("admin void", "match")
    assert not await boss.suggestions("admin close", "table")
    assert await club.app.database.read(load_server, club.guild.id) == Server()


async def test_defaults_and_house_rules_are_set_without_typing_and_new_tables_have_them(club):
    boss = club.person("Boss", manager=True)
    seen = await boss.command("admin settings")
    await boss.pick(seen, "admin-default:pace", "fast")
    await boss.pick(seen, "admin-default:language", "zh-CN")
    await boss.tap(seen, "House rules")
    await boss.pick(seen, "admin-topic", "birds")
    await boss.pick(seen, "admin-rule", "add6")
    await boss.pick(seen, "admin-topic", "opening")
    await boss.pick(seen, "admin-rule", "no_258", "lone_five")
    assert "**Six birds" in seen.text
    table = await (await club.lobby(club.person("East"))).state()
    assert (table.rules, table.pace, table.language) == ("changsha", "fast", "zh-CN")
    assert (table.options["birds"], list(table.options["opening"])) == ("add6", ["no_258", "lone_five"])

    await boss.tap(seen, "Settings")
    await boss.pick(seen, "admin-default:rules", "yongfeng")
    await boss.pick(seen, "admin-default:language", "auto")
    for name, value in (("pace", "warp"), ("presets", "x")):
        assert "do not know" in (await boss.forge(seen, f"1:admin-default:{name}", value)).text
    table = await (await club.lobby(boss)).state()
    assert (table.rules, table.language) == ("yongfeng", "en")


async def test_a_named_set_is_made_changed_picked_and_deleted(club):
    boss, east = club.person("Boss", manager=True), club.person("East")
    name = "周五: **big** night"
    await boss.command("admin house_rules", name=f" {name} ", rules="cap=33")
    seen = await boss.command("admin house_rules", name=name.upper())
    await boss.pick(seen, "admin-topic", "piao")
    await boss.pick(seen, "admin-rule", "free")
    assert name in (await east.suggestions("new", "house_rules", "周"))
    options = (await (await club.lobby(east, house_rules=name)).state()).options
    assert (options["cap"], options["piao"]) == (33, "free")
    assert (await (await club.lobby(east)).state()).options["piao"] == "none"
    assert "another game" in (await boss.command("admin house_rules", name=name, game="yongfeng")).text
    assert "birds" in (await boss.command("admin house_rules", name="Bad", rules="birds=99")).text
    assert "can be read" in (await boss.command("admin house_rules", name="\u200b")).text

    old = await boss.command("admin house_rules")
    await choose(boss, old, "admin-set", name)
    await boss.tap(seen, "Delete")
    assert list(await boss.suggestions("admin house_rules", "name")) == [name]
    await boss.tap(seen, "Delete")
    assert not await boss.suggestions("admin house_rules", "name")
    assert "no longer exists" in (await boss.pick(old, "admin-topic", "piao")).text


async def test_a_server_has_no_more_sets_than_a_menu_holds(club):
    boss = club.person("Boss", manager=True)
    for number in range(20):
        await boss.command("admin house_rules", name=f"{number:🀄>40}")
    assert "20 named sets" in (await boss.command("admin house_rules", name="One more")).text
    assert (await boss.command("admin house_rules", name=f"{3:🀄>40}")).has("admin-delete-ask")


async def test_tables_open_only_in_the_chosen_channels(club):
    boss, parlour = club.person("Boss", manager=True), club.guild.create_text_channel("parlour")
    seen = await boss.command("admin settings")
    await boss.pick(seen, "admin-channels", parlour)
    assert f"only in <#{parlour.id}>" in (await boss.command("new")).text
    assert "is open" in (await boss.command("new", where=parlour)).text
    club.env.backend.delete_channel(parlour.id)
    await club.env.settle()
    seen = await boss.command("admin settings")
    assert "channels are gone" in seen.text
    await boss.pick(seen, "admin-channels")
    assert "is open" in (await boss.command("new")).text


async def test_the_week_turns_in_the_servers_time_zone(club):
    boss, south = club.person("Boss", manager=True), club.person("South")
    sunday_evening = datetime(2026, 1, 11, 20, tzinfo=UTC).timestamp()
    await club.restart(down_for=sunday_evening + DAY - club.now())
    await store(club, [boss, south], [1, -1], at=sunday_evening)
    assert await ranking(boss, period="week") == []
    assert "know no time zone" in (await boss.command("admin settings", time_zone="Atlantis")).text
    assert "Asia/Shanghai" in (await boss.command("admin settings", time_zone="长沙")).text
    assert len(await ranking(boss, period="week")) == 2


async def test_a_new_season_is_confirmed_starts_once_and_keeps_the_old_one(club):
    boss, south = club.person("Boss", manager=True), club.person("South")
    await store(club, [boss, south], [1, -1])
    doubted, first, second = [await boss.command("admin season") for _ in range(3)]
    await boss.tap(doubted, "Cancel")
    assert not doubted.controls and len(await ranking(boss, period="season")) == 2
    await boss.tap(first, "Start season 2")
    assert "begun already" in (await boss.tap(second, "Start season 2")).text
    board = await in_words(boss, "leaderboard", period="season")
    assert "No rated match" in board.text
    await choose(boss, board, "ranking-pick:period", "Season 1")
    assert "Boss (you) **1553**" in board.text


async def test_the_first_of_many_seasons_can_still_be_reached(club):
    boss = club.person("Boss", manager=True)
    seen = await boss.command("admin season")
    for number in range(2, 31):
        await boss.forge(seen, f"1:admin-season:{number}")
    board = await in_words(boss, "leaderboard")
    await choose(boss, board, "ranking-pick:period", "Season 11")
    await choose(boss, board, "ranking-pick:period", "Season 1")
    assert "· Season 1\n" in board.text


async def test_a_table_is_closed_on_confirmation_and_rated_as_it_stands(club):
    boss, (east, south) = club.person("Boss", manager=True), club.people(2)
    assert "No table is open" in (await boss.command("admin close")).text
    table = await won_by_first(club, east, south, hands=2, house_rules="seats=2")
    lobby = await club.lobby(south)
    card, seen = lobby.card, await boss.command("admin close")
    await boss.pick(seen, "admin-close-ask", str(table.id))
    again = await boss.command("admin close", table=(await table.state()).code.lower())
    assert "rated as it stands" in seen.text == again.text and not (await table.state()).ending
    await boss.tap(seen, "Close the table")
    assert "manager closed" in table.board.text and (await ranking(boss))[0].startswith("1 · East 1553")
    assert "has closed" in (await boss.tap(again, "Close the table")).text
    await boss.tap(await boss.command("admin close"), "Close the table")
    assert "manager closed" in card.text


async def test_after_voiding_the_ratings_are_as_if_the_match_had_never_been_played(club):
    boss, south, west = club.person("Boss", manager=True), *club.people(3)[1:]
    assert "no rated match" in (await boss.command("admin void")).text
    doomed = await store(club, [west, boss], [9, -9])
    await store(club, [boss, south], [1, -1])
    assert len((await boss.command("admin void")).choices("admin-void-pick")) == 2
    assert list((await boss.suggestions("admin void", "match", code_of(doomed))).values()) == [str(doomed)]
    seen = await boss.command("admin void", match=code_of(doomed).lower())
    again = await boss.command("admin void", match=f"#{doomed}")
    assert "West **+9**" in seen.text == again.text and len(await ranking(boss)) == 3
    await boss.fill(await boss.tap(seen, "Void"), reason="Wrong table")
    assert await ranking(boss) == ["1 · Boss (you) 1553 · 1 match · new", "2 · South 1447 · 1 match · new"]
    assert "void already" in (await boss.tap(again, "Void")).text
    assert "voided" in (await west.command("history")).text
    assert "is no rated match" in (await boss.command("admin void", match="@everyone")).text


async def test_only_managers_are_offered_void_on_a_match_and_only_in_its_own_server(club):
    boss, south = club.person("Boss", manager=True), club.person("South")
    match_id, table = await store(club, [boss, south], [1, -1]), await club.lobby(boss)
    for person in (boss, south):
        seen = await person.command("history")
        await person.pick(seen, "history-open", str(match_id))
        assert ("Void" in seen.labels) == (person is boss)
    there, channel = other_server(club, south, permissions=discord.Permissions(administrator=True))
    seen = await there.command("admin settings", where=channel)
    assert "No such match" in (await there.forge(seen, f"1:admin-void:{match_id}")).text
    assert "no longer exists" in (await there.forge(seen, f"1:admin-close:{table.id}")).text
    assert len(await ranking(boss)) == 2 and not (await table.state()).ending


async def test_the_export_opens_in_excel_with_names_whole_and_no_formula(club, monkeypatch):
    boss = club.person("老板", manager=True, locale="zh-CN")

    def rows(reply):
        (content,) = reply.files.values()
        assert reply.is_private and content.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))

    assert rows(await boss.command("admin export")) == []
    await store(club, [boss, club.person("=1+1"), club.person("喆𠮷한")], [3, 0, -3])
    exported = rows(await boss.command("admin export", season=1))
    assert [(row["牌友"], row["得分"]) for row in exported] == [
        ("老板", "3"),
        ("'=1+1", "0"),
        ("喆𠮷한", "-3"),
    ]
    assert "第 1 赛季" in (await boss.command("admin export", season=2)).text

    monkeypatch.setattr(spreadsheet, "export_csv", partial(spreadsheet.export_csv, part_bytes=450))
    await boss.command("admin export")
    assert [row for part in club.messages(viewer=boss)[-2:] for row in rows(part)] == exported
