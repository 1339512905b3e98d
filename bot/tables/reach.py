"""What a table does when its messages get through, or cannot."""

from typing import NamedTuple

from bot.store.outcomes import ChannelGone, Delivered, DmClosed, Outcome, Refused, ThreadOpened
from bot.tables.lifecycle import close, note_announcement
from bot.tables.playing.seating import set_dm_closed
from bot.tables.rulings import lose_channel
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Seat, Stage
from bot.tables.timing.waits import note_delivery
from engine.play.hand import Hand

LOBBY_SLOT = "lobby"
THREAD_SLOT = "thread"
RESULT_SLOT = "result"
"""The prefix of the slots that announce results in the channel above a thread. Play does not need them."""
MOST_THREADS_REPLACED = 5
"""For one seat. Otherwise a server that removes every new thread would be sent them without end."""


class PromptShown(NamedTuple):
    """The receipt for a panel: its player's clock can start."""

    seat: int
    hand: int
    prompt: int


class SettlementShown(NamedTuple):
    """The receipt for a settlement in the channel: the next hand can be dealt."""

    hand: int


def own_thread_slot(user_id: int) -> str:
    return f"{THREAD_SLOT}:{user_id}"


def heard(draft: Draft, slot: str, outcome: Outcome) -> None:
    match outcome:
        case Delivered(PromptShown(seat, hand, prompt), at):
            note_delivery(draft, seat, hand, prompt, at)
        case Delivered(SettlementShown(hand)):
            note_announcement(draft, hand)
        case DmClosed(user):
            set_dm_closed(draft, user, closed=True)
        case ChannelGone(channel):
            _lose_channel(draft, channel)
        case Refused() if not slot.startswith(RESULT_SLOT):
            _refused(draft, slot, outcome)
        case ThreadOpened(thread) if slot == THREAD_SLOT:
            draft.table.wants_thread, draft.table.thread = False, thread
        case ThreadOpened(thread):
            for _, player, person in draft.table.people:
                if slot == own_thread_slot(person.id):
                    _set_own_thread(draft, player, thread or 0)


def _set_own_thread(draft: Draft, seat: Seat, thread: int | None) -> None:
    seat.own_thread = thread
    if thread == 0 and draft.hand:
        seat.unreached_at = stop_in(draft.hand)


def stop_in(hand: Hand) -> tuple[int, int]:
    """Tells one stop in play from the next."""
    return hand.number, len(hand.story(None))


def _lose_channel(draft: Draft, channel: int) -> None:
    """A table outlives a thread, by moving to the channel above it."""
    table = draft.table
    for seat in table.seats:
        if seat.own_thread == channel:
            seat.own_threads_lost += 1
            _set_own_thread(draft, seat, None if seat.own_threads_lost <= MOST_THREADS_REPLACED else 0)
    if channel == table.thread:
        table.thread = None
    elif channel == table.channel and table.parent:
        table.channel, table.parent = table.parent, None
    elif channel == table.channel:
        lose_channel(draft)


def _refused(draft: Draft, slot: str, refusal: Refused) -> None:
    """A lobby closes without its card. A match goes on by DM, as long as anybody can be reached that way."""
    table = draft.table
    if table.stage is Stage.LOBBY:
        if slot == LOBBY_SLOT and (refusal.is_denied or not refusal.is_posted):
            table.refused_with = refusal.code
            close(draft, Ending.UNREACHABLE)
    elif own := [seat for _, seat, user in table.people if slot == own_notice_slot(user.id)]:
        _set_own_thread(draft, own[0], 0)
    elif refusal.is_denied and all(seat.dm_closed for _, seat, _ in table.people):
        close(draft, Ending.UNREACHABLE)
    if isinstance(refusal.receipt, SettlementShown):
        note_announcement(draft, refusal.receipt.hand)


def own_notice_slot(user_id: int) -> str:
    """The message that tells somebody of a claim, in their private thread."""
    return f"claim:{user_id}"
