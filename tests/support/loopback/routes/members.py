"""Asking about one member of a server, which needs no intent."""

from tests.support.loopback.places import User
from tests.support.loopback.refusals import Refusal


def get_member(world, call):
    guild_id, user_id = int(call.path["guild_id"]), int(call.path["user_id"])
    guild = next((one for one in world.guilds if one.id == guild_id and one.has_bot), None)
    if guild is None:
        raise Refusal(50001)
    if user_id in guild.gone:
        raise Refusal(10007)
    return (world.users.get(user_id) or User(user_id, "Member")).to_member_json()


ROUTES = {"GET /guilds/{guild_id}/members/{user_id}": get_member}
