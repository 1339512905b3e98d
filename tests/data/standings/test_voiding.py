from contextlib import closing
from random import Random
from zoneinfo import ZoneInfo

import pytest
from msgspec import structs

from data.matches.history import server_history
from data.matches.periods import PERIODS, start_season
from data.privacy import request_erasure
from data.sqlite import schema
from data.sqlite.database import Database
from data.standings import voiding
from data.standings.hiding import hide, show
from data.standings.leaderboards import MEASURES, Board, leaderboard
from data.standings.profiles import profile
from data.standings.rebuild import rebuild
from data.standings.rivals import head_to_head
from data.standings.totals import set_time_zone
from data.standings.voiding import set_void, settle_some_ratings
from tests.data.playing import NOON, SERVER, derived, record, some_months


def everything_shown(connection, now):
    shown = []
    for rules in ("changsha", "yongfeng"):
        for board in (Board(SERVER, rules, measure, period) for measure in MEASURES for period in PERIODS):
            page = leaderboard(connection, board, now)
            shown.append(structs.replace(page, rows=set(page.rows)))
        for user in range(1, 9):
            shown += [profile(connection, SERVER, rules, user, rated) for rated in (True, False)]
            shown.append(head_to_head(connection, SERVER, rules, 1, user))
    return shown


def settle(connection):
    while settle_some_ratings(connection):
        pass


def test_after_voiding_all_is_as_if_never_played_even_while_play_goes_on(connection, tmp_path):
    plans = list(some_months(60))
    void = [plans[number] for number in (20, 0, 21, 35, 48, 49)]
    for plan in plans[:50]:
        record(connection, **plan)
    for plan, later in zip(void, plans[50:], strict=False):
        set_void(connection, [plan["match_id"]], True)
        settle_some_ratings(connection)
        record(connection, **later)
    for plan in plans[56:]:
        record(connection, **plan)
    settle(connection)
    with closing(schema.connect_writer(tmp_path / "other.sqlite3")) as other:
        other.execute("BEGIN")
        for plan in plans:
            if plan not in void:
                record(other, **plan)
        assert everything_shown(connection, plans[-1]["at"]) == everything_shown(other, plans[-1]["at"])


def test_a_voided_match_stays_in_the_history(connection):
    record(connection, 1, [1, 2], [1, -1])
    set_void(connection, [1], True)
    settle(connection)
    assert not any(derived(connection).values())
    (entry,) = server_history(connection, SERVER).entries
    assert (entry.match.voided, entry.changes) == (True, {})


async def test_settling_goes_on_after_a_restart(database, path, monkeypatch):
    monkeypatch.setattr(voiding, "MATCHES_PER_STEP", 1)
    for number, scores in enumerate([[1, -1], [0, 0], [0, 0], [0, 0]]):
        await database.write(record, number, [1, 2], scores)
    await database.write(set_void, [0], True)
    await database.write(settle_some_ratings)
    assert (await database.query(leaderboard, Board(SERVER, "changsha"), NOON)).settling
    await database.close()
    database = await Database.open(path)
    while await database.write(settle_some_ratings):
        pass
    page = await database.query(leaderboard, Board(SERVER, "changsha"), NOON)
    await database.close()
    assert ([row.value for row in page.rows], page.settling) == ([1500, 1500], False)


@pytest.mark.parametrize("seed", range(3))
def test_a_rebuild_comes_out_the_same_after_any_history(connection, seed):
    random, played = Random(seed), []
    for number, plan in enumerate(some_months(60, seed), 1):
        record(connection, **plan)
        played.append(plan["match_id"])
        if number % 25 == 0:
            start_season(connection, SERVER, number // 25 + 1, plan["at"])
        if random.random() < 0.1:
            request_erasure(connection, random.randrange(1, 9))
        if random.random() < 0.1:
            set_time_zone(connection, SERVER, ZoneInfo(random.choice(["Pacific/Apia", "America/Adak"])))
        if number % 10 == 0:
            set_void(connection, [played.pop(random.choice([-1, random.randrange(len(played))]))], True)
    settle(connection)
    before, steps = derived(connection), []
    connection.execute("UPDATE standings SET points = 7")
    connection.execute("DELETE FROM careers")
    assert rebuild(connection, lambda *step: steps.append(step)) == 54
    assert derived(connection) == before
    assert steps == [(done, 54) for done in range(1, 55)]


@pytest.mark.parametrize("seed", range(4))
def test_any_series_of_voids_reversals_and_hidings_comes_out_as_a_rebuild(connection, seed):
    random, played, void = Random(seed), [], set()
    for number, plan in enumerate(some_months(40, seed), 1):
        record(connection, **plan)
        played.append(plan["match_id"])
        if number == 20:
            start_season(connection, SERVER, 2, plan["at"])
        is_void = random.random() < 0.5
        among = [one for one in played if (one in void) != is_void]
        picked = random.sample(among, min(len(among), random.randrange(4)))
        set_void(connection, picked, is_void)
        void ^= set(picked)
        if random.random() < 0.2:
            hide(connection, SERVER, random.randrange(1, 9), "name", "reason")
            show(connection, SERVER, random.randrange(1, 9))
        for _ in range(random.randrange(3)):
            settle_some_ratings(connection)
    settle(connection)
    before = derived(connection)
    assert 0 < len(void) < 40
    assert rebuild(connection, lambda *_: None) == 40 - len(void)
    assert derived(connection) == before


def test_reversing_voids_gives_the_same_ratings_as_before(connection):
    plans = list(some_months(30))
    for plan in plans:
        record(connection, **plan)
    before, void = derived(connection), [plan["match_id"] for plan in plans[::3]]
    set_void(connection, void, True)
    settle(connection)
    assert derived(connection) != before
    set_void(connection, void, False)
    settle(connection)
    assert derived(connection) == before
