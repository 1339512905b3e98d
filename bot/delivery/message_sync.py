"""The loop that brings one message to what it should show: decide, wait for a turn, take the step."""

import asyncio
import logging
import math
from contextlib import suppress
from typing import Protocol

from bot.delivery.context import DeliveryContext
from bot.delivery.failures import Failure, diagnose
from bot.delivery.limiter import Ticket, Urgency
from bot.delivery.machine.decide import decide
from bot.delivery.machine.pacing import is_pressing
from bot.delivery.machine.recovery import failed, on_hold
from bot.delivery.machine.results import succeeded
from bot.delivery.machine.state import MessageState
from bot.delivery.machine.steps import Address, Edit, Report, Request, Save, Send, Wait, queue_for
from bot.delivery.picture_cache import PictureUnavailable
from bot.delivery.plan import Wanted
from bot.delivery.post import Post
from bot.delivery.requests import pack, perform
from bot.delivery.transport import Undelivered
from bot.refusal import Refusal
from bot.runtime import Alarm
from bot.store.outcomes import Outcome
from bot.ui.blocks import Picture
from data.sqlite.database import StorageFailed

log = logging.getLogger(__name__)


class Owner(Protocol):
    """The activity that the message belongs to."""

    id: int

    async def save(self) -> None: ...
    async def report(self, slot: str, outcome: Outcome) -> None: ...
    async def call_roll(self, wanted: Wanted) -> None: ...
    def plan_again(self) -> None: ...
    def on_rest(self) -> None: ...


class MessageSync:
    def __init__(self, context: DeliveryContext, owner: Owner, slot: str, post: Post) -> None:
        self.state = MessageState(post)
        self.wanted: Wanted | None = None
        self._context, self._owner, self._slot = context, owner, slot
        self._alarm = Alarm(context.runtime, self.run)
        self._task: asyncio.Task[None] | None = None
        self._ticket: Ticket | None = None
        self._giving_way: Ticket | None = None
        self._has_called_roll = False

    @property
    def is_idle(self) -> bool:
        return not (self._task or self._alarm.is_set)

    def change(self, state: MessageState) -> None:
        self.state = state
        if self._task and is_pressing(state, self.wanted):
            if self._giving_way:
                self._giving_way.withdraw()
            if self.wanted and self.wanted.reader:
                self._context.wire.pictures.hurry(self.wanted.reader)
        # Leave the limiter's queue to rejoin it as more urgent, or to edit by token, which is not limited.
        if self._ticket and self.wanted and (state.post.token or self.wanted.urgency < self._ticket.urgency):
            self._ticket.withdraw()
        # Even with nothing to post or delete, a retry that is no longer needed must be called off.
        is_to_post = self.wanted and not self.wanted.edit_only
        if is_to_post or not state.post.is_empty or self._alarm.is_set or state.backoff.failures:
            self.run()

    def run(self) -> None:
        self._task = self._task or self._context.runtime.spawn(self._run())

    async def rested(self, patience: float) -> None:
        """Waits until the message is delivered, or has failed for now."""
        if self._task:
            await asyncio.wait([self._task], timeout=patience)

    async def _run(self) -> None:
        try:
            await self._give_way()
            until = await self._take_steps()
            self._alarm.cancel()
            if until < math.inf:
                self._alarm.set(until)
        except Refusal as refusal:
            log.debug("Activity %d: delivery stopped: %s", self._owner.id, refusal.code)
        except Exception:
            with suppress(Refusal, StorageFailed):
                await self._context.store.set_aside(self._owner.id)
        finally:
            self._task = None
        self._owner.on_rest()

    async def _give_way(self) -> None:
        """Lets prompts use the event loop first. Boards skip this: they are delayed to batch moves."""
        is_board = self.wanted and self.wanted.urgency is Urgency.BOARD
        if not (is_board or is_pressing(self.state, self.wanted)):
            self._giving_way = self._context.turnstile.queue_up(Urgency.PANEL)
            await self._giving_way.admitted

    async def _take_steps(self) -> float:
        """Gives the time at which there is next something to do."""
        context, has_turn = self._context, False
        while True:
            delays = context.delays(self.wanted.address if self.wanted else 0)
            self.state, step = decide(self.state, self.wanted, context.runtime.now(), delays)
            if isinstance(step, Wait):
                self._has_called_roll = False
                return step.until
            try:
                if has_turn or (urgency := queue_for(step)) is None:
                    has_turn = False
                    await self._take(step)
                    continue
                # Draw before queueing. Requests that drew after their turn would go out in a burst.
                changes = self.state.changes
                if isinstance(step, Edit | Send):
                    await pack(context, step)
                if not self._has_better_way(changes, urgency):
                    self._ticket = context.limiter.queue_up(urgency)
                    has_turn = await self._ticket.admitted
            except PictureUnavailable:
                self._owner.plan_again()
                if self.wanted and any(isinstance(file, Picture) for file in self.wanted.screen.files):
                    self.state = on_hold(self.state, context.runtime.now())

    def _has_better_way(self, changes: int, urgency: Urgency) -> bool:
        """Whether a change that came while pictures were drawn brought a token, or made the step urgent."""
        is_urgent = self.wanted is not None and self.wanted.urgency < urgency
        return self.state.changes != changes and (is_urgent or self.state.post.token is not None)

    async def _take(self, step: Request) -> None:
        now = self._context.runtime.now
        try:
            if isinstance(step, Address):
                # First check that its readers are still in the server. That can change what is wanted,
                # so the step is decided again, and taken when it comes the second time.
                self._has_called_roll = not self._has_called_roll
                if self._has_called_roll:
                    await self._owner.call_roll(step.wanted)
                    return
            result: object = self.state.post
            if isinstance(step, Save):
                await self._owner.save()
            elif isinstance(step, Report):
                await self._owner.report(self._slot, step.outcome)
            else:
                result = await perform(self._context, step)
        except Undelivered as error:
            is_odd = diagnose(error) is Failure.REJECTED or (error.status == 403 and not self._is_private)
            level = logging.WARNING if is_odd else logging.DEBUG
            log.log(level, "Activity %d: Discord refused a message: %s", self._owner.id, error)
            self.state = failed(self.state, step, error, now())
        except StorageFailed as error:
            log.warning("Activity %d: a message is on hold: %s", self._owner.id, error)
            self.state = on_hold(self.state, now())
        else:
            self.state = succeeded(self.state, step, result, now())

    @property
    def _is_private(self) -> bool:
        return bool(self.wanted and self.wanted.reader)
