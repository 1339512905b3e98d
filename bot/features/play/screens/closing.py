"""The end of a match: its closing card, and the same in words."""

from functools import partial

from bot.tables.lifecycle import finished_match
from bot.tables.table import Table
from bot.ui.blocks import Picture, fingerprint
from bot.ui.names import in_text
from bot.ui.reasons import void_lines
from bot.ui.voice import Voice, small
from data.matches.finished import FinishedMatch, Participant
from render.closing import BestHand, ClosingCard, Finisher, draw_closing_card
from render.parts.wording import pattern_names, signed


def closing_picture(say: Voice, table: Table) -> list[Picture]:
    """None in text mode, or if no hand was finished."""
    if say.text_mode or table.figures is None:
        return []
    card = _card(say, table)
    draw = partial(draw_closing_card, card, say.style)
    return [Picture("closing.png", say("alt-closing"), fingerprint("closing", card, say.look), draw)]


def closing_lines(say: Voice, table: Table) -> list[str]:
    """Places and ratings, and in text mode all else that the card shows."""
    assert table.match
    card, is_played = _card(say, table), table.match.played > 0
    lines = [f"### {say('totals-final')}"] if is_played else []
    if table.void_reason is not None:
        lines += void_lines(say, table.void_reason)
    for one in card.finishers:
        name = in_text(one.name)
        if is_played:
            line = say("totals-line", place=one.place, name=name, points=signed(one.points))
            lines.append(" · ".join(filter(None, (line, one.rating, one.forfeit))))
        elif one.forfeit:
            lines.append(" · ".join(filter(None, (name, one.forfeit, one.rating))))
        if say.text_mode and one.record:
            lines.append(small(one.record))
    if say.text_mode and (best := card.best):
        titles = pattern_names(best.win.patterns, say.words) or [say("picture-small-win")]
        name, gain = in_text(card.finishers[best.finisher].name), signed(best.gain)
        lines.append(say("closing-best", name=name, hand=best.number, gain=gain, titles=say.listing(titles)))
    if not is_played:
        lines.append(say("totals-unplayed"))
    elif table.practice:
        lines.append(small(say("totals-practice")))
    return lines


def _card(say: Voice, table: Table) -> ClosingCard:
    """A seat's result belongs to whoever started there, whoever played it last."""
    assert table.match
    match, figures = finished_match(table, 0), table.figures
    names = say.told_apart(
        say("computer-name", seat=one.seat + 1) if one.computer else one.name for one in match.starters
    )
    order = sorted(range(len(names)), key=lambda seat: (match.places[seat], -match.scores[seat]))
    finishers = tuple(_finisher(say, table, match, match.starters[seat], names[seat]) for seat in order)
    best = None
    if figures and figures.best and (feat := figures.careers[figures.best.seat].best_hand):
        best = BestHand(order.index(feat.seat), feat.hand, feat.value, figures.best)
    subtitle = f"{say(f'game-{table.rules}')} · {say('term-hands-count', hands=table.match.played)}"
    return ClosingCard(subtitle, finishers, best, table.void_reason is not None)


def _finisher(say: Voice, table: Table, match: FinishedMatch, player: Participant, name: str) -> Finisher:
    seat, record, rating, forfeit = player.seat, "", "", ""
    if table.figures:
        career = table.figures.careers[seat]
        record = say("closing-record", wins=career.hands_won, drawn=career.self_draws, dealt=career.deal_ins)
    if table.void_reason is None and (change := table.ratings.get(player.user_id or 0)):
        key = "totals-provisional" if change.provisional else "totals-rating"
        rating = say(key, rating=str(change.after), change=signed(change.after - change.before))
    if player.forfeited:
        has_left = player in table.former and seat not in table.lost_while_away
        forfeit = say("closing-left" if has_left else "closing-away")
    return Finisher(match.places[seat], name, match.scores[seat], record, rating, forfeit)
