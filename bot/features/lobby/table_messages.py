"""Which messages a table should have, from its lobby to its end."""

from collections import defaultdict
from functools import partial

from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.plan import Audience, Means, Plan, Wanted, dm_slot, messages_of
from bot.features.lobby import card, ready_screens
from bot.features.lobby.call_screen import call_screen, wants_players
from bot.features.play.messages import dm_advice, match_messages
from bot.features.play.screens.notices import notice
from bot.tables.gathering.appointments import roll_call
from bot.tables.kind import TABLES
from bot.tables.reach import LOBBY_SLOT
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Seat, Stage, Table, Visitor
from bot.ui.terms import full_title
from bot.ui.voice import Voice


@messages_of(TABLES)
def plan(snapshot: TableSnapshot, means: Means) -> Plan:
    table = snapshot.table
    if table.is_solo:
        return Plan(match_messages(snapshot, means), _appearance(snapshot))
    is_spent = table.stage is not Stage.LOBBY
    wanted = {
        LOBBY_SLOT: Wanted(
            Audience.CHANNEL,
            table.channel,
            partial(card.card, means.voice(table.language), snapshot),
            Urgency.CHORE if is_spent else Urgency.PANEL,
            table.lobby_posts,
            edit_only=is_spent,
        )
    }
    if table.event:
        # The event's card shows all its tables, which would bury it with a card each.
        del wanted[LOBBY_SLOT]
    wanted |= match_messages(snapshot, means) if snapshot.hand else _lobby_messages(snapshot, means)
    wanted |= _call_for_players(table, means) | _start_notice(snapshot, means)
    if table.has_no_channel:
        wanted = {slot: one for slot, one in wanted.items() if one.audience is not Audience.CHANNEL}
    return Plan(wanted, _appearance(snapshot), table.place, roll_call(table))


def _lobby_messages(snapshot: TableSnapshot, means: Means) -> dict[str, Wanted]:
    table = snapshot.table
    is_open = table.stage is Stage.LOBBY
    wanted: dict[str, Wanted] = {}
    for _, seat, user in table.people:
        if table.event and table.stage is Stage.CLOSED and not seat.dm_closed:
            screen = partial(ready_screens.called_off, Voice.for_person(user, means.emojis), table, user.id)
            wanted[dm_slot(user.id)] = Wanted(
                Audience.DM, user.id, screen, generation=seat.notices, edit_only=True
            )
        elif table.gathering.check and user.id in table.gathering.check.awaited:
            wanted |= {} if seat.nudge_at else _call(table, seat, user, means)
        # The host of a lobby whose card was refused is left a DM that says why.
        elif not seat.dm_closed and (is_open or (table.refused_with is not None and user.id == table.host)):
            say = Voice.for_person(user, means.emojis)
            screen = partial(card.waiting_room, say, table, user.id)
            words = partial(say, "seated-notification", title=full_title(say, table)) if is_open else None
            wanted[dm_slot(user.id)] = Wanted(
                Audience.DM,
                user.id,
                screen,
                generation=seat.notices,
                notification=words,
                may_follow_up=not table.timing.notifies,
            )
    return wanted | dm_advice(snapshot) if is_open else wanted


def _call_for_players(table: Table, means: Means) -> dict[str, Wanted]:
    if (called_at := table.gathering.called_at) is None:
        return {}
    screen = partial(call_screen, means.voice(table.language), table)
    is_over = not wants_players(table)
    return {
        "call": Wanted(
            Audience.CHANNEL, table.channel, screen, generation=int(called_at), once=True, edit_only=is_over
        )
    }


def _call(table: Table, seat: Seat, user: Visitor, means: Means) -> dict[str, Wanted]:
    """It takes the place of the DM that they got on joining. Without DMs they are pinged in the channel."""
    say = Voice.for_person(user, means.emojis)
    screen = partial(ready_screens.called, say, table, user.id, in_channel=seat.dm_closed)
    if seat.dm_closed:
        return {
            f"called:{user.id}": Wanted(Audience.CHANNEL, table.channel, screen, Urgency.PROMPT, seat.notices)
        }
    words = partial(ready_screens.call_words, say, table)
    return {dm_slot(user.id): Wanted(Audience.DM, user.id, screen, Urgency.PROMPT, seat.notices, words)}


def _start_notice(snapshot: TableSnapshot, means: Means) -> dict[str, Wanted]:
    """Nothing else would tell those without DMs that the table has started by itself."""
    table, hand = snapshot.table, snapshot.hand
    is_first_hand = hand and hand.number == 1 and not hand.result and table.stage is Stage.PLAYING
    if not (is_first_hand and table.gathering.unreached) or table.wants_thread:
        return {}
    by_language = defaultdict(list)
    for _, _, user in table.people:
        if user.id in table.gathering.unreached:
            by_language[user.language].append(user.id)
    wanted, key = {}, "notice-event-started" if table.event else "notice-started"
    for language, users in by_language.items():
        say = means.voice(language)
        screen = partial(notice, say, table, key, users, full_title(say, table))
        wanted[f"started-{language}"] = Wanted(
            Audience.CHANNEL, table.place, screen, Urgency.PROMPT, once=True
        )
    return wanted


def _appearance(snapshot: TableSnapshot) -> object:
    """All that a message may show. Every other commit only notes a delivery, and needs no screen built."""
    table, hand = snapshot.table, snapshot.hand
    seats = [replace(seat, wait=seat.wait and replace(seat.wait, delivered=True)) for seat in table.seats]
    return replace(table, seats=seats, outages_until=0), hand and (hand.number, len(hand.events))
