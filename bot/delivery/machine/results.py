"""The state after a step that worked."""

import math
from typing import Any

from msgspec.structs import replace

from bot.delivery.machine.state import AT_ONCE, Attempt, Backoff, MessageState
from bot.delivery.machine.steps import (
    Address,
    Defer,
    Delete,
    Dismiss,
    Edit,
    LastEdit,
    OpenThread,
    Replace,
    Report,
    Request,
    Save,
    Search,
    Send,
)
from bot.delivery.plan import Wanted
from bot.delivery.post import Sending, Shown, Token
from bot.store.outcomes import Delivered, ThreadOpened


def succeeded(state: MessageState, step: Request, result: Any, now: float) -> MessageState:
    """`state` is the one of now: taps and changes may have come while the step was being taken."""
    match step:
        case Save():
            # `result` is the post that was stored.
            is_same = (result.sending, result.message) == (state.post.sending, state.post.message)
            return replace(state, must_save=not is_same, hold=Backoff())
        case Report():
            return replace(state, outcomes=state.outcomes[1:], hold=Backoff())
        case Address():
            sending, token = result
            return replace(state.with_post(sending=sending), attempt=Attempt(True, token), must_save=True)
        case Send(sending, wanted, _, token, is_repeat, changes):
            state = _posted(state, sending, wanted, result.message, token)
            # To a repeated nonce Discord answers with the message as it was first sent.
            if wanted and not (is_repeat or sending.call):
                return caught_up(state.with_post(shown=result), wanted, changes, now)
            return state
        case Search(sending, wanted):
            if result is None:
                return replace(state, attempt=Attempt(has_searched=True))
            return _posted(state, sending, wanted, result, None)
        case Edit():
            return _edited(state.answered(step.token), step, result, now)
        case Defer(token):
            return state.answered(token)
        case LastEdit(token):
            return without_token(state.with_post(shown=None).changed(now), token)
        case Replace():
            return _replaced(state, step, result, now)
        case Dismiss():
            (_, message), *others = state.dismissals
            trash = tuple(one for one in state.post.trash if not (result and one[1] == message))
            return replace(state.with_post(trash=trash), dismissals=tuple(others))
        case Delete(channel, message):
            trash = tuple(one for one in state.post.trash if one != (channel, message))
            return replace(state.with_post(trash=trash), trash_backoff=Backoff())
        case OpenThread(wanted):
            state = replace(state, backoff=state.backoff.given_up(wanted.occasion))
            return state.reporting(ThreadOpened(result))


def caught_up(state: MessageState, wanted: Wanted, changes: int, now: float) -> MessageState:
    """The message shows `wanted`, which is what was wanted after so many `changes`."""
    is_newest = changes == state.changes
    state = replace(
        state,
        changed_at=None if is_newest else now,
        is_tapped=state.is_tapped and not is_newest,
        gist=wanted.gist,
        gist_changed_at=math.inf,
        backoff=Backoff(),
    )
    return state if wanted.receipt is None else state.reporting(Delivered(wanted.receipt))


def without_token(state: MessageState, token: Token) -> MessageState:
    """An ephemeral message is lost with its token. Any other is edited through its channel from now on."""
    if state.post.token != token:
        return state
    return state.with_post(token=None) if state.post.channel else replace(state, post=state.post.lost())


def _posted(
    state: MessageState, sending: Sending, wanted: Wanted | None, message: int, token: Token | None
) -> MessageState:
    old = state.post
    state = replace(state, attempt=Attempt(), must_save=True, changed_at=AT_ONCE, pictures_at=math.inf)
    if wanted is None:
        return state.with_post(sending=None, trash=(*old.trash, (sending.channel, message)))
    if token and old.token:
        # Follow-ups spare the global limit. Deleting the old message by its token spares it too.
        state = replace(state, dismissals=(*state.dismissals, (old.token, old.message)))
    return replace(state, post=old.discarded()).with_post(
        sending=None,
        channel=sending.channel,
        message=message,
        token=token and token.for_message(message),
        generation=wanted.generation,
        keep=wanted.keep,
        reader=sending.reader,
        is_spent=wanted.once,
    )


def _edited(state: MessageState, edit: Edit, shown: Shown, now: float) -> MessageState:
    if state.post.message != edit.message:
        return state
    files = edit.screen.files
    is_lagging = any(file.name in edit.kept and edit.kept[file.name].key != file.key for file in files)
    state = replace(state.with_post(shown=shown), pictures_at=state.pictures_at if is_lagging else math.inf)
    return caught_up(state, edit.wanted, edit.changes, now)


def _replaced(state: MessageState, step: Replace, shown: Shown, now: float) -> MessageState:
    new_token = step.token.for_message(shown.message)
    if state.post.message != step.message:
        return replace(state, must_replace=False, dismissals=(*state.dismissals, (new_token, None)))
    state = replace(
        state.with_post(message=shown.message, token=new_token, shown=shown),
        must_replace=False,
        must_save=True,
        pictures_at=math.inf,
        dismissals=(*state.dismissals, (step.token, None)),
    )
    return caught_up(state, step.wanted, step.changes, now)
