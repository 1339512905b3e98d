"""Places follow from play, whoever leaves, goes away, pauses or votes."""

import asyncio
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.refusal import Refusal
from bot.tables.table import Ending, Pause
from engine.model.clock import DAY, HOUR, MINUTE
from tests.bot.tables.running import RunningTable

SCORES = (22, -8, -7, -7)
BY_SCORE = (1, 4, 2, 2)
LEADER, LOSER = 0, 1
ALL = (0, 1, 2, 3)


async def abandoned():
    running = await RunningTable().start(SCORES)
    await running.wait(HOUR)
    assert running.table.paused is Pause.AWAY and not running.table.present
    return running


async def paused():
    running = await RunningTable().start(SCORES)
    await running.propose(0, "pause", ayes=(1, 2, 3))
    assert running.table.paused is Pause.VOTE
    return running


@pytest.mark.parametrize("stopped", [abandoned, paused])
@pytest.mark.parametrize("person", [LEADER, LOSER])
async def test_whoever_leaves_a_table_where_all_have_stopped_ends_it_as_it_stands(stopped, person):
    running = await stopped()
    await running.back(person)
    await running.leave(person)
    assert running.result.places == BY_SCORE and running.result.rated


async def test_and_so_does_one_who_comes_back_alone_and_votes():
    running = await abandoned()
    await running.propose(LOSER, "end")
    assert running.result.places == BY_SCORE


async def test_one_who_comes_back_alone_can_neither_play_on_nor_replace_the_others():
    running = await abandoned()
    events = len(running.snapshot.hand.events)
    await running.back(LOSER)
    for motion, about in (("computer", LEADER), ("newcomer", LEADER), ("pause", None)):
        with pytest.raises(Refusal):
            await running.propose(LOSER, motion, about)
    await running.wait(DAY, playing=[LOSER])
    assert len(running.snapshot.hand.events) == events and running.result.places == BY_SCORE


async def test_play_goes_on_once_all_are_back_but_for_one_who_had_gone_earlier():
    running = await RunningTable(hands=32).start((900, -300, -300, -300))
    while not running.table.seats[LEADER].away:
        await running.wait(10, playing=(1, 2, 3))
    await running.wait(MINUTE, playing=(1, 2, 3))
    await running.wait(HOUR)
    for person in (1, 2, 3):
        assert running.table.paused
        await running.back(person)
    await running.wait(MINUTE, playing=(1, 2, 3))
    await running.propose(1, "end", ayes=(2, 3))
    assert running.result.places[LEADER] == 4


@pytest.mark.parametrize("ayes", [(), (2, 3)])
async def test_silence_resumes_nothing(ayes):
    running = await paused()
    for _ in range(2):
        await running.propose(LOSER, "resume", ayes=ayes)
        await running.wait(DAY + HOUR, playing=[LOSER])
        assert running.table.paused is Pause.VOTE
    await running.propose(LOSER, "end", ayes=ayes)
    assert running.result.places == BY_SCORE


async def test_one_who_agreed_to_resume_hours_ago_is_waited_for_and_not_timed_out():
    running = await paused()
    await running.propose(LEADER, "resume", ayes=(2, 3))
    await running.wait(20 * HOUR)
    await running.vote(LOSER, True)
    await running.wait(HOUR, playing=(1, 2, 3))
    assert running.table.paused is Pause.AWAY and not running.table.seats[LEADER].timeouts
    await running.back(LEADER)
    assert running.table.seats[LEADER].wait


async def test_a_rated_table_pauses_only_if_everybody_agrees():
    running = await RunningTable().start(SCORES)
    await running.propose(0, "pause", ayes=(2, 3))
    assert running.table.paused is None


async def test_a_loser_cannot_put_off_the_end_of_a_paused_table():
    running = await paused()
    for _ in range(3):
        await running.back(LOSER)
        await running.wait(10 * DAY)
    assert running.table.ending is Ending.EXPIRED and running.result.places == BY_SCORE


async def test_at_practice_a_seat_that_does_not_answer_can_go_to_a_computer():
    running = await RunningTable(3).start()
    await running.propose(0, "pause", ayes=[1])
    await running.propose(0, "resume", ayes=[1])
    await running.wait(DAY + 1)
    await running.propose(0, "computer", 2, ayes=[1])
    await running.propose(0, "resume", ayes=[1])
    assert running.table.paused is None


async def test_with_no_finished_hand_only_a_leaver_is_rated():
    voted, left = [await RunningTable(2, seats=2).start() for _ in range(2)]
    await voted.propose(0, "end", ayes=[1])
    await left.leave(0)
    await left.leave(1)
    assert not voted.result.rated
    assert left.result.rated and left.result.unplayed and left.result.places == (2, 1)


people = st.sampled_from(ALL)
voters = st.just(set(ALL)) | st.sets(people)
steps = st.one_of(
    st.tuples(st.just("play"), st.sets(people, min_size=1), st.sampled_from([5, 200])),
    st.tuples(st.just("all stop"), st.sampled_from([HOUR, 23 * HOUR, 25 * HOUR])),
    st.tuples(st.just("back"), people),
    st.tuples(st.just("leave"), people),
    st.tuples(st.just("vote"), people, st.booleans()),
    st.tuples(st.just("propose"), people, st.sampled_from(["pause", "resume", "end"]), st.none(), voters),
    st.tuples(st.just("propose"), people, st.sampled_from(["computer", "newcomer"]), people, voters),
)


async def act_out(script):
    """The match, and the people who answered every prompt or stopped only when everybody did."""
    running = await RunningTable(hands=32).start((300, -300, 100, -100))
    faithful, watching = set(ALL), set(ALL)
    for name, *args in script:
        if running.table.ending:
            break
        with suppress(Refusal):
            if name == "play":
                playing = args[0] & {number for number, _, _ in running.table.people}
                for person in playing:
                    await running.back(person)
                if playing and not running.table.paused:
                    # Idling is a choice only for those who have seen that play is going on.
                    faithful -= watching - playing
                    watching |= playing
                    await running.wait(args[1], playing=sorted(playing))
            elif name == "all stop":
                await running.wait(args[0])
            else:
                if name == "leave" and not running.table.paused:
                    faithful.discard(args[0])
                elif name != "leave":
                    watching |= {args[0], *(args[3] if name == "propose" else ())}
                await getattr(running, name)(*args)
        if running.table.paused:
            watching = set()
    await running.wait(31 * DAY)
    return running.result, faithful


@settings(max_examples=60)
@given(st.lists(steps, min_size=2, max_size=8))
@example([("all stop", HOUR), ("back", 1), ("leave", 1)])
@example([("all stop", HOUR), ("play", {1}, 200), ("propose", 1, "computer", 0, set())])
@example([("propose", 0, "pause", None, {1, 2, 3}), ("leave", 0)])
def test_whoever_is_behind_never_finishes_ahead_of_one_who_answered_or_stopped_with_everybody(script):
    match, faithful = asyncio.run(act_out(script))
    for person in faithful:
        behind = [other for other in ALL if match.scores[other] < match.scores[person]]
        assert all(match.places[other] > match.places[person] for other in behind)
