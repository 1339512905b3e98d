import logging
from random import Random

import pytest
from simcord.http.router import dispatch

from bot.demo.actions import ACTIONS
from bot.demo.session import Session
from bot.demo.snapshot import snapshot


class Demo:
    """A session, as the page drives it."""

    def __init__(self, session):
        self.session, self.channel = session, session.stage.channel.id
        self.guest, self.plum, self.orchid, self.bamboo = session.people.values()
        self.heard = []
        """Each interaction that reached the bot."""
        session.backend.subscribers.append(
            lambda event, payload: event == "INTERACTION_CREATE" and self.heard.append(payload)
        )

    async def do(self, action, person=None, **details):
        return await ACTIONS[action](person=person and person.id, **details).run(self.session)

    async def send(self, line, person=None):
        await self.do("send", person, channel=self.channel, line=line)

    async def tap(self, verb, person):
        message, identity = self.controls(verb, person)[-1]
        await self.do("tap", person, message=message.id, control=identity)

    def controls(self, verb, person):
        found = [(message, one["custom_id"]) for message, one in person.controls()]
        return [(message, identity) for message, identity in found if identity.split(":")[1] == verb]

    def seen(self):
        return snapshot(self.session)

    def request(self, method, path, **body):
        """As if the bot had made it."""
        return dispatch(self.session.backend, method, path, json=body)

    async def post(self, channel=None, **body):
        async with self.session.turn():
            return self.request("POST", f"/channels/{channel or self.channel}/messages", **body)

    def answer_with(self, *callbacks):
        """Stands in for the bot, for what Discord allows and the bot may not use yet."""
        waiting = list(callbacks)

        async def answer(interaction):
            self.request(
                "POST", f"/interactions/{interaction.id}/{interaction.token}/callback", **waiting.pop(0)
            )

        self.session.stage.bot.on_interaction = answer


@pytest.fixture
async def demo(request, tmp_path, caplog):
    """`@pytest.mark.settings(emojis=True)` has the tile emojis drawn, which takes a while."""
    marker = request.node.get_closest_marker("settings")
    settings = marker.kwargs if marker else {"emojis": False}
    async with Session.open(tmp_path / "demo.sqlite3", Random(1), **settings) as session:
        yield Demo(session)
    assert not session.stage.env.errors
    assert not [one.getMessage() for one in caplog.get_records("call") if one.levelno >= logging.ERROR]
