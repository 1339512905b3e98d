"""Table talk: set phrases, which each reader sees in their own language."""

from math import ceil

from msgspec.structs import replace

from bot.refusal import Refusal
from bot.tables.news.stored import Remark
from bot.tables.snapshot import Draft, TableSnapshot

PHRASES = (
    "hello", "hurry", "thinking", "nice", "lucky", "sorry",
    "thanks", "close", "awful", "laugh", "moment", "good-game",
)  # fmt: skip
SECONDS_APART = 10
LINES_SHOWN = 16
"""News stays for about two rounds of the table. Counted in moves, it goes with an edit made anyway."""


def speak(draft: Draft, user_id: int, phrase: str) -> None:
    table = draft.table
    number, seat = draft.seat_of(user_id)
    if draft.hand is None:
        raise Refusal("not-started")
    if phrase not in PHRASES:
        raise Refusal("unknown-button")
    if seat.spoke_at is not None and (left := seat.spoke_at + SECONDS_APART - draft.now) > 0:
        raise Refusal("talk-too-soon", every=SECONDS_APART, left=ceil(left))
    seat.spoke_at = draft.now
    others = [remark for remark in table.remarks if remark.seat != number]
    table.remarks = [*others, Remark(number, phrase, lines_told(draft))]


def lines_told(draft: Draft) -> int:
    """The length of the story as everybody has been shown it."""
    assert draft.hand
    return draft.table.veil.lines if draft.table.veil else len(draft.hand.story(None))


def is_news(snapshot: TableSnapshot, line: int, reader: int | None) -> bool:
    """Over days the table may go round many times between a player's visits, so it stays until they move."""
    table = snapshot.table
    is_unseen = reader is not None and table.timing.over_days and line > table.seats[reader].seen
    return is_unseen or len(snapshot.story(None)) < line + LINES_SHOWN


def carry_over(draft: Draft) -> None:
    """Before a deal: what was said or decided at the settlement stays for the new hand's first moves."""
    table, ended = draft.table, lines_told(draft) if draft.hand else 0
    table.remarks = [replace(remark, line=1) for remark in table.remarks if remark.line >= ended]
    verdict = table.verdict
    table.verdict = replace(verdict, line=1) if verdict and verdict.line >= ended else None
