"""Taking a move back (悔牌), which only somebody practising alone against computers may do."""

from bot.refusal import Refusal
from bot.tables.lifecycle import holder_number
from bot.tables.playing.seating import visit
from bot.tables.snapshot import Draft
from bot.tables.table import Stage, Table, Visitor
from engine.play.hand import Hand
from engine.play.orders import Plan


def allows_taking_back(table: Table) -> bool:
    """Somebody who has left still has a place in the match, which taking back could change."""
    return table.practice and len(table.people) == 1 and all(player.computer for player in table.former)


def moves_to_take_back(table: Table, hand: Hand | None, number: int) -> list[int]:
    """The seat's own moves, as places in the hand's events. A hand that is over has been settled for good."""
    if not allows_taking_back(table) or table.stage is not Stage.PLAYING or hand is None or hand.result:
        return []
    return hand.choices(number, holder_number(table, number))


def take_back(draft: Draft, visitor: Visitor, at: tuple[int, int]) -> None:
    """Undoes the player's last move and all that followed. `at` is the hand, and how many moves they made."""
    number, seat = visit(draft, visitor)
    table, hand = draft.table, draft.playing
    if not allows_taking_back(table):
        raise Refusal("take-back-alone")
    if table.paused:
        raise Refusal("paused")
    moves = moves_to_take_back(table, hand, number)
    if not moves or at != (hand.number, len(moves)):
        raise Refusal("take-back-late")
    draft.hand = hand.taken_back_to(moves[-1])
    table.computer_at = None
    seat.wait, seat.plan, seat.done_for = None, Plan(), []
    seat.seen = len(draft.hand.story(None)) if moves[:-1] else 0
