"""The people at a table deciding together."""

from bot.refusal import Refusal
from bot.tables.lifecycle import DEFAULT_COMPUTER, close, pause
from bot.tables.seating import hand_over, visit
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Motion, Pause, Seat, Stage, Table, Visitor, Vote
from bot.tables.waits import nudge
from engine.model.clock import DAY, MINUTE

RING_EVERY = DAY
"""How often one player's votes may come to the others as new messages, unless the table agrees with them."""


def motions(table: Table) -> list[tuple[Motion, int | None]]:
    """What could be put to the vote now, and about which seat."""
    if table.stage is not Stage.PLAYING:
        return []
    halted = table.paused in (Pause.VOTE, Pause.FAULT)
    found: list[tuple[Motion, int | None]] = [(Motion.RESUME if halted else Motion.PAUSE, None)]
    for number, seat in enumerate(table.seats):
        if seat.away:
            found.append((Motion.COMPUTER, number))
        if (seat.away or seat.computer) and not seat.vacant:
            found.append((Motion.NEWCOMER, number))
    return [*found, (Motion.END, None)]


def needed(table: Table, motion: Motion) -> int:
    """Ending a match takes everybody present; anything else takes most of them."""
    present = len(table.present)
    return present if motion is Motion.END else present // 2 + 1


def propose(draft: Draft, visitor: Visitor, motion: str, seat: int | None) -> None:
    table = draft.table
    number, caller = visit(draft, visitor)
    if table.vote:
        raise Refusal("vote-running")
    if (motion, seat) not in motions(table):
        raise Refusal("vote-outdated")
    table.votes_called += 1
    # Resuming can pass without an answer, so it must not be over while the others sleep.
    lasts = max(2 * table.timing.turn, DAY if motion == Motion.RESUME else 5 * MINUTE)
    table.vote = Vote(table.votes_called, Motion(motion), seat, draft.now + lasts, ayes=[number])
    if table.timing.notifies or table.paused:
        table.vote.quiet = caller.rang_at is not None and draft.now < caller.rang_at + RING_EVERY
        if not table.vote.quiet:
            caller.rang_at = draft.now
            nudge(draft, table.present)


def cast(draft: Draft, visitor: Visitor, vote_number: int, aye: bool) -> None:
    number, _ = visit(draft, visitor, watching=False)
    vote = draft.table.vote
    if vote is None or vote.number != vote_number:
        raise Refusal("vote-outdated")
    vote.ayes = [voter for voter in vote.ayes if voter != number]
    vote.noes = [voter for voter in vote.noes if voter != number]
    (vote.ayes if aye else vote.noes).append(number)


def count_votes(draft: Draft) -> None:
    """Carries out or drops the running vote, as soon as its result is certain."""
    table, vote = draft.table, draft.table.vote
    if vote is None:
        return
    present, enough = set(table.present), needed(table, vote.motion)
    expired = draft.now >= vote.expires_at
    vote.ayes = [voter for voter in vote.ayes if voter in present]
    # No clock runs at a paused table, so one player could hold it for ever: it takes most to keep it so.
    resuming = vote.motion is Motion.RESUME
    objections = len(present.intersection(vote.noes))
    defeated = objections >= enough if resuming else len(present) - objections < enough
    if defeated or not present or (vote.motion, vote.seat) not in motions(table):
        table.vote = None
    elif len(vote.ayes) >= enough or (expired and resuming and not vote.quiet):
        table.vote = None
        _carry(draft, vote)
    elif expired:
        table.vote = None


def _carry(draft: Draft, vote: Vote) -> None:
    for voter in vote.ayes:
        draft.table.seats[voter].rang_at = None
    if vote.motion is Motion.END:
        close(draft, Ending.VOTED)
    elif vote.seat is None:
        pause(draft, Pause.VOTE if vote.motion is Motion.PAUSE else None)
    else:
        if draft.table.seats[vote.seat].user:
            hand_over(draft, vote.seat, Seat(computer=DEFAULT_COMPUTER))
        draft.table.seats[vote.seat].vacant = vote.motion is Motion.NEWCOMER
