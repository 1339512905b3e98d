"""The state after a step that failed: whether to try again, when, and what the activity must hear of it."""

import math

from msgspec.structs import replace

from bot.delivery.failures import Failure, diagnose
from bot.delivery.machine.results import succeeded, without_token
from bot.delivery.machine.state import AT_ONCE, Attempt, MessageState
from bot.delivery.machine.steps import (
    Address,
    Delete,
    Edit,
    LastEdit,
    OpenThread,
    Replace,
    Request,
    Search,
    Send,
)
from bot.delivery.plan import Audience, Wanted
from bot.delivery.transport import Undelivered
from bot.store.outcomes import ChannelGone, DmClosed, Refused
from engine.model.clock import HOUR, MINUTE

FIRST_RETRY = 0.25
STRAGGLER_WAIT = 15.0
"""An edit that timed out may still land, on top of a newer one: this much later the message is sent again."""
PLAIN_FOR = 10 * MINUTE
"""How long a message stays in words after its channel has refused it with a picture."""
TRIES_WHEN_LAST = 4
"""A closed activity must come to rest, or the people whom it names could never be erased."""
DM_TRIES = 3
"""A DM that Discord keeps finding fault with counts as closed, so that no clock waits for it for ever."""


def on_hold(state: MessageState, now: float) -> MessageState:
    """The bot itself could not go on: it could not store the post, or draw a picture."""
    return replace(state, hold=state.hold.after_failure(now, 1, MINUTE))


def failed(state: MessageState, step: Request, error: Undelivered, now: float) -> MessageState:
    failure = diagnose(error)
    may_pass = failure in (Failure.PASSING, Failure.RATIONED)
    match step:
        case Delete() if may_pass:
            return replace(state, trash_backoff=state.trash_backoff.after_failure(now, 2, MINUTE))
        case Search() | LastEdit() if may_pass:
            return _soon(state, error, now)
        case Send(token=token) if token or may_pass:
            # It may have been posted all the same. Repeating its nonce, or a search, will find out.
            state = replace(state, attempt=Attempt())
            return state if token else _soon(state, error, now)
        case Send(sending, wanted):
            state = replace(state.with_post(sending=None), attempt=Attempt())
            return _refused(state, wanted, error, sending.channel, now) if wanted else state
        case Address() | Replace() if may_pass:
            return _soon(state, error, now)
        case Address(wanted):
            return _refused(state, wanted, error, 0, now)
        case Replace(token=token):
            return without_token(replace(state, must_replace=False), token)
        case Edit():
            return _edit_failed(state.answered(step.token), step, error, now)
        case OpenThread():
            # Never tried twice: a try that seemed to fail may have worked.
            return succeeded(state, step, None, now)
    return succeeded(state, step, None, now)


def _edit_failed(state: MessageState, edit: Edit, error: Undelivered, now: float) -> MessageState:
    failure, wanted = diagnose(error), edit.wanted
    if state.post.message != edit.message:
        return state
    state = replace(state.with_post(shown=None), changed_at=AT_ONCE, pictures_at=math.inf)
    if error.timed_out:
        state = replace(state, recheck_at=now + STRAGGLER_WAIT)
    if edit.token and not edit.channel and failure is Failure.REJECTED:
        # Discord may refuse an edit that brings a new picture, and yet take it as a new message.
        return replace(state, must_replace=True)
    if edit.token and (edit.channel or failure not in (Failure.PASSING, Failure.RATIONED)):
        return without_token(state, edit.token)
    if failure is Failure.PASSING or edit.token:
        return _soon(state, error, now)
    if failure is Failure.MESSAGE_GONE:
        return _post_again(replace(state, post=state.post.lost()), wanted, now)
    # A new message reopens an archived thread. It also gets round a limit on edits, where play is waiting.
    is_new_better = failure is Failure.ARCHIVED or (
        failure is Failure.RATIONED and wanted.receipt is not None
    )
    if is_new_better and not (wanted.once or wanted.edit_only):
        return _post_again(replace(state, post=state.post.discarded()), wanted, now)
    if failure is Failure.RATIONED:
        return _later(state, now, max(MINUTE / 2, error.retry_after), wanted)
    return _refused(state, wanted, error, edit.channel, now)


def _refused(
    state: MessageState, wanted: Wanted, error: Undelivered, channel: int, now: float
) -> MessageState:
    if wanted.audience is Audience.DM:
        return _dm_refused(state, wanted, diagnose(error), now)
    failure, post = diagnose(error), state.post
    if failure is Failure.CHANNEL_GONE:
        state = replace(state, post=post.lost() if post.channel == channel else post)
        state = state.reporting(ChannelGone(channel))
        return _given_up(state, wanted) if channel == wanted.address else state
    if wanted.fallback and now >= state.plain_until:
        return replace(state, plain_until=now + PLAIN_FOR)
    is_denied = failure is Failure.DENIED
    state = state.reporting(Refused(error.code, is_denied, post.message is not None, wanted.receipt))
    if (wanted.is_last or wanted.once) and (is_denied or state.backoff.refusals + 1 >= TRIES_WHEN_LAST):
        return _given_up(state, wanted)
    return _later(state, now, MINUTE if is_denied else 2, wanted)


def _dm_refused(state: MessageState, wanted: Wanted, failure: Failure, now: float) -> MessageState:
    if failure is not Failure.REJECTED:
        state = replace(state, post=state.post.lost())
    if failure is not Failure.DENIED and state.backoff.refusals + 1 < DM_TRIES:
        return _later(state, now, FIRST_RETRY, wanted)
    return _given_up(state.reporting(DmClosed(wanted.address)), wanted)


def _soon(state: MessageState, error: Undelivered, now: float) -> MessageState:
    first, longest = max(FIRST_RETRY, error.retry_after), max(MINUTE / 2, error.retry_after)
    return replace(state, backoff=state.backoff.after_failure(now, first, longest))


def _post_again(state: MessageState, wanted: Wanted, now: float) -> MessageState:
    """At once the first time. A channel in which every message vanishes is not flooded."""
    if wanted.is_last and state.backoff.failures + 1 >= TRIES_WHEN_LAST:
        return replace(state, backoff=state.backoff.given_up(wanted.occasion))
    first = 1 if state.backoff.failures else 0
    return replace(state, backoff=state.backoff.after_failure(now, first, MINUTE))


def _later(state: MessageState, now: float, first: float, wanted: Wanted) -> MessageState:
    return replace(state, backoff=state.backoff.after_failure(now, first, HOUR, wanted.occasion))


def _given_up(state: MessageState, wanted: Wanted) -> MessageState:
    if wanted.once:
        state = replace(state.with_post(is_spent=True, generation=wanted.generation), must_save=True)
    return replace(state, backoff=state.backoff.given_up(wanted.occasion))
