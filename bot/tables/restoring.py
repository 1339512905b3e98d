"""A table that has come back from a backup. Whatever was played after the backup, its players have seen."""

from bot.store.letters import LETTERS, Letter
from bot.tables.lifecycle import deal
from bot.tables.quiet import after_awake
from bot.tables.snapshot import Draft
from bot.tables.table import Stage, Table, Visitor
from bot.words import language_of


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
    for _, _, user in table.people:
        key = "restored-dealt-again" if is_in_mid_hand else "restored-between-hands"
        draft.open(LETTERS, _letter(key, table, user, draft.now))


def letters_about_loss(table: Table, now: float) -> list[Letter]:
    return [_letter("restored-table-lost", table, user, now) for _, _, user in table.people]


def _letter(key: str, table: Table, user: Visitor, now: float) -> Letter:
    return Letter(
        key=key,
        language=user.person.language or language_of(user.locale),
        readers=[user.id],
        details={"code": table.code, "hand": table.match.played + 1 if table.match else 1},
        markup={"channel": f"<#{table.place}>"},
        guild=table.guild,
        channel=table.place,
        send_at=after_awake(user.person, now, 0) if table.timing.over_days else 0,
    )
