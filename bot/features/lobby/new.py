"""`/mahjong new`, Play and Rematch: opening a table."""

import asyncio
from collections.abc import Sequence
from functools import partial
from weakref import WeakValueDictionary

from discord.app_commands import Range

from bot.features.learning.help_screens import ANY_GAME
from bot.features.lobby.alone import again_alone, open_alone
from bot.features.lobby.card import why_refused
from bot.features.lobby.seating import finding, show_if_started, sit_down
from bot.features.play.quiet_offer import offer_quiet_hours
from bot.interactions.call import Call
from bot.interactions.membership import as_member, check_may_play
from bot.interactions.options import GAME_CHOICES, game_and_options, server_with_own_sets, suggest_house_rules
from bot.interactions.permissions import check_allowed, check_may_post_at, check_permissions, may_open_thread
from bot.interactions.router import button
from bot.interactions.slash import choice, command
from bot.refusal import Refusal
from bot.tables import lobby
from bot.tables.gathering import ready_check
from bot.tables.gathering.stored import Occasion, Ping
from bot.tables.kind import TABLES
from bot.tables.opening import Terms, new_table, table_like
from bot.tables.reach import LOBBY_SLOT
from bot.tables.snapshot import Draft
from bot.tables.table import Seat, Stage, Table, Visitor
from bot.ui.blocks import Block, Button, Row, Screen, Text, custom_id, saying
from data.gathering import load_wishes
from data.preferences import load_server
from engine.games import GAMES, find_game
from engine.model.clock import DEFAULT_PACE, HOUR, PACES

PACE_CHOICES = [
    choice("pace-async", name, hours=pace.turn // HOUR) if pace.over_days else choice(f"pace-{name}", name)
    for name, pace in PACES.items()
]

CARD_PATIENCE = 5.0
"""A refusal that comes later is told by DM."""

_rematching: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


@command(
    "new", choices={"game": GAME_CHOICES, "pace": PACE_CHOICES}, suggest={"house_rules": suggest_house_rules}
)
async def new(
    call: Call,
    game: str | None = None,
    pace: str | None = None,
    hands: Range[int, 0, lobby.MOST_HANDS] | None = None,
    house_rules: Range[str, 1, 400] | None = None,
) -> None:
    await open_lobby(call, game, pace, hands, house_rules)


async def open_lobby(
    call: Call,
    game: str | None,
    pace: str | None = None,
    hands: int | None = None,
    house_rules: str | None = None,
) -> None:
    """What is not given is as the server prefers."""
    server = await server_with_own_sets(call)
    wishes = await call.app.database.read(load_wishes, call.user_id)
    rules, options = game_and_options(server, game, house_rules or "")
    if call.interaction.guild_id is None:
        await open_alone(call, rules, options, pace, hands)
        return
    pace = pace or server.pace or DEFAULT_PACE
    parent = getattr(call.interaction.channel, "parent_id", None)
    check_allowed(server, {call.interaction.channel_id, parent})
    check_permissions(call)
    terms = Terms(
        guild=call.guild_id,
        channel=call.interaction.channel_id or 0,
        parent=parent,
        rules=rules,
        options=GAMES[rules].write_options(GAMES[rules].read_options(options)),
        pace=pace,
        length=PACES[pace].hands if hands is None else hands,
        length_chosen=hands is not None,
        language=call.server_language(server),
    )
    table = new_table(terms, [Seat(call.visitor)], call.now, call.app.tables.random)
    table.gathering.may_thread = may_open_thread(call)
    await call.app.tables.open(table, lambda draft: ready_check.note_presence(draft, call.user_id))
    last = wishes.last_rules.get(rules, table.options)
    offer = []
    if not house_rules and GAMES[rules].read_options(last) != GAMES[rules].read_options(table.options):
        offer = [Row([Button(call.say("button-last-rules"), custom_id("rules-last", table.id))])]
    await _tell_once_posted(call, table.id, call.say("new-opened", code=table.code), offer)


async def _tell_once_posted(call: Call, table_id: int, text: str, more: Sequence[Block] = ()) -> None:
    """Discord may refuse the card although the bot seemed to have every permission."""
    await (await call.app.delivery.messages(table_id)).rested(LOBBY_SLOT, CARD_PATIENCE)
    table = (await call.app.tables.look(table_id)).table
    if table.refused_with is None:
        await call.reply(Screen([Text(text), *finding(call, table), *more]))
        await offer_quiet_hours(call, table)
    else:
        await call.reply(saying(why_refused(call.say, table)))


@button("open")
async def open_one(call: Call, rules: str) -> None:
    """A second tap points to the lobby that the first one opened."""
    game = None if rules == ANY_GAME else find_game(rules).name
    for snapshot in await call.app.tables.tables_in(call.guild_id, call.interaction.channel_id):
        table = snapshot.table
        is_own = table.host == call.user_id and not table.gathering.is_for_later
        if table.stage is Stage.LOBBY and is_own and game in (None, table.rules):
            await call.tell("new-opened", code=table.code)
            return
    await open_lobby(call, game)


@button("rematch")
async def rematch(call: Call, table_id: int) -> None:
    """The first player to ask opens a lobby on the same terms, and the others are told and join it."""
    tables = call.app.tables
    await check_may_play(call, table_id)
    async with _rematching.setdefault(table_id, asyncio.Lock()):
        old = (await tables.look(table_id)).table
        if old.stage is not Stage.CLOSED or old.seat_of(call.user_id) is None:
            raise Refusal("not-seated")
        if old.is_solo:
            await again_alone(call, old)
            return
        if old.has_no_channel:
            raise Refusal("channel-gone")
        waiting = {
            snapshot.table.id: snapshot.table for snapshot in await tables.tables_in(old.guild, old.channel)
        }
        table = waiting.get(old.rematch or 0)
        if table and (table.stage is Stage.LOBBY or table.seat_of(call.user_id) is not None):
            await sit_down(call, table.id)
        else:
            check_allowed(await call.app.database.read(load_server, old.guild), {old.channel, old.parent})
            await check_may_post_at(call, table_id, "read-only-table-channel")
            tables.check_not_busy()
            visitor = as_member(call, old.guild)
            table = await tables.change(table_id, partial(_open_rematch, visitor=visitor))
    if not await show_if_started(call, table.id):
        text = call.say("rematch-joined", code=table.code, channel=f"<#{table.channel}>")
        await _tell_once_posted(call, table.id, text)


def _open_rematch(draft: Draft, visitor: Visitor) -> Table:
    old = draft.table
    opened = draft.open(TABLES, table_like(old, [Seat(visitor)], draft.now, draft.random))
    opened.table.invited = [user.id for _, _, user in old.people]
    ready_check.note_presence(opened, visitor.id)
    # Leaving that lobby and asking again tells nobody a second time.
    if old.rematch is None:
        others = [user for user in opened.table.invited if user != visitor.id]
        opened.table.gathering.pings.append(Ping(Occasion.REMATCH, others, visitor.id, visitor.name))
    old.rematch = opened.table.id
    return opened.table
