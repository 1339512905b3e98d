"""One scripted person, who answers whatever their panels ask."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from tests.support.crowd.sights import Offer, button, live_moves, see


@dataclass(frozen=True)
class Habits:
    choose: Callable
    """From a panel's sight and its live moves in writing, the one to make, or None to let time run out."""
    think: Callable
    """Gives the seconds from a prompt to its tap."""
    retry: float = 3.5
    """After this long, a tap that changed nothing is made again."""


class Tap(Struct):
    user: int
    table: int
    offer: Offer
    move: str | None
    interaction: object
    was_connected: bool

    @property
    def time(self):
        return self.interaction.created

    @property
    def was_refused(self):
        """But for a new panel, the only ephemeral reply that a move gets is a refusal."""
        tap = self.interaction
        replies = [one for one in (tap.original, *tap.followups) if one and one is not tap.source]
        return any(one.only_for and not ((sight := see(one, 0)) and sight.is_panel) for one in replies)


class Player:
    def __init__(self, crowd, person, habits):
        self.person = person
        self.has_tapped = False
        self.panels = {}
        """By table: the newest panel, and the latest sight of it."""
        self._crowd, self._habits = crowd, habits
        self._timers = {}

    def notice(self, message, sight):
        old, before = self.panels.get(sight.table, (None, None))
        if old and message.id < old.id and not old.deleted:
            return
        if old and old is not message and old.only_for:
            self._crowd.discord.delete_message(old)  # Dismissed, as its newer twin has come.
        self.panels[sight.table] = message, sight
        if before is None or before.offer != sight.offer or sight.table not in self._timers:
            self._plan(sight.table, self._habits.think() if sight.offer else None)

    def stop(self):
        for table in list(self._timers):
            self._plan(table, None)

    def _plan(self, table, delay):
        if timer := self._timers.pop(table, None):
            timer.cancel()
        if delay is not None:
            self._timers[table] = asyncio.get_running_loop().call_later(delay, self._act, table)

    def _act(self, table):
        self._plan(table, self._habits.retry)
        if not self._crowd.is_holding:
            with self._crowd.discord.watching():
                self.answer(table)

    def answer(self, table):
        message, sight = self.panels[table]
        if message.deleted:
            return None
        move = value = None
        if not (identity := button(message, "ready") or button(message, "sure")):
            moves = live_moves(message)
            if (move := self._habits.choose(sight, list(moves))) is None:
                return None
            identity, value = moves[move]
        elif sight.offer.armed:
            move = identity.rpartition(":")[2]
        person, discord = self.person, self._crowd.discord
        interaction = person.select(message, identity, value) if value else person.click(message, identity)
        self.has_tapped = True
        tap = Tap(person.id, table, sight.offer, move, interaction, discord.gateway.is_connected)
        self._crowd.taps.append(tap)
        return tap
