"""The people at a table deciding together."""

from bot.refusal import Refusal
from bot.tables.lifecycle import DEFAULT_COMPUTER, close, pause
from bot.tables.news.stored import Alert, Verdict
from bot.tables.news.talk import lines_told
from bot.tables.playing.seating import hand_over, visit
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Motion, Pause, Seat, Stage, Table, Visitor, Vote
from bot.tables.timing.absence import missing
from bot.tables.timing.alerts import wants, write_to
from bot.tables.timing.waits import alert, nudge
from engine.model.clock import DAY, MINUTE

RING_EVERY = DAY
"""How often one player's votes may come to the others as new messages, unless the table agrees with them."""


def motions(table: Table) -> list[tuple[Motion, int | None]]:
    """What could be put to the vote now, and about which seat."""
    if table.stage is not Stage.PLAYING:
        return []
    if table.is_untimed:
        return [(Motion.RESUME, None)] if table.paused else []
    found: list[tuple[Motion, int | None]] = []
    if table.paused is not Pause.AWAY:
        found.append((Motion.RESUME if table.paused else Motion.PAUSE, None))
    for number, seat in enumerate(table.seats):
        # Losing the seat means last place, which one who stopped when everybody did has not earned.
        is_forfeit = seat.away and (table.practice or seat.substitute or not seat.is_awaited)
        if is_forfeit:
            found.append((Motion.COMPUTER, number))
        if (is_forfeit or seat.computer) and not (seat.vacant or table.is_solo):
            found.append((Motion.NEWCOMER, number))
    if not table.timing.over_days:
        for number, seat, _ in table.people:
            found.append((Motion.USUAL_TIME if seat.more_time else Motion.MORE_TIME, number))
    return [*found, (Motion.END, None)]


def voters(table: Table, motion: Motion) -> list[int]:
    return table.present + (missing(table) if motion is Motion.RESUME else [])


def needed(table: Table, motion: Motion) -> int:
    """Resuming and ending take everybody. So does pausing a rated match, which may never be resumed."""
    takes_all = motion in (Motion.RESUME, Motion.END) or (motion is Motion.PAUSE and not table.practice)
    count = len(voters(table, motion))
    return count if takes_all else count // 2 + 1


def propose(draft: Draft, visitor: Visitor, motion: str, seat: int | None) -> None:
    table = draft.table
    number, caller = visit(draft, visitor)
    if table.vote:
        raise Refusal("vote-running")
    if (motion, seat) not in motions(table):
        raise Refusal("vote-outdated")
    table.votes_called += 1
    table.verdict = None
    # Nobody is watching a paused table, so the others need time to wake up and answer.
    lasts = max(2 * table.timing.turn, DAY if motion == Motion.RESUME else 5 * MINUTE)
    table.vote = Vote(table.votes_called, Motion(motion), seat, draft.now + lasts, ayes=[number])
    if table.timing.notifies or table.paused:
        table.vote.quiet = caller.rang_at is not None and draft.now < caller.rang_at + RING_EVERY
        if not table.vote.quiet:
            caller.rang_at = draft.now
            nudge(draft, voters(table, table.vote.motion))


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
    asked, enough = set(voters(table, vote.motion)), needed(table, vote.motion)
    vote.ayes = [voter for voter in vote.ayes if voter in table.present]
    defeated = len(asked.difference(vote.noes)) < enough
    if defeated or not table.present or (vote.motion, vote.seat) not in motions(table):
        _conclude(draft, vote, passed=False)
    elif len(vote.ayes) >= enough:
        _conclude(draft, vote, passed=True)
        _carry(draft, vote)
    elif draft.heard_until >= vote.expires_at:
        _conclude(draft, vote, passed=False)
        if vote.motion is Motion.RESUME and not vote.quiet:
            # No clock runs in a pause, so only this shows who has gone. The rest can then end the match.
            for number in asked.difference(vote.ayes):
                table.seats[number].away = table.seats[number].excused = True


def _conclude(draft: Draft, vote: Vote, *, passed: bool) -> None:
    table = draft.table
    holder = None if vote.seat is None else table.seats[vote.seat].user
    table.vote = None
    table.verdict = Verdict(vote.motion, vote.seat, holder.name if holder else "", passed, lines_told(draft))
    if table.timing.notifies or table.paused:
        # Whoever cast the deciding vote knows. A failure changes nothing for those who did not want it.
        told = [number for number in table.present if number != vote.ayes[-1]] if passed else vote.ayes
        for number in told:
            alert(draft, number, Alert.VERDICT, "letter-vote-passed" if passed else "letter-vote-failed")


def _carry(draft: Draft, vote: Vote) -> None:
    for voter in vote.ayes:
        draft.table.seats[voter].rang_at = None
    if vote.motion is Motion.END:
        close(draft, Ending.VOTED)
    elif vote.seat is None:
        pause(draft, Pause.VOTE if vote.motion is Motion.PAUSE else None)
    elif vote.motion in (Motion.MORE_TIME, Motion.USUAL_TIME):
        seat = draft.table.seats[vote.seat]
        seat.more_time = vote.motion is Motion.MORE_TIME
        if seat.more_time:
            # A clock that is running starts again, with the longer time.
            seat.wait = None
    else:
        if draft.table.seats[vote.seat].user:
            if wants(draft.table.seats[vote.seat], Alert.VERDICT):
                write_to(draft, draft.table.seats[vote.seat], "letter-seat-lost")
            hand_over(draft, vote.seat, Seat(computer=DEFAULT_COMPUTER))
        draft.table.seats[vote.seat].vacant = vote.motion is Motion.NEWCOMER
