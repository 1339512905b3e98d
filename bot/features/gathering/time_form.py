"""Setting a table for later: a form with menus for the day and hour, or a line to type them in."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.features.lobby.card import appointment_lines
from bot.interactions.call import Call
from bot.interactions.router import button
from bot.interactions.times import read_time
from bot.tables import lobby
from bot.tables.gathering import appointments
from bot.tables.gathering.stored import Appointment
from bot.ui.blocks import Button, Choice, Colour, Row, Screen, Text, custom_id
from bot.ui.forms import Form, Radios, Select, TextInput
from bot.ui.local_time import local_day, zone_name
from bot.ui.voice import Voice, small

DAYS_OFFERED = 14
USUAL_HOUR = 20
_MINUTES = (0, 15, 30, 45)


@button("time")
async def ask_time(call: Call, table_id: int) -> None:
    table = await call.app.tables.change(table_id, lambda draft: lobby.hosted(draft, call.user_id))
    appointment = table.gathering.appointment if table.gathering.is_for_later else None
    await call.ask(_form(call.say, table_id, appointment, await call.load_zone(), call.now))


@button("time-set")
async def set_time(call: Call, table_id: int) -> None:
    fields, zone, appointment = call.fields, await call.load_zone(), None
    if fields.one("repeat") != "now":
        picked = f"{fields.one('day')} {fields.one('hour')}:{fields.one('minute')}"
        at = read_time(fields.text("typed") or picked, call.now, zone)
        appointment = Appointment(at, zone.key, weekly=fields.one("repeat") == "weekly")
    await call.app.tables.change(
        table_id, lambda draft: appointments.set_time(draft, call.user_id, appointment)
    )
    if appointment is None:
        await call.tell("time-cleared")
        return
    say, table = call.say, (await call.app.tables.look(table_id)).table
    read_in = small(say("time-read-in", zone=f"`{zone_name(zone.key)}`"))
    buttons = [
        Button(say("button-call-players"), custom_id("call-players", table_id), Colour.BLUE),
        Button(say("button-invite-pick"), custom_id("invite-pick", table_id)),
    ]
    await call.reply(Screen([Text.of(*appointment_lines(say, table), read_in), Row(buttons)]))


def _form(say: Voice, table_id: int, appointment: Appointment | None, zone: ZoneInfo, now: float) -> Form:
    here = datetime.fromtimestamp(now, zone)
    shown = datetime.combine(here.date() + timedelta(days=here.hour >= USUAL_HOUR), time(USUAL_HOUR))
    if appointment:
        shown = datetime.fromtimestamp(appointment.at, zone)
    days = sorted({shown.date(), *(here.date() + timedelta(days=ahead) for ahead in range(DAYS_OFFERED))})
    repeat = "weekly" if appointment and appointment.weekly else "once"
    repeats = ("once", "weekly", "now") if appointment else ("once", "weekly")
    return Form(
        say("time-title"),
        custom_id("time-set", table_id),
        [
            Select(
                "day",
                say("time-day"),
                [Choice(local_day(say, day), str(day), day == shown.date()) for day in days],
            ),
            Select(
                "hour",
                say("time-hour"),
                [Choice(f"{hour:02}:00", f"{hour:02}", hour == shown.hour) for hour in range(24)],
                note=say("time-zone-note", zone=zone_name(zone.key), time=f"{here:%H:%M}"),
            ),
            Select(
                "minute",
                say("time-minute"),
                [
                    Choice(f":{minute:02}", f"{minute:02}", minute == shown.minute)
                    for minute in sorted({*_MINUTES, shown.minute})
                ],
            ),
            TextInput("typed", say("time-typed"), placeholder=say("time-examples"), required=False),
            Radios(
                "repeat",
                say("time-repeat"),
                [Choice(say(f"time-{one}"), one, one == repeat) for one in repeats],
            ),
        ],
    )
