"""The one place where gathering players notifies anybody: who wants it, how often, and when they are awake.

It runs inside the table's commit, so a limit holds however many tables call at once.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice
from sqlite3 import Connection

from msgspec.structs import replace

from bot.store.activity import new_id
from bot.store.letters import LETTERS, EndOffer, Letter, bring_up_to_date
from bot.tables.gathering.ping_letters import letter_for
from bot.tables.gathering.ready_check import playing_elsewhere
from bot.tables.gathering.stored import CallForPlayers, Gathering, Occasion, Ping
from bot.tables.snapshot import Draft
from bot.tables.table import Stage, Table
from bot.tables.timing.quiet import after_awake, is_quiet
from bot.words import language_of
from data import gathering as rows
from data.moderation.bars import bar_on
from data.preferences import load_person
from data.sqlite.erasure_log import fingerprint
from engine.model.clock import MINUTE

CALL_EVERY = 30 * MINUTE
"""The least time between two calls for players that ping one person, or one role."""
MOST_CALLED = 50
"""Their mentions must fit in one notification. Those who have waited longest for a call come first."""
INVITE_EVERY = 10 * MINUTE
MOST_INVITED = 25
"""In that time one sender reaches this many people, and each of them once."""

SWITCHES = {
    Occasion.INVITATION: Occasion.INVITATION,
    Occasion.SEAT_OFFER: Occasion.INVITATION,
    Occasion.CALL: Occasion.CALL,
    Occasion.REMATCH: Occasion.REMATCH,
    Occasion.REMINDER: Occasion.REMINDER,
    Occasion.MOVED: Occasion.REMINDER,
    Occasion.MISSED: Occasion.REMINDER,
    Occasion.SEAT_REQUEST: Occasion.SEAT_REQUEST,
    Occasion.SEAT_LOST: Occasion.SEAT_REQUEST,
    Occasion.SEAT_GIVEN: Occasion.SEAT_REQUEST,
    Occasion.SEAT_TAKEN: Occasion.SEAT_REQUEST,
    Occasion.SEAT_REFUSED: Occasion.SEAT_REQUEST,
    Occasion.SITTING_OUT: Occasion.SITTING_OUT,
}
"""By occasion, the entry of `Wishes.muted` that turns it off."""


def send(connection: Connection, draft: Draft) -> None:
    """Turns the draft's pings into letters, and its call into a list of whom to mention."""
    gathering = draft.table.gathering
    for ping in gathering.pings:
        if ping.occasion is Occasion.CALL:
            gathering.call = _call(connection, draft, ping)
            continue
        letter = letter_for(draft.table, ping, draft.now)
        if SWITCHES[ping.occasion] is Occasion.INVITATION:
            letters = _invitations(connection, draft, ping, letter)
        else:
            letters = (_personal(connection, draft, letter, one) for one in _willing(connection, draft, ping))
        for one in letters:
            if one.send_at < one.expires_at:
                bring_up_to_date(draft.open(LETTERS, one))
                if one.offer:
                    _offers_like(gathering, ping).append(one.id)
    gathering.pings = []


def _offers_like(gathering: Gathering, ping: Ping) -> list[int]:
    """A ping about a seat is made together with its change, which is therefore the last."""
    is_about_a_seat = ping.occasion in (Occasion.SEAT_OFFER, Occasion.SEAT_REQUEST)
    return gathering.seat_changes[-1].letters if is_about_a_seat else gathering.offers


def _awaiting_answers(table: Table) -> set[int]:
    return {one for change in table.gathering.seat_changes if not change.is_refused for one in change.letters}


def end_offers(before: Table | None, draft: Draft) -> None:
    """Letters lose their Join once the table has started or closed, and their answers once none is needed."""
    gathering = draft.table.gathering
    if before and before.gathering.seat_changes:
        for letter in _awaiting_answers(before) - _awaiting_answers(draft.table):
            draft.tell(letter, EndOffer("ping-seat-over"))
    while gathering.offers and draft.table.stage is not Stage.LOBBY:
        draft.tell(gathering.offers.pop(), EndOffer("ping-over"))


def _willing(connection: Connection, draft: Draft, ping: Ping) -> Iterator[int]:
    """Every reader passes through here."""
    for reader in ping.readers:
        wishes = rows.load_wishes(connection, reader)
        is_blocked = ping.sender and fingerprint(ping.sender) in wishes.blocked
        is_barred = bar_on(connection, draft.table.guild, reader, draft.now) is not None
        if not (is_blocked or is_barred) and SWITCHES[ping.occasion] not in wishes.muted:
            yield reader


def _personal(connection: Connection, draft: Draft, letter: Letter, reader: int) -> Letter:
    """A DM in the reader's language, once they are awake. If their DMs are closed it goes to the channel."""
    person = load_person(connection, reader)
    locale = next((user.locale for _, _, user in draft.table.people if user.id == reader), None)
    language = person.language or (language_of(locale) if locale else letter.language)
    # Somebody who is at a live table now, or has just asked to be, is not asleep.
    is_awake = draft.table.match is not None and not draft.table.timing.over_days
    return _copy(
        letter, [reader], language=language, send_at=0 if is_awake else after_awake(person, draft.now, 0)
    )


def _invitations(connection: Connection, draft: Draft, ping: Ping, letter: Letter) -> Iterator[Letter]:
    sent = rows.load_wishes(connection, ping.sender).invited
    sent = {guest: time for guest, time in sent.items() if time > draft.now - INVITE_EVERY}
    guests = [one for one in ping.readers if _sent_key(ping, one) not in sent][: MOST_INVITED - len(sent)]
    sent |= {_sent_key(ping, one): draft.now for one in guests}
    rows.update_wishes(connection, ping.sender, partial(replace, invited=sent))
    by_time = defaultdict(list)
    for guest in _willing(connection, draft, replace(ping, readers=guests)):
        send_at = after_awake(load_person(connection, guest), draft.now, 0)
        by_time[send_at].append(guest)
        if rows.name_in_server(connection, draft.table.guild, guest) is not None:
            yield replace(_personal(connection, draft, letter, guest), channel=0, send_at=send_at)
    for send_at, readers in by_time.items():
        yield _copy(letter, readers, by_dm=False, send_at=send_at)


def _sent_key(ping: Ping, guest: int) -> str:
    return f"{ping.occasion} {fingerprint(guest)}"


def _call(connection: Connection, draft: Draft, ping: Ping) -> CallForPlayers:
    table, now = draft.table, draft.now
    interest = rows.Interest(table.rules, table.timing.over_days)
    rested = rows.subscribers(connection, table.guild, interest, now - CALL_EVERY)
    # Every move waits for this commit, so nobody is looked at once there are enough.
    willing = _willing(connection, draft, replace(ping, readers=rested))
    readers = list(islice((one for one in willing if _could_come(connection, table, one, now)), MOST_CALLED))
    for reader in readers:
        rows.update_wishes(connection, reader, partial(replace, called_at=now))
    return CallForPlayers(readers, rows.take_role_ping(connection, table.guild, now, CALL_EVERY))


def _could_come(connection: Connection, table: Table, user_id: int, now: float) -> bool:
    is_out = table.seat_of(user_id) is not None or user_id in table.removed
    is_busy = not table.gathering.is_for_later and playing_elsewhere(connection, user_id, table)
    return not (is_out or is_busy or is_quiet(load_person(connection, user_id), now))


def _copy(letter: Letter, readers: list[int], **changes: object) -> Letter:
    return replace(letter, id=new_id(), readers=readers, **changes)
