"""Talking, nudging, choosing one's pings, taking a holiday, and calling the last hand."""

from msgspec.structs import replace

from bot.features.play.screens.company_screens import alerts_screen, holiday_screen, talk_controls
from bot.features.play.screens.status import whereabouts
from bot.interactions.call import Call
from bot.interactions.finding import seat_at
from bot.interactions.preferences import save_person
from bot.interactions.router import button, whole_number
from bot.tables.news import talk
from bot.tables.news.stored import Alert
from bot.tables.playing import endless
from bot.tables.timing import holidays, hurrying
from bot.ui.blocks import Screen, custom_id, saying
from bot.ui.confirmation import confirmation
from bot.ui.voice import small


@button("talk-open")
async def open_talk(call: Call, table_id: int) -> None:
    snapshot = await call.app.tables.look(table_id)
    seat_at(snapshot, call)
    await call.reply(Screen(talk_controls(call.say, snapshot.table)))


@button("talk")
async def speak(call: Call, table_id: int) -> None:
    await call.app.tables.change(table_id, lambda draft: talk.speak(draft, call.user_id, call.value))
    tapped = call.interaction.message
    assert tapped
    # A board or a panel shows the remark by itself. Only a private menu would seem to have done nothing.
    if call.is_on_ephemeral and not (await call.app.delivery.messages(table_id)).slot_of(tapped.id):
        await call.update(saying(call.say("talk-said", phrase=call.say(f"phrase-{call.value}"))))


@button("nudge")
async def nudge(call: Call, table_id: int) -> None:
    number = await call.app.tables.change(table_id, lambda draft: hurrying.hurry(draft, call.user_id))
    names = call.say.names((await call.app.tables.look(table_id)).table)
    await call.update(saying(call.say("nudge-done", name=names[number])))


@button("pings")
async def alerts(call: Call) -> None:
    await call.update(alerts_screen(call.say, call.visitor))


@button("pings-set")
async def set_alerts(call: Call) -> None:
    silenced = tuple(alert.value for alert in Alert if alert not in call.values)
    await save_person(call, lambda person: replace(person, silenced=silenced))
    await alerts(call)


@button("holiday")
async def holiday(call: Call) -> None:
    await call.update(holiday_screen(call.say, call.visitor, call.now))


@button("holiday-take")
async def take_holiday(call: Call) -> None:
    days = whole_number(call.value)
    await save_person(call, lambda person: holidays.take(person, call.now, days))
    await holiday(call)


@button("holiday-end")
async def end_holiday(call: Call) -> None:
    await save_person(call, lambda person: holidays.come_back(person, call.now))
    await holiday(call)


@button("last-hand-ask")
async def ask_last_hand(call: Call, table_id: int) -> None:
    snapshot, say = await call.app.tables.look(table_id), call.say
    seat_at(snapshot, call)
    identity, where = custom_id("last-hand", table_id), small(whereabouts(say, snapshot.table))
    await call.update(
        confirmation(say, say("last-hand-question"), say("button-last-hand"), identity, [where])
    )


@button("last-hand")
async def last_hand(call: Call, table_id: int) -> None:
    number = await call.app.tables.change(table_id, lambda draft: endless.call_last_hand(draft, call.visitor))
    await call.update(saying(call.say("last-hand-line", hand=number)))
