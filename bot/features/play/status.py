"""What a table is doing, as everybody may know it."""

from bot.tables.absence import missing
from bot.tables.clocks import Wait
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Motion, Pause, Table
from bot.tables.votes import needed
from bot.ui.blocks import Button, Colour, custom_id
from bot.ui.voice import Voice, relative
from engine.model.view import View
from engine.pieces.actions import PASS, SECRET_QUESTIONS, WIN, Question, Verb


def whereabouts(say: Voice, table: Table) -> str:
    """Tells one player's tables apart."""
    return say("table-where", code=table.code, channel=f"<#{table.place}>")


def deadline(say: Voice, time: float, *, is_today: bool) -> str:
    """With the reader's clock time, since a relative time stands still on phones."""
    return say("deadline", clock=clock_time(time, is_today=is_today), relative=relative(time))


def clock_time(time: float, *, is_today: bool) -> str:
    return f"<t:{int(time)}:{'T' if is_today else 'f'}>"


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
    if view.result:
        return say("status-between-hands", wait=say.span(table.timing_of(*table.seats).turn))
    if not view.dice:
        return say("status-piao")
    if view.turn is None:
        return say("status-claims")
    line = say("status-turn", name=say.names(table)[view.turn])
    prompt, wait = snapshot.view(view.turn).prompt, table.seats[view.turn].wait
    if with_deadline and wait and prompt and prompt.question not in SECRET_QUESTIONS:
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


def motion_in_words(say: Voice, motion: Motion, name: str) -> str:
    return say(f"motion-{motion}", name=name)


def vote_line(say: Voice, table: Table) -> str | None:
    if not (vote := table.vote):
        return None
    motion = motion_in_words(say, vote.motion, "" if vote.seat is None else say.names(table)[vote.seat])
    return say("vote-line", motion=motion, ayes=len(vote.ayes), needed=needed(table, vote.motion))


def vote_buttons(say: Voice, table: Table) -> list[Button]:
    if not table.vote:
        return []
    return [
        Button(say("button-aye"), custom_id("vote", table.id, table.vote.number, 1), Colour.GREEN),
        Button(say("button-no"), custom_id("vote", table.id, table.vote.number, 0), Colour.RED),
    ]
