"""What calls a player who is not looking. A locked phone shows it, so it holds no hidden tile."""

from collections.abc import Sequence

from bot.features.play.screens.news import verdict, won_for
from bot.features.play.screens.status import asking
from bot.markup import mentions
from bot.tables.news.stored import Alert
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Pause, Table
from bot.tables.timing.alerts import wants
from bot.ui.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.ui.story import latest_notable, tell
from bot.ui.terms import full_title
from bot.ui.voice import Voice
from engine.pieces.actions import Question

_ASKING = {Question.TURN: "call-turn", Question.PIAO: "call-piao"}


def notice(say: Voice, table: Table, key: str, users: Sequence[int], name: str = "") -> Screen:
    """In a channel or a private thread, for a player who is not looking at their panel."""
    text = Text(say(key, code=table.code, name=name, who=mentions(users)))
    hand = Row([Button(say("button-hand"), custom_id("hand", table.id), Colour.BLUE)])
    return Screen([text, hand], pings=users)


def panel_notification(say: Voice, snapshot: TableSnapshot, number: int) -> str:
    """Which table a new panel is from, and what is wanted."""
    table, view = snapshot.table, snapshot.view(number)
    seat = table.seats[number]
    wait = seat.wait
    is_just_decided = table.verdict and table.verdict.line == len(snapshot.story(None))
    if (won := won_for(snapshot, number)) and wants(seat, Alert.WIN):
        return f"{say(won)} · {full_title(say, table)}"
    if table.ending:
        key = "call-match-over"
    elif wait and wait.nudged_by is not None and not wait.reminded and wants(seat, Alert.NUDGE):
        nudger = say.names(table)[wait.nudged_by]
        return say("call-nudged", name=nudger, table=full_title(say, table))
    elif wait and view.prompt and not wait.reminded and seat.user and seat.user.person.prompt_messages:
        return _spoken_prompt(say.in_words(), snapshot, number)
    elif wait and view.prompt:
        key = "call-reminder" if wait.reminded else _ASKING.get(view.prompt.question, "call-choice")
    elif table.vote:
        key = "call-vote"
    elif is_just_decided and table.paused is not Pause.AWAY:
        return say("call-verdict", verdict=verdict(say, snapshot, number)[0], table=full_title(say, table))
    elif table.paused:
        key = "call-paused"
    elif view.result:
        key = "call-hand-over"
    elif seat.timeouts:
        key = "call-away" if seat.away else "call-timeout"
    else:
        key = "call-playing"
    return say(key, table=full_title(say, table))


def _spoken_prompt(say: Voice, snapshot: TableSnapshot, number: int) -> str:
    """The question itself and the move that led to it, for a screen reader to speak."""
    table = snapshot.table
    latest = [tell(say, move, say.names(table)) for move in latest_notable(snapshot.story(None), 1)]
    return " · ".join([asking(say, snapshot.view(number)), *latest, full_title(say, table)])
