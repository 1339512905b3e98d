"""Who chose each answer, and the time that they had for it."""

from bot.tables import lobby
from bot.tables.lifecycle import holder_number
from bot.tables.playing import seating
from bot.tables.table import Visitor
from data.preferences import Person
from engine.teaching.coach.review import review
from tests.bot.tables.running import RunningTable


async def test_a_review_leaves_out_timeouts_computers_and_whoever_took_the_seat_over():
    running = await RunningTable(opening=[]).start()
    seat = running.snapshot.hand.dealer
    others = [other for other in range(4) if other != seat]

    def answers():
        return sum(view.seat == seat for view, _ in running.snapshot.hand.decisions())

    async def until(done):
        while not done():
            await running.wait(2, playing=others)

    await running.answer(seat)
    await until(lambda: answers() > 1)
    await running.leave(seat)
    timed_out = answers()
    await until(lambda: answers() > timed_out)
    await running.propose(others[0], "newcomer", seat, ayes=others[1:2])
    running.visitors[seat] = Visitor(9, "Newcomer", "en-US", Person())
    await running.change(seating.take_seat, running.visitors[seat], seat)
    for _ in range(2):
        while not running.table.seats[seat].wait:
            await running.answer(min(running.snapshot.hand.prompts))
        await running.answer(seat)

    hand, newcomer = running.snapshot.hand, holder_number(running.table, seat)
    assert answers() >= 5
    assert (review(hand, seat).decisions, review(hand, seat, newcomer).decisions) == (1, 2)


async def test_an_empty_stop_can_last_as_long_as_the_claim_of_a_seat_with_more_time():
    running, longest = RunningTable(hands=32, pauses=True), 0
    await running.change(lobby.set_term, 1, "more_time", "2")
    await running.start()
    usual = running.table.timing.turn + 2
    while longest <= usual and not running.table.ending:
        if veil := running.table.veil:
            longest = max(longest, veil.until - running.now)
        asked = [number for number, seat in enumerate(running.table.seats) if seat.wait]
        await running.wait(6)
        if asked and running.table.seats[asked[0]].wait:
            await running.answer(asked[0])
    assert longest > usual
