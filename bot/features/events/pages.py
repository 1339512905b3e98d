"""All that a card has no room for, a page at a time, and a server's past events."""

from collections.abc import Callable
from functools import partial

from bot.events.event import Event
from bot.events.standings import standings
from bot.features.events.access import look
from bot.features.events.card import card
from bot.features.events.spreadsheet import spreadsheet
from bot.features.events.wording import Wording
from bot.interactions.call import Call
from bot.interactions.router import button, whole_number
from bot.markup import timestamp
from bot.refusal import Refusal
from bot.ui.arrows import arrow
from bot.ui.blocks import Block, Button, Choice, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.names import escape
from bot.ui.voice import Voice, small
from data.events import past_events

LINES = {"standings": 16, "matches": 8, "acts": 8}
_PAST = 10


@button("event-details")
async def details(call: Call, event_id: int) -> None:
    await call.reply(page_of(call.say, await look(call, event_id), call.user_id, "standings", 0))


@button("event-page")
async def turn(call: Call, event_id: int, tab: str, page: int, source: str) -> None:
    """`source` only keeps two buttons that lead to one page from having the same id."""
    if tab not in LINES:
        raise Refusal("unknown-button")
    await call.update(page_of(call.say, await look(call, event_id), call.user_id, tab, page))


@button("event-csv")
async def download(call: Call, event_id: int) -> None:
    event = await look(call, event_id)
    await call.reply(Screen([Text(escape(event.terms.name)), spreadsheet(call.say, event)]))


def page_of(say: Voice, event: Event, user_id: int, tab: str, page: int) -> Screen:
    words, size = Wording(say, event), LINES[tab]
    lines = _lines(words, tab)
    last = max(0, (len(lines) - 1) // size)
    page = min(page, last)
    key = event.key_of(user_id)
    own = [words.standing(line) for line in standings(event) if line.entrant == key and line.places]
    own += [words.match(match) for match in event.open_matches if key in match.entrants]
    link = partial(custom_id, "event-page", event.id)
    tabs = [
        Button(say(f"event-page-{one}"), link(one, 0, "tab"), Colour.BLUE if one == tab else Colour.GREY)
        for one in LINES
    ]
    steps = _steps(say, page, page < last, lambda to: link(tab, to, "step"))
    return Screen(
        [
            Text.of(
                words.title,
                *(small(say("event-yours", text=line)) for line in own),
                words.place_in_queue(key),
            ),
            Text.of(*lines[page * size :][:size] or [say("event-nothing-yet")]),
            Row(tabs),
            Row([*steps, Button("CSV", custom_id("event-csv", event.id))]),
        ]
    )


def _lines(words: Wording, tab: str) -> list[str]:
    event = words.event
    if tab == "acts":
        return [words.act(act) for act in reversed(event.acts)]
    if tab == "standings":
        return [words.standing(line, in_full=True) for line in standings(event)]
    held = event.planned[0].tables if event.planned and not event.open_matches else []
    over = [match for match in reversed(event.matches) if match.is_over]
    return [*map(words.names, held), *map(words.match, event.open_matches + over)]


def _steps(say: Voice, page: int, has_more: bool, link: Callable[[int], str]) -> list[Button]:
    if not page and not has_more:
        return []
    return [
        Button(arrow(say, "back"), link(max(page - 1, 0)), live=page > 0),
        Button(arrow(say, "on"), link(page + 1), live=has_more),
    ]


@button("event-card")
async def own_card(call: Call, event_id: int) -> None:
    """The card in the reader's own language."""
    await call.update(card(call.say, await look(call, event_id)))


@button("event-show")
async def show(call: Call) -> None:
    await call.update(card(call.say, await look(call, whole_number(call.value))))


@button("event-past")
async def past(call: Call, page: int) -> None:
    say = call.say
    found = await call.app.database.query(past_events, call.guild_id, _PAST + 1, min(page, 10**6) * _PAST)
    lines = [f"{timestamp(one.ended_at, 'd')} {escape(one.name)}" for one in found[:_PAST]]
    blocks: list[Block] = [Text.of(f"### {say('button-event-past')}", *lines or [say("event-nothing-yet")])]
    if found:
        choices = [Choice(one.name, str(one.id)) for one in found[:_PAST]]
        blocks.append(Menu(say("event-pick-past"), custom_id("event-show"), choices))
    if steps := _steps(say, page, len(found) > _PAST, partial(custom_id, "event-past")):
        blocks.append(Row(steps))
    await call.update(Screen(blocks))
