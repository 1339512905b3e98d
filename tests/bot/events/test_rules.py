from collections import Counter
from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest

from bot.events import entries, lifecycle, matches, organising
from bot.events.event import Format, Leftover, Phase
from bot.events.kind import EVENTS
from bot.events.seating import repeat_pairs
from bot.refusal import Refusal
from bot.tables.event_link import MatchVoided
from engine.model.clock import DAY, HOUR, MINUTE
from tests.bot.events.running import NOW, Running, visitor

NIGHT = Format.CLUB_NIGHT


@pytest.mark.parametrize("count", [5, 6, 7, 9, 13])
async def test_at_a_club_night_nobody_waits_twice_while_another_has_not_waited_once(count):
    night = await Running.started(count, NIGHT)
    waited = Counter(night.event.queue)
    while len(waited) < count:
        assert max(waited.values()) == 1
        before = set(night.event.queue)
        await night.end(night.event.open_matches[0])
        assert not before & set(night.event.queue)
        waited.update(night.event.queue)


async def test_last_place_gives_way_first_and_a_no_shows_seat_goes_to_the_next_in_the_queue():
    night = await Running.started(5, NIGHT)
    await night.end_round()
    assert (night.seated, night.event.queue) == ([[1, 2, 3, 5]], [4])
    await night.end(night.event.open_matches[0], [], came=[1, 3, 5])
    assert night.seated == [[1, 3, 4, 5]] and 2 not in night.event.playing


@pytest.mark.parametrize(
    ("leftover", "seats"),
    [(Leftover.WAIT, []), (Leftover.FEWER, [True] * 3), (Leftover.COMPUTERS, [True] * 3 + [False])],
)
async def test_leftover_people_do_as_the_organiser_chose(leftover, seats):
    night = await Running.started(7, NIGHT, leftover=leftover)
    assert len(night.tables) == 1
    await night.wait(2 * MINUTE)
    assert [bool(seat.user) for table in night.tables[1:] for seat in table.seats] == seats
    assert all(table.size == len(table.seats) for table in night.tables)


async def test_a_club_night_ends_at_its_time_or_when_idle():
    timed, idle = await Running.started(4, NIGHT), await Running.started(4, NIGHT)
    timed.event.ends_at = NOW + HOUR
    await timed.wait(HOUR)
    assert timed.draft.notes == [(timed.tables[0].id, b'{"type":"last-hand"}')]
    await idle.do(entries.leave, 4)
    await timed.end_round()
    await idle.end_round()
    assert (timed.event.phase, idle.event.phase) == (Phase.FINISHED, Phase.PLAYING)
    await idle.wait(HOUR)
    assert idle.event.phase is Phase.FINISHED


async def test_no_shows_leavers_and_the_erased_are_not_seated_again_and_all_scores_stand():
    cup = await Running.started(16)
    one, two, three, four = cup.event.open_matches
    absent, leaver, erased = one.entrants[0], two.entrants[0], three.entrants[0]
    await cup.do(entries.forget, erased)
    await cup.end(one, [9, -1, -3, -5], came=one.entrants[1:])
    await cup.end(two, [6, 0, -2, -4], forfeited=[leaver])
    await cup.end(three, [3, 1, -1, -3])
    await cup.end(four)
    assert set(cup.event.rounds[1].players) == set(range(1, 17)) - {absent, leaver, erased}
    assert absent not in cup.lines and cup.lines[one.entrants[1]].total == -1
    assert (cup.lines[leaver].total, cup.lines[leaver].places, cup.lines[erased].total) == (6, [4], 3)
    assert erased not in EVENTS.people(cup.event)


async def test_a_result_told_twice_counts_once():
    cup = await Running.started(4)
    (match,) = cup.event.open_matches
    await cup.end(match)
    await cup.end(match)
    assert cup.lines[1].total == 3 and len(cup.tables) == 2


async def test_sixteen_play_five_rounds_and_meet_everybody_once():
    cup = await Running.started(16, rounds=5)
    for _ in range(5):
        await cup.end_round()
    assert cup.event.phase is Phase.FINISHED and repeat_pairs(cup.event.rounds) == 0


async def test_a_final_table_decides_the_first_places():
    cup = await Running.started(8, rounds=2, swiss=True, final=True)
    await cup.end_round()
    await cup.end_round()
    leaders, (final,) = list(cup.lines)[:4], cup.event.open_matches
    assert sorted(final.entrants) == sorted(leaders)
    await cup.end(final, [[-90, 29, 30, 31][leaders.index(key)] for key in final.entrants])
    assert list(cup.lines)[:4] == leaders[::-1] and cup.event.phase is Phase.FINISHED


async def test_level_players_share_place_points_and_a_place_and_a_bye_scores_the_average():
    cup = await Running.started(5, rounds=1, place_points=[5, 2, 1, 0])
    (match,), (bye,) = cup.event.open_matches, cup.event.rounds[0].byes
    await cup.end(match, [4, 4, -2, -6])
    placed = [(cup.lines[key].place, cup.lines[key].total) for key in match.entrants]
    assert placed == [(1, Fraction(7, 2)), (1, Fraction(7, 2)), (3, 1), (4, 0)]
    assert cup.lines[bye].total == 2


async def test_standings_follow_a_void_its_undoing_and_a_penalty():
    cup = await Running.started(4, rounds=2)
    await cup.end_round()
    await cup.end_round()
    await cup.do(matches.hear, MatchVoided(cup.tables[0].id))
    assert cup.lines[1].total == 3
    await cup.do(matches.hear, MatchVoided(cup.tables[0].id, is_void=False))
    await cup.do(organising.adjust, visitor(1), -5, "Late")
    assert [(key, line.total) for key, line in cup.lines.items()][:2] == [(2, 2), (1, 1)]
    assert [act.deed for act in cup.event.acts] == ["void", "unvoid", "adjust"]


async def test_a_rounds_limit_gets_past_a_table_that_never_answers():
    cup = await Running.started(4, round_limit=HOUR)
    for seconds in (HOUR, 20 * MINUTE, 2 * MINUTE):
        assert len(cup.event.rounds) == 1
        await cup.wait(seconds)
    assert [note for _, note in cup.draft.notes] == [b'{"type":"last-hand"}', b'{"type":"end"}']
    assert cup.seated == [[1, 2, 3, 4]] and len(cup.event.rounds) == 2


async def test_a_league_gives_a_bye_to_those_who_came_and_drops_whoever_misses_two_running():
    league = await Running.started(4, Format.LEAGUE, place_points=[3, 2, 1, -2])
    await league.end(league.event.open_matches[0], [], came=[1, 2, 3])
    assert (league.lines[1].total, league.lines[4].total, league.seated) == (1, -2, [[1, 2, 3, 4]])
    await league.end(league.event.open_matches[0], [], came=[1, 2, 3])
    assert league.seated == [[1, 2, 3]]


async def test_a_league_in_person_reminds_and_then_gives_up_on_a_table():
    league = await Running.started(4, Format.LEAGUE, in_person=True)
    await league.wait(6 * DAY)
    assert league.event.is_reminded and len(league.event.rounds) == 1
    await league.wait(DAY)
    assert not league.event.is_reminded and league.lines[1].byes == 1


async def test_a_weekly_event_keeps_its_hour_when_the_clocks_change_and_one_long_past_is_missed():
    zone = ZoneInfo("Europe/London")
    friday = datetime(2027, 3, 19, 20, tzinfo=zone).timestamp()
    night = Running(NIGHT, now=friday - DAY, first_start=friday, weekly=True, zone=zone.key)
    await night.wait(10 * DAY)
    await night.wait(1)
    ((_, following),) = night.draft.opened
    assert night.event.phase is Phase.MISSED
    assert datetime.fromtimestamp(following.state.starts_at, zone) == datetime(2027, 4, 2, 20, tzinfo=zone)


async def test_an_outage_takes_nothing_from_check_in():
    cup = Running(first_start=NOW + HOUR)
    for number in range(1, 6):
        entries.join(cup.draft, visitor(number))
    await cup.wait(HOUR + 10 * MINUTE)
    for number in range(1, 5):
        await cup.do(entries.check_in, visitor(number))
    EVENTS.forgive(cup.draft, [(cup.draft.now, cup.draft.now + HOUR)])
    await cup.wait(HOUR)
    assert lifecycle.awaited(cup.event) == [5] and not cup.seated
    await cup.wait(5 * MINUTE)
    assert cup.seated == [[1, 2, 3, 4]] and cup.event.rounds[0].byes == []


@pytest.mark.parametrize(("tables", "room", "code"), [(2, 8, "event-no-tables"), (250, 256, "event-full")])
def test_the_entrant_too_many_is_refused(tables, room, code):
    cup = Running()
    cup.event.most_tables = tables
    for number in range(1, room + 1):
        entries.join(cup.draft, visitor(number))
    with pytest.raises(Refusal, match=code):
        entries.join(cup.draft, visitor(999))
