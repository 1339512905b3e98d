"""Logging in, commands and emojis."""

import base64
import re

from tests.support.limits import check_commands
from tests.support.loopback.places import BOT
from tests.support.loopback.refusals import Refusal, invalid, require, require_limits

ENTRY_POINT = 4


def get_user(world, call):
    return BOT.to_json()


def get_application(world, call):
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": BOT.to_json(),
        "verify_key": "",
        "flags": 0,
    }


def get_gateway(world, call):
    logins = {"total": 1000, "remaining": 1000 - world.gateway.logins, "reset_after": 0, "max_concurrency": 1}
    return {"url": world.gateway.told_url, "shards": world.gateway.shards, "session_start_limit": logins}


def get_commands(world, call):
    return world.commands if call.wants("with_localizations") else _untranslated(world.commands)


def _untranslated(value):
    if isinstance(value, dict):
        return {key: _untranslated(each) for key, each in value.items() if not key.endswith("_localizations")}
    return list(map(_untranslated, value)) if isinstance(value, list) else value


def put_commands(world, call):
    require_limits(check_commands, call.payload)
    had, has = (
        any(each.get("type") == ENTRY_POINT for each in one) for one in (world.commands, call.payload)
    )
    if had and not has:
        raise Refusal(50240)
    ids = {command["name"]: command["id"] for command in world.commands}
    world.commands = [
        command | {"id": ids.get(command["name"]) or str(world.new_id()), "application_id": str(BOT.id)}
        for command in call.payload
    ]
    return world.commands


def get_emojis(world, call):
    return {"items": list(world.emojis.values())}


def create_emoji(world, call):
    name = call.payload["name"]
    header, _, image = call.payload["image"].partition(";base64,")
    require(re.fullmatch(r"[A-Za-z0-9_]{2,32}", name), f"{name!r} is no valid emoji name")
    require(header.startswith("data:image/"), "an emoji's image is a data URI")
    require(len(base64.b64decode(image)) <= 256 * 1024, "an emoji is over 256 KiB")
    if any(emoji["name"] == name for emoji in world.emojis.values()):
        raise invalid(f"the emoji name {name} is taken")
    if len(world.emojis) >= 2000:
        raise Refusal(30008)
    number = world.new_id()
    world.emojis[number] = {"id": str(number), "name": name, "animated": False, "available": True}
    return world.emojis[number]


def delete_emoji(world, call):
    if not world.emojis.pop(int(call.path["emoji_id"]), None):
        raise Refusal(10014)


ROUTES = {
    "GET /users/@me": get_user,
    "GET /applications/@me": get_application,
    "GET /oauth2/applications/@me": get_application,
    "GET /gateway/bot": get_gateway,
    "GET /applications/{application_id}/commands": get_commands,
    "PUT /applications/{application_id}/commands": put_commands,
    "GET /applications/{application_id}/emojis": get_emojis,
    "POST /applications/{application_id}/emojis": create_emoji,
    "DELETE /applications/{application_id}/emojis/{emoji_id}": delete_emoji,
}
