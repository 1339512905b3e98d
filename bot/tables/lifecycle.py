"""A match's milestones: the start, each deal and settlement, pauses, and the end."""

from msgspec.structs import replace

from bot.tables.news.hand_ends import note_hand_end
from bot.tables.news.talk import carry_over
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Pause, Seat, Stage, Table
from bot.tables.timing.waits import nudge
from data.matches.finished import FinishedMatch, Participant
from engine.model.clock import DAY, HOUR
from engine.play.match import Match
from engine.play.orders import STARTING_ORDERS, Plan

DEFAULT_COMPUTER = "normal"
UNLIMITED = 10**6
"""The length of a match that goes on until its players stop it."""
KEEP_CLOSED = 7 * DAY
"""How long a closed table's Rematch button works."""


def renew(draft: Draft) -> None:
    """Puts off the table's expiry: something has just happened at it."""
    table = draft.table
    if table.stage is Stage.LOBBY:
        lasts = 3 * DAY if table.timing.over_days else HOUR
    elif table.stage is Stage.CLOSED:
        lasts = KEEP_CLOSED
    elif table.paused is Pause.AWAY:
        lasts = 7 * DAY if table.timing.over_days else DAY
    else:
        lasts = 30 * DAY
    table.expires_at = draft.now + lasts


def begin(draft: Draft) -> None:
    table = draft.table
    table.seats += [Seat(computer=DEFAULT_COMPUTER) for _ in range(table.size - len(table.seats))]
    table.practice |= table.is_too_small_to_rate or any(seat.computer for seat in table.seats)
    table.stage = Stage.PLAYING
    table.started_at = draft.now
    table.match = Match.start(table.rules, table.options, table.length or UNLIMITED, draft.random)
    if table.event:
        # An event spreads the first deal by giving everybody the first seat in turn.
        table.match = replace(table.match, dealer=0)
    if table.timing.over_days:
        for _, seat, _ in table.people:
            seat.orders = STARTING_ORDERS
    nudge(draft, table.present)
    deal(draft)


def deal(draft: Draft) -> None:
    table = draft.table
    assert table.match
    carry_over(draft)
    draft.hand = table.match.deal(draft.take_shuffle())
    draft.discard_line = None
    table.announced, table.is_new_hand = False, True
    table.next_hand_at = None
    for seat in table.seats:
        seat.bank, seat.ready, seat.wait = table.timing.bank, False, None
        seat.plan, seat.seen, seat.done_for = Plan(), 0, []
    renew(draft)


def settle(draft: Draft) -> None:
    """Counts a hand that has just ended."""
    table = draft.table
    assert table.match and draft.hand
    table.match = table.match.after(draft.hand)
    note_hand_end(draft)
    # The bot cannot see whether chat has buried the board, so the settlement always replaces it at the foot.
    table.board_posts += 1
    if table.timing.notifies:
        nudge(draft, table.present)
    if table.match.is_over:
        close(draft, Ending.FINISHED)


def note_announcement(draft: Draft, hand_number: int) -> None:
    if draft.hand and draft.hand.result and draft.hand.number == hand_number:
        draft.table.announced = True


def pause(draft: Draft, why: Pause | None) -> None:
    """Stops every clock, or with None lets them start afresh."""
    table = draft.table
    table.paused = why
    # Play may go on hours after somebody agreed to it, when they are no longer looking.
    for number in table.present:
        table.seats[number].excused = True
    table.veil = table.computer_at = table.next_hand_at = None
    renew(draft)


def close(draft: Draft, ending: Ending) -> None:
    table = draft.table
    if table.stage is not Stage.CLOSED:
        table.stage, table.ending, table.vote = Stage.CLOSED, ending, None
        if draft.hand and not draft.hand.result and ending is not Ending.UNREACHABLE:
            table.board_posts += 1
        pause(draft, None)


def participant(number: int, seat: Seat, *, forfeited: bool) -> Participant:
    return Participant(
        seat=number,
        name=seat.user.name if seat.user else "",
        user_id=seat.user.id if seat.user else None,
        computer=seat.computer,
        forfeited=forfeited,
        substitute=seat.substitute,
        first_hand=seat.first_hand,
    )


def participants(table: Table) -> list[Participant]:
    """All who have held a seat, each seat's in the order that they came."""
    # Where everybody is away the scores decide: a tie for last would let the loser off.
    seated = [
        participant(number, seat, forfeited=seat.away and not seat.excused and bool(table.present))
        for number, seat in enumerate(table.seats)
    ]
    players: list[Participant] = []
    for player in table.former + seated:
        # Somebody who left and came back keeps their first record.
        if player.user_id is None or all(player.user_id != other.user_id for other in players):
            players.append(player)
    return players


def holder_number(table: Table, number: int) -> int:
    """Which of those who have held this seat the person now in it is, from 0."""
    user = table.seats[number].user
    assert user
    return [player.user_id for player in participants(table) if player.seat == number].index(user.id)


def finished_match(table: Table, now: float) -> FinishedMatch:
    assert table.match
    players = participants(table)
    unplayed = table.match.played == 0
    has_result = not unplayed or any(one.forfeited and not one.substitute for one in players)
    return FinishedMatch(
        id=table.id,
        guild_id=table.guild,
        rules=table.rules,
        options=table.options,
        pace=table.pace,
        length=table.length or max(1, table.match.played),
        rated=not table.practice and has_result,
        started_at=table.started_at,
        ended_at=now,
        scores=table.match.scores,
        players=tuple(players),
        unplayed=unplayed,
    )
