"""People in an imitation server with the real bot and a real SQLite file, as tests talk about them."""

import itertools
from random import Random

import simcord
from msgspec import msgpack
from simcord import actors

from engine.play.match import Match
from engine.players import PLAYERS
from engine.teaching.stacking import stack
from engine.text.notation import parse_tiles
from engine.text.typed_moves import parse_move
from tests.support import limits
from tests.support.forms import filled_in, shown_values
from tests.support.taps import tap_action

PRIVATE_THREAD = 12


class Seen:
    """A message, always as it is now."""

    def __init__(self, env, stored):
        self._env, self._stored = env, stored
        self.id = stored.id

    def __eq__(self, other):
        return isinstance(other, Seen) and self.id == other.id

    def __repr__(self):
        return f"{self.text}\n{self.labels}"

    @property
    def handle(self):
        return simcord.ResponseMessage(self._env, self._stored)

    @property
    def components(self):
        return limits.walk(self._stored.components)

    @property
    def text(self):
        """As it reads: without the characters that only keep a tile's name on one line."""
        text = "\n".join(part["content"] for part in self.components if part["type"] == limits.TEXT)
        return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{WORD JOINER}", "")

    @property
    def controls(self):
        return [part for part in self.components if "custom_id" in part]

    @property
    def labels(self):
        """Of the buttons that can be tapped."""
        return [part["label"] for part in self.controls if "label" in part and not part.get("disabled")]

    @property
    def files(self):
        return {file["filename"]: self._env.backend.cdn.get(file["url"]) for file in self._stored.attachments}

    @property
    def is_private(self):
        return self._stored.is_ephemeral

    @property
    def pings(self):
        return self._stored.ping_user_ids

    def has(self, verb):
        return any(part["custom_id"].split(":")[1] == verb for part in self.controls)

    def control(self, name):
        """The first one with this label, or with this verb (and leading arguments) in its id."""
        for part in self.controls:
            is_named = part.get("label") == name or f"{part['custom_id']}:"[2:].startswith(f"{name}:")
            if is_named and not part.get("disabled"):
                return part
        raise AssertionError(f"no {name!r} on:\n{self!r}")

    def choices(self, verb):
        return {option["value"]: option["label"] for option in self.control(verb)["options"]}

    def delete(self):
        self._env.backend.delete_message(self._stored.channel_id, self.id)


class SeenForm:
    def __init__(self, result):
        self.result, self.title = result, result.modal["title"]
        self.values = shown_values(result.modal)
        self._fields = {label["component"]["custom_id"]: label for label in result.modal["components"]}
        self.labels = {name: label["label"] for name, label in self._fields.items()}

    def choices(self, name):
        return {option["value"]: option["label"] for option in self._fields[name]["component"]["options"]}

    def is_of_people(self, name):
        return self._fields[name]["component"]["type"] == limits.USER_SELECT


class Person:
    """Commands and taps give the bot's reply or form, or None if it sent no new message."""

    def __init__(self, club, member):
        self.club, self.member = club, member
        self.id, self.name = member.id, member.name

    @property
    def dms(self):
        return self.club.messages(self.member.user.dm_channel)

    @property
    def panel(self):
        """The latest panel in their DMs, or else their latest DM, or else the latest ephemeral panel."""
        places = (self.club.channel, *self.club.channel.threads)
        seen = [one for place in places for one in self.club.messages(place, self) if one.is_private]
        return (_panels(self.dms) or self.dms or _panels(seen))[-1]

    async def command(self, name, /, *, where=None, **options):
        """`where` is a channel, or "dm"."""
        if where == "dm":
            return self._reply(await self.member.user.slash(f"mahjong {name}", **options))
        return self._reply(await self.member.slash(where or self.club.channel, f"mahjong {name}", **options))

    async def suggestions(self, name, option, typed="", /, **filled):
        found = await self.member.autocomplete(self.club.channel, f"mahjong {name}", option, typed, **filled)
        return {choice["name"]: choice["value"] for choice in found}

    async def tap(self, seen, name):
        return self._reply(
            await self._actor(seen).click(seen.handle, custom_id=seen.control(name)["custom_id"])
        )

    async def pick(self, seen, verb, *values):
        values = [value.member if isinstance(value, Person) else value for value in values]
        identity = seen.control(verb)["custom_id"]
        return self._reply(await self._actor(seen).select(seen.handle, values, custom_id=identity))

    async def fill(self, form, /, **values):
        """Submits a form. Fields left out stay as they were shown."""
        backend, given = self.club.env.backend, filled_in(form.result.modal, values)
        for name in filter(form.is_of_people, given):
            given[name] = [self.club.members[int(getattr(one, "id", one))] for one in given[name]]
        is_in_server = backend.get_channel(form.result._interaction.channel_id).guild_id
        return self._reply(
            await (self.member if is_in_server else self.member.user).submit_modal(form.result, given)
        )

    async def forge(self, seen, custom_id, *values):
        """A tap on a button that is no longer there, or never was."""
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": list(values)}
        return self._reply(await actors._component_interaction(self._actor(seen), seen._stored, data))

    async def plays(self, move):
        """Taps a move on the panel of their only table, such as `3m`, `pung` or `chow 12m`."""
        await self.act(parse_move(move, (await self.view()).prompt))

    async def act(self, action):
        panel = self.panel
        self._reply(await tap_action(self._actor(panel), panel.handle.message, action))

    async def view(self):
        (snapshot,) = await self.club.tables.tables_of(self.id)
        return snapshot.view(snapshot.table.seat_of(self.id))

    def _actor(self, seen):
        return (
            self.member
            if self.club.env.backend.get_channel(seen._stored.channel_id).guild_id
            else self.member.user
        )

    def _reply(self, result):
        assert result.acknowledged
        if result.modal:
            return SeenForm(result)
        replies = [
            one for one in (*result.followups, result.response) if one and one.id > result._interaction.id
        ]
        return Seen(self.club.env, replies[0]._message) if replies else None


class Table:
    def __init__(self, club, table_id, people):
        self.club, self.id, self.people = club, table_id, list(people)

    async def snapshot(self):
        return await self.club.tables.look(self.id)

    async def state(self):
        return (await self.snapshot()).table

    async def story(self):
        return (await self.snapshot()).hand.story(None)

    @property
    def card(self):
        return self._public("start")[-1]

    @property
    def board(self):
        """The latest board or settlement."""
        return [one for one in self._public("hand", "next", "rematch") if not _is_notice(one)][-1]

    @property
    def notices(self):
        return [one for one in self._public("hand") if _is_notice(one)]

    async def start(self, *hands, **wall):
        """With `hands` (by seat) or `wall` (see `stacking.stack`), seat 0 deals that first hand."""
        if hands or wall:
            table = await self.state()
            tiles = {name: parse_tiles(text) for name, text in wall.items()}
            dealt = [parse_tiles(hand) for hand in (*hands, *[""] * (table.size - len(hands)))]
            shuffle = msgpack.encode(stack(table.game, dealt, **tiles))
            await self.club.run(
                self.club.tables.change(self.id, lambda draft: setattr(draft.table, "next_shuffle", shuffle))
            )
            seeds = itertools.count()
            seed = next(s for s in seeds if Match.start(table.rules, table.options, 1, Random(s)).dealer == 0)
            self.club.tables.random.seed(seed)
        await self.people[0].tap(self.card, "start")
        return self

    async def step(self):
        """The first person who is being waited for taps what `greedy` would. False if there is none."""
        snapshot = await self.snapshot()
        for person in self.people:
            number = snapshot.table.seat_of(person.id)
            if number is None or snapshot.table.ending:
                continue
            if snapshot.table.seats[number].wait:
                await person.act(PLAYERS["greedy"](snapshot.view(number), Random(0)))
                return True
            if snapshot.hand.result and not snapshot.table.seats[number].ready:
                await person.tap(person.panel, "ready")
                return True
        return False

    async def finish_hand(self):
        while not (await self.snapshot()).hand.result:
            assert await self.step(), "the table waits for nobody"

    async def finish(self):
        while not (await self.state()).ending:
            assert await self.step(), "the table waits for nobody"

    def _public(self, *verbs):
        channels = self.club.env.backend.channels
        threads = [one for one in self.club.channel.threads if channels[one.id].type != PRIVATE_THREAD]
        places = (self.club.channel, *threads)
        seen = sorted((one for place in places for one in self.club.messages(place)), key=lambda one: one.id)
        marks = tuple(f"1:{verb}:{self.id}" for verb in verbs)
        return [one for one in seen if any(part["custom_id"].startswith(marks) for part in one.controls)]


def _panels(seen):
    return [one for one in seen if one.has("more") or one.has("rematch")]


def _is_notice(seen):
    return not any(map(seen.has, ("wall", "next", "rematch")))


def _wait_for_start(draft):
    draft.table.gathering.starts_itself = False


class Club:
    def __init__(self, stage):
        self.stage, self.env, self.guild, self.channel = stage, stage.env, stage.guild, stage.channel
        self.restart, self.now = stage.restart, stage.now
        self.locales, self.members = {}, {}
        self.expected_errors = []
        """Texts that an ERROR in the log may hold without failing the test."""

    @property
    def app(self):
        return self.stage.bot.services

    @property
    def tables(self):
        return self.app.tables

    def person(self, name, *, locale="en-US", dms=True, manager=False):
        member = self.stage.add_member(name, manager=manager)
        self.locales[member.id], self.members[member.id] = locale, member
        if not dms:
            self.stage.close_dms(member)
        return Person(self, member)

    def people(self, count=4, **alike):
        return [self.person(name, **alike) for name in ("East", "South", "West", "North")[:count]]

    def messages(self, channel=None, viewer=None):
        """Oldest first: the public ones, and with `viewer` their ephemeral ones too."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [
            Seen(self.env, one) for _, one in sorted(stored.items()) if one.visible_to(viewer and viewer.id)
        ]

    async def lobby(self, host, *others, starts_itself=False, **options):
        """`options` are those of `/mahjong new`. It waits for Start, so that a test can stack its wall."""
        known = {snapshot.table.id for snapshot in await self.tables.tables_of(host.id)}
        reply = await host.command("new", **options)
        opened = {snapshot.table.id for snapshot in await self.tables.tables_of(host.id)} - known
        assert opened, reply
        table = Table(self, opened.pop(), [host, *others])
        if not starts_itself:
            await self.run(self.tables.change(table.id, _wait_for_start))
        for person in others:
            await person.tap(table.card, "join")
        return table

    async def table(self, *people, hands_dealt=(), wall=None, **options):
        return await (await self.lobby(*people, **options)).start(*hands_dealt, **wall or {})

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def run(self, work):
        """Runs a coroutine as the bot's own work, and lets all that follows from it happen."""
        with self.env._bot_scope():
            task = self.app.runtime.spawn(work)
        await self.env.settle()
        return await task
