"""Noticing that the open database was deleted, moved or replaced.

On Linux and macOS SQLite would go on writing to the file that it has open, which the next start cannot find.
"""

import logging
import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from data.sqlite import copies, files
from data.sqlite.errors import DatabaseRefused

log = logging.getLogger(__name__)


class Presence:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._opened = {file: file.stat() for file in (path, Path(f"{path.resolve()}-wal"))}
        self._is_rescued = False

    @property
    def is_in_place(self) -> bool:
        try:
            return all(os.path.samestat(file.stat(), opened) for file, opened in self._opened.items())
        except OSError:
            return False

    def check(self, writer: sqlite3.Connection) -> bool:
        """Whether the files are in place. If not, the connection may hold the only copy, which is saved."""
        if self.is_in_place:
            self._is_rescued = False
            return True
        if not self._is_rescued:
            self._rescue(writer)
        return False

    def _rescue(self, writer: sqlite3.Connection) -> None:
        # A file that was moved left its latest changes behind in the log. This writes them into it.
        with suppress(sqlite3.Error):
            writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        target = copies.dated_name(self._path, copies.backup_folder(self._path), "rescued")
        problem = f"The database {self._path} was deleted or moved, so every move is refused"
        try:
            with files.refusing(f"{problem}. Keep the bot running until it can be saved to {target}"):
                files.save(writer, target)
        except DatabaseRefused as refusal:
            log.error("%s", refusal)
        else:
            self._is_rescued = True
            log.error("%s. Move it back, or stop the bot and run: majiang restore %s", problem, target)
