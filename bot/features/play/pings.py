"""Mentions at the table for a player whose turn the others wait for, or who has missed one.

They depend on turns alone, so a real claim and an empty stop look the same.
"""

from functools import partial

from bot.delivery.limiter import Urgency
from bot.delivery.plan import Audience, Wanted
from bot.features.play.screens.notices import notice
from bot.tables.news.stored import Alert
from bot.tables.snapshot import TableSnapshot
from bot.tables.timing.alerts import wants
from bot.ui.voice import Voice


def turn_pings(say: Voice, snapshot: TableSnapshot) -> dict[str, Wanted]:
    """Not a new panel, which would move under the thumb of somebody who is only thinking."""
    table, wanted = snapshot.table, {}

    def ping(key: str, user: int, generation: int, name: str = "") -> Wanted:
        screen = partial(notice, say, table, key, [user], name)
        return Wanted(Audience.CHANNEL, table.place, screen, Urgency.PANEL, generation)

    for _, seat, user in table.people:
        if (wait := seat.wait) and wait.pings:
            nudger = "" if wait.nudged_by is None else say.names(table)[wait.nudged_by]
            wanted[f"hurry:{user.id}"] = ping(f"notice-{wait.pings[-1]}", user.id, len(wait.pings), nudger)
        if seat.dm_closed and seat.timeouts and wants(seat, Alert.TIMEOUT) and not table.paused:
            key = "notice-away" if seat.away else "notice-timeout"
            wanted[f"missed:{user.id}"] = ping(key, user.id, seat.timeouts)
    return wanted
