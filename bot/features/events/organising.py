"""The organisers' menu, and what they do to an event's people and matches."""

from functools import partial
from typing import cast

from bot.events import lifecycle, organising
from bot.events.event import Event, EventDraft, EventMatch, Phase
from bot.features.events import typed
from bot.features.events.access import organised, refresh_own_card
from bot.features.events.card import state_lines
from bot.features.events.taking_part import scores_form, typed_scores
from bot.features.events.terms_forms import FORMS, apply_form, terms_form
from bot.features.events.wording import Wording
from bot.interactions.call import Call
from bot.interactions.router import button, whole_number
from bot.refusal import Refusal
from bot.tables.table import Visitor
from bot.ui.blocks import MOST_CHOICES, Button, Choice, Json, Menu, Row, Screen, Text, custom_id
from bot.ui.confirmation import before_form, confirmation
from bot.ui.forms import Form, Pick, TextInput
from bot.ui.names import clean, escape, recognisable
from bot.ui.voice import Voice, small
from data.preferences import load_person

_PICKS = {"add": ["who"], "drop": ["who"], "substitute": ["old", "new"], "swap": ["two"], "adjust": ["one"]}
"""The fields for people in each act's form."""
_OF_MATCHES = ("end-table", "void", "scores")
_CONFIRMED = {"finish": organising.finish, "cancel": organising.cancel}
_LONGEST_REASON = 80


def _offered(event: Event) -> list[str]:
    is_open, will_seat = event.is_open, event.is_open and not event.is_ending
    has_rounds = will_seat and not event.is_club_night
    offered = {
        "close-check-in": event.phase is Phase.CHECK_IN,
        "release" if event.is_held else "hold": has_rounds,
        "swap": has_rounds and bool(event.planned) and not event.open_matches,
        "add": will_seat,
        **dict.fromkeys(("drop", "substitute"), is_open),
        **{act: bool(_matches_for(event, act)) for act in _OF_MATCHES},
        "adjust": True,
        **dict.fromkeys(FORMS, is_open),
        "repost": is_open,
        "finish": will_seat and event.phase is Phase.PLAYING,
        "cancel": is_open,
    }
    return [act for act, is_offered in offered.items() if is_offered]


def _matches_for(event: Event, act: str) -> list[EventMatch]:
    if act == "end-table":
        return event.open_matches
    latest_first = event.matches[::-1]
    return [match for match in latest_first if (match.results if act == "void" else not match.table)]


def _menu(say: Voice, event: Event, news: str = "") -> Screen:
    choices = [
        Choice(say(f"event-do-{act}"), act, note=say(f"event-do-{act}-note")) for act in _offered(event)
    ]
    return Screen(
        [
            Text.of(Wording(say, event).title, news),
            Menu(say("event-pick-act"), custom_id("event-do", event.id), choices),
            # After a form was closed or refused, Discord ignores the same choice until the menu is edited.
            Row([Button(say("button-refresh"), custom_id("event-organise", event.id))]),
        ]
    )


async def _show_done(call: Call, event: Event, acts_before: int) -> None:
    words = Wording(call.say, event)
    done = [words.act(act) for act in event.acts[acts_before:][-3:]] or [call.say("event-done")]
    await call.update(_menu(call.say, event, "\n".join([*done, *state_lines(words)]).strip()))


def _back(say: Voice, event: Event) -> Button:
    """The usual *Cancel* would stand beside *Cancel the event*, and would lose the menu."""
    return Button(say("button-event-back"), custom_id("event-organise", event.id))


@button("event-organise")
async def organise(call: Call, event_id: int) -> None:
    await call.update(_menu(call.say, await organised(call, event_id)))


@button("event-start")
async def start(call: Call, event_id: int) -> None:
    def by_hand(draft: EventDraft) -> None:
        if (key := draft.state.key_of(call.user_id)) is not None:
            draft.state.entrants[key].seen_at = draft.now
        lifecycle.start(draft)

    await refresh_own_card(call, await organised(call, event_id, by_hand))


@button("event-do")
async def choose(call: Call, event_id: int) -> None:
    event, act, say = await organised(call, event_id), call.value, call.say
    if act not in _offered(event):
        await call.update(_menu(say, event, say("event-menu-outdated")))
    elif act in FORMS:
        await call.ask(terms_form(say, event, act, (await call.load_zone()).key))
    elif act in _PICKS:
        await call.ask(_people_form(say, event, act))
    elif act in _OF_MATCHES:
        await list_matches(call, event_id, act, 0)
    elif act in _CONFIRMED:
        question = say(f"event-ask-{act}", name=escape(event.terms.name))
        label, identity = say(f"event-do-{act}"), custom_id("event-end", event_id, act)
        await call.update(confirmation(say, question, label, identity, back=_back(say, event)))
    else:
        await _show_done(call, await organised(call, event_id, partial(_at_once, act=act)), len(event.acts))


def _at_once(draft: EventDraft, act: str) -> None:
    if act == "repost":
        draft.state.card_posts += 1
    elif act == "close-check-in":
        organising.close_check_in(draft)
    else:
        organising.hold(draft, act == "hold")


@button("event-end")
async def end(call: Call, event_id: int, act: str) -> None:
    if act not in _CONFIRMED:
        raise Refusal("unknown-button")
    event = await organised(call, event_id, _CONFIRMED[act])
    await _show_done(call, event, len(event.acts))


@button("event-terms")
async def set_terms(call: Call, event_id: int, form: str) -> None:
    event = await organised(call, event_id, partial(apply_form, call, form, (await call.load_zone()).key))
    await _show_done(call, event, len(event.acts))


def _people_form(say: Voice, event: Event, act: str) -> Form:
    fields: list[Pick | TextInput] = [Pick(name, say(f"event-field-{name}")) for name in _PICKS[act]]
    if act == "adjust":
        fields.append(TextInput("points", say("event-field-points"), placeholder="-10", longest=10))
        fields.append(TextInput("reason", say("event-field-reason"), longest=_LONGEST_REASON))
    return Form(say(f"event-do-{act}"), custom_id("event-people", event.id, act), fields)


@button("event-people")
async def act_on_people(call: Call, event_id: int, act: str) -> None:
    before = await organised(call, event_id)
    if act not in _PICKS:
        raise Refusal("unknown-button")
    picked = [[await _visitor(call, before, one) for one in call.fields.many(name)] for name in _PICKS[act]]

    def edit(draft: EventDraft) -> None:
        match act, picked:
            case "add" | "drop", [[_, *_] as everybody]:
                for visitor in everybody:
                    (organising.add if act == "add" else organising.drop)(draft, visitor)
            case "substitute", [[old], [new]]:
                organising.substitute(draft, old, new)
            case "swap", [[one, other]]:
                organising.swap(draft, one, other)
            case "adjust", [[one]]:
                points = typed.whole(call.fields.text("points"), call.say("event-field-points"))
                organising.adjust(draft, one, points, clean(call.fields.text("reason"))[:_LONGEST_REASON])
            case _:
                raise Refusal("event-pick-two" if act == "swap" else "event-pick-one")

    await _show_done(call, await organised(call, event_id, edit), len(before.acts))


async def _visitor(call: Call, event: Event, user_id: str) -> Visitor:
    """Somebody who was picked in a form. Discord does not tell their language, so they get the event's."""
    resolved = cast(Json, call.interaction.data or {}).get("resolved", {})
    if (user := resolved.get("users", {}).get(user_id)) is None:
        raise Refusal("form-outdated")
    if user.get("bot"):
        raise Refusal("event-no-bots")
    shown = resolved.get("members", {}).get(user_id, {}).get("nick") or user.get("global_name") or ""
    person = await call.app.database.read(load_person, whole_number(user_id))
    return Visitor(int(user_id), recognisable(shown, user["username"]), event.language, person)


@button("event-matches")
async def list_matches(call: Call, event_id: int, act: str, page: int) -> None:
    event, say = await organised(call, event_id), call.say
    words, listed = Wording(say, event), _matches_for(event, act)[page * MOST_CHOICES :]
    if act not in _OF_MATCHES or not listed:
        await call.update(_menu(say, event, say("event-menu-outdated")))
        return
    choices = [
        Choice(
            words.match_name(match) + (f" · {say('event-void')}" if match.is_void else ""),
            f"{match.number} {match.is_void:d}",
            note=say.listing(words.plain_names[key] for key in match.entrants),
        )
        for match in listed[:MOST_CHOICES]
    ]
    buttons = [_back(say, event)]
    if listed[MOST_CHOICES:]:
        buttons.append(Button(say("button-event-more"), custom_id("event-matches", event_id, act, page + 1)))
    heading = Text.of(f"**{say(f'event-do-{act}')}**", small(say(f"event-do-{act}-note")))
    menu = Menu(say("event-pick-match"), custom_id("event-match", event_id, act), choices)
    await call.update(Screen([heading, menu, Row(buttons)]))


@button("event-match")
async def act_on_match(call: Call, event_id: int, act: str) -> None:
    event = await organised(call, event_id)
    number, was_void = map(whole_number, call.value.partition(" ")[::2])
    match = organising.match_numbered(event, number)
    if act == "scores":
        say, identity = call.say, custom_id("event-ask-scores", event_id, number)
        picked, back = Wording(say, event).match(match), custom_id("event-organise", event_id)
        await call.update(before_form(say, picked, say("button-event-scores"), identity, back))
    elif act == "void":
        edit = partial(organising.set_void, number=number, is_void=not was_void)
        await _show_done(call, await organised(call, event_id, edit), len(event.acts))
    else:
        say, identity = call.say, custom_id("event-end-table", event_id, number)
        about = [Wording(say, event).match(match)]
        question, label = say("event-do-end-table-note"), say("event-do-end-table")
        await call.update(confirmation(say, question, label, identity, about, _back(say, event)))


@button("event-end-table")
async def end_table(call: Call, event_id: int, number: int) -> None:
    event = await organised(call, event_id, partial(organising.end_table, number=number))
    await _show_done(call, event, -1)


@button("event-ask-scores")
async def ask_for_scores(call: Call, event_id: int, number: int) -> None:
    event = await organised(call, event_id)
    await call.ask(scores_form(call, event, organising.match_numbered(event, number), "event-set-scores"))


@button("event-set-scores")
async def set_scores(call: Call, event_id: int, number: int) -> None:
    scores = typed_scores(call, await organised(call, event_id), number)
    event = await organised(call, event_id, partial(organising.set_scores, number=number, scores=scores))
    await _show_done(call, event, -1)
