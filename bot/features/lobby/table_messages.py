"""Which messages a table should have, from its lobby to its end."""

from functools import partial

from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.plan import Audience, Means, Plan, Wanted, dm_slot, messages_of
from bot.features.lobby import card
from bot.features.play.messages import dm_advice, match_messages
from bot.tables.kind import TABLES
from bot.tables.reach import LOBBY_SLOT
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Stage
from bot.ui.voice import Voice


@messages_of(TABLES)
def plan(snapshot: TableSnapshot, means: Means) -> Plan:
    table = snapshot.table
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
    wanted |= match_messages(snapshot, means) if snapshot.hand else _lobby_messages(snapshot, means)
    return Plan(wanted, _appearance(snapshot), table.place)


def _lobby_messages(snapshot: TableSnapshot, means: Means) -> dict[str, Wanted]:
    table = snapshot.table
    is_open, wanted = table.stage is Stage.LOBBY, {}
    for _, seat, user in table.people:
        # The host of a lobby whose card was refused is left a DM that says why.
        if not seat.dm_closed and (is_open or (table.refused_with is not None and user.id == table.host)):
            screen = partial(card.waiting_room, Voice.for_person(user, means.emojis), table, user.id)
            wanted[dm_slot(user.id)] = Wanted(
                Audience.DM, user.id, screen, generation=seat.notices, may_follow_up=not table.timing.notifies
            )
    return wanted | dm_advice(means.voice(table.language), snapshot) if is_open else wanted


def _appearance(snapshot: TableSnapshot) -> object:
    """All that a message may show. Every other commit only notes a delivery, and needs no screen built."""
    table, hand = snapshot.table, snapshot.hand
    seats = [replace(seat, wait=seat.wait and replace(seat.wait, delivered=True)) for seat in table.seats]
    return replace(table, seats=seats, outages_until=0), hand and (hand.number, len(hand.events))
