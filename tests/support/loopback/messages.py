"""A message of the bot's, and how a request writes it."""

import re
from dataclasses import dataclass, field

from tests.support import limits
from tests.support.limits import COMPONENTS_V2, EPHEMERAL
from tests.support.loopback.places import BOT, Channel, User, timestamp
from tests.support.loopback.refusals import invalid, require, require_limits

LOADING = 1 << 7
_SILENT = 1 << 12


@dataclass(frozen=True, slots=True)
class Attachment:
    id: int
    name: str
    size: int
    crc32: int
    description: str | None

    @property
    def url(self):
        return f"https://cdn.invalid/attachments/{self.id}/{self.name}"

    def to_json(self):
        return {
            "id": str(self.id),
            "filename": self.name,
            "size": self.size,
            "description": self.description,
            "url": self.url,
            "proxy_url": self.url,
        }


@dataclass(eq=False, slots=True)
class Message:
    """It follows the bot's edits. `copy.copy` keeps it as it is now."""

    id: int
    channel: Channel
    created: float
    only_for: User | None = None
    """Who alone sees it, if it is ephemeral."""
    flags: int = 0
    content: str = ""
    embeds: list = field(default_factory=list, repr=False)
    components: list = field(default_factory=list, repr=False)
    attachments: list = field(default_factory=list)
    pinged: frozenset = frozenset()
    """Whom its creation notified by a mention: user ids, "everyone" or "here"."""
    notification: str = ""
    """What a phone showed when it was created: nothing, for a Components V2 message."""
    edits: int = 0
    deleted: bool = False

    @property
    def audience(self):
        """The one user who sees it, or None for everybody in the channel."""
        return self.only_for or self.channel.recipient

    @property
    def text(self):
        texts = [each["content"] for each in limits.walk(self.components) if each["type"] == limits.TEXT]
        return "\n".join(texts) or self.content

    @property
    def controls(self):
        """The JSON of its buttons and selects by custom_id, disabled ones too."""
        return {each["custom_id"]: each for each in limits.walk(self.components) if "custom_id" in each}

    def write(self, payload, uploads, world):
        """Apply a request, or refuse it and change nothing."""
        flags = self.flags if payload.get("flags") is None else payload["flags"]
        require(flags & COMPONENTS_V2 or not self.flags & COMPONENTS_V2, "the V2 flag cannot be taken off")
        attachments = self._attach(payload.get("attachments"), uploads, world.new_id)
        after = {
            "content": payload.get("content", self.content) or "",
            "embeds": payload.get("embeds", self.embeds) or [],
            "components": payload.get("components", self.components) or [],
            "attachments": [{"filename": each.name, "description": each.description} for each in attachments],
        }
        require(any(after.values()), "a message cannot be empty")
        require_limits(
            limits.check_message, payload | after | {"flags": flags}, [a.size for a in attachments]
        )
        _complete(after["components"], attachments, world.emojis)
        self.content, self.embeds, self.components = after["content"], after["embeds"], after["components"]
        self.attachments = attachments
        self.flags = flags & ~(EPHEMERAL | LOADING) | (EPHEMERAL if self.only_for else 0)

    def ping(self, allowed_mentions):
        if self.flags & _SILENT or self.only_for:
            return
        allowed = {"parse": ["users", "everyone"]} if allowed_mentions is None else allowed_mentions
        kinds, text = allowed.get("parse") or (), self.text
        pinged = {int(user) for user in re.findall(r"<@!?(\d+)>", text)}
        if "users" not in kinds:
            pinged &= {int(user) for user in allowed.get("users") or ()}
        if "everyone" in kinds:
            pinged.update(re.findall(r"@(everyone|here)", text))
        self.pinged, self.notification = frozenset(pinged), self.content
        if self.channel.members is not None:
            self.channel.members |= pinged

    def _attach(self, listed, uploads, new_id):
        kept = self.attachments if listed is None else []
        held = {str(each.id): each for each in self.attachments}
        descriptions = {}
        for entry in listed or ():
            if (part := f"files[{entry['id']}]") in uploads:
                descriptions[part] = entry.get("description")
            elif str(entry["id"]) in held:
                kept.append(held[str(entry["id"])])
            else:
                raise invalid(f"the message has no attachment {entry['id']}")
        return kept + [
            Attachment(new_id(), upload.name, upload.size, upload.crc32, descriptions.get(part))
            for part, upload in uploads.items()
        ]

    def to_json(self):
        # Files that components show are told of there, by `attachment_id`, and not listed again.
        listed = () if self.flags & COMPONENTS_V2 else self.attachments
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": BOT.to_json(),
            "timestamp": timestamp(self.id),
            "edited_timestamp": None,
            "flags": self.flags,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [each.to_json() for each in listed],
        }


def _complete(components, attachments, emojis):
    """Fill in what Discord adds to a layout: component ids, and where its files are."""
    for number, component in enumerate(limits.walk(components), 1):
        component.setdefault("id", number)
        for part in (component, *component.get("options", ())):
            emoji = (part.get("emoji") or {}).get("id")
            if emoji and int(emoji) not in emojis:
                raise invalid(f"there is no emoji {emoji}")
    by_url = {url: each for each in attachments for url in (f"attachment://{each.name}", each.url)}
    for item in limits.media(components):
        if shown := by_url.get(item["url"]):
            item.update(url=shown.url, proxy_url=shown.url, attachment_id=str(shown.id))
