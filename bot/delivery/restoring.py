"""The first start after `majiang restore`: Discord and the players are further on than the database."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec import DecodeError, json

from bot.delivery.post import Post
from bot.refusal import Refusal
from bot.settings import Settings
from bot.store.erasing import save_letter
from bot.store.store import Store
from data import activities as rows
from data import privacy, restoring
from data.daily.restoring import note_seen_walls
from data.sqlite.database import Database, StorageFailed

log = logging.getLogger(__name__)

UNDONE_SLOT = "undone"
"""Holds the messages that were posted after the backup, until they are deleted."""


class Restoring:
    def __init__(self, store: Store, database: Database, settings: Settings, now: float) -> None:
        self._store, self._database, self._settings, self._now = store, database, settings, now
        self._erased: list[int] = []
        self._open: list[int] | None = None

    async def prepare(self) -> None:
        """Call it before anything is loaded or shown."""
        if await self._database.read(restoring.is_behind):
            await self._database.write(self._prepare, self._database.path)

    async def finish(self) -> None:
        """Call it before any tap is taken. If it is broken off, the next start does it again."""
        for user_id in self._erased:
            await self._store.forget(user_id)
        with suppress(StorageFailed):
            # This also finishes any that the last run was killed just before.
            await self._store.finish_erasures()
        if self._open is None:
            return
        for activity_id in self._open:
            with suppress(Refusal):
                kind = (await self._store.find(activity_id)).kind
                await self._store.change(kind, activity_id, kind.restored)
        await self._database.write(restoring.finish_restoring)
        log.info("The database was restored. Hands that were in play have been dealt afresh.")

    def _prepare(self, connection: Connection, path: Path) -> None:
        self._erase_again(connection)
        if restoring.is_restored(connection):
            self._open = restoring.reopen_messages(connection)
            is_open = set(self._open).__contains__
            replaced = restoring.replaced_file(connection, path)
            note_seen_walls(connection, replaced, self._now)
            for later in restoring.undone_activities(replaced):
                if is_open(later.id):
                    _delete_messages(connection, later.id, later.messages)
                elif later.is_open and not rows.load_activity(connection, later.id):
                    self._tell_of_loss(connection, later.kind, later.state, later.messages)

    def _erase_again(self, connection: Connection) -> None:
        """An activity that cannot do without somebody had ended before they were erased, so it goes too."""
        erased = restoring.repeat_erasures(connection)
        ended = {one for user_id in erased for one in self._needing(connection, user_id)}
        for activity_id in ended:
            row = rows.load_activity(connection, activity_id)
            rows.delete_activity(connection, activity_id)
            assert row
            self._tell_of_loss(connection, *row, [], but=erased)
        for user_id in erased:
            privacy.erase_person(connection, user_id)
            privacy.erase_when_free(connection, user_id, confirm=False)
        self._erased = erased

    def _needing(self, connection: Connection, user_id: int) -> list[int]:
        """The activities that would still be open and name them, after trying to take them out."""
        needing = []
        for activity_id in rows.activities_naming(connection, user_id):
            name, encoded = rows.load_activity(connection, activity_id) or ("", b"")
            with suppress(DecodeError):
                kind = self._store.kinds[name]
                draft = kind.draft(kind.read(connection, encoded), self._now, self._store.random)
                kind.forget(draft, user_id)
                if kind.is_open(draft.state) and user_id in kind.people(draft.state):
                    needing.append(activity_id)
        return needing

    def _tell_of_loss(
        self, connection: Connection, name: str, state: bytes, messages: list[bytes], but: Sequence[int] = ()
    ) -> None:
        """The lost activity's messages are deleted by its first letter, which is all that is left of it."""
        with suppress(DecodeError, KeyError):
            kind = self._store.kinds[name]
            letters = kind.lost(json.decode(state, type=kind.state_type), self._now)
            letters = [letter for letter in letters if set(but).isdisjoint(letter.readers)]
            for letter in letters:
                save_letter(connection, letter, self._now, self._settings)
            if letters:
                _delete_messages(connection, letters[0].id, messages)


def _delete_messages(connection: Connection, activity_id: int, later: list[bytes]) -> None:
    """Has the activity delete those of the later messages that it does not know."""
    known = rows.load_messages(connection, activity_id)
    own = _addresses([state for slot, state in known.items() if slot != UNDONE_SLOT])
    if trash := _addresses(later) - own:
        undone = json.encode(Post(trash=tuple(sorted(trash))))
        rows.save_messages(connection, activity_id, known | {UNDONE_SLOT: undone})


def _addresses(states: list[bytes]) -> set[tuple[int, int]]:
    posts = [json.decode(state, type=Post).discarded() for state in states]
    return {address for post in posts for address in post.trash}
