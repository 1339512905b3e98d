"""Finishing erasures that had to wait, and confirming them."""

from random import Random
from sqlite3 import Connection

from bot.settings import Settings
from bot.store.activity import ActivityDraft
from bot.store.letters import LETTERS, Letter, bring_up_to_date
from bot.store.saving import Stored, save
from data import privacy


def finish(connection: Connection, now: float, settings: Settings) -> tuple[list[int], list[Stored]]:
    """Gives those who were erased, and the letters that confirm it."""
    languages = privacy.confirmations_owed(connection)
    erased, letters = privacy.finish_erasures(connection), []
    for user_id in languages.keys() & erased:
        letter = Letter(key="privacy-erased", language=languages[user_id], readers=[user_id])
        letters += save_letter(connection, letter, now, settings)
        # Sending it stores their id and DM channel once more, so those are erased in turn.
        privacy.erase_when_free(connection, user_id, confirm=False)
    return erased, letters


def save_letter(connection: Connection, letter: Letter, now: float, settings: Settings) -> list[Stored]:
    """Opens a letter in a transaction that changes no other activity."""
    draft = ActivityDraft(letter, now, Random())
    bring_up_to_date(draft)
    return save(connection, LETTERS, None, draft, settings)
