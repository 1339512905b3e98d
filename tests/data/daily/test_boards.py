from datetime import UTC, date, datetime
from itertools import count
from zoneinfo import ZoneInfo

from data.daily.boards import board, join_boards
from data.daily.deals import date_in, latest_over, over_at, seed_for
from data.daily.tries import begin_try, finish_try, first_week, streak
from engine.teaching.daily import Score

_ids = count(1)


def june(day):
    return date(2026, 6, day)


def play(connection, user, day, points=1, turns=9, *, guild=900, rules="changsha", given_up=False):
    table_id = next(_ids)
    assert begin_try(connection, user, "Somebody", june(day), rules, table_id)
    join_boards(connection, guild, user, f"Player {user}", 0)
    finish_try(connection, user, table_id, Score(points, turns, points > 0), table_id, given_up=given_up)


def test_points_rank_first_and_then_the_quicker_win(connection):
    for user, points, turns in ((1, 6, 12), (2, 6, 8), (3, -1, 3), (4, -1, 9), (5, 12, 15)):
        play(connection, user, 1, points, turns)
    play(connection, 6, 1, 99, guild=901)
    play(connection, 1, 2, 7)
    play(connection, 2, 2, 50, rules="yongfeng")
    assert not begin_try(connection, 1, "Somebody", june(1), "changsha", 0)
    rows = board(connection, 900, "changsha", june(1), june(1))
    assert [(row.place, row.user_id) for row in rows] == [(1, 5), (2, 2), (3, 1), (4, 3), (4, 4)]
    best = board(connection, 900, "changsha", june(1), june(30))[0]
    assert (best.name, best.points, best.days, best.wins) == ("Player 1", 13, 2, 2)


def test_a_streak_is_of_dates_played_to_the_end_in_either_game(connection):
    for day in range(1, 11):
        play(connection, 1, day, rules=("changsha", "yongfeng")[day % 2], given_up=day == 3)
        assert first_week(connection, 1) == (june(10) if day == 10 else None)
    assert [streak(connection, 1, june(day)) for day in (10, 11, 12)] == [7, 7, 0]


def test_a_date_is_over_when_it_has_ended_in_the_last_time_zone():
    end, last = over_at(june(1)), ZoneInfo("Etc/GMT+12")
    assert end == datetime(2026, 6, 2, 12, tzinfo=UTC).timestamp()
    assert (date_in(last, end - 1), date_in(last, end)) == (june(1), june(2))
    assert (latest_over(end - 1), latest_over(end)) == (date(2026, 5, 31), june(1))


def test_a_seed_is_the_installations_own_and_stays(connection):
    seed = seed_for(connection, june(1))
    assert seed == seed_for(connection, june(1)) != seed_for(connection, june(2))
    connection.execute("DELETE FROM facts")
    assert seed != seed_for(connection, june(1))
