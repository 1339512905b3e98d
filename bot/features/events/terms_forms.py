"""The forms in which organisers change an event's terms."""

from itertools import product
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.events import organising
from bot.events.event import LONGEST_NAME, Event, EventDraft, EventTerms, Format, Leftover, Phase
from bot.events.seating import MOST_ROUNDS
from bot.features.events import typed
from bot.features.events.making import check_leftover, paces_of, start_field
from bot.features.events.wording import seating_words
from bot.interactions.call import Call
from bot.interactions.options import read_house_rules
from bot.interactions.times import read_time
from bot.refusal import Refusal
from bot.tables.lobby import MOST_HANDS
from bot.ui.blocks import Choice, custom_id
from bot.ui.forms import Form, Select, TextInput
from bot.ui.local_time import zone_name
from bot.ui.terms import pace_name
from bot.ui.voice import Voice
from engine.model.clock import DAY, MINUTE

FORMS = ("play", "scoring", "times")
_MOST_DAYS, _MOST_MINUTES = 60, 24 * 60


def terms_form(say: Voice, event: Event, form: str, zone: str) -> Form:
    fields = (
        _play(say, event)
        if form == "play"
        else _scoring(say, event)
        if form == "scoring"
        else _times(say, event, zone)
    )
    return Form(say(f"event-do-{form}"), custom_id("event-terms", event.id, form), fields)


def _optional(say: Voice, name: str, value: str, **details: str) -> TextInput:
    label, note = say(f"event-field-{name}", **details), say(f"event-field-{name}-note")
    return TextInput(name, label, value, required=False, note=note)


def _play(say: Voice, event: Event) -> list[TextInput | Select]:
    terms = event.terms
    paces = [Choice(pace_name(say, name), name, name == terms.pace) for name in paces_of(terms.format)]
    fields: list[TextInput | Select] = [
        TextInput("name", say("event-field-name"), terms.name, longest=LONGEST_NAME),
        _optional(say, "house-rules", ""),
    ]
    if not terms.in_person:
        fields += [
            Select("pace", say("term-pace"), paces),
            TextInput("hands", say("term-hands"), str(terms.hands)),
        ]
    return fields


def _scoring(say: Voice, event: Event) -> list[TextInput | Select]:
    terms = event.terms
    leftovers = [Choice(say(f"event-leftover-{one}"), one.value, one is terms.leftover) for one in Leftover]
    fields: list[TextInput | Select] = [
        _optional(say, "place-points", " ".join(map(str, terms.place_points))),
        Select("leftover", say("event-field-leftover"), leftovers),
    ]
    if not event.is_club_night:
        seatings = [
            Choice(
                seating_words(say, swiss=swiss, final=final),
                f"{swiss:d} {final:d}",
                (swiss, final) == (terms.swiss, terms.final),
            )
            for swiss, final in product((False, True), repeat=2)
        ]
        fields.append(TextInput("rounds", say("event-field-rounds"), str(terms.rounds)))
        fields.append(Select("seating", say("event-field-seating"), seatings))
    return fields


def _times(say: Voice, event: Event, zone: str) -> list[TextInput | Select]:
    terms = event.terms
    fields: list[TextInput | Select] = []
    if event.phase is Phase.SIGN_UP:
        fields.append(start_field(say, zone, _start_as_typed(say, event, zone)))
    if event.is_club_night:
        return [*fields, _optional(say, "end", typed.as_typed(event.ends_at, zone), zone=zone_name(zone))]
    name, unit, _ = _limit_field(terms)
    fields.append(_optional(say, name, str(int(terms.round_limit // unit) or "")))
    if terms.format is Format.LEAGUE:
        fields.append(TextInput("window", say("event-field-window"), str(int(terms.window // DAY))))
    return fields


def _start_as_typed(say: Voice, event: Event, zone: str) -> str:
    time = typed.as_typed(event.starts_at, zone)
    return say("event-every", time=time) if event.terms.weekly else time


def _limit_field(terms: EventTerms) -> tuple[str, int, int]:
    """Its name, its unit in seconds, and the most of those."""
    if terms.format is Format.LEAGUE:
        return "limit-days", DAY, _MOST_DAYS
    return "limit-minutes", MINUTE, _MOST_MINUTES


def apply_form(call: Call, form: str, zone: str, draft: EventDraft) -> None:
    terms = replace(draft.state.terms)
    if form == "play":
        _read_play(call, terms)
    elif form == "scoring":
        _read_scoring(call, terms)
    else:
        _read_times(call, draft.state, terms, zone)
    check_leftover(terms)
    organising.set_terms(draft, terms)


def _read_play(call: Call, terms: EventTerms) -> None:
    fields, game = call.fields, terms.game
    terms.name = typed.event_name(fields.text("name"))
    options = read_house_rules(terms.rules, fields.text("house-rules"), terms.options)
    terms.options = game.write_options(game.read_options(options))
    if not terms.in_person:
        terms.pace = fields.one("pace")
        terms.hands = typed.whole(fields.text("hands"), call.say("term-hands"), 1, MOST_HANDS)
        if terms.pace not in paces_of(terms.format):
            raise Refusal("form-outdated")


def _read_scoring(call: Call, terms: EventTerms) -> None:
    fields, say = call.fields, call.say
    terms.place_points = typed.numbers(fields.text("place-points"), say("event-field-place-points"))
    if fields.one("leftover") not in list(Leftover):
        raise Refusal("form-outdated")
    terms.leftover = Leftover(fields.one("leftover"))
    if terms.format is not Format.CLUB_NIGHT:
        terms.rounds = typed.whole(fields.text("rounds"), say("event-field-rounds"), 1, MOST_ROUNDS)
        terms.swiss, terms.final = (flag == "1" for flag in fields.one("seating").partition(" ")[::2])


def _read_times(call: Call, event: Event, terms: EventTerms, zone: str) -> None:
    fields, say = call.fields, call.say
    if event.phase is Phase.SIGN_UP and fields.text("start") != _start_as_typed(say, event, zone):
        terms.first_start, terms.weekly = typed.start_time(fields.text("start"), call.now, zone)
        terms.zone, event.starts_at, event.week = zone, terms.first_start, 0
    if event.is_club_night:
        text, since = fields.text("end"), max(call.now, event.starts_at or 0)
        event.ends_at = read_time(text, since, ZoneInfo(zone)) if text else None
        return
    name, unit, most = _limit_field(terms)
    terms.round_limit = unit * typed.whole(fields.text(name) or "0", say(f"event-field-{name}"), 0, most)
    if terms.format is Format.LEAGUE:
        terms.window = DAY * typed.whole(fields.text("window"), say("event-field-window"), 1, _MOST_DAYS)
