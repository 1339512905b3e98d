"""Refusals that the imitation of Discord in `test_convergence.py` never makes by itself."""

import pytest
from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.machine import steps
from bot.delivery.machine.pacing import Delays
from bot.delivery.machine.recovery import TRIES_WHEN_LAST, failed
from bot.delivery.transport import Undelivered
from bot.store.outcomes import DmClosed
from tests.bot.delivery.machine.test_convergence import PLACES, World

CHANNEL, DM = PLACES[0], PLACES[2]


class Refusing(World):
    def __init__(self, refused_step, error, times):
        super().__init__(Delays())
        self.refused_step, self.error, self.times, self.heard = refused_step, error, times, []

    def _perform(self, step):
        if isinstance(step, self.refused_step) and self.times:
            self.times -= 1
            raise self.error
        if isinstance(step, steps.Report):
            self.heard.append(step.outcome)
        return super()._perform(step)


@pytest.mark.parametrize("error", [Undelivered(429), Undelivered(400, 50083)], ids=["limit", "archived"])
@pytest.mark.parametrize("terms", [{"once": True}, {"edit_only": True}], ids=str)
def test_a_message_that_cannot_be_posted_again_is_not_deleted_when_its_edit_is_refused(error, terms):
    world = Refusing(steps.Edit, error, times=1)
    world.want(CHANNEL, 0, False, Urgency.PANEL, "once" in terms)
    world.settle()
    world.want(CHANNEL, 0, False, Urgency.PANEL)
    world.wanted = replace(world.wanted, **terms)
    world.settle()
    assert not world.times and list(world.messages) == world.created[:1]


def test_a_closed_activity_stops_pinging_in_a_channel_where_its_message_always_vanishes():
    world = Refusing(steps.Edit, Undelivered(404, 10008), times=999)
    world.want(CHANNEL, 0, True, Urgency.PANEL)
    world.wanted = replace(world.wanted, is_last=True)
    world.settle()
    assert len(world.created) == TRIES_WHEN_LAST


@pytest.mark.parametrize("steps_before_crash", range(3, 6))
def test_a_letter_hears_that_dms_are_closed_wherever_the_bot_crashes(steps_before_crash):
    world = Refusing(steps.Send, Undelivered(403, 50007), times=999)
    world.want(DM, 0, True, Urgency.PANEL, True)
    for _ in range(steps_before_crash):
        world.step()
    world.restart()
    world.settle()
    assert world.heard[0] == DmClosed(DM[1])


def test_an_outage_does_not_use_up_a_dms_tries():
    world = World(Delays())
    world.want(DM, 0, False, Urgency.PROMPT)
    state, step = world.state, steps.Address(world.wanted)
    for error in [Undelivered(503)] * 5 + [Undelivered(404, 10003)] * 2:
        state = failed(state, step, error, world.now)
    assert not state.outcomes
    assert failed(state, step, Undelivered(404, 10003), world.now).outcomes == (DmClosed(DM[1]),)
