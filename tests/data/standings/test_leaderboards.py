from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from data.matches.periods import PERIODS, current_season, span_at, start_season
from data.standings.leaderboards import MEASURES, Board, BoardPage, leaderboard
from data.standings.totals import games_played, set_time_zone
from engine.settlement import net_changes
from tests.data.playing import DAY, NOON, SERVER, finished, record, some_months


def page(connection, measure="rating", period="all", now=NOON, season=None, **more):
    return leaderboard(connection, Board(SERVER, "changsha", measure, period, season), now, **more)


def users(connection, period, now=NOON, season=None):
    return {row.user_id for row in page(connection, "rating", period, now, season).rows}


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def test_an_empty_server_has_one_empty_page(connection):
    for period in PERIODS:
        assert page(connection, period=period, asker_id=1, page=3) == BoardPage(
            (), 1, 1, 0, None, None, False
        )
    assert games_played(connection, SERVER) == []


def test_a_measure_is_never_taken_as_sql(connection):
    with pytest.raises(ValueError, match="no such measure"):
        page(connection, "rating; DROP TABLE standings")


def test_ties_share_a_place_across_pages_and_the_asker_finds_their_own(connection):
    for number, winner in enumerate([1, 1, 2, 3, 4]):
        record(connection, number, [winner, 5], [1, -1])
    pages = [page(connection, "wins", asker_id=4, page=number, size=2) for number in (0, 2, 99)]
    assert [[(row.place, row.user_id) for row in each.rows] for each in pages] == [
        [(1, 1), (2, 2)],
        [(2, 3), (2, 4)],
        [(5, 5)],
    ]
    assert [(each.number, each.pages, each.players) for each in pages] == [(1, 3, 5), (2, 3, 5), (3, 3, 5)]
    assert {(each.own, each.own_page) for each in pages} == {(pages[1].rows[1], 2)}


def test_a_match_in_which_all_are_level_is_won_by_nobody(connection):
    record(connection, 1, [1, 2, 3, 4], [0, 0, 0, 0])
    record(connection, 2, [1, 2, 3, 4], [2, 2, -1, -3])
    assert [row.value for row in page(connection, "wins").rows] == [1, 1, 0, 0]


def test_every_board_is_the_sum_of_its_matches(connection):
    expected = {period: defaultdict(lambda: dict.fromkeys(MEASURES, 0)) for period in PERIODS}
    plans = list(some_months(60))
    now = plans[-1]["at"]
    today = datetime.fromtimestamp(now, ZoneInfo("UTC"))
    for number, plan in enumerate(plans):
        if number == 30:
            start_season(connection, SERVER, 2, plan["at"])
        changes, match = record(connection, **plan), finished(**plan)
        if (match.guild_id, match.rules, match.rated) != (SERVER, "changsha", True):
            continue
        day = datetime.fromtimestamp(match.ended_at, ZoneInfo("UTC"))
        inside = (
            day.date() == today.date(),
            day.isocalendar().week == today.isocalendar().week,
            day.isocalendar().week == today.isocalendar().week - 1,
            day.month == today.month,
            number >= 30,
            True,
        )
        results = [hand.result for hand in plan["played"][1]]
        gains = [net_changes(result.payments, len(match.scores)) for result in results]
        sizes = [sum(map(abs, gain)) / 2 for gain in gains if any(gain)]
        for period in (period for period, counts in zip(PERIODS, inside, strict=True) if counts):
            for player in (player for player in match.players if not player.substitute):
                sums, seat = expected[period][player.user_id], player.seat
                sums["rating"] = changes[player.user_id].after
                sums["points"] += round(match.scores[seat] * 100 * len(sizes) / (sum(sizes) or 1))
                sums["paid"] += match.scores[seat]
                sums["wins"] += match.places[seat] == 1 and set(match.places) != {1}
                for result, gain in list(zip(results, gains, strict=True))[: 1 if player.forfeited else None]:
                    if any(win.seat == seat for win in result.wins):
                        sums["biggest"] = max(sums["biggest"], gain[seat])
    for period in PERIODS:
        assert expected[period]
        for measure in MEASURES:
            rows = page(connection, measure, period, now).rows
            assert {row.user_id: row.value for row in rows} == {
                user: sums[measure] for user, sums in expected[period].items()
            }
            order = [(measure == "rating" and row.provisional, -row.value) for row in rows]
            assert order == sorted(order)


def test_weeks_and_months_turn_in_the_servers_zone_even_when_it_changes(connection):
    record(connection, 1, [1, 2], [1, -1], at=moment("2026-05-31T15:59:59Z"))
    record(connection, 2, [3, 4], [1, -1], at=moment("2026-05-31T16:00:00Z"))
    now = moment("2026-05-31T17:00Z")
    for zone, expected in (("UTC", {1, 2, 3, 4}), ("Asia/Shanghai", {3, 4}), ("America/Lima", {1, 2, 3, 4})):
        set_time_zone(connection, SERVER, ZoneInfo(zone))
        assert users(connection, "week", now) == users(connection, "month", now) == expected
    assert users(connection, "week", now + DAY) == users(connection, "month", now + DAY) == set()


def test_a_week_with_a_change_of_the_clocks_still_runs_from_midnight_to_midnight():
    span = span_at("week", moment("2026-03-29T12:00Z"), ZoneInfo("Europe/Berlin"))
    assert (span.start, span.end) == (moment("2026-03-23T00:00+01:00"), moment("2026-03-30T00:00+02:00"))


def test_a_clock_that_jumped_ahead_and_back_loses_nothing_of_the_week(connection):
    for number, at in enumerate([NOON, NOON + 400 * DAY, NOON + 60]):
        record(connection, number, [2 * number + 1, 2 * number + 2], [1, -1], at=at)
    assert users(connection, "week") == {1, 2, 5, 6}


def test_a_new_season_starts_empty_once_and_the_old_one_is_kept(connection):
    record(connection, 1, [1, 2], [1, -1])
    final = page(connection, period="season")
    assert [start_season(connection, SERVER, 2, NOON + 1) for _ in range(2)] == [True, False]
    assert users(connection, "season") == set()
    assert record(connection, 2, [1, 3], [1, -1], at=NOON + 2)[1].before == final.rows[0].value
    assert users(connection, "season") == {1, 3}
    assert page(connection, period="season", season=1) == final
    assert current_season(connection, SERVER) == 2
    assert connection.execute("SELECT * FROM seasons").fetchall() == [(SERVER, 2, NOON + 1)]
