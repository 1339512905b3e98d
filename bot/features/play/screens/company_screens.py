"""Controls for table talk, nudges, pings and holidays."""

from bot.features.play.screens.status import clock_time
from bot.tables.news.stored import Alert
from bot.tables.news.talk import PHRASES, SECONDS_APART
from bot.tables.table import Table, Visitor
from bot.tables.timing import holidays
from bot.ui.blocks import Block, Button, Choice, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.voice import Voice, small


def talk_menu(say: Voice, table: Table) -> list[Menu]:
    """None where nobody else would hear."""
    choices = [Choice(say(f"phrase-{phrase}"), phrase) for phrase in PHRASES]
    menu = Menu(say("talk-open", seconds=SECONDS_APART), custom_id("talk", table.id), choices)
    return [menu] if len(table.people) > 1 else []


def talk_button(say: Voice, table: Table) -> list[Button]:
    label = say("button-talk-aloud" if say.read_aloud else "button-talk")
    return [Button(label, custom_id("talk-open", table.id))] if len(table.people) > 1 else []


def talk_controls(say: Voice, table: Table) -> list[Block]:
    return [*talk_menu(say, table), Row([*nudge_button(say, table), alerts_button(say)])]


def nudge_button(say: Voice, table: Table) -> list[Button]:
    """It looks the same whatever is awaited."""
    return [Button(say("button-nudge"), custom_id("nudge", table.id))] if len(table.people) > 1 else []


def alerts_button(say: Voice) -> Button:
    return Button(say("button-pings"), custom_id("pings"))


def holiday_button(say: Voice) -> Button:
    return Button(say("button-holiday"), custom_id("holiday"))


def quiet_button(say: Voice, colour: Colour = Colour.GREY) -> Button:
    return Button(say("button-quiet"), custom_id("quiet-form"), colour)


def alerts_screen(say: Voice, visitor: Visitor) -> Screen:
    choices = [Choice(say(f"alert-{one}"), one, one not in visitor.person.silenced) for one in Alert]
    states = [say("alert-on" if one.chosen else "alert-off", alert=one.label) for one in choices]
    return Screen(
        [
            Text.of(f"### {say('button-pings')}", *states, small(say("alerts-about"))),
            Menu(say("alerts-none"), custom_id("pings-set"), choices, many=True),
        ],
        owner=visitor.id,
    )


def holiday_screen(say: Voice, visitor: Visitor, now: float) -> Screen:
    left, until = holidays.days_left(visitor.person, now), holidays.holiday_end(visitor.person, now)
    about = say("holiday-about"), small(say("holiday-left", left=left, limit=holidays.DAYS_A_YEAR))
    blocks: list[Block] = [Text.of(f"### {say('button-holiday')}", *about)]
    if until:
        blocks.append(Text(say("holiday-on", when=clock_time(until, is_today=False))))
        blocks.append(Row([Button(say("button-holiday-end"), custom_id("holiday-end"), Colour.GREEN)]))
    elif left > 0:
        choices = [Choice(say("holiday-days", days=days), str(days)) for days in range(1, left + 1)]
        blocks.append(Menu(say("holiday-take"), custom_id("holiday-take"), choices))
    return Screen(blocks, owner=visitor.id)
