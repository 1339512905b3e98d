"""One person, one screen: barring somebody, taking their seats, and hiding them from the boards."""

from sqlite3 import Connection

from bot.delivery.members import FOR_A_MATCH
from bot.delivery.roll_call import expel_everywhere
from bot.features.admin import people_screens as screens
from bot.features.admin.deeds import Act, act, concerning, reason_field
from bot.interactions.call import Call, name_of
from bot.interactions.managers import managed_server
from bot.interactions.router import button, whole_number
from bot.refusal import Refusal
from bot.store.rulings import Expel
from bot.tables.table import Stage, Table
from bot.ui.blocks import MOST_CHOICES, Choice, custom_id
from bot.ui.confirmation import before_form
from bot.ui.forms import Form, Radios, TextInput
from bot.ui.names import in_text
from bot.ui.terms import title
from data.daily.boards import leave_boards
from data.gathering import name_in_server
from data.matches.members import latest_players
from data.moderation import bars
from data.moderation.log import Deed, Details, Named
from data.standings import hiding
from data.standings.pairs import compare
from engine.model.clock import DAY

BAR_DAYS = (1, 7, 30, 90, 0)
"""0 is for good."""
ALL_LOBBIES = 0
"""In place of a table's id."""


@button("admin-order")
async def show_overview(call: Call) -> None:
    guild_id = managed_server(call)

    def look_up(connection: Connection) -> screens.KnownPeople:
        return screens.KnownPeople(
            bars.barred_people(connection, guild_id, call.now),
            hiding.hidden_people(connection, guild_id),
            latest_players(connection, guild_id, MOST_CHOICES),
        )

    people = await call.app.database.query(look_up)
    await call.update(screens.overview(call.say, people, await call.load_server()))


@button("admin-person-pick")
async def pick_person(call: Call, menu: int) -> None:
    await (show_person(call, whole_number(call.value)) if call.values else show_overview(call))


@button("admin-person")
async def show_person(call: Call, user_id: int) -> None:
    await _show(call, await named(call, user_id))


@button("admin-reason")
async def ask_for_reason(call: Call, deed: str, user_id: int) -> None:
    managed_server(call)
    if deed not in (Deed.BAR, Deed.UNBAR, Deed.HIDE, Deed.SHOW):
        raise Refusal("unknown-button")
    say, lengths = call.say, []
    if deed == Deed.BAR:
        choices = [
            Choice(say("bar-days", days=days) if days else say("bar-for-good"), str(days), days == 7)
            for days in BAR_DAYS
        ]
        lengths = [Radios("days", say("field-bar-length"), choices, say("field-bar-note"))]
    fields: list[Radios | TextInput] = [*lengths, reason_field(say, "field-reason-person")]
    await call.ask(Form(say(f"form-{deed}"), custom_id(f"admin-{deed}", user_id), fields))


@button("admin-bar")
async def bar(call: Call, user_id: int) -> None:
    person, days = await named(call, user_id), whole_number(call.fields.one("days"))
    if days not in BAR_DAYS:
        raise Refusal("form-outdated")
    until = call.now + days * DAY if days else None

    def work(one: Act) -> None:
        bars.set_bar(one.connection, one.guild_id, user_id, person.name, bars.Bar(until, one.reason))
        leave_boards(one.connection, one.guild_id, user_id)
        expel_everywhere(one.outbox, one.guild_id, Expel(user_id))
        one.log(Deed.BAR, Details(until=until), person)
        one.write_to(user_id, "told-barred-until" if until else "told-barred", until=until)

    await act(call, work)
    await _show(call, person)


@button("admin-unbar")
async def lift_bar(call: Call, user_id: int) -> None:
    person = await named(call, user_id)

    def work(one: Act) -> None:
        if bars.bar_on(one.connection, one.guild_id, user_id, call.now):
            bars.lift_bar(one.connection, one.guild_id, user_id)
            one.log(Deed.UNBAR, person=person)
            one.write_to(user_id, "told-unbarred")

    await act(call, work)
    await _show(call, person)


@button("admin-hide")
async def hide(call: Call, user_id: int) -> None:
    person = await named(call, user_id)

    def work(one: Act) -> None:
        hiding.hide(one.connection, one.guild_id, user_id, person.name, one.reason)
        one.log(Deed.HIDE, person=person)
        one.write_to(user_id, "told-hidden")

    await act(call, work)
    await _show(call, person)


@button("admin-show")
async def show_on_boards(call: Call, user_id: int) -> None:
    person = await named(call, user_id)

    def work(one: Act) -> None:
        if hiding.why_hidden(one.connection, one.guild_id, user_id) is not None:
            hiding.show(one.connection, one.guild_id, user_id)
            one.log(Deed.SHOW, person=person)
            one.write_to(user_id, "told-shown")

    await act(call, work)
    await _show(call, person)


@button("admin-unseat-ask")
async def ask_to_unseat(call: Call, user_id: int) -> None:
    managed_server(call)
    say, table_id, person = call.say, whole_number(call.value), await named(call, user_id)
    titles = {table.id: title(say, table) for table in await _tables_of(call, user_id)}
    titles[ALL_LOBBIES] = say("unseat-all-lobbies")
    if table_id not in titles:
        raise Refusal("table-closed")
    picked = f"**{in_text(person.name)}** · {titles[table_id]}"
    identity = custom_id("admin-unseat-why", user_id, table_id)
    await call.update(before_form(say, picked, say("form-unseat"), identity, custom_id("never-mind")))


@button("admin-unseat-why")
async def ask_why_unseat(call: Call, user_id: int, table_id: int) -> None:
    managed_server(call)
    identity = custom_id("admin-unseat", user_id, table_id)
    await call.ask(Form(call.say("form-unseat"), identity, [reason_field(call.say, "field-reason-seat")]))


@button("admin-unseat")
async def unseat(call: Call, user_id: int, table_id: int) -> None:
    person = await named(call, user_id)
    tables = [
        table
        for table in await _tables_of(call, user_id)
        if table.id == table_id or (table_id == ALL_LOBBIES and table.stage is Stage.LOBBY)
    ]
    if not tables:
        raise Refusal("seat-changed")

    def work(one: Act) -> None:
        for table in tables:
            one.outbox.tell(table.id, Expel(user_id, even_in_play=table_id != ALL_LOBBIES, may_return=False))
        codes = [table.code for table in tables]
        one.log(Deed.UNSEAT, concerning(codes), person)
        one.write_to(user_id, "told-unseated", channel=tables[0].place, codes=", ".join(codes))

    await act(call, work)
    await _show(call, person)


@button("admin-compare")
async def compare_with(call: Call, user_id: int) -> None:
    one = await named(call, user_id)
    if not call.values or (other_id := whole_number(call.value)) == user_id:
        await _show(call, one)
        return
    other = await named(call, other_id)
    pair = await call.app.database.query(compare, call.guild_id, user_id, other_id)
    await call.update(screens.comparison(call.say, one, other, pair))


async def named(call: Call, user_id: int) -> Named:
    """Only for a manager. Somebody who has left, and never finished a match, goes by their id."""
    guild_id, app = managed_server(call), call.app
    if not user_id:
        raise Refusal("unknown-button")
    if name := await app.database.read(name_in_server, guild_id, user_id):
        return Named(user_id, name)
    await app.members.access(guild_id, 0, user_id, FOR_A_MATCH)
    member = app.members.last_seen(guild_id, user_id)
    return Named(user_id, name_of(member) if member else str(user_id))


async def _tables_of(call: Call, user_id: int) -> list[Table]:
    return [one.table for one in await call.app.tables.tables_of(user_id) if one.table.guild == call.guild_id]


async def _show(call: Call, person: Named) -> None:
    assert person.id
    read, guild_id = call.app.database.read, call.guild_id
    barred = await read(bars.bar_on, guild_id, person.id, call.now)
    hidden = await read(hiding.why_hidden, guild_id, person.id)
    await call.update(screens.person(call.say, person, barred, hidden, await _tables_of(call, person.id)))
