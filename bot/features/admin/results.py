"""`/mahjong admin season`, `close` and `export`: a manager's say over tables and results."""

from sqlite3 import Connection

from discord.app_commands import Range

from bot.features.admin import screens
from bot.features.standings.champions import champions
from bot.interactions.call import Call
from bot.interactions.finding import pick, table_choices
from bot.interactions.managers import ADMIN, log_entry, managed_server
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.tables.lifecycle import close
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Stage, Table
from bot.ui.blocks import Download, Screen, Text, saying
from bot.ui.voice import Voice
from data.matches import spreadsheet
from data.matches.periods import current_season, start_season
from data.moderation.log import Deed, Details, add_entry
from engine.games import GAMES


@button("never-mind")
async def never_mind(call: Call) -> None:
    await call.update(saying(call.say("nothing-changed")))


@command("season", parent=ADMIN)
async def season(call: Call) -> None:
    present = await call.app.database.read(current_season, managed_server(call))
    await call.reply(screens.new_season(call.say, present + 1))


@button("admin-season")
async def begin_season(call: Call, number: int) -> None:
    entry = log_entry(call, Deed.SEASON, Details(count=number))

    def begin(connection: Connection) -> None:
        if not start_season(connection, entry.guild_id, number, call.now):
            raise Refusal("season-outdated")
        add_entry(connection, entry)

    await call.app.database.write(begin)
    await call.update(saying(call.say("admin-season-begun", number=number, old=number - 1)))
    say = Voice.for_everybody(call.server_language(await call.load_server()), {})
    lines, _ = await call.app.database.query(champions, say, call.guild_id, "season", call.now, number - 1)
    if lines:
        await call.publish(saying(say("season-champions", old=number - 1, number=number, champions=lines)))


async def suggest_tables(call: Call, typed: str) -> list[tuple[str, str]]:
    return table_choices(call, await call.app.tables.tables_in(managed_server(call)), typed)


@command("close", parent=ADMIN, suggest={"table": suggest_tables})
async def close_command(call: Call, table: Range[str, 1, 100] | None = None) -> None:
    snapshots = await call.app.tables.tables_in(managed_server(call))
    if not snapshots:
        raise Refusal("no-open-table")
    if table or len(snapshots) == 1:
        await call.reply(screens.closing(call.say, pick(call, snapshots, table).table))
    else:
        await call.reply(screens.open_tables(call.say, [snapshot.table for snapshot in snapshots]))


@button("admin-close-ask")
async def ask_to_close(call: Call) -> None:
    guild_id = managed_server(call)
    table = (await call.app.tables.look(whole_number(call.value))).table
    _check_closable(table, guild_id)
    await call.update(screens.closing(call.say, table))


@button("admin-close")
async def close_table(call: Call, table_id: int) -> None:
    guild_id = managed_server(call)

    def by_manager(draft: Draft) -> str:
        _check_closable(draft.table, guild_id)
        close(draft, Ending.MANAGER)
        return draft.table.code

    code = await call.app.tables.change(table_id, by_manager)
    await call.app.database.write(add_entry, log_entry(call, Deed.CLOSE, Details((code,))))
    await call.update(saying(call.say("admin-closed", code=code)))


def _check_closable(table: Table, guild_id: int) -> None:
    if table.guild != guild_id:
        raise Refusal("no-such-table")
    if table.stage is Stage.CLOSED:
        raise Refusal("table-closed")


@command("export", parent=ADMIN)
async def export(call: Call, season: Range[int, 1, 100_000] | None = None) -> None:
    guild_id, say = managed_server(call), call.say
    present = await call.app.database.read(current_season, guild_id)
    if (season or 0) > present:
        raise Refusal("no-such-season", present=present)
    words = {word: say(f"csv-{word}") for word in (*spreadsheet.COLUMNS, *spreadsheet.WORDS)}
    words |= {rules: say(f"game-{rules}") for rules in GAMES}
    parts = await call.app.database.query(spreadsheet.export_csv, guild_id, words, season)
    await call.app.database.write(add_entry, log_entry(call, Deed.EXPORT))
    stem = f"mahjong-season-{season}" if season else "mahjong-results"
    for number, part in enumerate(parts, 1):
        name = f"{stem}-{number}.csv" if len(parts) > 1 else f"{stem}.csv"
        text = Text(say("admin-exported", part=number, parts=len(parts)))
        await call.reply(Screen([text, Download(name, part)], owner=call.user_id))
