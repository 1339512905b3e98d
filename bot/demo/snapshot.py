"""All that the page draws, as JSON. Ids are strings, since JavaScript's numbers cannot hold them."""

import re
from functools import cache
from importlib import resources
from io import BytesIO

from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Channel, Message

from bot.demo.people import Json, Person, thread_started_by
from bot.demo.session import Session
from bot.words import language_names, words_in
from engine.games import GAMES

PAGE = resources.files("bot.demo") / "page"
FILES_PATH = "/files"
NOTIFICATIONS_SHOWN = 30


def snapshot(session: Session) -> Json:
    """Only what the viewer may see."""
    viewer, form = session.viewer, session.viewer.form
    absent = [one.name for one in session.members.values() if one.id not in session.people]
    names = {
        kind: {
            str(key): handle.name.lstrip("@") if kind == "roles" else handle.name
            for key, handle in handles.items()
        }
        for kind, handles in session.entities(viewer).items()
    }
    return {
        "now": session.stage.now(),
        "welcomed": session.welcomed,
        "viewer": str(viewer.id),
        "language": viewer.language,
        "languages": language_names(),
        "words": page_words(viewer.language),
        "games": [_game(viewer.language, name) for name in GAMES],
        "server": session.stage.guild.name,
        "bot": {"id": str(session.backend.bot_user.id), "name": session.backend.bot_user.name},
        "emojis": list(session.emojis),
        "names": names,
        "people": [_person(person) for person in session.people.values()],
        "nextName": absent[0] if absent else "",
        "channels": [_channel(viewer, channel) for channel in viewer.channels()],
        "notifications": [
            {"channel": str(one.channel), "id": str(one.message), "text": one.text, "silent": one.silent}
            for one in viewer.notifications[-NOTIFICATIONS_SHOWN:]
        ],
        "form": form and form.modal,
    }


@cache
def page_words(language: str) -> dict[str, str]:
    """Every message whose key the page's scripts spell out."""
    scripts = "".join(one.read_text(encoding="utf-8") for one in PAGE.iterdir() if one.name.endswith(".js"))
    keys = re.findall(r'"(demo-[\w-]+)"', scripts)
    return {key: words_in(language)(key) for key in keys}


def _game(language: str, name: str) -> Json:
    say = words_in(language)
    return {"name": name, "title": say("demo-play", game=say(f"game-{name}")), "note": say(f"about-{name}")}


def _person(person: Person) -> Json:
    return {
        "id": str(person.id),
        "name": person.member.name,
        "manager": person.manager,
        "playsAlone": person.plays_alone,
        "dmsOpen": person.dms_open,
        "pings": sum(_pings(person, channel) for channel in person.channels()),
    }


def _pings(person: Person, channel: Channel) -> int:
    """A deleted message takes its mark with it."""
    there = person.backend.messages[channel.id]
    return sum(
        one.message in there and person.is_unread(channel.id, one.message) for one in person.notifications
    )


def _channel(viewer: Person, channel: Channel) -> Json:
    messages = viewer.messages(channel)
    return {
        "id": str(channel.id),
        "kind": "thread" if channel.is_thread else "channel" if channel.guild_id else "dm",
        "name": channel.name or viewer.backend.bot_user.name,
        "unread": any(viewer.is_unread(channel.id, one.id) for one in messages),
        "pings": _pings(viewer, channel),
        "messages": [_message(viewer, one) for one in messages],
    }


def _message(viewer: Person, message: Message) -> Json:
    return {
        "id": str(message.id),
        "author": str(message.author_id),
        "at": message.timestamp,
        "flags": message.flags,
        "thread": str(started) if (started := thread_started_by(message)) else None,
        "content": message.content,
        "components": message.components,
        "files": [_file(viewer, one) for one in message.attachments],
        "pinged": message.channel_id != viewer.dms.id
        and any(one.message == message.id for one in viewer.notifications),
    }


def _file(viewer: Person, attachment: Json) -> Json:
    """A picture comes with its size, so that nothing moves when it has loaded."""
    url = attachment["url"]
    file = {
        "name": attachment["filename"],
        "size": attachment["size"],
        "url": url.replace(CDN_BASE, FILES_PATH),
    }
    if attachment["content_type"] == "image/png":
        file["width"], file["height"] = Image.open(BytesIO(viewer.backend.cdn.get(url) or b"")).size
    return file
