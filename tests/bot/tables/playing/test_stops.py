"""Stops that mean nothing, among which those for a claim or an opening hand hide."""

import pytest

from engine.pieces.actions import SECRET_QUESTIONS
from tests.bench.stops import measure
from tests.bot.tables.running import RunningTable


@pytest.mark.parametrize("rules", ["changsha", "yongfeng"])
async def test_a_stop_for_a_secret_question_shows_the_public_just_what_an_empty_one_would(rules):
    running, compared = await RunningTable(rules=rules, hands=4).start(), 0
    while not running.table.ending:
        hand = running.snapshot.hand
        if any(prompt.question in SECRET_QUESTIONS for prompt in hand.prompts.values()):
            assert hand.view(None) == hand.until_move(len(hand.story(None))).view(None)
            compared += 1
        await (running.answer(min(hand.prompts)) if hand.prompts else running.wait(15))
    assert compared > 10


async def test_empty_stops_come_after_deals_and_discards_at_every_length_and_cost_little():
    stops = await measure("changsha", "fast", hands=32, seconds_a_move=4)
    assert stops.after_deals and 0.01 < stops.share <= 0.05
    assert min(stops.after_discards) < 2 and max(stops.after_discards) == pytest.approx(10)
    assert any(3 < seconds < 9 for seconds in stops.after_discards)
