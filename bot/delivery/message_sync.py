"""Brings one message to what it should show: the newest state wins, and one request is in flight."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.delivery.backoff import Backoff
from bot.delivery.context import DeliveryContext
from bot.delivery.failures import Failure, diagnose, lose_access, lose_channel
from bot.delivery.limiter import Ticket, Urgency
from bot.delivery.pacing import Pacing
from bot.delivery.plan import Audience, Wanted
from bot.delivery.post import Post, Sending, Token
from bot.delivery.transport import Undelivered
from bot.delivery.wire import Parcel, Shown, Upload, digest
from bot.refusal import Refusal
from bot.runtime import Alarm
from bot.tables.seating import set_dm_closed
from bot.tables.snapshot import Draft
from bot.ui.blocks import Download, Screen, saying
from data.sqlite.database import StorageFailed
from engine.model.clock import HOUR, MINUTE

log = logging.getLogger(__name__)

FIRST_RETRY = 0.25
STRAGGLER_WAIT = 15.0
"""An edit that timed out may still land, on top of a newer one: this much later the message is sent again."""
PLAIN_FOR = 10 * MINUTE
"""How long a board stays in words after its channel has refused it with a picture."""


class MessageSync:
    def __init__(
        self,
        context: DeliveryContext,
        table_id: int,
        post: Post,
        save: Callable[[], Awaitable[None]],
        on_rest: Callable[[], None],
    ) -> None:
        self.post = post
        self.wanted: Wanted | None = None
        self._context = context
        self._table_id = table_id
        self._save, self._on_rest = save, on_rest
        self._alarm = Alarm(context.runtime, self.poke)
        self._straggler = Alarm(context.runtime, self.redo)
        self._pacing = Pacing(context, self._alarm)
        self._backoff = Backoff(context.runtime.now)
        self._ticket: Ticket | None = None
        self._lull: Ticket | None = None
        self._tapped = False
        self._running = self._poked = self._given_up = False
        self._plain_until = 0.0

    @property
    def is_idle(self) -> bool:
        return not (self._running or self._alarm.is_set or self._straggler.is_set)

    @property
    def _is_pressing(self) -> bool:
        return self._tapped or bool(self.wanted and self.wanted.urgency is Urgency.PROMPT)

    @property
    def _is_board(self) -> bool:
        return bool(self.wanted and self.wanted.urgency is Urgency.BOARD)

    def poke(self) -> None:
        self._poked = True
        if self._ticket and self.wanted and (self.post.token or self.wanted.urgency < self._ticket.urgency):
            # A prompt must not wait in the place that a lesser edit had taken.
            self._ticket.withdraw()
        if self._lull and self._is_pressing:
            self._lull.withdraw()
        if self._running and self._is_pressing and self.wanted and self.wanted.reader:
            self._context.wire.pictures.hurry(self.wanted.reader)
        has_work = not self.post.is_empty or (self.wanted and not self.wanted.edit_only)
        if has_work and not (self._running or self._given_up):
            self._running = True
            self._context.runtime.spawn(self._run())

    def take_token(self, token: Token) -> None:
        self.post.token = token
        self._given_up, self._tapped = False, True
        self._backoff.lift()

    def redo(self) -> None:
        """Sends the message's content again, whatever it is thought to show."""
        self.post.shown = None
        self.poke()

    async def _run(self) -> None:
        try:
            while self._poked and not self._given_up:
                is_panel = self.wanted is not None and self.wanted.audience is not Audience.CHANNEL
                now = self._context.runtime.now()
                if is_panel and self._pacing.holds_back(now, is_pressing=self._is_pressing):
                    break
                # A board does its waiting while it gathers moves.
                if not (self._is_pressing or self._is_board):
                    self._lull = self._context.turnstile.queue_up(Urgency.PANEL)
                    await self._lull.admitted
                self._lull, self._poked, self._tapped = None, False, False
                self._alarm.cancel()
                retry_at = self._backoff.until(self.wanted and self.wanted.occasion)
                if self._context.runtime.now() < retry_at:
                    self._alarm.set(retry_at)
                else:
                    await self._attempt()
        except Refusal as refusal:
            log.debug("Table %d: delivery stopped: %s", self._table_id, refusal.code)
        except Exception:
            with suppress(Refusal, StorageFailed):
                await self._context.tables.set_aside(self._table_id)
        finally:
            self._running = False
        self._on_rest()

    async def _attempt(self) -> None:
        try:
            try:
                await self._converge()
                self._backoff.failures = 0
            except Undelivered as error:
                await self._recover(error)
        except StorageFailed as error:
            log.warning("Table %d: a message is on hold: %s", self._table_id, error)
            self._retry(1, MINUTE)

    async def _converge(self) -> None:
        post, wanted = self.post, self.wanted
        if post.sending or (wanted and self._needs_posting(wanted)):
            is_new_board, now = self._is_board and post.is_empty, self._context.runtime.now()
            if not (wanted and is_new_board and self._pacing.puts_off_posting(wanted, now)):
                await self._post()
        elif wanted is None:
            await self._retire()
        elif post.message:
            await self._update(wanted)
        while post.trash and not self._poked and await self._turn(Urgency.BOARD):
            try:
                await self._context.wire.delete(*post.trash[0])
            except Undelivered as error:
                if diagnose(error) in (Failure.PASSING, Failure.RATIONED):
                    self._alarm.set(self._context.runtime.now() + 2)
                    return
            del post.trash[0]

    async def _turn(self, urgency: Urgency) -> bool:
        """False if something more urgent, or a token, came while waiting."""
        self._ticket = self._context.limiter.queue_up(urgency)
        try:
            return await self._ticket.admitted
        finally:
            self._ticket = None

    def _needs_posting(self, wanted: Wanted) -> bool:
        post = self.post
        moved = wanted.audience is Audience.CHANNEL and post.channel != wanted.address
        outdated = post.message is None or post.generation != wanted.generation or moved
        return outdated and not wanted.edit_only

    async def _post(self) -> None:
        context, post, wanted = self._context, self.post, self.wanted
        first_try, token = post.sending is None, None
        if post.sending is None:
            assert wanted
            channel = wanted.address
            if wanted.audience is Audience.DM:
                channel = await context.dm_channel(wanted.address, wanted.urgency)
            if wanted.may_follow_up and context.is_full_house:
                token = context.follow_ups.token_for(channel, context.runtime.now())
            post.sending = Sending(channel, secrets.token_hex(12), is_follow_up=token is not None)
        await self._save()
        sending = post.sending
        shown, wanted = await self._send(sending, token, is_repeat=not first_try)
        self._poked = True
        if shown is None:
            return
        post.sending, replaced = None, post.token
        if wanted:
            post.discard()
            post.channel, post.message = sending.channel, shown.message
            post.token = token and Token(token.secret, str(shown.message), token.until)
            post.generation, post.keep = wanted.generation, wanted.keep
            # To a repeated nonce Discord answers with the message as it was first sent.
            post.shown = shown if first_try else None
        else:
            post.trash.append((sending.channel, shown.message))
        self._pacing.caught_up(wanted)
        await self._save()
        if wanted and token and replaced and await context.wire.dismiss(replaced.secret, replaced.handle):
            post.trash.pop()

    async def _send(
        self, sending: Sending, token: Token | None, *, is_repeat: bool
    ) -> tuple[Shown | None, Wanted | None]:
        """The message, unless its follow-up failed, and what it was sent as.

        A repeat waits behind no backlog, since Discord soon forgets its nonce.
        """
        context, wire = self._context, self._context.wire
        if self.wanted:
            await wire.pack(self._screen(self.wanted), self.wanted.reader, at_once=is_repeat)
        if sending.is_follow_up and not token:
            await self._turn_to_post(is_repeat)
            if found := await wire.find_marked(sending.channel, sending.mark):
                return Shown(found, ""), self.wanted
        if not token:
            await self._turn_to_post(is_repeat)
        # A message that is no longer wanted may still have been sent, and its nonce is the way to find it.
        wanted = self.wanted
        parcel = await wire.pack(
            self._screen(wanted) if wanted else saying("…"),
            wanted.reader if wanted else None,
            at_once=is_repeat,
        )
        if token:
            return await context.follow_ups.send(token, parcel, sending), wanted
        return await wire.send(sending.channel, parcel, sending.nonce), wanted

    async def _turn_to_post(self, is_repeat: bool) -> None:
        least = Urgency.PROMPT if is_repeat else Urgency.PANEL
        while not await self._turn(min(self.wanted.urgency, least) if self.wanted else least):
            pass

    async def _retire(self) -> None:
        post = self.post
        if post.token and not post.channel:
            await self._context.wire.dismiss(post.token.secret, post.token.handle)
        if post.keep:
            post.lose()
        post.discard()

    async def _update(self, wanted: Wanted) -> None:
        post, pacing, now = self.post, self._pacing, self._context.runtime.now()
        if post.token and now >= post.token.until:
            await self._outlive_token(wanted, post.token)
            return
        if post.token and not post.channel and wanted.fallback:
            self._alarm.set(post.token.until)
        if self._is_board and pacing.is_gathering(wanted, now):
            return
        screen = self._screen(wanted)
        kept = pacing.keepable(screen, post.shown, now)
        if not (post.shown and len(kept) == len(screen.files) and post.shown.digest == digest(screen)):
            if self._is_board and pacing.gather(wanted, now):
                return
            if post.token is None:
                # Drawn first: requests that waited for pictures after their turns would bunch up.
                await self._context.wire.pack(screen, wanted.reader, kept)
                admitted = post.token or await self._turn((self.wanted or wanted).urgency)
                if not admitted or self.wanted is None or self._needs_posting(self.wanted):
                    return
                if self.wanted is not wanted:
                    wanted, screen = self.wanted, self._screen(self.wanted)
                    kept = pacing.keepable(screen, post.shown, now)
            if not await self._edit(screen, wanted, kept):
                return
        pacing.caught_up(wanted)
        if wanted.on_shown:
            await self._change(wanted.on_shown)

    async def _edit(self, screen: Screen, wanted: Wanted, kept: dict[str, Upload]) -> bool:
        """False if the token failed, and the channel's route is to be tried."""
        wire, post = self._context.wire, self.post
        parcel = await wire.pack(screen, wanted.reader, kept)
        message, token = post.message, post.token
        assert message
        post.shown = None
        try:
            if token:
                shown = await wire.edit_by_token(token.secret, token.handle, parcel)
            else:
                shown = await wire.edit(post.channel, message, parcel)
        except Undelivered as error:
            if error.timed_out:
                self._straggler.cancel()
                self._straggler.set(self._context.runtime.now() + STRAGGLER_WAIT)
            failure = diagnose(error)
            if token is None or (not post.channel and failure in (Failure.PASSING, Failure.RATIONED)):
                raise
            if post.channel or failure is not Failure.REJECTED:
                self._drop_token(token)
                return False
            shown = await self._follow_up(token, await wire.pack(screen, wanted.reader), message)
            message = shown.message
        if post.message == message:
            post.shown = shown
        return True

    async def _follow_up(self, token: Token, parcel: Parcel, old: int) -> Shown:
        """Replaces an ephemeral panel whose edit Discord refused, as it may when a picture is new."""
        wire, post = self._context.wire, self.post
        shown = await wire.follow_up(token.secret, parcel, private=True)
        if post.message == old:
            post.message, post.token = shown.message, Token(token.secret, str(shown.message), token.until)
            await wire.dismiss(token.secret, token.handle)
            await self._save()
        else:
            await wire.dismiss(token.secret, str(shown.message))
        return shown

    async def _outlive_token(self, wanted: Wanted, token: Token) -> None:
        wire = self._context.wire
        if not self.post.channel and wanted.fallback and self._context.runtime.now() < token.until + MINUTE:
            self.post.shown = None
            parcel = await wire.pack(wanted.fallback(), wanted.reader)
            try:
                await wire.edit_by_token(token.secret, token.handle, parcel)
            except Undelivered as error:
                if diagnose(error) is Failure.PASSING:
                    raise
        self._drop_token(token)

    def _drop_token(self, token: Token) -> None:
        self._poked = True
        if self.post.token is token:
            self.post.token = None
            if not self.post.channel:
                self.post.lose()

    def _screen(self, wanted: Wanted) -> Screen:
        if wanted.fallback is None or self._context.runtime.now() >= self._plain_until:
            return wanted.build()
        screen = wanted.fallback()
        return replace(screen, blocks=[block for block in screen.blocks if not isinstance(block, Download)])

    async def _recover(self, error: Undelivered) -> None:
        post, wanted, failure = self.post, self.wanted, diagnose(error)
        sending = post.sending
        channel = sending.channel if sending else post.channel
        if failure is Failure.PASSING or (failure is Failure.RATIONED and (sending or not channel)):
            log.debug("Table %d: will try a message again: %s", self._table_id, error)
            self._retry(max(FIRST_RETRY, error.retry_after), max(MINUTE / 2, error.retry_after))
            return
        post.sending = None
        if wanted is None:
            self._poked = True
        elif failure is Failure.MESSAGE_GONE:
            post.lose()
            self._retry(1 if self._backoff.failures else 0, MINUTE)
        elif failure is Failure.ARCHIVED or (failure is Failure.RATIONED and wanted.on_shown):
            # Sending reopens an archived thread. And play waits for a prompt or a settlement.
            post.discard()
            self._retry(1 if self._backoff.failures else 0, MINUTE)
        elif failure is Failure.RATIONED:
            self._retry(max(MINUTE / 2, error.retry_after), HOUR, wanted.occasion)
        elif wanted.audience is Audience.CHANNEL:
            await self._refused_in_channel(wanted, error, channel)
        else:
            await self._refused_in_private(wanted, error)

    async def _refused_in_private(self, wanted: Wanted, error: Undelivered) -> None:
        failure = diagnose(error)
        if failure is Failure.REJECTED or wanted.audience is Audience.EPHEMERAL:
            self._refused(wanted, error, 2)
        elif failure is Failure.CHANNEL_GONE:
            self.post.lose()
            await self._context.remember_dm_channel(wanted.address, None)
            self._refused(wanted, error, FIRST_RETRY)
        else:
            self.post.lose()
            await self._change(partial(set_dm_closed, user_id=wanted.address, closed=True))

    async def _refused_in_channel(self, wanted: Wanted, error: Undelivered, channel: int) -> None:
        failure, now = diagnose(error), self._context.runtime.now()
        if failure is Failure.CHANNEL_GONE:
            self.post.lose()
            self._poked |= channel != wanted.address
            await self._change(partial(lose_channel, channel=channel))
        elif wanted.fallback and now >= self._plain_until:
            self._plain_until = now + PLAIN_FOR
            self._poked = True
        else:
            if failure is Failure.DENIED:
                await self._change(lose_access)
            if wanted.on_shown:
                # Play goes on by DM: the next hand does not wait for a settlement that cannot be posted.
                await self._change(wanted.on_shown)
            self._refused(wanted, error, MINUTE if failure is Failure.DENIED else 2)

    def _refused(self, wanted: Wanted, error: Undelivered, first_wait: float) -> None:
        log.warning("Table %d: Discord refused a message: %s", self._table_id, error)
        # A closed table must come to rest, or its players could never be erased.
        self._given_up = wanted.is_last and (diagnose(error) is Failure.DENIED or self._backoff.failures >= 3)
        self._retry(first_wait, HOUR, wanted.occasion)

    def _retry(self, first: float, longest: float, occasion: object = None) -> None:
        self._backoff.fail(first, longest, occasion)
        self._poked = True

    async def _change(self, edit: Callable[[Draft], None]) -> None:
        await self._context.tables.change(self._table_id, edit)
