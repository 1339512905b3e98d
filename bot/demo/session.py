"""One run of the demo: who is there, who is looking, and the order in which things happen."""

import asyncio
import base64
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any, cast

import discord
import simcord
from simcord.backend.models import Message

from bot.demo.past import REGULARS, play_past
from bot.demo.people import Json, Notification, Person, Refused
from bot.demo.self_play import matches, next_tap
from bot.demo.stage import Stage
from bot.words import ENGLISH

log = logging.getLogger(__name__)

BOT_NAME = "Majiang"
FRIENDS = 3
"""How many of the regulars are there from the start."""
MOST_PEOPLE = 32
THINKING_TIME = 0.7
"""The real seconds that people who play alone take over a tap. The bot's clock does not move in them."""
SKIPPED_THINKING_TIME = 2.0
"""The seconds of the bot's clock that they take while it is being moved on."""


class Session:
    """The bot's pauses are off, so it never needs time to pass, and its clock moves only in `skip`."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.backend = stage, stage.env.backend
        self.members: dict[int, simcord.MemberActor] = {}
        """Everybody in the server, with the regulars who are only on its leaderboard."""
        self.people: dict[int, Person] = {}
        self.emojis: dict[str, bytes] = {}
        self.listeners: list[Callable[[], object]] = []
        """Called after each turn."""
        self.welcomed = False
        self._lock = asyncio.Lock()
        self._role = stage.guild.create_role("Players", mentionable=True)
        self.backend.bot_user.name = BOT_NAME
        self.backend.subscribers.insert(0, self._overhear)
        self.guest = self.viewer = self._bring(self._add_member("Guest", manager=True), ENGLISH)
        self.guest.manager = True
        for member in [*map(self._add_member, REGULARS)][:FRIENDS]:
            self._bring(member, ENGLISH)

    @classmethod
    @asynccontextmanager
    async def open(
        cls, database: Path, random: Random | None = None, *, start: float = 0, emojis: bool = True
    ) -> AsyncIterator["Session"]:
        async with Stage.open(database, random, start=start, pauses=False, emojis=emojis) as stage:
            session = cls(stage)
            async with session.turn():
                await stage.env.settle()
            yield session

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """simcord refuses whatever overlaps something else, so everything queues here."""
        async with self._lock:
            try:
                yield
            finally:
                self._empty_logs()
                for listener in self.listeners:
                    listener()

    async def fill_history(self) -> None:
        people = [(member.id, member.name) for member in self.members.values()]
        await self.stage.bot.services.database.write(play_past, self.stage.guild.id, people, self.stage.now())

    def add_person(self, name: str) -> Person:
        """A regular of that name comes with their past matches."""
        if len(self.people) >= MOST_PEOPLE:
            raise Refused("demo-too-many", most=MOST_PEOPLE)
        member = next((one for one in self.members.values() if one.name == name), None)
        if member and member.id in self.people:
            raise Refused("demo-name-taken", name=name)
        return self._bring(member or self._add_member(name), self.viewer.language)

    def message(self, person: Person, message_id: int) -> Message:
        for channel in person.channels():
            if (found := self.backend.messages[channel.id].get(message_id)) and found.visible_to(person.id):
                return found
        raise Refused("demo-changed")

    def channel(self, person: Person, channel_id: int) -> simcord.ChannelHandle:
        if not person.can_see(channel_id):
            raise Refused("demo-no-channel")
        channel = self.backend.get_channel(channel_id)
        return simcord.ChannelHandle(self.stage.env, self.stage.guild if channel.guild_id else None, channel)

    def entities(self, person: Person) -> dict[str, dict[int, Any]]:
        """All that a mention, a menu or an option can name: simcord's handles, by kind and id."""
        guild, roles = self.stage.guild, self.backend.get_guild(self.stage.guild.id).roles
        return {
            "users": self.members,
            "roles": {key: simcord.RoleHandle(self.stage.env, guild, role) for key, role in roles.items()},
            "channels": {one.id: self.channel(person, one.id) for one in person.channels() if one.guild_id},
        }

    async def tap(self, person: Person, message: Message, identity: str) -> simcord.InteractionResult:
        person.tapped.add((message.id, identity))
        handle = simcord.ResponseMessage(self.stage.env, message)
        return await person.actor(message.channel_id).click(handle, custom_id=identity)

    async def play_computers(self, person: Person, rules: str) -> None:
        """Opens a table and starts it, as `/mahjong new` and Start do."""
        before = self.backend.snowflake()
        await person.member.slash(self.stage.channel, "mahjong new", game=rules)
        for message, control in list(person.controls()):
            if message.id > before and matches(control, "start:*"):
                await self.tap(person, message, control["custom_id"])
                return

    async def answer(self, person: Person) -> bool:
        """Makes the person's next tap for them. False if nothing is asked of them."""
        if tap := next_tap(person):
            try:
                await self.tap(person, *tap)
            except (simcord.SetupError, simcord.BackendError) as error:
                log.error("%s could not tap %s: %s", person.member.name, tap[1], error)
        return tap is not None

    async def let_others_play(self, thinking_time: float = THINKING_TIME) -> None:
        """Runs until it is cancelled."""
        changed = asyncio.Event()
        self.listeners.append(changed.set)
        while await changed.wait():
            async with self._lock:
                changed.clear()
                asked = [person for person in self._left_alone() if next_tap(person)]
            if asked:
                await asyncio.sleep(thinking_time)
            for person in asked:
                async with self.turn():
                    if person in self._left_alone():
                        await self.answer(person)

    async def skip(self, seconds: float) -> None:
        """Moves the clock on a timer at a time, so that those who play alone miss no deadline."""
        while seconds > 0:
            async with self.turn():
                tapped = [await self.answer(person) for person in self._left_alone()]
                step = min(seconds, SKIPPED_THINKING_TIME) if any(tapped) else seconds
                if (timer := self.stage.next_timer) is not None:
                    step = min(step, timer + 0.001)
                await self.stage.env.advance_time(step)
                seconds -= step

    def _left_alone(self) -> list[Person]:
        return [one for one in self.people.values() if one.plays_alone and one is not self.viewer]

    def _add_member(self, name: str, *, manager: bool = False) -> simcord.MemberActor:
        member = self.stage.add_member(name, manager=manager, roles=[self._role])
        self.members[member.id] = member
        return member

    def _bring(self, member: simcord.MemberActor, language: str) -> Person:
        self.people[member.id] = Person(member, self.backend, language)
        return self.people[member.id]

    def _overhear(self, event: str, payload: Mapping[str, Any]) -> None:
        """Hears each gateway event before the bot does."""
        if event == "INTERACTION_CREATE":
            # simcord has everybody speak English.
            user = payload.get("member", payload)["user"]
            cast(Json, payload)["locale"] = _locale(self.people[int(user["id"])])
            if "guild_locale" in payload:
                cast(Json, payload)["guild_locale"] = _locale(self.guest)
        elif event == "MESSAGE_CREATE":
            self._notify(self.backend.get_message(int(payload["channel_id"]), int(payload["id"])))

    def _notify(self, message: Message) -> None:
        silent = bool(message.flags & discord.MessageFlags.suppress_notifications.flag)
        members = self.backend.get_guild(self.stage.guild.id).members
        for person in self.people.values():
            is_called = (
                message.channel_id == person.dms.id
                or message.mention_everyone
                or person.id in message.ping_user_ids
                or set(message.ping_role_ids) & set(members[person.id].role_ids)
            )
            if is_called and message.author_id != person.id and person.can_see(message.channel_id):
                person.notifications.append(
                    Notification(message.channel_id, message.id, message.content, silent)
                )

    def _empty_logs(self) -> None:
        """simcord logs every request for ever. That log is also the only place with an emoji's picture."""
        for sent in self.backend.http_requests:
            if sent.path.endswith("/emojis") and sent.json:
                self.emojis[sent.json["name"]] = base64.b64decode(sent.json["image"].partition(",")[2])
        self.backend.http_requests.clear()
        self.backend.transcript.clear()


def _locale(person: Person) -> str:
    return "en-US" if person.language == ENGLISH else person.language
