"""The released database opens whole, and its tables play on."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.matches.storage import load_hands, load_match
from data.sqlite import backups, copies, schema
from data.standings.rebuild import rebuild
from engine.records.check import check_record
from engine.records.record import write_record
from tests.bot.past import ranking
from tests.released import FILES, released
from tests.support.club import Table

FACTS = released("database.json")
PAID = "SELECT rules, period, member_id, paid FROM standings ORDER BY 1, 2, 3"
UNTIED_RATINGS = "SELECT member_id, rating FROM results WHERE rules = 'yongfeng' ORDER BY 1"


async def test_matches_standings_and_settings_are_all_there(club, upgraded, as_released):
    for facts in FACTS["matches"].values():
        match = await club.app.database.read(load_match, facts["id"])
        assert (list(match.scores), list(match.places)) == (facts["scores"], facts["places"])
        assert (match.rated, match.voided) == (facts["rated"], facts["voided"])
        hands = await club.app.database.read(load_hands, match)
        replayed = check_record(write_record(match.rules, match.options, match.length, hands))
        assert replayed[-1].scores == match.scores
    ann = upgraded.people["Ann"]
    for game, rows in FACTS["points"].items():
        shown = await ranking(ann, game=game, by="points")
        assert [row.split(" · ")[:2] for row in shown] == [row.split(" · ")[:2] for row in rows]
    with closing(sqlite3.connect(club.app.database.path)) as now:
        migrated = now.execute(PAID).fetchall()
        rebuild(now, lambda done, count: None)
        assert migrated == now.execute(PAID).fetchall() and any(paid for *_, paid in migrated)
        assert now.execute(UNTIED_RATINGS).fetchall() == as_released.execute(UNTIED_RATINGS).fetchall()
    assert "周五 night" in await ann.suggestions("new", "house_rules", "周")
    assert "Asia/Shanghai" in (await ann.command("admin settings")).text
    assert "設定" in (await upgraded.people["小美"].command("settings")).text


def table_named(club, upgraded, name):
    facts, club.channel = FACTS["tables"][name], upgraded.channels[name]
    return Table(club, facts["id"], [upgraded.people[person] for person in facts["people"]])


@pytest.mark.parametrize("game", ["changsha", "yongfeng"])
async def test_a_table_in_mid_hand_is_played_to_its_end(club, upgraded, game):
    table = table_named(club, upgraded, game)
    snapshot = await table.snapshot()
    hands = [list(snapshot.view(seat).hand) for seat in range(len(snapshot.table.seats))]
    assert hands == FACTS["tables"][game]["hands"]
    for person in table.people:
        # Words are quicker to make than pictures.
        await person.command("settings", text_mode=True)
        await person.command("hand", table=snapshot.table.code)
    await table.finish()
    match = await club.app.database.read(load_match, table.id)
    assert len(await club.app.database.read(load_hands, match)) == 1


async def test_the_lobby_starts_on_its_terms(club, upgraded):
    table = table_named(club, upgraded, "lobby")
    host = table.people[0]
    await host.forge(await host.command("help"), f"1:start:{table.id}")
    snapshot = await table.snapshot()
    assert snapshot.hand and (snapshot.table.options["cap"], snapshot.table.options["piao"]) == (33, "free")
    assert sorted(user.name for _, _, user in snapshot.table.people) == ["Ann", "Dee"]


def test_a_released_backup_is_restored_and_migrated_with_no_new_copy_of_its_people(tmp_path):
    path = tmp_path / "majiang.sqlite3"
    backups.restore(path, Path(shutil.copy(FILES / "majiang.db", tmp_path / "old.db")))
    with closing(schema.connect_writer(path)) as connection:
        assert connection.execute("SELECT count(*) FROM activities").fetchone()[0]
    assert not copies.copies_of(path)
