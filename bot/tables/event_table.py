"""A table of an event: it reports how it stands, and does as the event says."""

from msgspec import json
from msgspec.structs import replace

from bot.tables.event_link import EndNow, LastHand, Substitute, TableEnded, TableStarted, ToTable, Unseat
from bot.tables.gathering import ready_check
from bot.tables.lifecycle import close, finished_match
from bot.tables.playing import seating
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Seat, Stage, Table, Visitor
from engine.model.clock import MINUTE
from engine.play.orders import STARTING_ORDERS

HERE_LASTS = 15 * MINUTE
"""A league's live table has days to start in, and needs all its people at once."""

_decode = json.Decoder(ToTable).decode


def before_ready_check(draft: Draft) -> None:
    table, link, check = draft.table, draft.table.event, draft.table.gathering.check
    if not (link and check) or table.stage is not Stage.LOBBY:
        return
    seen_at, table.expires_at = table.gathering.seen_at, max(table.expires_at, check.until + HERE_LASTS)
    link.came = [number for number, _, user in table.people if user.id in seen_at]
    if len(table.people) < link.fewest:
        # Those who still have their seats have not missed it, even if they had yet to answer.
        link.came = [number for number, _, _ in table.people]
        close(draft, Ending.CANCELLED)
    elif not table.timing.over_days and not check.is_cleared:
        for _, seat, user in table.people:
            if user.id not in check.awaited and seen_at.get(user.id, 0) < draft.now - HERE_LASTS:
                check.awaited.append(user.id)
                seat.notices += 1


def report(before: Table | None, draft: Draft) -> None:
    """Tells the event what this commit changes."""
    table, link = draft.table, draft.table.event
    if not link or (before and (before.stage, before.thread) == (table.stage, table.thread)):
        return
    if table.stage is Stage.PLAYING:
        draft.tell(link.event, TableStarted(table.id, table.thread))
    elif table.stage is Stage.CLOSED and not table.match:
        draft.tell(link.event, TableEnded(table.id, [], link.came))
    elif table.stage is Stage.CLOSED:
        match = finished_match(table, draft.now)
        people = [one for one in match.starters if not one.computer]
        forfeited = [one.seat for one in people if one.forfeited and one.seat not in link.substituted]
        scores = [] if match.unplayed else list(match.scores)
        draft.tell(link.event, TableEnded(table.id, scores, [one.seat for one in people], forfeited))


def told(draft: Draft, encoded: bytes) -> None:
    table, note = draft.table, _decode(encoded)
    if table.stage is Stage.CLOSED:
        return
    match note:
        case LastHand() if table.match and not table.paused and not draft.playing.result:
            table.length = draft.playing.number
            table.match = replace(table.match, length=table.length)
        case LastHand() | EndNow():
            close(draft, Ending.EVENT)
        case Unseat(number, even_in_play) if user := table.seats[number].user:
            if table.stage is Stage.LOBBY:
                ready_check.vacate(draft, user.id)
            elif even_in_play:
                seating.leave(draft, user.id)
        case Substitute() if table.seat_of(note.id) is None:
            _substitute(draft, note.seat, Visitor(note.id, note.name, note.locale, note.person))


def _substitute(draft: Draft, number: int, visitor: Visitor) -> None:
    table, seat = draft.table, Seat(visitor, notices=1)
    assert table.event
    if check := table.gathering.check:
        table.seats[number], table.host, check.is_cleared = seat, visitor.id, False
        check.awaited.append(visitor.id)
        check.until = max(check.until, draft.now + ready_check.PATIENCE)
    else:
        if table.timing.over_days:
            seat.orders = STARTING_ORDERS
        seating.hand_over(draft, number, seat)
        table.event.substituted.append(number)
