"""The one place that keeps a barred person from playing: no commit lets one newly take part."""

from collections.abc import Iterable
from sqlite3 import Connection

from bot.markup import timestamp
from bot.refusal import Markup, Refusal
from data.moderation.bars import Bar, bar_on


class Barred(Refusal):
    """It hides the bar's reason, since somebody else may have tapped. `to_themselves` gives it."""

    def __init__(self, user_id: int, bar: Bar) -> None:
        super().__init__("other-barred")
        self.user_id = user_id
        self.bar = bar

    def to_themselves(self) -> Refusal:
        key = "barred" + "-until" * bool(self.bar.until) + "-because" * bool(self.bar.reason)
        return Refusal(key, until=Markup(timestamp(self.bar.until or 0)), reason=self.bar.reason)


def barred_among(connection: Connection, guild_id: int, users: Iterable[int], now: float) -> list[Barred]:
    return [Barred(user, bar) for user in users if (bar := bar_on(connection, guild_id, user, now))]


def check_not_barred(connection: Connection, guild_id: int, users: Iterable[int], now: float) -> None:
    if barred := barred_among(connection, guild_id, users, now):
        raise barred[0]
