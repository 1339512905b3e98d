"""The `/mahjong admin` group, and who may use it.

Discord can hide only a whole command, and a button outlives a role, so every handler asks for itself.
"""

from bot.interactions.call import Call
from bot.interactions.slash import group
from bot.refusal import Refusal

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
