"""`/mahjong daily`: playing the day's hand, sharing the result, the boards, and the daily post."""

import asyncio
from datetime import date, datetime, time
from sqlite3 import Connection
from weakref import WeakValueDictionary

from bot.features.daily import screens
from bot.features.daily.post import DAILY_POSTS, DailyPost, stop
from bot.features.daily.walls import deal_of
from bot.features.history.commands import step
from bot.features.history.replay import ALL_OPEN
from bot.features.play.own_panel import show_panel
from bot.interactions.call import Call
from bot.interactions.managers import is_manager, log_setting, managed_server
from bot.interactions.options import GAME_CHOICES
from bot.interactions.permissions import check_permissions
from bot.interactions.router import button
from bot.interactions.slash import command
from bot.markup import relative
from bot.refusal import Markup, Refusal
from bot.tables.playing import seating
from bot.tables.snapshot import Draft
from bot.tables.solo import begin_daily, daily_table
from bot.tables.table import Daily
from bot.ui.blocks import Screen
from bot.ui.local_time import zone_name
from bot.ui.voice import Voice
from data.daily.boards import board, join_boards, latest_played, summary
from data.daily.deals import ONE_DAY, date_in, latest_over, over_at
from data.daily.tries import load_try, streak
from data.matches.periods import time_zone
from engine.games import DEFAULT_GAME, GAMES, find_game

_starting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


@command("daily", choices={"game": GAME_CHOICES})
async def daily_command(call: Call, game: str | None = None) -> None:
    await (play(call, game) if game else open_front_page(call))


@button("daily")
async def open_front_page(call: Call) -> None:
    await call.reply(await _front_page(call))


@button("daily-front")
async def back_to_front_page(call: Call) -> None:
    await call.update(await _front_page(call))


@button("daily-play")
async def play(call: Call, rules: str) -> None:
    """Begins the caller's hand of today, or takes it up again."""
    await call.refuse_if_barred()
    game, tables, database = find_game(rules), call.app.tables, call.app.database
    day, here = date_in(await call.load_zone(), call.now), call.interaction.guild_id or 0

    def return_to(draft: Draft) -> None:
        assert draft.table.daily
        seating.refresh(draft, call.visitor)
        draft.table.daily.guild = here

    async with _starting.setdefault(call.user_id, asyncio.Lock()):
        tried = await database.read(load_try, call.user_id, day, rules)
        if tried is None:
            deal = await deal_of(database, day, game)
            table = daily_table(call.visitor, Daily(day, here), deal, call.now, tables.random)
            await show_panel(call, await tables.open(table, begin_daily))
        elif tried.score is None:
            await _join_boards(call)
            await tables.change(tried.table_id, return_to)
            await show_panel(call, await tables.look(tried.table_id))
        else:
            await open_front_page(call)


@button("daily-share")
async def share(call: Call, rules: str, text: str) -> None:
    day, here = _date(text), call.interaction.guild_id or 0
    found = await call.app.database.query(summary, here, call.user_id, day, rules)
    if found is None:
        raise Refusal("daily-no-result")
    if not here:
        raise Refusal("daily-share-in-a-server")
    say = Voice.for_everybody(call.say.words.language, {})
    await call.publish(screens.shared(say, rules, day, found, call.visitor.name))


@button("daily-board-game")
async def pick_board(call: Call, period: str) -> None:
    await show_board(call, call.value, period)


@button("daily-board")
async def show_board(call: Call, rules: str, period: str) -> None:
    if rules not in GAMES or period not in screens.PERIODS:
        raise Refusal("unknown-button")
    day, query = (await _today(call)).day, call.app.database.query
    first, last = day, day
    if period == "month":
        first = day.replace(day=1)
        last = (first + 31 * ONE_DAY).replace(day=1) - ONE_DAY
    rows = await query(board, call.guild_id, rules, first, last)
    past = await query(latest_played, call.guild_id, rules, latest_over(call.now))
    await call.update(screens.board_screen(call.say, rules, period, day, rows, call.user_id, past))


@button("daily-best")
async def replay_best(call: Call, rules: str, text: str) -> None:
    day = _date(text)
    if call.now < over_at(day):
        raise Refusal("daily-not-over", when=Markup(relative(over_at(day))))
    rows = await call.app.database.query(board, call.guild_id, rules, day, day)
    if not rows:
        raise Refusal("daily-no-result")
    await step(call, rows[0].table_id, call.user_id, 0, 1, ALL_OPEN, 0, "")


@button("daily-posting")
async def show_posting(call: Call) -> None:
    guild_id = managed_server(call)
    posts = await call.app.store.in_place(DAILY_POSTS, guild_id)
    zone = zone_name((await call.app.database.read(time_zone, guild_id)).key)
    await call.update(screens.posting(call.say, posts[0].state.channel if posts else None, zone))


@button("daily-post")
async def switch_post(call: Call, on: int) -> None:
    guild_id, store = managed_server(call), call.app.store
    if on:
        check_permissions(call)
        channel, language = call.interaction.channel_id or 0, call.server_language()
        await store.open(DAILY_POSTS, DailyPost(guild=guild_id, channel=channel, language=language))
    else:
        for post in await store.in_place(DAILY_POSTS, guild_id):
            await store.change(DAILY_POSTS, post.state.id, stop)
    await call.app.database.write(log_setting, call, "daily_post")
    await show_posting(call)


async def _front_page(call: Call) -> Screen:
    in_server, today = call.interaction.guild_id is not None, await _today(call)
    usual = (await call.load_server()).rules or DEFAULT_GAME
    played = [rules for rules in (usual, *GAMES) if today.tries[rules][0]]
    board_of = (*played, usual)[0] if in_server else None
    manages = in_server and is_manager(call)
    return screens.front_page(call.say, today, call.user_id, board_of=board_of, manages=manages)


async def _today(call: Call) -> screens.Today:
    """Somebody who has played today's hand elsewhere goes onto this server's boards."""
    zone, here, user_id = await call.load_zone(), call.interaction.guild_id or 0, call.user_id
    day, database = date_in(zone, call.now), call.app.database
    tries = {rules: await database.read(load_try, user_id, day, rules) for rules in GAMES}
    if any(tries.values()):
        await _join_boards(call)

    def look_up(connection: Connection) -> screens.Today:
        return screens.Today(
            day,
            datetime.combine(day + ONE_DAY, time(), zone).timestamp(),
            streak(connection, user_id, day),
            {rules: (tries[rules], summary(connection, here, user_id, day, rules)) for rules in GAMES},
        )

    return await database.query(look_up)


async def _join_boards(call: Call) -> None:
    if guild_id := call.interaction.guild_id:
        await call.app.database.write(join_boards, guild_id, call.user_id, call.visitor.name, call.now)


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
        over_at(day)
    except (ValueError, OverflowError):
        raise Refusal("unknown-button") from None
    return day
