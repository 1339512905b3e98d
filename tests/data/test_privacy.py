import json
from contextlib import closing
from random import Random

import pytest

from data.activities import (
    ActivityRow,
    activities_of,
    insert_activity,
    mark_told,
    save_people,
    update_activity,
)
from data.matches.members import enrol
from data.matches.ratings import RatingChange
from data.matches.spreadsheet import export_csv
from data.matches.storage import load_hands, load_match
from data.privacy import finish_erasures, is_erasure_pending, personal_data, request_erasure
from data.sqlite import files, scrubbing
from data.standings.leaderboards import Board, leaderboard
from data.standings.profiles import profile
from tests.data.playing import NOON, SERVER, person, play, record

USER = 812_345_678_901_234_567
NAME = "小明 Unmistakable"
TABLE = ActivityRow(7, "table", SERVER, 1, True, None, f"{USER} {NAME}".encode())


def play_a_match(connection):
    connection.execute("INSERT INTO people VALUES (?, ?)", (USER, b'{"language": "zh-CN"}'))
    return record(connection, 1, [person(0, USER, name=NAME), 2, 3, 4], played=play())


def sit_down(connection):
    insert_activity(connection, TABLE)
    save_people(connection, TABLE.id, {USER: True, 2: True})


def close_and_tell(connection):
    update_activity(connection, TABLE._replace(open=False))
    mark_told(connection, TABLE.id, TABLE.state)
    return finish_erasures(connection)


def traces(path):
    content = b"".join(file.read_bytes() for file in path.parent.iterdir() if file.stat().st_size)
    return [trace for trace in (NAME.encode(), str(USER).encode(), USER.to_bytes(8)) if trace in content]


def test_a_player_is_sent_their_own_data_and_nobody_elses_name(connection):
    changes = play_a_match(connection)
    text = personal_data(connection, USER, len).decode("utf-8")
    data = json.loads(text)
    (server,) = data["servers"]
    assert (data["user_id"], data["preferences"], server["name"]) == (str(USER), {"language": "zh-CN"}, NAME)
    assert server["matches"][0]["rating"]["after"] == changes[USER].after
    assert server["statistics"][0]["hands"] == 2
    assert list(server["statistics"][0])[-2:] == ["best_hand", "best_chongguan"]
    assert "Player" not in text
    assert json.loads(personal_data(connection, 99, len))["servers"] == []


def test_erasing_one_player_leaves_the_others_results_as_they_were(connection):
    play_a_match(connection)

    def others():
        rows = leaderboard(connection, Board(SERVER, "changsha"), NOON).rows
        hands = load_hands(connection, load_match(connection, 1))
        theirs = profile(connection, SERVER, "changsha", 2)
        values = {row.user_id: row.value for row in rows}
        return values, theirs.career, theirs.curve, [hand.events for hand in hands]

    values, *rest = others()
    assert request_erasure(connection, USER)
    del values[USER]
    assert others() == (values, *rest)
    assert [player.is_erased for player in load_match(connection, 1).players] == [True, False, False, False]
    assert b",erased,," in export_csv(connection, SERVER, {})[0]
    assert personal_data(connection, USER, len) == personal_data(connection, 5, len).replace(
        b"5", str(USER).encode()
    )


def test_one_who_returns_starts_as_provisional(connection):
    for number in range(10):
        record(connection, number, [USER, 2], [1, -1])
    request_erasure(connection, USER)
    assert record(connection, 10, [USER, 3], [0, 0])[USER] == RatingChange(1500, 1500, True)


def test_erasure_waits_until_a_running_match_has_ended_and_been_announced(connection):
    sit_down(connection)
    assert not request_erasure(connection, USER)
    play_a_match(connection)
    update_activity(connection, TABLE._replace(open=False))
    assert (finish_erasures(connection), is_erasure_pending(connection, USER)) == ([], True)
    assert (close_and_tell(connection), is_erasure_pending(connection, USER)) == ([USER], False)
    assert load_match(connection, 1).players[0].is_erased
    assert connection.execute("SELECT count(*) FROM tables").fetchone() == (0,)


async def test_nothing_of_an_erased_player_stays_in_the_files(database, path):
    await database.write(sit_down)
    await database.write(play_a_match)
    await database.write(request_erasure, USER)
    assert len(traces(path)) == 3
    await database.write(close_and_tell)
    assert traces(path) == []


@pytest.mark.parametrize("is_big", [False, True])
async def test_nor_in_pages_that_their_rows_were_moved_out_of(database, path, is_big, monkeypatch):
    monkeypatch.setattr(scrubbing, "ROWS_REWRITTEN_IN_PLAY", 0 if is_big else 10_000)
    random = Random(0)
    names = {random.getrandbits(60) | 2**59: f"n{random.getrandbits(64):016x}" for _ in range(3000)}
    erased = random.sample(sorted(names), 1000)

    def crowd(connection):
        for user in names:
            enrol(connection, SERVER, user, "new")
        for user, name in random.sample(sorted(names.items()), len(names)):
            enrol(connection, SERVER, user, name)
        sit_down(connection)

    def leftovers():
        content = b"".join(file.read_bytes() for file in path.parent.iterdir())
        return [user for user in erased if names[user].encode() in content or user.to_bytes(8) in content]

    await database.write(crowd)
    await database.write(lambda connection: [request_erasure(connection, user) for user in erased])
    assert await database.write(lambda c: c.execute("PRAGMA foreign_keys").fetchone()) == (1,)
    assert bool(leftovers()) == is_big
    await database.finish_scrubbing()
    assert leftovers() == []
    with closing(files.connect(path)) as connection:
        assert activities_of(connection, "table", 2) == [TABLE.id]
        assert connection.execute("SELECT count(*), count(user_id) FROM members").fetchone() == (3000, 2000)


async def test_a_reader_only_delays_the_scrubbing(database, path):
    await database.write(play_a_match)
    with closing(files.connect(path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM members").fetchall()
        assert await database.write(request_erasure, USER)
        assert traces(path)
    await database.write(finish_erasures)
    assert traces(path) == []
