"""A lobby's House rules: forms for the host, the sets that they can start from, and a page for guests."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec import to_builtins
from msgspec.structs import replace

from bot.features.lobby import rules_screens as screens
from bot.features.lobby.rules_screens import FORM_TERMS, LAST_RULES
from bot.interactions.call import Call
from bot.interactions.router import button
from bot.refusal import Refusal
from bot.tables import lobby
from bot.tables.snapshot import Draft
from bot.tables.table import Stage, Table
from bot.ui import rule_forms
from bot.ui.blocks import fingerprint
from bot.ui.names import clean, escape
from data.gathering import Wishes, load_wishes, update_wishes
from data.preferences import Preset, load_server

MOST_SAVED = 10


@button("house-rules")
async def house_rules(call: Call, table_id: int) -> None:
    table = await _readable(call, table_id)
    if table.host == call.user_id and table.stage is Stage.LOBBY and not table.gathering.is_arranged:
        await _as_host(call, table_id)
    else:
        await call.reply(screens.rules_page(call.say, table))


@button("rules-form")
async def open_rules_form(call: Call, table_id: int, page: int) -> None:
    table = await _hosted(call, table_id)
    await call.ask(rule_forms.rules_form(call.say, table.game, table.options, page, "rules-set", table_id))


@button("rules-set")
async def submit_rules_form(call: Call, table_id: int, shown: int) -> None:
    await _set(call, table_id, lambda table: rule_forms.submitted_rules(table.game, shown, call.fields))


@button("terms-form")
async def open_terms_form(call: Call, table_id: int) -> None:
    await call.ask(screens.terms_form(call.say, await _hosted(call, table_id)))


@button("terms-set")
async def submit_terms_form(call: Call, table_id: int) -> None:
    def choose(draft: Draft) -> None:
        # A length that was left alone goes on following the pace.
        is_same_length = call.fields.one("hands") == str(draft.table.length)
        for name in FORM_TERMS:
            if name != "hands" or not is_same_length:
                lobby.set_term(draft, call.user_id, name, call.fields.one(name))

    await _as_host(call, table_id, choose)


@button("rules-start")
async def start_from(call: Call, table_id: int) -> None:
    await _use_set(call, table_id, call.value)


@button("rules-last")
async def use_last_rules(call: Call, table_id: int) -> None:
    await _use_set(call, table_id, LAST_RULES)


@button("rules-save")
async def ask_name(call: Call, table_id: int) -> None:
    table, wishes = await _readable(call, table_id), await call.app.database.read(load_wishes, call.user_id)
    await call.ask(screens.saving_form(call.say, table, list(wishes.saved_rules)))


@button("rules-saved")
async def save_rules(call: Call, table_id: int, may_delete: int) -> None:
    table, name = await _readable(call, table_id), clean(call.fields.text("name"))
    doomed = call.fields.many("delete") if may_delete else []

    def save(wishes: Wishes) -> Wishes:
        gone = {*doomed, fingerprint(name.casefold())}
        kept = {
            old: one for old, one in wishes.saved_rules.items() if fingerprint(old.casefold()) not in gone
        }
        if name and len(kept) >= MOST_SAVED:
            raise Refusal("too-many-saved", limit=MOST_SAVED)
        return replace(
            wishes, saved_rules=kept | ({name: Preset(table.rules, table.options)} if name else {})
        )

    if not (name or doomed):
        raise Refusal("set-name-empty")
    await call.app.database.write(update_wishes, call.user_id, save)
    await call.tell("rules-saved" if name else "rules-deleted", name=escape(name))


@button("topic")
async def topic(call: Call, table_id: int) -> None:
    await _as_host(call, table_id, topic=call.value)


@button("rule")
async def rule(call: Call, table_id: int, name: str) -> None:
    await _set(call, table_id, lambda table: rule_forms.picked_rule(table.game, name, call.values), name)


@button("term")
async def term(call: Call, table_id: int, name: str) -> None:
    await _as_host(call, table_id, lambda draft: lobby.set_term(draft, call.user_id, name, call.value), name)


async def _use_set(call: Call, table_id: int, key: str) -> None:
    table = await _hosted(call, table_id)
    if found := (await _sets(call, table)).get(key):
        values = to_builtins(table.game.read_options(found.options))
    else:
        values = rule_forms.start_values(table.game, key)
    await _set(call, table_id, lambda table: values)


async def _sets(call: Call, table: Table) -> dict[str, screens.NamedRules]:
    wishes = await call.app.database.read(load_wishes, call.user_id)
    return screens.named_rules(
        call.say, table, wishes, await call.app.database.read(load_server, table.guild)
    )


async def _set(
    call: Call, table_id: int, values: Callable[[Table], Mapping[str, object]], topic: str = ""
) -> None:
    await _as_host(
        call, table_id, lambda draft: lobby.set_options(draft, call.user_id, values(draft.table)), topic
    )


async def _as_host(
    call: Call, table_id: int, edit: Callable[[Draft], None] | None = None, topic: str = ""
) -> None:
    """Makes the change, and shows the host's menu as it then is."""
    table = await call.app.tables.change(
        table_id, lambda draft: lobby.edit_as_host(draft, call.user_id, edit)
    )
    await call.update(screens.rules_menu(call.say, table, topic, await _sets(call, table)))


async def _hosted(call: Call, table_id: int) -> Table:
    return await call.app.tables.change(table_id, partial(lobby.hosted, user_id=call.user_id))


async def _readable(call: Call, table_id: int) -> Table:
    table = (await call.app.tables.look(table_id)).table
    if table.guild != call.guild_id:
        raise Refusal("no-such-table")
    return table
