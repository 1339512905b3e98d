"""The `/mahjong admin` group, and who may use it.

Discord can hide only a whole command, and a button outlives a role, so every handler asks for itself.
"""

from collections.abc import Callable
from sqlite3 import Connection

from msgspec.structs import asdict

from bot.interactions.call import Call
from bot.interactions.slash import group
from bot.refusal import Refusal
from data.moderation.log import Deed, Details, LogEntry, Named, add_entry
from data.preferences import Server, load_server, update_server

ADMIN = group("admin")


def is_manager(call: Call) -> bool:
    allowed = call.interaction.permissions
    return allowed.manage_guild or allowed.administrator


def managed_server(call: Call) -> int:
    """The server of the call, which the caller must be allowed to manage."""
    guild_id = call.guild_id
    if not is_manager(call):
        raise Refusal("managers-only")
    return guild_id


def log_entry(
    call: Call, deed: Deed, details: Details | None = None, person: Named | None = None, reason: str = ""
) -> LogEntry:
    manager = Named(call.user_id, call.visitor.name)
    return LogEntry(managed_server(call), call.now, deed, manager, person, details or Details(), reason)


def log_setting(connection: Connection, call: Call, setting: str, value: str = "") -> None:
    add_entry(connection, log_entry(call, Deed.SETTING, Details(setting=setting, value=value)))


async def change_server(call: Call, edit: Callable[[Server], Server]) -> Server:
    """Changes the server's settings, and logs each that differs."""

    def change(connection: Connection, guild_id: int) -> Server:
        before, server = asdict(load_server(connection, guild_id)), update_server(connection, guild_id, edit)
        for name, value in asdict(server).items():
            if value != before[name]:
                log_setting(connection, call, name, str(value) if type(value) in (str, int) else "")
        return server

    return await call.app.database.write(change, managed_server(call))
