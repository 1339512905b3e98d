"""Somebody in the demo's server, and what Discord would show them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import simcord
from discord import MessageType
from simcord.backend import Backend
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Message
from simcord.components import walk_components

Json: TypeAlias = dict[str, Any]

MESSAGES_SHOWN = 150
"""Of each channel, counted from the newest."""


class Refused(Exception):
    """The page asked for something that cannot be done. `key` names the sentence that says why."""

    def __init__(self, key: str, **details: str | int) -> None:
        super().__init__(key)
        self.key, self.details = key, details


@dataclass(frozen=True)
class Notification:
    channel: int
    message: int
    text: str
    """What the message said when it was sent. Components give no text, so it may be blank."""
    silent: bool


@dataclass
class Person:
    member: simcord.MemberActor
    backend: Backend
    language: str
    manager: bool = False
    plays_alone: bool = False
    dms_open: bool = True
    form: simcord.InteractionResult | None = None
    """The answer that showed them the modal which they have open."""
    notifications: list[Notification] = field(default_factory=list)
    read_until: dict[int, int] = field(default_factory=dict)
    """By channel, the newest message that they have seen."""
    dismissed: set[int] = field(default_factory=set)
    tapped: set[tuple[int, str]] = field(default_factory=set)
    """The buttons that they have tapped and can still see: the ids of a message and of a button on it."""
    suggested: dict[tuple[str, str], Any] = field(default_factory=dict)
    """By option and label, the values that the bot's autocomplete has offered them."""

    @property
    def id(self) -> int:
        return self.member.id

    @property
    def dms(self) -> Channel:
        return self.backend.get_dm_channel(self.id)

    def can_see(self, channel_id: int) -> bool:
        return channel_accessible(self.backend, channel_id, self.id)

    def channels(self) -> list[Channel]:
        """The server's channels, then their DMs, then the threads from the newest."""
        seen = [one for one in self.backend.channels.values() if one.guild_id and self.can_see(one.id)]
        threads = [one for one in reversed(seen) if one.is_thread]
        return [*(one for one in seen if not one.is_thread), self.dms, *threads]

    def messages(self, channel: Channel) -> list[Message]:
        stored = self.backend.messages[channel.id].values()
        return [one for one in stored if self._is_shown(one)][-MESSAGES_SHOWN:]

    def controls(self) -> Iterator[tuple[Message, Json]]:
        """Every live button and menu that they can see."""
        for channel in self.channels():
            for message in self.messages(channel):
                for part in walk_components(message.components):
                    if "custom_id" in part and not part.get("disabled"):
                        yield message, part

    def is_unread(self, channel_id: int, message_id: int) -> bool:
        return message_id > self.read_until.get(channel_id, 0)

    def actor(self, channel_id: int) -> simcord.MemberActor | simcord.UserHandle:
        """simcord has one object for a person in a server, and another for them in their DMs."""
        return self.member.user if channel_id == self.dms.id else self.member

    def _is_shown(self, message: Message) -> bool:
        # simcord announces a private thread to the whole channel.
        is_secret = (thread := thread_started_by(message)) is not None and not self.can_see(thread)
        return message.visible_to(self.id) and message.id not in self.dismissed and not is_secret


def thread_started_by(message: Message) -> int | None:
    """Discord posts a line of its own in a channel when a thread is opened there."""
    is_such_a_line = message.type == MessageType.thread_created.value
    return message.system_metadata.channel_id if is_such_a_line and message.system_metadata else None
