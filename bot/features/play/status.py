"""What a table is doing, as everybody may know it."""

from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Motion, Table
from bot.tables.votes import needed
from bot.ui.blocks import Button, Colour, custom_id
from bot.ui.voice import Voice, relative
from engine.pieces.actions import SECRET_QUESTIONS


def whereabouts(say: Voice, table: Table) -> str:
    """Tells one player's tables apart."""
    return say("table-where", code=table.code, channel=f"<#{table.place}>")


def status(say: Voice, snapshot: TableSnapshot, *, with_deadline: bool = False) -> str:
    """Who is being asked a secret question, and until when, is never told."""
    table, view = snapshot.table, snapshot.view(None)
    if table.ending:
        return say(f"ending-{table.ending}")
    if table.paused:
        return say(f"paused-{table.paused}", when=relative(table.expires_at))
    if view.result:
        return say("status-between-hands", wait=say.span(table.timing.turn))
    if not view.dice:
        return say("status-piao")
    if view.turn is None:
        return say("status-claims")
    line = say("status-turn", name=say.names(table)[view.turn])
    prompt, wait = snapshot.view(view.turn).prompt, table.seats[view.turn].wait
    if with_deadline and wait and prompt and prompt.question not in SECRET_QUESTIONS:
        return f"{line} · {relative(wait.deadline)}"
    return line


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
