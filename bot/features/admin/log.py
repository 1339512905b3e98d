"""Reading and exporting the log of what managers did."""

from collections.abc import Callable
from datetime import datetime
from sqlite3 import Connection

from bot.features.admin.people_screens import back_to_overview
from bot.interactions.call import Call
from bot.interactions.managers import managed_server
from bot.interactions.router import button
from bot.markup import timestamp
from bot.ui.arrows import arrow
from bot.ui.blocks import Block, Button, Choice, Download, Menu, Row, Screen, Text, custom_id
from bot.ui.names import escape, in_text
from bot.ui.reasons import reason_line
from bot.ui.terms import pace_name
from bot.ui.voice import Voice, small
from bot.words import language_names
from data.csv_files import as_text, csv_files
from data.matches.periods import time_zone
from data.moderation.log import Deed, Details, LogEntry, Named, count_entries, entries, still_voided_by

PAGE_SIZE = 5
_COLUMNS = ("time", "manager", "manager-id", "deed", "player", "user", "reason")


@button("admin-log")
async def show_log(call: Call, asked: int) -> None:
    guild_id, say = managed_server(call), call.say

    def look_up(connection: Connection) -> Screen:
        pages = max(1, -(-count_entries(connection, guild_id) // PAGE_SIZE))
        page = min(max(asked, 1), pages)
        shown = entries(connection, guild_id, (page - 1) * PAGE_SIZE, PAGE_SIZE)
        undoable = [one for one in shown if still_voided_by(connection, guild_id, one.id)]
        return _screen(say, shown, undoable, page, pages)

    await call.update(await call.app.database.query(look_up))


@button("admin-log-export")
async def export_log(call: Call) -> None:
    parts = await call.app.database.query(_spreadsheet, call.say, managed_server(call))
    for number, part in enumerate(parts, 1):
        name = f"mahjong-log-{number}.csv" if len(parts) > 1 else "mahjong-log.csv"
        await call.reply(Screen([Text(call.say("log-exported")), Download(name, part)], owner=call.user_id))


def _screen(say: Voice, shown: list[LogEntry], undoable: list[LogEntry], page: int, pages: int) -> Screen:
    blocks: list[Block] = [Text.of(f"### {say('log-title')}", None if shown else say("log-empty"))]
    for entry in shown:
        deed = _deed(say, entry, escape, timestamp, "<#{}>")
        heading = small(f"{timestamp(entry.at)} · {in_text(_name(say, entry.manager))}")
        blocks.append(Text.of(heading, deed, reason_line(say, entry.reason)))
    if undoable:
        choices = [Choice(_deed(say, one, str, str, ""), str(one.id), note=one.reason) for one in undoable]
        blocks.append(Menu(say("log-undo"), custom_id("admin-undo-ask"), choices))
    arrows = [
        Button(arrow(say, "back"), custom_id("admin-log", page - 1), live=page > 1),
        Button(arrow(say, "on"), custom_id("admin-log", page + 1), live=page < pages),
    ]
    export = Button(say("button-log-export"), custom_id("admin-log-export"), live=bool(shown))
    return Screen([*blocks, Row([*(arrows if pages > 1 else []), export, back_to_overview(say)])])


def _deed(
    say: Voice, entry: LogEntry, text: Callable[[str], str], time: Callable[[float], str], channel: str
) -> str:
    """`text`, `time` and `channel` say how each is written: a message has markup, and a cell has none."""
    details, key = entry.details, f"log-{entry.deed}"
    if details.until:
        key += "-until"
    elif entry.deed is Deed.VOID and entry.person:
        key += "-person"
    setting = say(f"log-setting-{details.setting}") if details.setting else ""
    return say(
        key,
        name=text(_name(say, entry.person)) if entry.person else "",
        codes=say.listing([*map(text, details.codes), *["…"] * (details.count > len(details.codes))]),
        count=details.count,
        until=time(details.until) if details.until else "",
        channel=channel.format(details.channel),
        setting=say("labelled", label=setting, text=text(_value(say, details))) if details.value else setting,
    )


def _value(say: Voice, details: Details) -> str:
    if details.setting == "rules":
        return say(f"game-{details.value}")
    if details.setting == "pace":
        return pace_name(say, details.value)
    return language_names().get(details.value, details.value)


def _name(say: Voice, person: Named) -> str:
    return person.name if person.id else say("erased-player")


def _spreadsheet(connection: Connection, say: Voice, guild_id: int) -> list[bytes]:
    zone = time_zone(connection, guild_id)

    def time(moment: float) -> str:
        return f"{datetime.fromtimestamp(moment, zone):%Y-%m-%d %H:%M:%S}"

    def cells(person: Named | None) -> tuple[str, str]:
        return (as_text(_name(say, person)), f"#{person.id}" if person.id else "") if person else ("", "")

    rows = (
        (
            time(entry.at),
            *cells(entry.manager),
            as_text(_deed(say, entry, str, time, "#{}")),
            *cells(entry.person),
            as_text(entry.reason),
        )
        for entry in reversed(entries(connection, guild_id))
    )
    return csv_files([say(f"csv-{column}") for column in _COLUMNS], rows)
