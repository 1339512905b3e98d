"""`/mahjong privacy`."""

import asyncio
import io
import json
import zipfile

from bot.features.account import privacy
from bot.tables import lobby
from data.sqlite.scrubbing import PERSONAL_TABLES
from tests.bot.past import HEAVENLY, ranking, store, won_by_first

NAME = "小明 Unmistakable"


async def erase(person, **where):
    seen = await person.command("privacy", **where)
    await person.tap(seen, "Erase…")
    return await person.tap(seen, "Erase for good") or seen


def traces(club, person):
    """What the database's files still hold of them."""
    path = club.app.database.path
    content = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*") if file.stat().st_size)
    ids = (person.id, person.member.user.dm_channel.id)
    wanted = [person.name.encode(), *(str(one).encode() for one in ids), *(one.to_bytes(8) for one in ids)]
    return [trace for trace in wanted if trace in content]


async def test_a_player_is_told_what_is_stored_and_sent_their_own_data(club, monkeypatch):
    ming, south = club.person(NAME), club.person("South")
    await store(club, [ming, south], [4, -4])
    await ming.command("settings", time_zone="Taipei")
    await club.table(ming, south)
    seen = await ming.command("privacy", where="dm")
    assert "Your Discord id" in seen.text and "Backups" in seen.text
    content = (await ming.tap(seen, "Get my data")).files["my-mahjong-data.json"]
    data = json.loads(content)
    assert data["preferences"]["zone"] == "Asia/Taipei" and data["tables"][0]["seat"]["name"] == NAME
    assert data["servers"][0]["matches"][0]["rating"]["after"] == 1553
    assert b"South" not in content and str(south.id).encode() not in content

    monkeypatch.setattr(privacy, "PART_BYTES", 100)
    packed = (await ming.tap(seen, "Get my data")).files["my-mahjong-data.zip"]
    assert zipfile.ZipFile(io.BytesIO(packed)).read("my-mahjong-data.json") == content


async def test_erasure_leaves_no_trace_and_everybody_elses_results_as_they_were(club):
    ming, south = club.person(NAME), club.person("South")
    table = await won_by_first(club, ming, south, house_rules="seats=2")
    await ming.command("settings", text_mode=True)
    panel, rows = south.panel, await ranking(south)
    record = (await south.tap(panel, "Record")).files
    seen = await ming.command("privacy")
    await ming.tap(seen, "Erase…")
    await ming.tap(seen, "Cancel")
    assert len(traces(club, ming)) >= 4

    assert "is erased" in (await erase(ming)).text
    assert "no longer exists" in (await south.tap(panel, "rematch")).text
    await club.wait(120)
    assert traces(club, ming) == []
    assert [row[1:] for row in await ranking(south)] == [row[1:] for row in rows if NAME not in row]
    assert (await south.tap(panel, "Record")).files == record
    replay = await south.command("history")
    await south.pick(replay, "history-open", str(table.id))
    await south.pick(replay, "replay-hand", "1")
    assert "Anonymous" in replay.text and NAME not in replay.text

    assert "None yet" in (await ming.command("history")).text
    await store(club, [ming, club.person("West")], [-1, 1])
    assert any(row.endswith("(you) 1447 · 1 match · new") for row in await ranking(ming))


async def test_erasure_waits_for_a_running_match_even_over_a_restart_and_the_loss_still_counts(club):
    ming, south = club.person(NAME), club.person("South")
    await club.table(south, ming, hands=1, house_rules="seats=2", hands_dealt=[HEAVENLY])
    assert "will be erased" in (await erase(ming, where="dm")).text
    await club.restart()
    assert "will be erased" in (await ming.command("privacy")).text
    await south.plays("win")
    assert "Final scores" in ming.dms[0].text and "is erased" in ming.dms[-1].text and len(ming.dms) == 2
    assert traces(club, ming) == []
    assert "no longer exists" in (await south.tap(south.panel, "rematch")).text
    assert await ranking(south) == ["1 · South (you) 1553 · 1 match · new"]


async def test_an_erasure_that_is_waiting_can_be_called_off(club):
    ming = club.person(NAME)
    table = await club.table(ming, hands=1, hands_dealt=[HEAVENLY])
    seen = await erase(ming)
    await ming.tap(seen, "Keep it")
    assert "will not be erased" in seen.text
    await table.finish()
    await club.wait(120)
    assert "practice" in (await ming.command("history")).text


async def test_a_rematch_without_them_or_a_lobby_that_they_left_holds_nothing_up(club):
    ming, south = club.person(NAME), club.person("South")
    await won_by_first(club, ming, south, house_rules="seats=2")
    await south.tap(south.panel, "rematch")
    await club.lobby(south, ming)
    await ming.command("leave")
    assert "is erased" in (await erase(ming)).text
    assert traces(club, ming) == []
    assert len(await club.tables.tables_of(south.id)) == 2


async def test_a_rematch_opened_while_erasure_waits_holds_nothing_up(club):
    ming, south = club.person(NAME), club.person("South")
    table = await club.table(south, ming, hands=1, house_rules="seats=2", hands_dealt=[HEAVENLY])
    await erase(ming)
    club.env.inject_error("*", f"/channels/{club.channel.id}/messages*", status=503, times=None)
    await table.finish()
    await south.tap(south.panel, "rematch")
    club.env.backend.faults.clear()
    await club.wait(120)
    assert "is erased" in ming.dms[-1].text
    assert traces(club, ming) == [] and await club.tables.tables_of(south.id)


async def test_no_lobby_holds_an_erasure_up_and_one_who_was_removed_stays_out(club):
    ming, south = club.person(NAME), club.person("South")
    hosted, _alone = await club.lobby(ming, south), await club.lobby(ming)
    unwanted = await club.lobby(south, ming)
    await club.run(club.tables.change(unwanted.id, lambda draft: lobby.remove(draft, south.id, 1, ming.id)))
    assert "is erased" in (await erase(ming)).text
    assert traces(club, ming) == ming.dms == []
    assert (await hosted.state()).host == south.id
    assert "removed" in (await ming.tap(unwanted.card, "join")).text


async def test_an_erasure_is_confirmed_in_their_language_and_never_in_the_channel(club):
    ming, shy = club.person(NAME, locale="zh-CN"), club.person("Unreachable", dms=False)
    table = await club.table(ming, shy, hands=1, house_rules="seats=2", hands_dealt=[HEAVENLY])
    await erase(shy)
    seen = await ming.command("privacy")
    await ming.tap(seen, "privacy-ask")
    await ming.tap(seen, "privacy-erase")
    await ming.plays("win")
    assert "已删除" in ming.dms[-1].text and club.messages()[-1] == table.board
    await club.restart()
    assert "Your data was erased" in (await shy.command("privacy")).text
    assert "was erased" not in (await club.person("Other").command("privacy")).text
    assert traces(club, ming) == traces(club, shy) == []


async def test_two_endings_at_once_do_not_lose_an_erasures_confirmation(club, monkeypatch):
    ming, south = club.person(NAME), club.person("South")
    await club.table(ming, south, hands=1, house_rules="seats=2", hands_dealt=[HEAVENLY])
    await erase(ming)
    activities, delays = club.app.store, iter((0, 0.1))
    finish, forget = activities.finish_erasures, activities.forget

    async def twice(ended=None):
        await asyncio.gather(finish(ended), finish(ended))

    async def the_second_lags(user_id):
        await asyncio.sleep(next(delays, 0))
        return await forget(user_id)

    monkeypatch.setattr(activities, "finish_erasures", twice)
    monkeypatch.setattr(activities, "forget", the_second_lags)
    # The confirmation is still unsent when the second comes round.
    club.env.inject_error(
        "POST", f"/channels/{ming.member.user.dm_channel.id}/messages", status=503, times=None
    )
    await ming.plays("win")
    club.env.backend.faults.clear()
    await club.wait(120)
    assert "is erased" in ming.dms[-1].text


async def test_one_of_whom_nothing_is_stored_can_ask_all_the_same(club):
    ming = club.person(NAME)
    assert "is erased" in (await erase(ming)).text and traces(club, ming) == []


async def test_every_table_that_names_a_user_is_scrubbed(club):
    query = """SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND columns.name LIKE '%user%'"""
    named = await club.app.database.read(lambda connection: {row[0] for row in connection.execute(query)})
    assert "people" in named and named <= set(PERSONAL_TABLES)
