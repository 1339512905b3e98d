"""Whether and when a player may be told something, and telling it apart from their panel."""

from bot.store.letters import LETTERS, Letter
from bot.tables.news.stored import Alert
from bot.tables.snapshot import Draft
from bot.tables.table import Seat, Table
from bot.tables.timing.quiet import after_awake
from bot.words import Words, words_in


def wants(seat: Seat, alert: Alert) -> bool:
    return seat.user is not None and alert not in seat.user.person.silenced


def reachable_at(table: Table, seat: Seat, now: float) -> float:
    """Over days, nothing comes during a player's holiday or their quiet hours."""
    if not (seat.user and table.timing.over_days):
        return now
    return after_awake(seat.user.person, max(now, seat.holiday_until), 0)


def place_name(words: Words, table: Table) -> str:
    return words("alone-place") if table.is_solo else f"<#{table.place}>"


def write_to(draft: Draft, seat: Seat, key: str, **details: str | int) -> None:
    draft.open(LETTERS, letter_to(draft.table, seat, key, draft.now, **details))


def letter_to(table: Table, seat: Seat, key: str, now: float, **details: str | int) -> Letter:
    """By DM, or else at the table."""
    assert seat.user
    language = seat.user.language
    return Letter(
        key=key,
        language=language,
        readers=[seat.user.id],
        details={"code": table.code, **details},
        markup={"channel": place_name(words_in(language), table)},
        guild=table.guild,
        channel=table.place,
        by_dm=table.is_solo or not seat.dm_closed,
        send_at=reachable_at(table, seat, now),
    )
