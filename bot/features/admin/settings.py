"""`/mahjong admin settings` and `house_rules`: how a server's tables open."""

from collections.abc import Callable, Mapping
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from discord.app_commands import Range
from msgspec.structs import replace

from bot.features.admin import screens
from bot.features.admin.people import show_overview
from bot.features.admin.people_screens import RATED_SEATS
from bot.features.admin.screens import RuleSet, rule_sets
from bot.interactions.call import Call
from bot.interactions.managers import ADMIN, change_server, log_setting, managed_server
from bot.interactions.options import GAME_CHOICES, read_house_rules
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.interactions.zone_option import picked_zone, suggest_zones, zone_or_ask
from bot.refusal import Refusal
from bot.ui import rule_forms
from bot.ui.blocks import Screen
from bot.ui.names import clean
from bot.words import LANGUAGES
from data.matches.periods import time_zone as zone_of
from data.preferences import Preset, Server, load_server
from data.standings.totals import set_time_zone
from engine.game import Game
from engine.games import DEFAULT_GAME, GAMES
from engine.model.clock import PACES

MOST_SETS = 20
LONGEST_SET_NAME = 40

_DEFAULTS = {"rules": tuple(GAMES), "pace": tuple(PACES), "language": (screens.BY_DISCORD, *LANGUAGES)}


@command("settings", parent=ADMIN, suggest={"time_zone": suggest_zones})
async def settings(call: Call, time_zone: Range[str, 1, 100] | None = None) -> None:
    managed_server(call)
    if time_zone:
        if (zone := await zone_or_ask(call, time_zone, "admin-zone")) is None:
            return
        await call.app.database.write(_set_zone, call, zone)
    await call.reply(await _server_menu(call))


@button("admin-zone")
async def pick_zone(call: Call, menu: int) -> None:
    managed_server(call)
    await call.app.database.write(_set_zone, call, await picked_zone(call))
    await back_to_settings(call)


def _set_zone(connection: Connection, call: Call, zone: str) -> None:
    set_time_zone(connection, call.guild_id, ZoneInfo(zone))
    log_setting(connection, call, "zone", zone)


@button("admin-rated-seats")
async def choose_rated_seats(call: Call) -> None:
    if (seats := whole_number(call.value)) not in RATED_SEATS:
        raise Refusal("unknown-button")
    await change_server(call, lambda server: replace(server, fewest_rated_seats=seats))
    await show_overview(call)


@button("admin-settings")
async def back_to_settings(call: Call) -> None:
    await call.update(await _server_menu(call))


@button("admin-default")
async def choose_default(call: Call, name: str) -> None:
    def choose(server: Server) -> Server:
        if call.value not in _DEFAULTS.get(name, ()):
            raise Refusal("unknown-button")
        return replace(server, **{name: None if call.value == screens.BY_DISCORD else call.value})

    await change_server(call, choose)
    await back_to_settings(call)


@button("admin-channels")
async def choose_channels(call: Call) -> None:
    await change_server(call, lambda server: replace(server, channels=tuple(map(whole_number, call.values))))
    await back_to_settings(call)


async def suggest_sets(call: Call, typed: str) -> list[tuple[str, str]]:
    return [(name, name) for name in (await _load(call)).presets if typed.casefold() in name.casefold()]


@command("house_rules", parent=ADMIN, choices={"game": GAME_CHOICES}, suggest={"name": suggest_sets})
async def house_rules(
    call: Call,
    name: Range[str, 1, LONGEST_SET_NAME] | None = None,
    game: str | None = None,
    rules: Range[str, 1, 400] | None = None,
) -> None:
    title = clean(name or "")

    def meant(server: Server) -> RuleSet:
        """A name that is new starts from the server's default rules."""
        if name and not title:
            raise Refusal("set-name-empty")
        sets = rule_sets(server)
        default = sets[game or server.rules or DEFAULT_GAME]
        asked = RuleSet(default.rules, default.options, title)
        found = sets.get(asked.key, asked)
        if game not in (None, found.rules):
            raise Refusal("preset-of-other-game", name=title)
        if asked.key not in sets and len(server.presets) >= MOST_SETS:
            raise Refusal("too-many-sets", limit=MOST_SETS)
        return found

    def save(server: Server) -> Server:
        found = meant(server)
        return _with_rules(server, found, read_house_rules(found.rules, rules or "", found.options))

    server = await change_server(call, save)
    await call.reply(screens.rules_menu(call.say, server, meant(server)))


@button("admin-rules")
async def default_rules(call: Call) -> None:
    server = await _load(call)
    await call.update(screens.rules_menu(call.say, server, _find(server, server.rules or DEFAULT_GAME)))


@button("admin-set")
async def choose_set(call: Call) -> None:
    server = await _load(call)
    await call.update(screens.rules_menu(call.say, server, _find(server, call.value)))


@button("admin-form")
async def open_form(call: Call, key: str, page: int) -> None:
    found = _find(await _load(call), key)
    await call.ask(
        rule_forms.rules_form(call.say, GAMES[found.rules], found.options, page, "admin-form-set", key)
    )


@button("admin-form-set")
async def submit_form(call: Call, key: str, shown: int) -> None:
    await _set_rules(call, key, lambda game: rule_forms.submitted_rules(game, shown, call.fields))


@button("admin-start")
async def start_from(call: Call, key: str) -> None:
    await _set_rules(call, key, lambda game: rule_forms.start_values(game, call.value))


@button("admin-topic")
async def choose_topic(call: Call, key: str) -> None:
    server = await _load(call)
    await call.update(screens.rules_menu(call.say, server, _find(server, key), call.value))


@button("admin-rule")
async def choose_rule(call: Call, key: str, name: str) -> None:
    await _set_rules(call, key, lambda game: rule_forms.picked_rule(game, name, call.values), name)


async def _set_rules(
    call: Call, key: str, values: Callable[[Game], Mapping[str, object]], topic: str = ""
) -> None:
    def choose(server: Server) -> Server:
        found = _find(server, key)
        return _with_rules(server, found, values(GAMES[found.rules]))

    server = await change_server(call, choose)
    await call.update(screens.rules_menu(call.say, server, _find(server, key), topic))


@button("admin-delete-ask")
async def ask_to_delete(call: Call, key: str) -> None:
    await call.update(screens.deleting(call.say, _find(await _load(call), key)))


@button("admin-delete")
async def delete_set(call: Call, key: str) -> None:
    def without(server: Server) -> Server:
        doomed = _find(server, key).name
        return replace(server, presets={name: one for name, one in server.presets.items() if name != doomed})

    await change_server(call, without)
    await default_rules(call)


def _find(server: Server, key: str) -> RuleSet:
    if found := rule_sets(server).get(key):
        return found
    raise Refusal("no-such-set")


def _with_rules(server: Server, changed: RuleSet, values: Mapping[str, object]) -> Server:
    game = GAMES[changed.rules]
    options = game.write_options(game.read_options({**changed.options, **values}))
    if changed.name:
        return replace(server, presets=server.presets | {changed.name: Preset(changed.rules, options)})
    return replace(server, options=server.options | {changed.rules: options})


async def _load(call: Call) -> Server:
    return await call.app.database.read(load_server, managed_server(call))


async def _server_menu(call: Call) -> Screen:
    server, guild = await _load(call), call.interaction.guild
    zone = await call.app.database.read(zone_of, call.guild_id)
    # A server that Discord has not sent yet shows no channel at all.
    channels = [one for one in server.channels if not (guild and guild.channels) or guild.get_channel(one)]
    return screens.server_menu(call.say, server, zone.key, channels, call.now)
