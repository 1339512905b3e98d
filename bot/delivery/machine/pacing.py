"""What may wait, to spare requests and uploads: edits that nobody must act on, pictures and receipts."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.machine.state import AT_ONCE, MessageState
from bot.delivery.plan import Audience, Wanted
from bot.delivery.post import Upload
from bot.store.outcomes import Delivered
from bot.ui.blocks import Picture, Screen

PATIENT_FROM = 5.0
"""Once boards wait this long for a move, a mere change of turn waits twice as long."""


class Delays(NamedTuple):
    """In seconds. They grow with the bot's load."""

    board: float = 0
    """How long a board gathers moves for one edit."""
    onlooker: float = 0
    """The same for the text of a panel whose player is only watching."""
    picture: float = 0
    """The same for the board's picture in such a panel."""
    holds_receipts: bool = False


def is_pressing(state: MessageState, wanted: Wanted | None) -> bool:
    return state.is_tapped or bool(wanted and wanted.urgency is Urgency.PROMPT)


def edit_due(state: MessageState, wanted: Wanted, delays: Delays) -> float:
    """When to edit the message, so that moves in quick succession cost one edit."""
    if state.changed_at is None:
        return math.inf
    if wanted.urgency is not Urgency.BOARD:
        is_waited_for = wanted.audience is Audience.CHANNEL or is_pressing(state, wanted)
        return state.changed_at + (0 if is_waited_for else delays.onlooker)
    patience = 2 if delays.board > PATIENT_FROM else 1
    return min(state.changed_at + patience * delays.board, state.gist_changed_at + delays.board)


def posting_due(state: MessageState, wanted: Wanted, delays: Delays) -> float:
    """In a busy bot a new hand's board waits for the first moves. It comes at once if it is asked for."""
    is_unasked = state.post.is_empty and wanted.generation == state.first_generation
    may_wait = wanted.may_come_late and is_unasked and delays.board > PATIENT_FROM
    return edit_due(state, wanted, delays) if wanted.urgency is not Urgency.BOARD or may_wait else AT_ONCE


def holding_receipt(
    state: MessageState, wanted: Wanted | None, now: float, delays: Delays
) -> tuple[MessageState, float]:
    """Holds a receipt back, drops one that is no longer asked for, or lets it go. Gives when it is due."""
    held = state.held_receipt
    if not (wanted and (leeway := wanted.leeway)):
        return replace(state, held_receipt=None) if held else state, math.inf
    if held and not (held.receipt == wanted.receipt and leeway.since <= (held.at or now)):
        state, held = replace(state, held_receipt=None), None
    if state.outcomes == (Delivered(wanted.receipt),) and (
        held or (delays.holds_receipts and now <= leeway.by)
    ):
        held = held or Delivered(wanted.receipt, now)
        state = replace(state, held_receipt=held, outcomes=())
    if held and now >= leeway.until:
        return replace(state.reporting(held), held_receipt=None), math.inf
    return state, leeway.until if held else math.inf


def keepable(
    state: MessageState, screen: Screen, now: float, delays: Delays
) -> tuple[dict[str, Upload], float]:
    """The files on the message that need not be uploaded now, and when those that lag must be."""
    shown = state.post.shown
    uploads, periods = (shown.uploads, shown.periods) if shown else ({}, {})
    due, kept, is_lagging = min(state.pictures_at, now + delays.picture), {}, False
    for file in screen.files:
        if (upload := uploads.get(file.name)) is None:
            continue
        if upload.key == file.key:
            kept[file.name] = upload
        elif (
            isinstance(file, Picture)
            and file.may_lag
            and file.period == periods.get(file.name, "")
            and now < due
        ):
            kept[file.name], is_lagging = upload, True
    return kept, due if is_lagging else math.inf
