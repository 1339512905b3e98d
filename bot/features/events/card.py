"""An event's card. It shows the first few of each list, and the pages behind *Details* have the rest."""

from functools import partial

from bot.events.event import Event, Phase
from bot.events.lifecycle import awaited
from bot.events.standings import standings, winners
from bot.features.events.spreadsheet import spreadsheet
from bot.features.events.wording import Wording, points
from bot.markup import relative, timestamp
from bot.ui.blocks import Block, Button, Colour, Picture, Row, Screen, Text, custom_id, fingerprint
from bot.ui.names import clean
from bot.ui.voice import Voice, small
from render.podium import Placed, Podium, draw_podium

_NAMES, _MATCHES, _STANDINGS, _ACTS = 32, 4, 8, 2


def card(say: Voice, event: Event, *, with_files: bool = True) -> Screen:
    words = Wording(say, event)
    blocks: list[Block] = [Text.of(words.title, *words.terms())]
    if with_files and not say.text_mode and winners(event):
        blocks.append(_podium(words))
    acts = [small(words.act(act)) for act in event.acts[-_ACTS:]]
    is_called_off = not event.is_open and event.phase is not Phase.FINISHED
    small_print = [] if is_called_off else [small(line) for line in words.small_print()]
    for lines in (state_lines(words), _standings(words), acts + small_print):
        if any(lines):
            blocks.append(Text.of(*lines))
    if with_files and event.phase is Phase.FINISHED:
        blocks.append(spreadsheet(say, event))
    return Screen([*blocks, *_buttons(say, event)])


def state_lines(words: Wording) -> list[str]:
    say, event = words.say, words.event
    if event.phase is Phase.SIGN_UP:
        when = say("event-starts-by-hand")
        if event.starts_at:
            key = "event-starts-weekly" if event.terms.weekly else "event-starts"
            when = say(key, time=timestamp(event.starts_at, "F"), when=relative(event.starts_at))
        count = say("event-signed-up", count=len(event.playing), most=event.capacity)
        return [when, count, words.names(event.playing, _NAMES)]
    if event.phase is Phase.CHECK_IN:
        missing = say("event-awaited", names=words.names(awaited(event), _NAMES))
        return [say("event-check-in", when=relative(event.check_in_until)), missing]
    if event.phase is not Phase.PLAYING:
        champions = [line.entrant for line in winners(event) if line.place == 1]
        return [say(f"event-{event.phase}", names=words.names(champions))]
    return _club_night(words) if event.is_club_night else _round(words)


def _club_night(words: Wording) -> list[str]:
    say, event = words.say, words.event
    lines = _tables(words)
    if event.is_ending:
        return [say("event-last-hands"), *lines]
    if event.queue:
        lines.append(say("event-next-up", names=words.names(event.queue)))
    if event.short_table_at:
        lines.append(say("event-short-table", when=relative(event.short_table_at)))
    elif not event.open_matches:
        lines.append(say("event-needs", count=event.terms.fewest_people - len(event.queue)))
    if event.ends_at:
        lines.append(say("event-last-hand-at", when=relative(event.ends_at)))
    return lines


def _round(words: Wording) -> list[str]:
    say, event = words.say, words.event
    if not event.open_matches:
        tables = [words.names(table) for table in event.planned[0].tables]
        return [say("event-held", number=len(event.rounds) + 1), *_first(say, tables, _MATCHES)]
    heading = round_name(say, event)
    if event.last_hand_at:
        heading += f" · {say('event-last-hand-at', when=relative(event.last_hand_at))}"
    elif event.cut_off_at:
        heading += f" · {say('event-last-hands')}"
    byes = [] if event.has_final else event.rounds[-1].byes
    return [heading, *_tables(words), say("event-byes", names=words.names(byes)) if byes else ""]


def round_name(say: Voice, event: Event) -> str:
    name = say("event-round", number=len(event.rounds), count=event.terms.rounds)
    return f"**{say('event-final') if event.has_final else name}**"


def _tables(words: Wording) -> list[str]:
    return _first(words.say, [words.match(match) for match in words.event.open_matches], _MATCHES)


def _standings(words: Wording) -> list[str]:
    lines = [line for line in standings(words.event) if line.places or line.adjustment]
    if not lines:
        return []
    return [
        f"**{words.say('event-page-standings')}**",
        *_first(words.say, [words.standing(line) for line in lines], _STANDINGS),
    ]


def _first(say: Voice, lines: list[str], most: int) -> list[str]:
    if len(lines) <= most + 1:
        return lines
    return [*lines[:most], small(say("event-more-in-details", count=len(lines) - most))]


def _podium(words: Wording) -> Picture:
    say, event = words.say, words.event
    placed = [Placed(one.place, words.plain_names[one.entrant], points(one.total)) for one in winners(event)]
    podium = Podium(clean(event.terms.name), words.what, tuple(placed))
    key = fingerprint("podium", podium, say.look)
    return Picture("podium.png", say("alt-podium"), key, partial(draw_podium, podium, say.style))


def event_button(say: Voice, event: Event, verb: str, colour: Colour = Colour.GREY) -> Button:
    return Button(say(f"button-event-{verb}"), custom_id(f"event-{verb}", event.id), colour)


def _buttons(say: Voice, event: Event) -> list[Row]:
    button, own = partial(event_button, say, event), []
    if event.phase is Phase.CHECK_IN:
        own.append(button("here", Colour.GREEN))
    elif event.terms.in_person and event.open_matches:
        own.append(button("scores", Colour.GREEN))
    if event.is_open and not event.is_ending:
        is_inviting = event.is_club_night or event.phase is Phase.SIGN_UP
        own += [button("join", Colour.BLUE if is_inviting else Colour.GREY), button("leave")]
    others = [button("details"), button("organise")] if event.is_open or event.matches else []
    if event.phase is Phase.SIGN_UP:
        others.append(button("start", Colour.GREEN))
    return [Row(row) for row in (own, others) if row]
