"""The match and the hand that a tap means. Only finished hands are ever loaded."""

from contextlib import suppress
from sqlite3 import Connection

from bot.interactions.call import Call
from bot.refusal import Refusal
from bot.tables.lifecycle import finished_match
from bot.ui.blocks import Download
from data.daily.boards import visible_daily
from data.matches.history import Entry, entry_of, visible_match
from data.matches.storage import load_hand
from engine.play.hand import Hand
from engine.records.record import write_record


async def played_match(call: Call, match_id: int) -> Entry:
    """One of this server's, or the caller's own. If it is still being played, its `ended_at` is 0."""
    here = call.interaction.guild_id

    def look_up(connection: Connection) -> Entry | None:
        match = visible_match(connection, match_id, here, call.user_id)
        match = match or visible_daily(connection, match_id, here, call.user_id, call.now)
        return entry_of(connection, match) if match else None

    if entry := await call.app.database.query(look_up):
        return entry
    with suppress(Refusal):
        table = (await call.app.tables.look(match_id)).table
        if table.match and (table.guild == here or table.seat_of(call.user_id) is not None):
            return Entry(finished_match(table, 0), table.match.played, {})
    raise Refusal("no-such-match")


async def finished_hand(call: Call, entry: Entry, number: int) -> Hand:
    hand = await call.app.database.query(load_hand, entry.match, number)
    if hand is None:
        raise Refusal("no-finished-hand")
    return hand


def record_file(entry: Entry, hands: list[Hand], suffix: str = "") -> Download:
    match = entry.match
    name = f"{match.rules}-{match.code}{suffix}.jsonl"
    return Download(name, write_record(match.rules, match.options, match.length, hands))
