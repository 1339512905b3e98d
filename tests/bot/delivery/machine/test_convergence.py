"""One message against a tiny imitation of Discord, under any order of changes, failures and restarts."""

import itertools
import math
from dataclasses import dataclass

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json
from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.machine import steps
from bot.delivery.machine.decide import decide
from bot.delivery.machine.pacing import Delays
from bot.delivery.machine.recovery import failed, on_hold
from bot.delivery.machine.results import succeeded
from bot.delivery.machine.state import MessageState
from bot.delivery.plan import Audience, Leeway, Wanted
from bot.delivery.post import TOKEN_LIFE, Post, Sending, Shown, Token
from bot.delivery.transport import Undelivered
from bot.store.outcomes import Delivered
from bot.ui.blocks import Screen, Text

PLACES = [(Audience.CHANNEL, 10), (Audience.CHANNEL, 11), (Audience.DM, 1), (Audience.DM, 2)]
"""A person's DM channel has their id."""
NONCE_KEPT = 120


@dataclass
class Message:
    channel: int
    nonce: str
    sent_at: float
    text: str


class World:
    def __init__(self, delays):
        self.delays, self.now, self.ids = delays, 1000.0, itertools.count(100)
        self.state, self.wanted, self.stored = MessageState(), None, json.encode(Post())
        self.messages, self.receipts, self.created = {}, set(), []
        self.unanswered = set()

    def want(self, place, generation, has_call, urgency, once=False):
        audience, address = place
        text = f"version {next(self.ids)}"
        screen = Screen([Text(text)], owner=address if audience is Audience.DM else None)
        call = (lambda: "Your turn") if has_call else None
        leeway = Leeway(self.now, self.now + 2, self.now + 20)
        self.wanted = Wanted(
            audience,
            address,
            lambda: screen,
            urgency,
            generation,
            call,
            once=once,
            receipt=text,
            leeway=leeway,
        )
        self.state = self.state.changed(self.now)

    def unwant(self):
        self.wanted, self.state = None, self.state.changed(self.now)

    def restart(self):
        post = replace(json.decode(self.stored, type=Post), shown=None)
        self.state = MessageState(post).changed(self.now)
        self.unanswered.clear()

    def wait(self, seconds):
        self.now += seconds

    def tap(self, is_answered=True):
        if self.state.post.message in self.messages:
            token = Token(f"secret {next(self.ids)}", str(self.state.post.message), self.now + TOKEN_LIFE)
            self.state = (self.state.tapped if is_answered else self.state.owing_answer)(token).changed(
                self.now
            )
            self.unanswered |= set() if is_answered else {token}

    def delete_by_hand(self):
        self.messages.pop(self.state.post.message, None)

    def step(self, fault=None, meanwhile=None):
        """Gives the time to wait until, if there was nothing to do."""
        self.state, step = decide(self.state, self.wanted, self.now, self.delays)
        if isinstance(step, steps.Wait):
            assert step.until > self.now
            assert not self.unanswered, "a tap is left waiting"
            return step.until
        is_local = isinstance(step, steps.Save | steps.Report)
        if isinstance(step, steps.Defer) or (isinstance(step, steps.Edit) and step.is_answer):
            # An answer that fails becomes a deferral. This raises if the tap has had its answer.
            self.unanswered.remove(step.token)
        elif not is_local:
            assert not self.unanswered, "a tap waits behind a request"
        try:
            if fault == "refused":
                raise Undelivered(503)
            result = self._perform(step)
            if meanwhile:
                getattr(self, meanwhile[0])(*meanwhile[1:])
            if fault == "answer lost":
                raise Undelivered(text="ServerDisconnectedError")
        except Undelivered as error:
            self.state = (
                on_hold(self.state, self.now) if is_local else failed(self.state, step, error, self.now)
            )
        else:
            if fault == "killed":
                self.restart()
            else:
                self.state = succeeded(self.state, step, result, self.now)
        return None

    def settle(self):
        for _ in range(60):
            if (until := self.step()) == math.inf:
                return
            self.now = until or self.now
        raise AssertionError("it never comes to rest")

    def _perform(self, step):
        match step:
            case steps.Save():
                self.stored = json.encode(self.state.post)
                return self.state.post
            case steps.Report(Delivered(receipt)):
                self.receipts.add(receipt)
            case steps.Address(wanted):
                nonce, reader = f"{next(self.ids):07}", wanted.reader or 0
                return Sending(wanted.address, nonce, False, self.now, wanted.call, reader), None
            case steps.Send(sending, screen=screen):
                return self._send(sending, screen)
            case steps.Search(sending):
                return next((id for id, one in self.messages.items() if one.nonce == sending.nonce), None)
            case steps.Edit(message=message, screen=screen):
                if message not in self.messages:
                    raise Undelivered(404, 10008)
                self.messages[message].text = self._text(screen, self.messages[message].channel)
                return Shown(message, screen.digest)
            case steps.Delete(_, message):
                self.messages.pop(message, None)
        return None

    def _send(self, sending, screen):
        assert json.decode(self.stored, type=Post).sending == sending, "sent before it was stored"
        text = self._text(screen, sending.channel)
        twins = [id for id, one in self.messages.items() if one.nonce == sending.nonce]
        if twins:
            assert self.now < self.messages[twins[0]].sent_at + NONCE_KEPT, "the message is doubled"
            return Shown(twins[0], screen.digest)
        self.created.append(next(self.ids))
        self.messages[self.created[-1]] = Message(
            sending.channel, sending.nonce, self.now, sending.call or text
        )
        return Shown(self.created[-1], screen.digest)

    def _text(self, screen, channel):
        assert screen.owner in (None, channel), "it reached the wrong reader"
        return screen.blocks[0].text


def happenings(wants):
    news = st.one_of(wants, st.tuples(st.just("tap"), st.booleans()))
    faults = st.sampled_from([None, None, None, "refused", "answer lost", "killed"])
    step = st.tuples(st.just("step"), faults, st.none() | news)
    wait = st.tuples(st.just("wait"), st.sampled_from([0.3, 5, 600, 3600]))
    one = st.one_of(news, wait, st.sampled_from([("restart",), ("delete_by_hand",)]))
    return st.lists(st.tuples(one, st.lists(step, max_size=6)), max_size=10)


def lived_through(history, delays):
    world = World(delays)
    for first, others in history:
        for name, *arguments in (first, *others):
            getattr(world, name)(*arguments)
    return world


URGENCIES, DELAYS = st.sampled_from(Urgency), st.sampled_from([Delays(), Delays(9.6, 1.3, 60, True)])
ANY_WANT = st.tuples(st.just("want"), st.sampled_from(PLACES), st.integers(0, 1), st.booleans(), URGENCIES)
ONCE = st.tuples(st.just("want"), st.just(PLACES[2]), st.just(0), st.booleans(), URGENCIES, st.just(True))


@settings(max_examples=300)
@given(happenings(ANY_WANT | st.just(("unwant",))), DELAYS, ANY_WANT | st.just(("unwant",)))
def test_a_message_converges_is_never_doubled_and_never_reaches_the_wrong_reader(history, delays, last):
    world = lived_through(history, delays)
    getattr(world, last[0])(*last[1:])
    world.settle()

    shown, wanted = [(one.channel, one.text) for one in world.messages.values()], world.wanted
    assert shown == ([(wanted.address, wanted.receipt)] if wanted else [])
    assert not wanted or wanted.receipt in world.receipts


@settings(max_examples=100)
@given(happenings(ONCE), DELAYS, ONCE)
def test_a_message_that_is_sent_once_is_never_posted_again(history, delays, last):
    world = lived_through(history, delays)
    world.want(*last[1:])
    world.settle()
    world.delete_by_hand()
    sent = len(world.created)
    world.restart()
    world.want(*last[1:])
    world.settle()
    assert len(world.created) == sent >= 1 and not world.messages
    assert world.wanted.receipt in world.receipts
