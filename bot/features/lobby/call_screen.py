"""The call for players (三缺一), as the table now stands."""

from bot.markup import timestamp
from bot.tables.table import Stage, Table
from bot.ui.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.ui.subscribing import subscribe_button
from bot.ui.terms import title
from bot.ui.voice import Voice, small


def wants_players(table: Table) -> bool:
    return table.stage is Stage.LOBBY and len(table.people) < table.size and not table.invite_only


def call_screen(say: Voice, table: Table) -> Screen:
    if not wants_players(table):
        another = Button(say("button-play-now"), custom_id("play-now", table.rules))
        over = small(say("call-over", title=title(say, table)))
        return Screen([Text(over), Row([another, subscribe_button(say, table)])])
    names, appointment, call = say.names(table), table.gathering.appointment, table.gathering.call
    words = say(
        "call-for-later" if table.gathering.is_for_later else "call-for-now",
        short=say(f"call-short-{len(table.people)}-{table.size - len(table.people)}"),
        game=say(f"game-{table.rules}"),
        speed=say("ping-days" if table.timing.over_days else "ping-live"),
        code=table.code,
        names=say.listing(names[number] for number, _, _ in table.people),
        when=timestamp(appointment.at, "F") if appointment else "",
    )
    mentions = " ".join([*(f"<@&{role}>" for role in call.roles), *(f"<@{one}>" for one in call.readers)])
    join = Button(say("button-join"), custom_id("join", table.id), Colour.BLUE)
    return Screen(
        [Text.of(words, mentions), Row([join, subscribe_button(say, table)])],
        pings=call.readers,
        role_pings=call.roles,
    )
