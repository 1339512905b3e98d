"""`/mahjong profile`."""

from sqlite3 import Connection

import discord

from bot.features.standings.profile_screens import (
    card_of,
    career_name,
    profile_screen,
    shared_profile,
    titles_won,
)
from bot.interactions.call import Call, explain
from bot.interactions.managers import is_manager
from bot.interactions.options import GAME_CHOICES
from bot.interactions.router import button
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.ui.blocks import Button, Row, Screen, Text, custom_id
from data.events import titles_of
from data.standings.profiles import careers_held, profile
from data.standings.rivals import HeadToHead, head_to_head
from render.profile import ProfileCard


@command("profile", choices={"game": GAME_CHOICES})
async def profile_command(call: Call, user: discord.User | None = None, game: str | None = None) -> None:
    whose = user or call.interaction.user
    held = await call.app.database.query(careers_held, call.guild_id, whose.id)
    shown = next((one for one in held if game in (None, one[0])), None)
    if shown is None:
        # Somebody who plays only with real tiles has titles, but no card.
        if not held and (titles := await call.app.database.query(titles_of, call.guild_id, whose.id)):
            await call.reply(Screen([*titles_won(call.say, titles), *_for_managers(call, whose.id)]))
            return
        whom = "own" if whose.id == call.user_id else "other"
        refusal = Refusal(f"no-profile-{whom}" + "-game" * bool(held), name=whose.display_name)
        await call.reply(Screen([Text(explain(call.say, refusal)), *_for_managers(call, whose.id)]))
        return
    await call.note_name(whose)
    await call.reply(await _screen(call, whose.id, shown))


@button("career")
async def pick_career(call: Call, user_id: int) -> None:
    await call.update(await _screen(call, user_id, _read(call.value)))


@button("career-share")
async def share(call: Call, user_id: int, key: str) -> None:
    card = await _card(call, user_id, *_read(key))
    await call.publish(shared_profile(call.say, card, call.visitor.name))


def _read(key: str) -> tuple[str, bool]:
    rules, _, rated = key.partition(" ")
    return rules, rated == "1"


async def _screen(call: Call, user_id: int, shown: tuple[str, bool]) -> Screen:
    held = await call.app.database.query(careers_held, call.guild_id, user_id)
    titles = await call.app.database.query(titles_of, call.guild_id, user_id)
    screen = profile_screen(call.say, await _card(call, user_id, *shown), user_id, shown, held, titles)
    return Screen([*screen.blocks, *_for_managers(call, user_id)])


def _for_managers(call: Call, user_id: int) -> list[Row]:
    manage = Button(call.say("button-manage"), custom_id("admin-person", user_id))
    return [Row([manage])] if is_manager(call) else []


async def _card(call: Call, user_id: int, rules: str, rated: bool) -> ProfileCard:
    guild_id = call.guild_id

    def look_up(connection: Connection) -> ProfileCard:
        found = profile(connection, guild_id, rules, user_id, rated)
        if found is None:
            raise Refusal("profile-gone")
        rivalry = head_to_head(connection, guild_id, rules, user_id, call.user_id) if rated else HeadToHead()
        return card_of(found, career_name(call.say, rules, rated), rivalry, call.visitor.name)

    return await call.app.database.query(look_up)
