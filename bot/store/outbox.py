"""Letters and rulings that go out with a transaction which is no activity's own, such as a manager's."""

from sqlite3 import Connection

from msgspec import json

from bot.settings import Settings
from bot.store.erasing import save_letter
from bot.store.letters import Letter
from bot.store.rulings import Ruling
from bot.store.saving import Stored
from data.activities import add_note


class Outbox:
    def __init__(self, connection: Connection, now: float, settings: Settings) -> None:
        self.connection = connection
        self.now = now
        self.letters: list[Stored] = []
        self.told: list[int] = []
        self._settings = settings

    def send(self, letter: Letter) -> None:
        self.letters += save_letter(self.connection, letter, self.now, self._settings)

    def tell(self, activity_id: int, ruling: Ruling) -> None:
        add_note(self.connection, activity_id, self.now, json.encode(ruling))
        self.told.append(activity_id)
