"""Lines that tell what has happened at a table besides the moves."""

from collections.abc import Sequence

from bot.features.play.screens.status import clock_time, motion_in_words
from bot.tables.news.hand_ends import why_won
from bot.tables.news.stored import Alert, HandEnd
from bot.tables.news.talk import is_news
from bot.tables.playing.autoplay import TIMEOUTS_UNTIL_AWAY
from bot.tables.playing.endless import planned_hands
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Motion, Seat, Table
from bot.tables.timing.alerts import wants
from bot.ui.names import in_text
from bot.ui.story import action_label
from bot.ui.voice import Voice, small
from engine.pieces.actions import Verb
from engine.text.typed_moves import parse_action
from render.parts.wording import signed

MOST_DIGESTED = 8


def remarks(say: Voice, snapshot: TableSnapshot, reader: int | None) -> list[str]:
    """Oldest first."""
    table = snapshot.table
    if reader is not None and not wants(table.seats[reader], Alert.TALK):
        return []
    return [
        say("remark", name=say.names(table)[remark.seat], phrase=say(f"phrase-{remark.phrase}"))
        for remark in table.remarks
        if is_news(snapshot, remark.line, reader)
    ]


def verdict(say: Voice, snapshot: TableSnapshot, reader: int | None) -> list[str]:
    told = snapshot.table.verdict
    if told is None or not is_news(snapshot, told.line, reader):
        return []
    name = "" if told.seat is None else in_text(told.name) or say("computer-name", seat=told.seat + 1)
    motion = motion_in_words(say, Motion(told.motion), name)
    return [say("verdict-passed" if told.passed else "verdict-failed", motion=motion)]


def timeouts(say: Voice, table: Table, seat: Seat) -> list[str]:
    """What the clock last did for a player, and what the next missed turn will cost."""
    if not (missed := [action for _, why, action in seat.done_for if why == "timeout"]):
        return []
    action = parse_action(missed[-1])
    if action.verb is Verb.DISCARD and action.tile is not None:
        lines = [say("timeout-threw", tile=say.tile(action.tile))]
    else:
        lines = [say("timeout-did", action=action_label(say, table.rules, action))]
    is_last_chance = seat.timeouts == TIMEOUTS_UNTIL_AWAY - 1 and not seat.away and not table.ending
    return [*lines, say("timeout-warning")] if is_last_chance else lines


def own_news(say: Voice, snapshot: TableSnapshot, number: int) -> list[str]:
    """For one player's panel, the most pressing first."""
    table, seat = snapshot.table, snapshot.table.seats[number]
    lines = timeouts(say, table, seat)
    if seat.wait and seat.wait.nudged_by is not None and wants(seat, Alert.NUDGE):
        lines.append(say("nudged-by", name=say.names(table)[seat.wait.nudged_by]))
    lines += [*verdict(say, snapshot, number), *reversed(remarks(say, snapshot, number))]
    return lines + last_hand(say, table)


def last_hand(say: Voice, table: Table) -> list[str]:
    is_called = not table.length and planned_hands(table) and not table.ending
    return [say("last-hand-line", hand=planned_hands(table))] if is_called else []


def won_for(snapshot: TableSnapshot, number: int) -> str | None:
    """The key of the words for a win that was taken for this player."""
    if not (snapshot.view(None).result and (why := why_won(snapshot.table.seats[number]))):
        return None
    return "won-unattended" if why in ("timeout", "away") else "won-by-orders"


def holidays(say: Voice, table: Table) -> list[str]:
    if table.ending or not any(seat.holiday_until for seat in table.seats):
        return []
    return [
        small(say("holiday-line", name=name, when=clock_time(seat.holiday_until, is_today=False)))
        for name, seat in zip(say.names(table), table.seats, strict=True)
        if seat.holiday_until
    ]


def digest(say: Voice, snapshot: TableSnapshot, number: int) -> list[str]:
    """The hands that have ended since a player's last move, other than the one on their panel."""
    table, current = snapshot.table, snapshot.view(None).number
    ends = [end for end in table.hand_ends if table.seats[number].hands_seen < end.number < current]
    if not ends:
        return []
    earlier, lines = ends[:-MOST_DIGESTED], []
    if earlier:
        change = signed(sum(end.changes[number] for end in earlier))
        lines.append(say("digest-earlier", first=earlier[0].number, last=earlier[-1].number, change=change))
    for end in ends[-MOST_DIGESTED:]:
        outcome = hand_outcome(say, end, say.names(table))
        lines.append(say("digest-hand", hand=end.number, outcome=outcome, change=signed(end.changes[number])))
    return [f"**{say('digest-title')}**", *map(small, lines)]


def hand_outcome(say: Voice, end: HandEnd, names: Sequence[str]) -> str:
    wins = [
        say("outcome-self-draw", name=names[seat])
        if source is None
        else say("outcome-on-discard", name=names[seat], source=names[source])
        for seat, source in end.wins
    ]
    return say("clause-separator").join(wins) or say("outcome-drawn")
