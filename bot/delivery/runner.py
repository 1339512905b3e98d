"""Brings one message to what it should show: the newest state wins, and one request is in flight."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.delivery.failures import Failure, diagnose, lose_access, lose_channel
from bot.delivery.limiter import Urgency
from bot.delivery.office import Office
from bot.delivery.plan import Audience, Wanted
from bot.delivery.post import Post, Sending, Token
from bot.delivery.wire import Undelivered, Upload, digest
from bot.refusal import Refusal
from bot.runtime import Alarm
from bot.screens.blocks import Download, Picture, Screen, saying
from bot.tables.seating import set_dm_closed
from bot.tables.sitting import Draft
from data.database import StorageFailed
from engine.clock import HOUR, MINUTE

log = logging.getLogger(__name__)

FIRST_RETRY = 0.25


class Runner:
    def __init__(
        self, office: Office, table_id: int, post: Post, save: Callable[[], Awaitable[None]]
    ) -> None:
        self.post = post
        self.wanted: Wanted | None = None
        self._office = office
        self._table_id = table_id
        self._save = save
        self._alarm = Alarm(office.runtime, self.poke)
        self._running = self._poked = False
        self._failures = 0
        self._retry_at = self._plain_until = 0.0
        self._batch_at: float | None = None
        self._pictures_at: float | None = None

    @property
    def is_idle(self) -> bool:
        return not (self._running or self._alarm.is_set)

    def poke(self) -> None:
        self._poked = True
        if not self._running and (self.wanted or not self.post.is_empty):
            self._running = True
            self._office.runtime.spawn(self._run())

    def take_token(self, token: Token) -> None:
        self.post.token = token
        self._retry_at = 0

    def redo(self) -> None:
        """Sends the message's content again, whatever it is thought to show."""
        self.post.shown = None
        self.poke()

    async def _run(self) -> None:
        try:
            while self._poked:
                self._poked = False
                self._alarm.cancel()
                if self._office.runtime.now() < self._retry_at:
                    self._alarm.set(self._retry_at)
                else:
                    await self._attempt()
        except Refusal as refusal:
            log.debug("Table %d: delivery stopped: %s", self._table_id, refusal.code)
        except Exception:
            log.exception("Table %d: a message could not be made", self._table_id)
        finally:
            self._running = False

    async def _attempt(self) -> None:
        try:
            try:
                await self._converge()
                self._failures = 0
            except Undelivered as error:
                await self._recover(error)
        except StorageFailed as error:
            log.warning("Table %d: a message is on hold: %s", self._table_id, error)
            self._back_off(1, MINUTE)

    async def _converge(self) -> None:
        post, wanted = self.post, self.wanted
        if post.sending or (wanted and self._needs_posting(wanted)):
            await self._post()
        elif wanted is None:
            await self._retire()
        elif post.message:
            await self._update(wanted)
        while post.trash and not self._poked:
            await self._office.limiter.turn(Urgency.BOARD)
            try:
                await self._office.wire.delete(*post.trash[0])
            except Undelivered as error:
                if diagnose(error) is Failure.PASSING:
                    self._alarm.set(self._office.runtime.now() + 2)
                    return
            del post.trash[0]

    def _needs_posting(self, wanted: Wanted) -> bool:
        post = self.post
        moved = wanted.audience is Audience.CHANNEL and post.channel != wanted.address
        outdated = post.message is None or post.generation != wanted.generation or moved
        return outdated and wanted.audience is not Audience.EPHEMERAL

    async def _post(self) -> None:
        office, post, wanted = self._office, self.post, self.wanted
        first_try = post.sending is None
        if post.sending is None:
            assert wanted
            channel = wanted.address
            if wanted.audience is Audience.DM:
                channel = await office.dm_channel(wanted.address, wanted.urgency)
            post.sending = Sending(channel, secrets.token_hex(12))
            await self._save()
        await office.limiter.turn(min(wanted.urgency, Urgency.PANEL) if wanted else Urgency.CHORE)
        # A message that is no longer wanted may still have been sent, and its nonce is the way to find it.
        wanted = self.wanted
        parcel = await office.wire.pack(
            self._screen(wanted) if wanted else saying("…"), wanted.reader if wanted else None
        )
        shown = await office.wire.send(post.sending.channel, parcel, post.sending.nonce)
        post.discard()
        post.channel, post.message, post.sending = post.sending.channel, shown.message, None
        post.generation, post.keep = (wanted.generation, wanted.keep) if wanted else (0, False)
        # To a repeated nonce Discord answers with the message as it was first sent.
        post.shown = shown if first_try else None
        self._batch_at = self._pictures_at = None
        self._poked = True
        await self._save()

    async def _retire(self) -> None:
        post = self.post
        if post.token and not post.channel:
            with suppress(Undelivered):
                await self._office.wire.delete_by_token(post.token.secret, post.token.handle)
        if post.keep:
            post.lose()
        post.discard()

    async def _update(self, wanted: Wanted) -> None:
        office, post, now = self._office, self.post, self._office.runtime.now()
        if post.token and now >= post.token.until:
            await self._outlive_token(wanted, post.token)
            return
        if post.token and not post.channel:
            self._alarm.set(post.token.until)
        if self._batch_at and now < self._batch_at and wanted.urgency is Urgency.BOARD:
            self._alarm.set(self._batch_at)
            return
        screen = self._screen(wanted)
        kept = self._keepable(screen, now)
        if not (post.shown and post.shown.digest == digest(screen) and len(kept) == len(screen.files)):
            if wanted.urgency is Urgency.BOARD and self._batch_at is None and office.board_delay:
                self._batch_at = now + office.board_delay
                self._alarm.set(self._batch_at)
                return
            if post.token is None:
                await office.limiter.turn(wanted.urgency)
                if self.wanted is None or self._needs_posting(self.wanted):
                    return
                if self.wanted is not wanted:
                    wanted, screen = self.wanted, self._screen(self.wanted)
                    kept = self._keepable(screen, now)
            await self._edit(screen, wanted, kept)
        self._batch_at = None
        if wanted.on_shown:
            await self._change(wanted.on_shown)

    async def _edit(self, screen: Screen, wanted: Wanted, kept: dict[str, Upload]) -> None:
        wire, post = self._office.wire, self.post
        parcel = await wire.pack(screen, wanted.reader, kept)
        message, token = post.message, post.token
        assert message
        post.shown = None
        if token is None:
            shown = await wire.edit(post.channel, message, parcel)
        else:
            try:
                shown = await wire.edit_by_token(token.secret, token.handle, parcel)
            except Undelivered as error:
                if not post.channel and diagnose(error) in (Failure.PASSING, Failure.REJECTED):
                    raise
                self._drop_token(token)
                return
        if post.message == message:
            post.shown = shown

    async def _outlive_token(self, wanted: Wanted, token: Token) -> None:
        wire = self._office.wire
        if not self.post.channel and wanted.fallback and self._office.runtime.now() < token.until + MINUTE:
            self.post.shown = None
            with suppress(Undelivered):
                await wire.edit_by_token(
                    token.secret, token.handle, await wire.pack(wanted.fallback(), wanted.reader)
                )
        self._drop_token(token)

    def _drop_token(self, token: Token) -> None:
        self._poked = True
        if self.post.token is token:
            self.post.token = None
            if not self.post.channel:
                self.post.lose()

    def _screen(self, wanted: Wanted) -> Screen:
        if wanted.fallback is None or self._office.runtime.now() >= self._plain_until:
            return wanted.build()
        screen = wanted.fallback()
        return replace(screen, blocks=[block for block in screen.blocks if not isinstance(block, Download)])

    def _keepable(self, screen: Screen, now: float) -> dict[str, Upload]:
        """The files already on the message that need not be uploaded again."""
        uploads = self.post.shown.uploads if self.post.shown else {}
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

    async def _recover(self, error: Undelivered) -> None:
        post, wanted, failure = self.post, self.wanted, diagnose(error)
        channel = post.sending.channel if post.sending else post.channel
        if failure is not Failure.PASSING:
            post.sending = None
        if wanted is None or failure is Failure.PASSING:
            log.debug("Table %d: will try a message again: %s", self._table_id, error)
            self._back_off(FIRST_RETRY, MINUTE)
        elif failure in (Failure.MESSAGE_GONE, Failure.ARCHIVED):
            # Sending reopens an archived thread.
            post.discard()
            self._back_off(0 if not self._failures else 1, MINUTE)
        elif failure is Failure.TOO_OLD and wanted.audience is Audience.DM and wanted.on_shown:
            post.discard()
            self._poked = True
        elif failure is Failure.TOO_OLD:
            self._back_off(MINUTE / 2, HOUR)
        elif failure in (Failure.DENIED, Failure.CHANNEL_GONE):
            await self._shut_out(wanted, failure, channel)
        else:
            log.warning("Table %d: Discord refused a message: %s", self._table_id, error)
            self._back_off(2, HOUR)

    async def _shut_out(self, wanted: Wanted, failure: Failure, channel: int) -> None:
        now = self._office.runtime.now()
        if wanted.audience is Audience.DM:
            self.post.lose()
            if failure is Failure.CHANNEL_GONE:
                await self._office.remember_dm_channel(wanted.address, None)
                self._back_off(FIRST_RETRY, HOUR)
            else:
                await self._change(partial(set_dm_closed, user_id=wanted.address, closed=True))
        elif failure is Failure.CHANNEL_GONE:
            self.post.lose()
            await self._change(partial(lose_channel, channel=channel))
        elif wanted.fallback and now >= self._plain_until:
            self._plain_until = now + 10 * MINUTE
            self._poked = True
        else:
            log.warning("Table %d: the bot may not write in channel %d", self._table_id, channel)
            self._back_off(MINUTE, HOUR)
            await self._change(lose_access)
            if wanted.on_shown:
                await self._change(wanted.on_shown)

    def _back_off(self, first: float, longest: float) -> None:
        self._retry_at = self._office.runtime.now() + min(longest, first * 2 ** min(self._failures, 16))
        self._failures += 1
        self._poked = True

    async def _change(self, edit: Callable[[Draft], None]) -> None:
        await self._office.hall.change(self._table_id, edit)
