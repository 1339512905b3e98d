"""What may wait, to spare requests and uploads: a board's edits, and pictures that may lag."""

import math

from bot.delivery.context import DeliveryContext
from bot.delivery.plan import Wanted
from bot.delivery.wire import Shown, Upload
from bot.runtime import Alarm
from bot.ui.blocks import Picture, Screen

PATIENT_FROM = 5.0
"""Once boards wait this long for a move, a mere change of turn waits twice as long."""


class Pacing:
    """For one message. Whatever it puts off, it sets the alarm for."""

    def __init__(self, context: DeliveryContext, alarm: Alarm) -> None:
        self._context = context
        self._alarm = alarm
        self._batch_at: float | None = None
        self._gist: object = None
        self._generation: int | None = None
        self._held_until: float | None = None
        self._pictures_at: float | None = None

    def holds_back(self, now: float, *, is_pressing: bool) -> bool:
        """Whether a panel waits a moment, so that moves in quick succession cost one edit."""
        until = now if is_pressing else self._held_until or now + self._context.onlooker_delay
        self._held_until = until if now < until else None
        if self._held_until:
            self._alarm.set(until)
        return self._held_until is not None

    def is_gathering(self, board: Wanted, now: float) -> bool:
        """Whether the board's changes are being gathered into one edit, which is not yet due."""
        return self._batch_at is not None and self.gather(board, now)

    def puts_off_posting(self, board: Wanted, now: float) -> bool:
        """Whether a new hand's board waits for the first moves. It comes at once if it is asked for."""
        if self._generation is None:
            self._generation = board.generation
        may_wait = board.may_come_late and board.generation == self._generation
        is_busy = self._context.board_delay(board.address) > PATIENT_FROM
        return may_wait and is_busy and self.gather(board, now)

    def gather(self, board: Wanted, now: float) -> bool:
        """Starts or goes on gathering. False if the edit is due."""
        delay = self._context.board_delay(board.address)
        if board.gist == self._gist and delay > PATIENT_FROM:
            delay *= 2
        self._batch_at = min(self._batch_at or math.inf, now + delay)
        if now < self._batch_at:
            self._alarm.set(self._batch_at)
        return now < self._batch_at

    def caught_up(self, wanted: Wanted | None) -> None:
        self._batch_at, self._gist = None, wanted and wanted.gist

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
                self._pictures_at = self._pictures_at or now + self._context.picture_delay
                if now >= self._pictures_at:
                    continue
                lagging = True
                self._alarm.set(self._pictures_at)
            kept[file.name] = upload
        if not lagging:
            self._pictures_at = None
        return kept
