"""An entrant's buttons: joining, leaving, checking in, and the scores of a match with real tiles."""

from bot.events import entries, matches
from bot.events.event import Event, EventMatch, Phase
from bot.features.events import typed
from bot.features.events.access import change, look, refresh_own_card
from bot.features.events.card import event_button
from bot.features.events.wording import Wording
from bot.interactions.call import Call
from bot.interactions.membership import as_member
from bot.interactions.router import button
from bot.refusal import Refusal
from bot.ui.blocks import Row, Screen, Text, custom_id
from bot.ui.forms import Form, TextInput
from bot.ui.voice import small


@button("event-join")
async def join(call: Call, event_id: int) -> None:
    visitor = as_member(call, (await look(call, event_id)).guild)
    event = await change(call, event_id, lambda draft: entries.join(draft, visitor))
    await refresh_own_card(call, event)
    say, key = call.say, event.key_of(call.user_id)
    lines = [say("event-joined-night" if event.is_club_night else "event-joined")]
    lines.append(Wording(say, event).place_in_queue(key))
    # The card is in the server's language, which a guest may not read.
    lines += [small(line) for line in Wording(say, event).terms() if line]
    await call.reply(Screen([Text.of(*lines), Row([event_button(say, event, "card")])]))


@button("event-leave")
async def leave(call: Call, event_id: int) -> None:
    event = await change(call, event_id, lambda draft: entries.leave(draft, call.user_id))
    await refresh_own_card(call, event)
    match = event.match_of(event.key_of(call.user_id))
    await call.tell("event-left-in-play" if match and match.has_started else "event-left")


@button("event-here")
async def here(call: Call, event_id: int) -> None:
    event = await look(call, event_id)
    key = event.key_of(call.user_id)
    if event.phase is Phase.PLAYING and key is not None and not event.entrants[key].is_in:
        await join(call, event_id)
        return
    await change(call, event_id, lambda draft: entries.check_in(draft, call.visitor))
    await call.tell("event-checked-in")


def scores_form(call: Call, event: Event, match: EventMatch, verb: str) -> Form:
    names, say = Wording(call.say, event).plain_names, call.say
    scores = match.reported or [result.score for result in match.results]
    known = [str(score) for score in scores] or [""] * match.seats
    fields = [
        TextInput(f"seat{seat}", names[key], known[seat], say("event-field-score"), longest=10)
        for seat, key in enumerate(match.entrants)
    ]
    return Form(say("event-match", number=match.number), custom_id(verb, event.id, match.number), fields)


def typed_scores(call: Call, event: Event, number: int) -> list[int]:
    if not 1 <= number <= len(event.matches):
        raise Refusal("form-outdated")
    names, seated = Wording(call.say, event).plain_names, event.matches[number - 1].entrants
    return [typed.whole(call.fields.text(f"seat{seat}"), names[key]) for seat, key in enumerate(seated)]


@button("event-scores")
async def ask_for_scores(call: Call, event_id: int) -> None:
    event = await look(call, event_id)
    match = event.match_of(event.key_of(call.user_id))
    if match is None or match.table:
        raise Refusal("event-not-your-table")
    await call.ask(scores_form(call, event, match, "event-report"))


@button("event-report")
async def report(call: Call, event_id: int, number: int) -> None:
    event = await look(call, event_id)
    key, scores = event.key_of(call.user_id) or 0, typed_scores(call, event, number)
    await change(call, event_id, lambda draft: matches.report(draft, key, number, scores))
    await call.tell("event-reported")


@button("event-confirm")
async def confirm(call: Call, event_id: int, number: int, reports: int) -> None:
    key = (await look(call, event_id)).key_of(call.user_id) or 0
    await change(call, event_id, lambda draft: matches.confirm(draft, key, number, reports))
    await call.tell("event-confirmed")
