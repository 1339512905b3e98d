"""Which messages a table should have, where, and what each should show."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from bot.delivery.limiter import Urgency
from bot.features.lobby import card
from bot.features.play.board import board
from bot.features.play.notices import notice
from bot.features.play.panel import expired_panel, panel
from bot.tables.lifecycle import note_announcement
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Stage
from bot.tables.waits import note_delivery
from bot.ui.blocks import Screen
from bot.ui.voice import Emojis, Voice
from engine.pieces.actions import SECRET_QUESTIONS, Question


class Audience(Enum):
    CHANNEL = auto()
    DM = auto()
    EPHEMERAL = auto()


@dataclass(frozen=True)
class Wanted:
    audience: Audience
    address: int
    """The channel, or the user."""
    build: Callable[[], Screen]
    urgency: Urgency
    generation: int = 0
    """When this changes the message is posted anew, which notifies, and the old one is deleted."""
    keep: bool = False
    """The message stays once it is no longer wanted."""
    on_shown: Callable[[Draft], None] | None = None
    """What the table must note once this has been delivered."""
    fallback: Callable[[], Screen] | None = None
    """For an ephemeral panel whose token is about to die, or a board whose channel takes no files."""
    edit_only: bool = False
    """If it is not there, it is not posted."""
    is_last: bool = False
    """The table has closed."""
    gist: object = None
    """Of a board: what spectators must not wait long for. None until there is any."""
    may_come_late: bool = False
    """Of a board: in a busy bot its posting can wait, and show the hand's first moves."""
    may_follow_up: bool = False
    """Of a DM: in a full house it can be posted through the token of its reader's last tap."""

    @property
    def occasion(self) -> object:
        """When this changes, a message that Discord refused is worth another try at once."""
        return self.address, self.generation, self.on_shown is None, self.is_last

    @property
    def reader(self) -> int | None:
        return None if self.audience is Audience.CHANNEL else self.address


def dm_slot(user_id: int) -> str:
    return f"dm:{user_id}"


def ephemeral_slot(user_id: int) -> str:
    return f"ephemeral:{user_id}"


def plan(snapshot: TableSnapshot, emojis: Emojis, *, pictures: bool = True) -> dict[str, Wanted]:
    wanted = _messages(snapshot, emojis, (lambda say: say) if pictures else _in_words)
    if snapshot.table.stage is Stage.CLOSED:
        return {slot: replace(one, is_last=True) for slot, one in wanted.items()}
    return wanted


def _messages(snapshot: TableSnapshot, emojis: Emojis, adapt: Callable[[Voice], Voice]) -> dict[str, Wanted]:
    table = snapshot.table
    public = adapt(Voice.for_everybody(table.language, emojis))
    wanted = {"lobby": _card(public, snapshot)}
    if snapshot.hand and not table.wants_thread:
        wanted[f"board:{snapshot.hand.number}"] = _board(public, snapshot)
    if table.stage is Stage.CLOSED and snapshot.hand is None:
        return wanted
    for number, seat, user in table.people:
        own = _panel(adapt(Voice.for_person(user, emojis)), public, snapshot, number)
        if not seat.dm_closed:
            wanted[dm_slot(user.id)] = own
        if snapshot.hand:
            wanted[ephemeral_slot(user.id)] = replace(own, audience=Audience.EPHEMERAL, edit_only=True)
    if table.stage is not Stage.CLOSED and not table.wants_thread:
        wanted |= _notices(public, snapshot)
    return wanted


def _in_words(say: Voice) -> Voice:
    return replace(say, text_mode=True, emojis={})


def _card(public: Voice, snapshot: TableSnapshot) -> Wanted:
    table = snapshot.table
    spent = table.stage is not Stage.LOBBY
    return Wanted(
        Audience.CHANNEL,
        table.channel,
        partial(card.card, public, snapshot),
        Urgency.CHORE if spent else Urgency.PANEL,
        table.lobby_posts,
        edit_only=spent,
    )


def _board(public: Voice, snapshot: TableSnapshot) -> Wanted:
    table, hand = snapshot.table, snapshot.hand
    assert hand
    unannounced = snapshot.view(None).result is not None and not table.announced
    played = [(seat.discards, seat.melds) for seat in snapshot.view(None).seats]
    has_news = table.paused or table.vote or any(map(any, played))
    return Wanted(
        Audience.CHANNEL,
        table.place,
        partial(board, public, snapshot),
        Urgency.PANEL if snapshot.view(None).result or table.ending else Urgency.BOARD,
        table.board_posts,
        keep=True,
        on_shown=partial(note_announcement, hand_number=hand.number) if unannounced else None,
        fallback=partial(board, _in_words(public), snapshot),
        gist=(table.paused, table.vote, played) if has_news else None,
        # Somebody whose DMs are closed may need its My hand.
        may_come_late=not any(seat.dm_closed for seat in table.seats),
    )


def _panel(say: Voice, public: Voice, snapshot: TableSnapshot, number: int) -> Wanted:
    table, seat = snapshot.table, snapshot.table.seats[number]
    assert seat.user
    user, wait = seat.user.id, seat.wait
    # A follow-up shows as a reply to what was tapped, which at slow paces is deleted at every turn.
    dm = partial(Wanted, Audience.DM, user, may_follow_up=not table.timing.notifies)
    if snapshot.hand is None:
        return dm(partial(card.waiting_room, say, table, user), Urgency.PANEL)
    on_shown = None
    if wait and wait.begun and not wait.delivered:
        on_shown = partial(
            note_delivery, number=number, hand_number=snapshot.hand.number, prompt_number=wait.prompt
        )
    return dm(
        partial(panel, say, public, snapshot, number),
        Urgency.PROMPT if wait else Urgency.PANEL,
        seat.notices,
        on_shown=on_shown,
        fallback=None if table.ending else partial(expired_panel, say, table, user),
    )


def _notices(public: Voice, snapshot: TableSnapshot) -> dict[str, Wanted]:
    table = snapshot.table
    unreached = [(number, seat, user) for number, seat, user in table.people if seat.dm_closed]

    def saying(key: str, user_id: int | None, generation: int = 0) -> Wanted:
        screen = partial(notice, public, table, key, user_id)
        return Wanted(Audience.CHANNEL, table.place, screen, Urgency.PROMPT, generation)

    # Where each prompt is a new DM, advice posted off turn would name a seat that was asked about a claim.
    discreet = snapshot.hand is not None and table.timing.notifies
    wanted = {
        f"advice:{user.id}": replace(
            saying("notice-dm-closed", user.id), edit_only=discreet and snapshot.view(None).turn != number
        )
        for number, seat, user in unreached
        if not seat.dm_advised
    }
    if not (unreached and snapshot.hand and table.timing.notifies):
        return wanted
    for number, seat, user in table.people:
        prompt = snapshot.view(number).prompt
        if not (seat.wait and prompt):
            continue
        if prompt.question in SECRET_QUESTIONS:
            # Whoever is asked: were it only for those without DMs, the notice itself would name them.
            key = "notice-opening" if prompt.question is Question.OPENING else "notice-claim"
            wanted["notice"] = saying(key, None, len(snapshot.story(None)))
        elif seat.dm_closed and seat.wait.notified:
            key = "notice-reminder" if seat.wait.reminded else "notice-turn"
            wanted[f"notice:{user.id}"] = saying(key, user.id, seat.notices)
    return wanted
