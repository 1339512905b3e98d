"""`/mahjong new`, Play and Rematch: opening a table."""

import asyncio
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from discord.app_commands import Range
from msgspec import Struct, convert, msgpack, to_builtins
from msgspec.structs import asdict, replace

from bot.features.learning.help_screens import ANY_GAME
from bot.features.lobby.card import why_refused
from bot.interactions.call import Call
from bot.interactions.options import GAME_CHOICES, game_and_options, suggest_house_rules
from bot.interactions.permissions import check_permissions
from bot.interactions.router import button
from bot.interactions.slash import choice, command
from bot.refusal import Markup, Refusal
from bot.store.activity import new_id
from bot.tables import lobby
from bot.tables.kind import TABLES
from bot.tables.reach import LOBBY_SLOT
from bot.tables.snapshot import Draft
from bot.tables.table import Seat, Stage, Table, Visitor
from bot.ui.blocks import saying
from bot.words import language_of
from data.preferences import Server, load_server
from engine.games import GAMES, find_game
from engine.model.clock import DEFAULT_PACE, HOUR, PACES

PACE_CHOICES = [
    choice("pace-async", name, hours=pace.turn // HOUR) if pace.over_days else choice(f"pace-{name}", name)
    for name, pace in PACES.items()
]

CARD_PATIENCE = 5.0
"""A refusal that comes later is told by DM."""

_rematching: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


class _Terms(Struct, frozen=True):
    """Where a table stands and what is played at it."""

    guild: int
    channel: int
    parent: int | None
    rules: str
    options: dict[str, Any]
    pace: str
    length: int
    length_chosen: bool
    language: str


@command(
    "new", choices={"game": GAME_CHOICES, "pace": PACE_CHOICES}, suggest={"house_rules": suggest_house_rules}
)
async def new(
    call: Call,
    game: str | None = None,
    pace: str | None = None,
    hands: Range[int, 1, lobby.MOST_HANDS] | None = None,
    house_rules: Range[str, 1, 400] | None = None,
) -> None:
    await _open_lobby(call, game, pace, hands, house_rules)


async def _open_lobby(
    call: Call,
    game: str | None,
    pace: str | None = None,
    hands: int | None = None,
    house_rules: str | None = None,
) -> None:
    """What is not given is as the server prefers."""
    server = await call.app.database.read(load_server, call.guild_id)
    rules, options = game_and_options(server, game, house_rules or "")
    pace = pace or server.pace or DEFAULT_PACE
    parent = getattr(call.interaction.channel, "parent_id", None)
    _check_allowed(server, {call.interaction.channel_id, parent})
    check_permissions(call)
    guild_locale = call.interaction.guild_locale
    terms = _Terms(
        guild=call.guild_id,
        channel=call.interaction.channel_id or 0,
        parent=parent,
        rules=rules,
        options=to_builtins(GAMES[rules].read_options(options)),
        pace=pace,
        length=hands or PACES[pace].hands,
        length_chosen=hands is not None,
        language=server.language or language_of(guild_locale.value if guild_locale else ""),
    )
    table = _new_table(call, terms, [Seat(call.visitor)])
    await call.app.tables.open(table)
    await _tell_once_posted(call, table.id, call.say("new-opened", code=table.code))


async def _tell_once_posted(call: Call, table_id: int, text: str) -> None:
    """Discord may refuse the card although the bot seemed to have every permission."""
    await (await call.app.delivery.messages(table_id)).rested(LOBBY_SLOT, CARD_PATIENCE)
    table = (await call.app.tables.look(table_id)).table
    await call.reply(saying(text if table.refused_with is None else why_refused(call.say, table)))


@button("open")
async def open_one(call: Call, rules: str) -> None:
    """A second tap points to the lobby that the first one opened."""
    game = None if rules == ANY_GAME else find_game(rules).name
    for snapshot in await call.app.tables.tables_in(call.guild_id, call.interaction.channel_id):
        table = snapshot.table
        if table.stage is Stage.LOBBY and table.host == call.user_id and game in (None, table.rules):
            await call.tell("new-opened", code=table.code)
            return
    await _open_lobby(call, game)


@button("rematch")
async def rematch(call: Call, table_id: int) -> None:
    """The first player to ask opens a lobby on the same terms, and the others join it."""
    tables = call.app.tables
    async with _rematching.setdefault(table_id, asyncio.Lock()):
        old = (await tables.look(table_id)).table
        if old.stage is not Stage.CLOSED or old.seat_of(call.user_id) is None:
            raise Refusal("not-seated")
        waiting = {
            snapshot.table.id: snapshot.table for snapshot in await tables.tables_in(old.guild, old.channel)
        }
        table = waiting.get(old.rematch or 0)
        if table and table.stage is Stage.LOBBY:
            await tables.check_room_for(call.user_id)
            await tables.change(table.id, lambda draft: lobby.join(draft, _as_known(call, old)))
        else:
            _check_allowed(await call.app.database.read(load_server, old.guild), {old.channel, old.parent})
            tables.check_not_busy()
            table = await tables.change(table_id, partial(_open_rematch, new=_again(call, old)))
    text = call.say("rematch-joined", code=table.code, channel=f"<#{table.channel}>")
    await _tell_once_posted(call, table.id, text)


def _open_rematch(draft: Draft, new: Table) -> Table:
    draft.table.rematch = new.id
    return draft.open(TABLES, new).table


def _new_table(call: Call, terms: _Terms, seats: list[Seat]) -> Table:
    return Table(
        id=new_id(),
        host=call.user_id,
        next_shuffle=msgpack.encode(GAMES[terms.rules].shuffle(call.app.tables.random)),
        opened_at=call.now,
        seats=seats,
        **asdict(terms),
    )


def _again(call: Call, old: Table) -> Table:
    computers = [Seat(computer=seat.computer) for seat in old.seats if seat.computer and not seat.substitute]
    terms = convert(old, _Terms, from_attributes=True)
    return replace(
        _new_table(call, terms, [Seat(_as_known(call, old)), *computers]),
        practice=old.practice and not computers,
        ready_hints=old.ready_hints,
        invite_only=old.invite_only,
        invited=[user.id for _, _, user in old.people],
    )


def _as_known(call: Call, table: Table) -> Visitor:
    """The caller under the name that they have in the table's server: a DM does not tell it."""
    return replace(
        call.visitor, name=next(user.name for _, _, user in table.people if user.id == call.user_id)
    )


def _check_allowed(server: Server, places: set[int | None]) -> None:
    if server.channels and not places.intersection(server.channels):
        raise Refusal("wrong-channel", channels=Markup(" ".join(f"<#{one}>" for one in server.channels)))
