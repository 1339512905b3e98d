"""What may wait, to spare requests and uploads: a board's edits, and pictures that may lag."""

from bot.delivery.office import Office
from bot.delivery.wire import Shown, Upload
from bot.runtime import Alarm
from bot.screens.blocks import Picture, Screen


class Pacing:
    """For one message. Whatever it puts off, it sets the alarm for."""

    def __init__(self, office: Office, alarm: Alarm) -> None:
        self._office = office
        self._alarm = alarm
        self._batch_at: float | None = None
        self._pictures_at: float | None = None

    def is_gathering(self, now: float) -> bool:
        if self._batch_at is None or now >= self._batch_at:
            return False
        self._alarm.set(self._batch_at)
        return True

    def gather(self, channel: int, now: float) -> bool:
        """Starts gathering a board's changes into one edit. False if that edit is due."""
        self._batch_at = self._batch_at or now + self._office.board_delay(channel)
        return self.is_gathering(now)

    def caught_up(self) -> None:
        self._batch_at = None

    def keepable(self, screen: Screen, shown: Shown | None, now: float) -> dict[str, Upload]:
        """The files already on the message that need not be uploaded again."""
        uploads = shown.uploads if shown else {}
        kept, lagging = {}, False
        for file in screen.files:
            if (upload := uploads.get(file.name)) is None:
                continue
            if upload.key != file.key:
                if not (isinstance(file, Picture) and file.may_lag):
                    continue
                self._pictures_at = self._pictures_at or now + self._office.picture_delay
                if now >= self._pictures_at:
                    continue
                lagging = True
                self._alarm.set(self._pictures_at)
            kept[file.name] = upload
        if not lagging:
            self._pictures_at = None
        return kept
