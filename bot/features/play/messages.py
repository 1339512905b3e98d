"""The messages of a match: its board, each player's panel, and notices for those whom DMs do not reach."""

from functools import partial

from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.plan import Audience, Leeway, Means, NewThread, Wanted, dm_slot, ephemeral_slot
from bot.features.play.pings import turn_pings
from bot.features.play.screens.announcements import announcements
from bot.features.play.screens.board import board
from bot.features.play.screens.notices import notice, panel_notification
from bot.features.play.screens.panel import expired_panel, panel
from bot.tables.reach import (
    THREAD_SLOT,
    PromptShown,
    SettlementShown,
    own_notice_slot,
    own_thread_slot,
    stop_in,
)
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Stage
from bot.tables.timing.stored import Wait
from bot.tables.timing.waits import DELIVERY_ALLOWANCE
from bot.ui.terms import title
from bot.ui.voice import Voice
from engine.pieces.actions import SECRET_QUESTIONS, Question


def match_messages(snapshot: TableSnapshot, means: Means) -> dict[str, Wanted]:
    table, hand = snapshot.table, snapshot.hand
    assert hand
    public, wanted = means.voice(table.language), {}
    if table.wants_thread:
        wanted[THREAD_SLOT] = Wanted.new_thread(table.channel, NewThread(title(public, table)))
    elif not table.is_solo:
        wanted[f"board:{hand.number}"] = _board(public, snapshot)
        wanted |= announcements(public, table)
    for number, seat, user in table.people:
        own = _panel(means.adapt(Voice.for_person(user, means.emojis)), snapshot, number)
        # A daily hand is played where it was asked for, unless its player wants each prompt as a message.
        if not seat.dm_closed and (not table.daily or table.notifies(seat)):
            wanted[dm_slot(user.id)] = own
        wanted[ephemeral_slot(user.id)] = replace(own, audience=Audience.EPHEMERAL, edit_only=True)
    if table.stage is not Stage.CLOSED and not (table.wants_thread or table.is_solo):
        wanted |= dm_advice(snapshot) | turn_pings(public, snapshot)
        if any(seat.dm_closed and table.notifies(seat) for seat in table.seats):
            wanted |= _turn_notices(snapshot) | _claim_notices(public, snapshot)
    return wanted


def _board(public: Voice, snapshot: TableSnapshot) -> Wanted:
    table, view = snapshot.table, snapshot.view(None)
    played = [(seat.discards, seat.melds) for seat in view.seats]
    has_news = table.paused or table.vote or table.remarks or any(map(any, played))
    return Wanted(
        Audience.CHANNEL,
        table.place,
        partial(board, public, snapshot),
        Urgency.PANEL if view.result or table.ending else Urgency.BOARD,
        table.board_posts,
        keep=True,
        receipt=SettlementShown(view.number) if view.result and not table.announced else None,
        fallback=partial(board, public.in_words(), snapshot),
        gist=(table.paused, table.vote, table.remarks, played) if has_news else None,
        # Somebody whose DMs are closed needs the board's My hand button to play.
        may_come_late=not any(seat.dm_closed for seat in table.seats),
    )


def _panel(say: Voice, snapshot: TableSnapshot, number: int) -> Wanted:
    table, seat = snapshot.table, snapshot.table.seats[number]
    assert seat.user and snapshot.hand
    wait = seat.wait
    is_owed = wait and wait.begun and not wait.delivered
    return Wanted(
        Audience.DM,
        seat.user.id,
        partial(panel, say, snapshot, number),
        Urgency.PROMPT if wait else Urgency.PANEL,
        seat.notices,
        notification=partial(panel_notification, say, snapshot, number),
        receipt=PromptShown(number, snapshot.hand.number, wait.prompt) if wait and is_owed else None,
        fallback=None if table.ending else partial(expired_panel, say, table, seat.user.id),
        # A follow-up shows as a reply to what was tapped, which at slow paces is deleted at every turn.
        may_follow_up=not table.notifies(seat),
        leeway=_leeway(wait) if wait and is_owed and not table.notifies(seat) else None,
    )


def _leeway(wait: Wait) -> Leeway:
    """A prompt that comes in good time keeps its deadline, and its clock does nothing until a warning."""
    first_warning = min(wait.remind_at or wait.deadline, wait.deadline - wait.reserve)
    return Leeway(wait.starts_at, wait.starts_at + DELIVERY_ALLOWANCE, first_warning)


def _notice(say: Voice, snapshot: TableSnapshot, key: str, users: list[int], generation: int = 0) -> Wanted:
    table = snapshot.table
    screen = partial(notice, say, table, key, users)
    return Wanted(Audience.CHANNEL, table.place, screen, Urgency.PROMPT, generation)


def dm_advice(snapshot: TableSnapshot) -> dict[str, Wanted]:
    """Tells those whose DMs are closed how to play all the same."""
    table = snapshot.table
    # Where each prompt is a new DM, closed DMs may first be found when a claim is offered. Posting this
    # public advice then would reveal who can claim, so it waits for their own turn.
    return {
        f"advice:{user.id}": replace(
            _notice(Voice.for_person(user, {}), snapshot, "notice-dm-closed", [user.id]),
            edit_only=snapshot.hand is not None
            and table.notifies(seat)
            and snapshot.view(None).turn != number,
        )
        for number, seat, user in table.people
        if seat.dm_closed and not seat.dm_advised
    }


def _turn_notices(snapshot: TableSnapshot) -> dict[str, Wanted]:
    wanted = {}
    for number, seat, user in snapshot.table.people:
        prompt, wait = snapshot.view(number).prompt, seat.wait
        if seat.dm_closed and wait and wait.notified and prompt and prompt.question not in SECRET_QUESTIONS:
            key = "notice-reminder" if wait.reminded else "notice-turn"
            say = Voice.for_person(user, {})
            wanted[f"notice:{user.id}"] = _notice(say, snapshot, key, [user.id], seat.notices)
    return wanted


def _claim_notices(public: Voice, snapshot: TableSnapshot) -> dict[str, Wanted]:
    """Nobody else may learn who can claim, so somebody without DMs is told in a private thread.

    If there can be no such thread they are pinged at every claim, whoever's it is.
    """
    table, wanted, asked = snapshot.table, {}, None
    called = {user.id: seat for _, seat, user in table.people if seat.dm_closed and table.notifies(seat)}
    # It is often their own claim that finds somebody out of reach. A first ping then would give it away.
    stop = snapshot.hand and stop_in(snapshot.hand)
    unreached = [
        user_id for user_id, seat in called.items() if seat.own_thread == 0 and seat.unreached_at != stop
    ]
    for number, seat, user in table.people:
        if user.id in called and seat.own_thread is None:
            # Made ahead of any claim, since a manager can see that it is there.
            thread = NewThread(public("own-thread", code=table.code), is_private=True)
            wanted[own_thread_slot(user.id)] = Wanted.new_thread(table.parent or table.channel, thread)
        prompt = snapshot.view(number).prompt
        if not (seat.wait and prompt and prompt.question in SECRET_QUESTIONS):
            continue
        if seat.dm_closed and seat.own_thread and seat.wait.notified:
            own = _notice(Voice.for_person(user, {}), snapshot, "notice-own-claim", [user.id], seat.notices)
            wanted[own_notice_slot(user.id)] = replace(own, address=seat.own_thread)
        asked = prompt.question
    if table.veil:
        # A veil is a decoy stop. It pings just as a real claim does, or the ping would prove one.
        asked = Question.CLAIM if snapshot.view(None).latest else Question.OPENING
    if unreached and asked:
        key = "notice-opening" if asked is Question.OPENING else "notice-claim"
        wanted["notice"] = _notice(public, snapshot, key, unreached, len(snapshot.story(None)))
    return wanted
