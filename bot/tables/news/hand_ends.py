"""Noting how each hand ended, for those who were not looking and for the closing card."""

from sqlite3 import Connection

from bot.tables.news.stored import Alert, Figures, HandEnd
from bot.tables.snapshot import Draft
from bot.tables.table import Seat
from bot.tables.timing.waits import alert
from data.matches.finished import FinishedMatch
from data.matches.storage import load_results
from data.standings.careers import careers_of, total
from engine.pieces.actions import WIN
from engine.settlement import net_changes
from engine.text.typed_moves import format_action


def note_hand_end(draft: Draft) -> None:
    table, hand = draft.table, draft.hand
    assert hand and hand.result
    wins = tuple((win.seat, win.source) for win in hand.result.wins)
    end = HandEnd(hand.number, wins, tuple(net_changes(hand.result.payments, len(table.seats))), hand.scores)
    seen_by_all = min((seat.hands_seen for _, seat, _ in table.people), default=0)
    table.hand_ends = [*(one for one in table.hand_ends if one.number > seen_by_all), end]
    if not table.timing.notifies:
        return
    for number, seat, _ in table.people:
        if why_won(seat):
            alert(draft, number, Alert.WIN, "letter-won", hand=hand.number)


def why_won(seat: Seat) -> str | None:
    """Once a hand has ended: what took the win for this seat, if its player did not."""
    return next((why for _, why, action in seat.done_for[-1:] if action == format_action(WIN)), None)


def figures_of(connection: Connection, match: FinishedMatch) -> Figures | None:
    if not (results := load_results(connection, match)):
        return None
    careers = careers_of(match, results)
    feat = total(careers).best_hand
    best = next(win for win in results[feat.hand - 1].wins if win.seat == feat.seat) if feat else None
    return Figures(careers, best)
