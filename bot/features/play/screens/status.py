"""What a table is doing, as everybody may know it."""

from bot.markup import relative, timestamp
from bot.tables.playing.endless import planned_hands
from bot.tables.playing.votes import needed
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Motion, Pause, Table
from bot.tables.timing.absence import missing
from bot.tables.timing.alerts import place_name
from bot.tables.timing.stored import Wait
from bot.ui.blocks import Button, Colour, custom_id
from bot.ui.daily import daily_title
from bot.ui.terms import title
from bot.ui.voice import Voice
from engine.model.view import View
from engine.pieces.actions import PASS, SECRET_QUESTIONS, WIN, Question, Verb


def whereabouts(say: Voice, table: Table) -> str:
    """Tells one player's tables apart."""
    if table.has_no_channel:
        return say("table-where-no-channel", code=table.code)
    if table.daily:
        return daily_title(say, table.rules, table.daily.date)
    return say("table-where", code=table.code, channel=place_name(say.words, table))


def hand_count(say: Voice, snapshot: TableSnapshot) -> str:
    number, hands = snapshot.view(None).number, planned_hands(snapshot.table)
    return say("hand-count", hand=number, hands=hands) if hands else say("hand-count-endless", hand=number)


def hand_heading(say: Voice, snapshot: TableSnapshot) -> str:
    return f"**{title(say, snapshot.table)} · {hand_count(say, snapshot)}**"


def deadline(say: Voice, time: float, *, is_today: bool) -> str:
    """With the reader's clock time, since a relative time stands still on phones."""
    return say("deadline", clock=clock_time(time, is_today=is_today), relative=relative(time))


def clock_time(time: float, *, is_today: bool) -> str:
    return timestamp(time, "T" if is_today else "f")


def due(say: Voice, table: Table, wait: Wait) -> str:
    return deadline(say, wait.deadline, is_today=not table.timing.over_days)


def closing(say: Voice, table: Table) -> str:
    return deadline(say, table.expires_at, is_today=False)


def status(say: Voice, snapshot: TableSnapshot, *, with_deadline: bool = False, brief: bool = False) -> str:
    """Who is being asked a secret question, and until when, is never told."""
    table, view = snapshot.table, snapshot.view(None)
    if table.ending:
        return say(f"ending-{table.ending}")
    if table.paused:
        closes = relative(table.expires_at) if brief else closing(say, table)
        if table.paused is Pause.AWAY and table.present:
            names = say.listing(say.names(table)[number] for number in missing(table))
            return say("paused-waiting", names=names, when=closes)
        return say(f"paused-{table.paused}", when=closes)
    if view.result and table.is_untimed:
        return say("alone-between-hands")
    if view.result:
        return say("status-between-hands", wait=say.span(table.timing_of(*table.seats).turn))
    if not view.dice:
        return say("status-piao")
    if view.turn is None:
        return held_up(say, snapshot, brief=brief)
    line = say("status-turn", name=say.names(table)[view.turn])
    prompt, wait = snapshot.view(view.turn).prompt, table.seats[view.turn].wait
    is_turn = wait and prompt and prompt.question not in SECRET_QUESTIONS
    if table.timing.notifies and not is_turn:
        return held_up(say, snapshot, brief=brief)
    if wait and wait.in_reserve:
        return say("status-reserve-brief" if brief else "status-reserve", name=say.names(table)[view.turn])
    if with_deadline and wait and is_turn:
        return f"{line} · {due(say, table, wait)}"
    return line


def asking(say: Voice, view: View) -> str:
    """The question of a seat's prompt, which only that seat is told."""
    prompt = view.prompt
    assert prompt
    if WIN in prompt.actions:
        return say("ask-win")
    if prompt.question is Question.TURN and PASS in prompt.actions:
        return say("ask-locked")
    if prompt.question is Question.TURN and any(action.verb is Verb.DECLARE for action in prompt.actions):
        return say("ask-opening")
    if prompt.question is Question.CLAIM and view.latest and len(view.latest.tiles) > 1:
        return say("ask-claim-one")
    return say(f"ask-{prompt.question}", tiles=say.tiles(view.latest.tiles if view.latest else ()))


def held_up(say: Voice, snapshot: TableSnapshot, *, brief: bool = False) -> str:
    """For a stop. It gives the whole allowance, since what is left of it could tell whose clock it is."""
    pace, view = snapshot.table.timing_of(*snapshot.table.seats), snapshot.view(None)
    if not pace.notifies:
        return say("status-claims")
    wait = say.span(pace.claim if view.latest and view.latest.how != "turned_up" else pace.turn)
    key = "status-choice-days" if pace.over_days else "status-choice"
    return say(f"{key}-brief" if brief else key, wait=wait)


def motion_in_words(say: Voice, motion: Motion, name: str) -> str:
    return say(f"motion-{motion}", name=name)


def vote_line(say: Voice, table: Table) -> str | None:
    if not (vote := table.vote):
        return None
    motion = motion_in_words(say, vote.motion, "" if vote.seat is None else say.names(table)[vote.seat])
    return say("vote-line", motion=motion, ayes=len(vote.ayes), needed=needed(table, vote.motion))


def back_button(say: Voice, table: Table) -> Button:
    return Button(say("button-back"), custom_id("back", table.id), Colour.GREEN)


def vote_buttons(say: Voice, table: Table) -> list[Button]:
    if not table.vote:
        return []
    return [
        Button(say("button-aye"), custom_id("vote", table.id, table.vote.number, 1), Colour.GREEN),
        Button(say("button-no"), custom_id("vote", table.id, table.vote.number, 0), Colour.RED),
    ]
