"""Users, servers and channels, and the JSON that Discord tells of them."""

from dataclasses import dataclass, field

from discord import Permissions
from discord.utils import snowflake_time

TEXT, DM, THREAD, PRIVATE_THREAD = 0, 1, 11, 12
BOT_PERMISSIONS = Permissions(
    view_channel=True,
    send_messages=True,
    create_public_threads=True,
    create_private_threads=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def timestamp(snowflake):
    return snowflake_time(snowflake).isoformat()


@dataclass(eq=False)
class User:
    id: int
    name: str
    is_bot: bool = False

    def to_json(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.is_bot,
        }

    def to_member_json(self):
        return {"user": self.to_json(), "roles": [], "joined_at": timestamp(self.id), "flags": 0}


BOT = User(10**18, "Majiang", is_bot=True)
"""The application has the same id."""


@dataclass(eq=False)
class Guild:
    id: int
    name: str
    locale: str
    has_bot: bool = True
    channels: list = field(default_factory=list, repr=False)
    gone: set = field(default_factory=set, repr=False)
    """The ids of those who left or were banned. Everybody else is a member."""

    def to_json(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(BOT_PERMISSIONS.value)}
        return {
            "id": str(self.id),
            "name": self.name,
            "preferred_locale": self.locale,
            "unavailable": False,
            "member_count": 1,
            "roles": [everyone],
            "members": [BOT.to_member_json()],
            "channels": [each.to_json() for each in self.channels if each.type == TEXT],
            "threads": [
                each.to_json() for each in self.channels if each.type == THREAD and not each.archived
            ],
        }


@dataclass(eq=False)
class Channel:
    """A server's text channel, a thread under one, or a DM."""

    id: int
    type: int
    name: str = ""
    guild: Guild | None = None
    parent: "Channel | None" = field(default=None, repr=False)
    recipient: User | None = field(default=None, repr=False)
    granted: Permissions = field(default=BOT_PERMISSIONS, repr=False)
    archived: bool = False
    locked: bool = False
    members: set | None = None
    """Of a private thread: the ids of those who were mentioned in it, who alone see it."""
    messages: dict = field(default_factory=dict, repr=False)
    """By id, oldest first, the ephemeral ones too."""

    @property
    def permissions(self):
        """What the bot may do here."""
        return (self.parent or self).granted

    @property
    def threads(self):
        return [each for each in self.guild.channels if each.parent is self]

    def to_json(self):
        common = {"id": str(self.id), "type": self.type}
        if self.type == DM:
            return common | {"recipients": [self.recipient.to_json()]}
        common |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.type == TEXT:
            allow, deny = str(self.granted.value), str((~self.granted).value)
            overwrite = {"id": str(BOT.id), "type": 1, "allow": allow, "deny": deny}
            return common | {"position": 0, "permission_overwrites": [overwrite]}
        return common | {
            "type": THREAD if self.members is None else PRIVATE_THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(self.id),
            },
        }
