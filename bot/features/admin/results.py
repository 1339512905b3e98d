"""`/mahjong admin season`, `close`, `void` and `export`: a manager's say over tables and results."""

from sqlite3 import Connection

from discord.app_commands import Range

from bot.features.admin import screens
from bot.features.history.screens import scores_in_brief
from bot.features.standings.champions import champions
from bot.interactions.call import Call
from bot.interactions.finding import pick, table_choices
from bot.interactions.managers import ADMIN, managed_server
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.tables.lifecycle import close
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Stage, Table
from bot.ui.blocks import MOST_CHOICES, Download, Screen, Text, saying
from bot.ui.voice import Voice
from bot.words import language_of
from data.matches import spreadsheet
from data.matches.history import Entry, entry_of, find_matches
from data.matches.periods import current_season, start_season
from data.matches.storage import load_match
from data.standings.voiding import settle_ratings, void_match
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
    if not await call.app.database.write(start_season, managed_server(call), number, call.now):
        raise Refusal("season-outdated")
    await call.update(saying(call.say("admin-season-begun", number=number, old=number - 1)))
    locale = call.interaction.guild_locale
    language = (await call.load_server()).language or language_of(locale.value if locale else "")
    say = Voice.for_everybody(language, {})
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

    await call.update(
        saying(call.say("admin-closed", code=await call.app.tables.change(table_id, by_manager)))
    )


def _check_closable(table: Table, guild_id: int) -> None:
    if table.guild != guild_id:
        raise Refusal("no-such-table")
    if table.stage is Stage.CLOSED:
        raise Refusal("table-closed")


async def suggest_matches(call: Call, typed: str) -> list[tuple[str, str]]:
    found = await call.app.database.query(find_matches, managed_server(call), typed, MOST_CHOICES)
    return [(f"{match.code} · {scores_in_brief(call.say, match)}", str(match.id)) for match in found]


@command("void", parent=ADMIN, suggest={"match": suggest_matches})
async def void_command(call: Call, match: Range[str, 1, 100] | None = None) -> None:
    code = (match or "").partition(" · ")[0]  # Discord at times sends a suggestion's label.
    found = await call.app.database.query(find_matches, managed_server(call), code, MOST_CHOICES)
    if not found:
        raise Refusal("unknown-match", text=match[:40]) if match else Refusal("nothing-to-void")
    if len(found) == 1:
        await ask_to_void(call, found[0].id)
    else:
        await call.reply(screens.voidable_matches(call.say, found))


@button("admin-void-pick")
async def pick_to_void(call: Call) -> None:
    managed_server(call)
    await ask_to_void(call, whole_number(call.value))


@button("admin-void-ask")
async def ask_to_void(call: Call, match_id: int) -> None:
    entry = await call.app.database.query(_voidable, managed_server(call), match_id)
    await call.update(screens.voiding(call.say, entry))


@button("admin-void")
async def void(call: Call, match_id: int) -> None:
    def checked(connection: Connection, guild_id: int) -> str:
        code = _voidable(connection, guild_id, match_id).match.code
        void_match(connection, guild_id, match_id)
        return code

    code = await call.app.database.write(checked, managed_server(call))
    call.app.runtime.spawn(settle_ratings(call.app.database))
    await call.update(saying(call.say("admin-voided", code=code)))


def _voidable(connection: Connection, guild_id: int, match_id: int) -> Entry:
    match = load_match(connection, match_id)
    if match is None or match.guild_id != guild_id:
        raise Refusal("no-such-match")
    if match.voided:
        raise Refusal("already-void")
    return entry_of(connection, match)


@command("export", parent=ADMIN)
async def export(call: Call, season: Range[int, 1, 100_000] | None = None) -> None:
    guild_id, say = managed_server(call), call.say
    present = await call.app.database.read(current_season, guild_id)
    if (season or 0) > present:
        raise Refusal("no-such-season", present=present)
    words = {word: say(f"csv-{word}") for word in (*spreadsheet.COLUMNS, *spreadsheet.WORDS)}
    words |= {rules: say(f"game-{rules}") for rules in GAMES}
    parts = await call.app.database.query(spreadsheet.export_csv, guild_id, words, season)
    stem = f"mahjong-season-{season}" if season else "mahjong-results"
    for number, part in enumerate(parts, 1):
        name = f"{stem}-{number}.csv" if len(parts) > 1 else f"{stem}.csv"
        text = Text(say("admin-exported", part=number, parts=len(parts)))
        await call.reply(Screen([text, Download(name, part)], owner=call.user_id))
