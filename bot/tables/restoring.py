"""A table that has come back from a backup. Whatever was played after the backup, its players have seen."""

from bot.store.letters import LETTERS, Letter
from bot.tables.lifecycle import deal
from bot.tables.snapshot import Draft
from bot.tables.table import Seat, Stage, Table
from bot.tables.timing.alerts import letter_to


def take_up_again(draft: Draft) -> None:
    """Replaces both walls that may have been published since: the hand's own, and the next hand's."""
    table = draft.table
    draft.take_shuffle()
    if table.stage is not Stage.PLAYING:
        return
    is_in_mid_hand = draft.playing.result is None
    if is_in_mid_hand:
        table.veil = table.computer_at = None
        deal(draft)
    for _, seat, _ in table.people:
        key = "restored-dealt-again" if is_in_mid_hand else "restored-between-hands"
        draft.open(LETTERS, _letter(key, table, seat, draft.now))


def letters_about_loss(table: Table, now: float) -> list[Letter]:
    return [_letter("restored-table-lost", table, seat, now) for _, seat, _ in table.people]


def _letter(key: str, table: Table, seat: Seat, now: float) -> Letter:
    return letter_to(table, seat, key, now, hand=table.match.played + 1 if table.match else 1)
