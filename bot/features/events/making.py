"""`/mahjong event`: a server's events, and the form that makes one."""

from itertools import product

from msgspec.structs import replace

from bot.events.event import LONGEST_NAME, Event, EventTerms, Format, Leftover
from bot.events.kind import EVENTS
from bot.features.events import typed
from bot.features.events.messages import CARD_SLOT
from bot.features.events.wording import pace_words, rounds_words
from bot.interactions.call import Call, explain
from bot.interactions.managers import change_server, is_manager
from bot.interactions.permissions import check_allowed, check_permissions, may_open_thread
from bot.interactions.router import button
from bot.interactions.slash import choice, command
from bot.refusal import Refusal
from bot.ui.blocks import MOST_CHOICES, Block, Button, Choice, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.forms import Form, Select, TextInput
from bot.ui.local_time import zone_name
from bot.ui.names import escape
from bot.ui.voice import Voice, small
from data.preferences import Preset, Server
from engine.games import DEFAULT_GAME, GAMES
from engine.model.clock import DEFAULT_PACE, PACES

IN_PERSON = "in-person"
_CARD_PATIENCE = 5.0
_ROUNDS = (2, 3, 4, 5, 6, 8)


@command("event", choices={"new": [choice(f"event-{one}", one.value) for one in Format]})
async def event_command(call: Call, new: str | None = None) -> None:
    await (ask_for_one(call, new) if new else call.reply(await _overview(call)))


async def _overview(call: Call) -> Screen:
    say, server = call.say, await call.load_server()
    events = [snapshot.state for snapshot in await call.app.store.in_place(EVENTS, call.guild_id)]
    kinds = [
        say("labelled", label=f"**{say(f'event-{one}')}**", text=say(f"event-about-{one}")) for one in Format
    ]
    blocks: list[Block] = [Text.of(f"### {say('event-heading')}", *kinds)]
    if server.only_managers_make_events and not is_manager(call):
        blocks.append(Text(small(say("refusal-event-managers-make"))))
    else:
        blocks.append(
            Row([Button(say(f"event-{one}"), custom_id("event-new", one), Colour.BLUE) for one in Format])
        )
    if events:
        blocks.append(Text.of(*(f"{escape(one.terms.name)} · <#{one.channel}>" for one in events)))
        choices = [
            Choice(one.terms.name, str(one.id), note=say(f"event-{one.terms.format}")) for one in events
        ]
        blocks.append(Menu(say("event-pick-open"), custom_id("event-show"), choices[:MOST_CHOICES]))
    buttons = [Button(say("button-event-past"), custom_id("event-past", 0))]
    if is_manager(call):
        label = "button-event-anybody" if server.only_managers_make_events else "button-event-managers"
        buttons.append(
            Button(say(label), custom_id("event-makers", int(not server.only_managers_make_events)))
        )
    return Screen([*blocks, Row(buttons)])


@button("event-makers")
async def choose_makers(call: Call, only_managers: int) -> None:
    await change_server(
        call,
        lambda server: replace(server, only_managers_make_events=bool(only_managers)),
    )
    await call.update(await _overview(call))


@button("event-new")
async def ask_for_one(call: Call, kind: str) -> None:
    server = await _where_allowed(call)
    pace = "async" if kind == Format.LEAGUE else server.pace or DEFAULT_PACE
    paces = list(_paces(call.say, _format(kind)))
    usual = next(one for one in (f"{pace} {PACES[pace].hands}", f"{DEFAULT_PACE} 4") if one in paces)
    game = list(GAMES).index(server.rules or DEFAULT_GAME)
    plan = Leftover.WAIT if kind == Format.CLUB_NIGHT else "3 0 0"
    await ask_again(call, kind, game, usual, plan, call.say(f"event-{kind}"))


@button("event-again")
async def ask_again(call: Call, kind: str, game: int, pace: str, plan: str, name: str) -> None:
    """The form, filled in as its id says."""
    say, chosen = call.say, _format(kind)
    games = [
        Choice(label, value, number == game)
        for number, (value, (label, _)) in enumerate(_games(say, await _where_allowed(call)).items())
    ]
    paces = [Choice(label, value, value == pace) for value, label in _paces(say, chosen).items()]
    plans = [Choice(label, value, value == plan) for value, label in _plans(say, chosen).items()]
    is_night = chosen is Format.CLUB_NIGHT
    note = say("event-field-start-night" if is_night else "event-field-start-note")
    fields = (
        TextInput("name", say("event-field-name"), name, longest=LONGEST_NAME),
        Select("game", say("event-field-game"), games, note=say("event-field-game-note")),
        Select("pace", say("event-field-pace"), paces),
        Select("plan", say("event-field-leftover" if is_night else "event-field-rounds"), plans),
        start_field(say, (await call.load_zone()).key, note=note),
    )
    await call.ask(Form(say(f"event-{chosen}"), custom_id("event-make", chosen), fields))


def start_field(say: Voice, zone: str, value: str = "", note: str = "") -> TextInput:
    label = say("event-field-start", zone=zone_name(zone))
    return TextInput("start", label, value, say("event-field-start-example"), required=False, note=note)


@button("event-make")
async def make(call: Call, kind: str) -> None:
    say, fields, chosen, server = call.say, call.fields, _format(kind), await _where_allowed(call)
    games, game, pace, plan = _games(say, server), fields.one("game"), fields.one("pace"), fields.one("plan")
    if game not in games or pace not in _paces(say, chosen) or plan not in _plans(say, chosen):
        raise Refusal("form-outdated")
    try:
        terms = _terms(typed.event_name(fields.text("name")), chosen, games[game][1], pace, plan)
        terms.zone = (await call.load_zone()).key
        terms.first_start, terms.weekly = typed.start_time(fields.text("start"), call.now, terms.zone)
    except Refusal as refusal:
        name = fields.text("name")[:LONGEST_NAME].replace(":", "：")
        identity = custom_id("event-again", chosen, list(games).index(game), pace, plan, name)
        again = Row([Button(say("button-event-again"), identity, Colour.BLUE)])
        await call.reply(Screen([Text(explain(say, refusal)), again]))
        return
    call.app.tables.check_not_busy()
    event = (await call.app.store.open(EVENTS, _event(call, server, terms))).state
    await (await call.app.delivery.messages(event.id)).rested(CARD_SLOT, _CARD_PATIENCE)
    await call.tell("event-made", name=escape(terms.name), most=event.capacity)


def _terms(name: str, chosen: Format, preset: Preset, pace: str, plan: str) -> EventTerms:
    game = GAMES[preset.rules]
    pace_name, hands = (DEFAULT_PACE, "1") if pace == IN_PERSON else pace.split()
    options = game.write_options(game.read_options(preset.options))
    terms = EventTerms(
        name, chosen, preset.rules, options, pace_name, int(hands), in_person=pace == IN_PERSON
    )
    if chosen is Format.CLUB_NIGHT:
        terms.leftover = Leftover(plan)
    else:
        rounds, swiss, final = map(int, plan.split())
        terms.rounds, terms.swiss, terms.final = rounds, bool(swiss), bool(final)
    check_leftover(terms)
    return terms


def check_leftover(terms: EventTerms) -> None:
    if terms.leftover is Leftover.COMPUTERS and terms.in_person:
        raise Refusal("event-no-computers")
    if terms.leftover is Leftover.FEWER and terms.fewest_seats == terms.seats:
        raise Refusal("event-no-fewer", count=terms.seats)


def _event(call: Call, server: Server, terms: EventTerms) -> Event:
    settings, may_thread = call.app.settings, may_open_thread(call)
    # A table in a thread of its own takes no room in the channel.
    in_channel = settings.tables_per_server if may_thread else settings.tables_per_channel
    return Event(
        guild=call.guild_id,
        channel=call.interaction.channel_id or 0,
        parent=getattr(call.interaction.channel, "parent_id", None),
        maker=call.user_id,
        language=call.server_language(server),
        terms=terms,
        may_thread=may_thread,
        most_tables=min(in_channel, settings.tables_per_server),
        starts_at=terms.first_start,
        active_at=call.now,
    )


async def _where_allowed(call: Call) -> Server:
    server, channel = await call.load_server(), call.interaction.channel
    if call.guild_id and server.only_managers_make_events and not is_manager(call):
        raise Refusal("event-managers-make")
    check_allowed(server, {call.interaction.channel_id, getattr(channel, "parent_id", None)})
    check_permissions(call)
    await call.refuse_if_barred()
    return server


def _format(kind: str) -> Format:
    if kind not in list(Format):
        raise Refusal("unknown-button")
    return Format(kind)


def _games(say: Voice, server: Server) -> dict[str, tuple[str, Preset]]:
    """Each game under the server's usual house rules, and then the server's named sets."""
    games = {name: (say(f"game-{name}"), Preset(name, server.options.get(name, {}))) for name in GAMES}
    for name, preset in list(server.presets.items())[: MOST_CHOICES - len(games)]:
        games[f"set {name}"] = f"{say(f'game-{preset.rules}')} · {name}", preset
    return games


def paces_of(chosen: Format) -> list[str]:
    return [name for name, pace in PACES.items() if chosen is Format.LEAGUE or not pace.over_days]


def _paces(say: Voice, chosen: Format) -> dict[str, str]:
    lengths = (1, 4) if chosen is Format.LEAGUE else (1, 2, 4, 8)
    paces = {
        f"{pace} {hands}": pace_words(say, pace, hands) for pace in paces_of(chosen) for hands in lengths
    }
    return paces | {IN_PERSON: say("event-in-person")}


def _plans(say: Voice, chosen: Format) -> dict[str, str]:
    if chosen is Format.CLUB_NIGHT:
        return {one.value: say(f"event-leftover-{one}") for one in Leftover}
    return {
        f"{rounds} {swiss:d} {final:d}": rounds_words(say, rounds, swiss=swiss, final=final)
        for rounds, swiss, final in product(_ROUNDS, (False, True), (False, True))
    }
