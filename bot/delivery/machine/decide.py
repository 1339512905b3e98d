"""From what is wanted, what is shown, what last failed and the time: the next step."""

import math
from typing import TypeAlias

from msgspec.structs import replace

from bot.delivery.machine import pacing
from bot.delivery.machine.pacing import Delays
from bot.delivery.machine.results import caught_up, without_token
from bot.delivery.machine.state import Backoff, MessageState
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
    Save,
    Search,
    Send,
    Step,
    Wait,
)
from bot.delivery.plan import Audience, Wanted
from bot.delivery.post import EVERYBODY, Sending, Token
from bot.store.outcomes import DmClosed
from bot.ui.blocks import Screen, saying
from engine.model.clock import MINUTE

NONCE_LIFE = MINUTE
"""Discord remembers a nonce for "a few minutes". After this long a lost message is looked for instead."""

Decision: TypeAlias = tuple[MessageState, Step]
_REST = Wait(math.inf)


def decide(state: MessageState, wanted: Wanted | None, now: float, delays: Delays) -> Decision:
    """Asking again before the step is taken is harmless, so a caller that has waited in a queue can."""
    state, receipt_due = pacing.holding_receipt(state, wanted, now, delays)
    state, step = _next_step(state, wanted, now, delays)
    if isinstance(step, Wait) and receipt_due < step.until:
        step = Wait(receipt_due)
    if not state.unanswered or isinstance(step, Save | Report):
        return state, step
    if isinstance(step, Edit) and state.unanswered == (step.token,):
        return state, replace(step, is_answer=True)
    return state, Defer(state.unanswered[0])


def _next_step(state: MessageState, wanted: Wanted | None, now: float, delays: Delays) -> Decision:
    if wanted and state.first_generation is None:
        state = replace(state, first_generation=wanted.generation)
    if wanted and wanted.gist != state.gist and now < state.gist_changed_at:
        state = replace(state, gist_changed_at=now)
    if now < state.hold.until:
        return state, Wait(state.hold.until)
    # Saved first, a letter that was given up would count as sent after a crash, and never go to its channel.
    if state.outcomes and isinstance(state.outcomes[0], DmClosed):
        return state, Report(state.outcomes[0])
    if state.must_save:
        return state, Save()
    step: Step = _REST
    if not state.outcomes:
        state, step = _converge(state, wanted, now, delays)
    if not isinstance(step, Wait):
        return state, step
    if state.outcomes:
        return state, Report(state.outcomes[0])
    if state.dismissals:
        return state, Dismiss(state.dismissals[0][0])
    if state.post.trash:
        due = state.trash_backoff.until
        return state, Delete(*state.post.trash[0]) if now >= due else Wait(min(due, step.until))
    return state, step


def _converge(state: MessageState, wanted: Wanted | None, now: float, delays: Delays) -> Decision:
    post = state.post
    if wanted is None and post.sending is None:
        return _retired(state), _REST
    if now < (retry_at := state.backoff.until_for(wanted.occasion if wanted else ())):
        return state, Wait(retry_at)
    if post.sending:
        return _send(state, post.sending, wanted, now, delays)
    assert wanted
    if wanted.thread:
        return state, OpenThread(wanted, wanted.thread)
    if post.message and not _is_for(post.reader, wanted):
        state = replace(state, post=post.discarded())
    if _needs_posting(state, wanted):
        state = state.changed(now) if state.changed_at is None else state
        due = pacing.posting_due(state, wanted, delays)
        return state, Address(wanted) if now >= due else Wait(due)
    if state.post.message is None:
        owes_receipt = post.is_spent and state.changed_at is not None
        state = caught_up(state, wanted, state.changes, now) if owes_receipt else state
        return replace(state, changed_at=None, is_tapped=False), _REST
    if post.token and now >= post.token.until:
        if not post.channel and wanted.fallback and now < post.token.until + MINUTE:
            return state, LastEdit(post.token, wanted, wanted.fallback())
        return _converge(without_token(state, post.token), wanted, now, delays)
    if state.must_replace and post.token:
        return state, Replace(state.post.message, post.token, wanted, state.changes)
    return _update(state, state.post.message, wanted, now, delays)


def _is_for(reader: int | None, wanted: Wanted) -> bool:
    return reader in (None, wanted.reader or EVERYBODY)


def _needs_posting(state: MessageState, wanted: Wanted) -> bool:
    post = state.post
    if wanted.edit_only:
        return False
    if post.generation != wanted.generation:
        return True
    has_moved = wanted.audience is Audience.CHANNEL and post.channel != wanted.address
    return not post.is_spent and (post.message is None or has_moved)


def _retired(state: MessageState) -> MessageState:
    """Nothing is wanted in this slot any more."""
    post = replace(state.post, is_spent=False)
    ephemeral: tuple[tuple[Token, None], ...] = (
        ((post.token, None),) if post.token and not post.channel else ()
    )
    return replace(
        state,
        post=post.lost() if post.keep else post.discarded(),
        dismissals=state.dismissals + ephemeral,
        changed_at=None,
        is_tapped=False,
        backoff=Backoff(),
    )


def _send(
    state: MessageState, sending: Sending, wanted: Wanted | None, now: float, delays: Delays
) -> Decision:
    attempt = state.attempt
    fitting = wanted if wanted and _is_for(sending.reader, wanted) else None
    # A nonce makes sending again safe, but Discord forgets it, and a follow-up cannot carry one.
    is_nonce_useless = sending.is_follow_up or now > sending.at + NONCE_LIFE
    if is_nonce_useless and not (attempt.is_first or attempt.has_searched):
        return state, Search(sending, fitting)
    if fitting is None and (attempt.is_first or is_nonce_useless):
        return _converge(state.with_post(sending=None), wanted, now, delays)
    screen = _screen(state, fitting, now) if fitting else saying("…")
    return state, Send(sending, fitting, screen, attempt.token, not attempt.is_first, state.changes)


def _update(state: MessageState, message: int, wanted: Wanted, now: float, delays: Delays) -> Decision:
    if now >= state.recheck_at:
        state = replace(state.doubted(now), recheck_at=math.inf)
    post = state.post
    edit_at = pacing.edit_due(state, wanted, delays)
    if now >= min(edit_at, state.pictures_at):
        screen = _screen(state, wanted, now)
        kept, pictures_at = pacing.keepable(state, screen, now, delays)
        is_current = post.shown and len(kept) == len(screen.files) and post.shown.digest == screen.digest
        if not is_current:
            # Pictures that are due stay due until the edit has been made.
            state = state if math.isinf(pictures_at) else replace(state, pictures_at=pictures_at)
            return state, Edit(post.channel, message, post.token, wanted, screen, kept, state.changes)
        state = caught_up(replace(state, pictures_at=pictures_at), wanted, state.changes, now)
        edit_at = math.inf
    expires_at = post.token.until if post.token and not post.channel and wanted.fallback else math.inf
    return state, Wait(min(edit_at, state.pictures_at, state.recheck_at, expires_at))


def _screen(state: MessageState, wanted: Wanted, now: float) -> Screen:
    return wanted.fallback() if wanted.fallback and now < state.plain_until else wanted.screen
