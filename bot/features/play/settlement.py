"""The end of a hand, and of a match."""

from collections.abc import Sequence

from bot.features.play.orders_screens import recap
from bot.features.play.status import status, vote_buttons, vote_line, whereabouts
from bot.tables.lifecycle import finished_match
from bot.tables.snapshot import TableSnapshot
from bot.ui import terms
from bot.ui.blocks import MOST_TEXT, Block, Button, Colour, Download, Row, Screen, Text, custom_id
from bot.ui.pictures import settlement_pictures
from bot.ui.sums import result_lines
from bot.ui.transcript import table_lines
from bot.ui.voice import Voice, small
from engine.settlement import net_changes
from render.parts.wording import signed


def public_settlement(say: Voice, snapshot: TableSnapshot) -> Screen:
    table, hand = snapshot.table, snapshot.hand
    assert hand
    heading = say("hand-heading", title=terms.title(say, table), hand=hand.number, hands=table.length)
    closing = [status(say, snapshot)]
    proof: list[Block] = []
    if hand.result:
        proof.append(Download(f"hand-{hand.number}-wall.txt", hand.shuffle.reveal.encode()))
        closing.append(small(say("fair-reveal", commitment=snapshot.commitment)))
    if not table.ending:
        closing.append(small(say("fair-next", commitment=snapshot.next_commitment)))
    blocks = _body(say, snapshot, None, f"**{heading}**", closing)
    return Screen([*blocks, *proof, Row(_buttons(say, snapshot, "next", ready=False))])


def private_settlement(say: Voice, snapshot: TableSnapshot, number: int) -> Screen:
    table, seat = snapshot.table, snapshot.table.seats[number]
    assert seat.user
    closing = [status(say, snapshot), vote_line(say, table)]
    if seat.ready and not table.ending:
        closing[0] = say("status-ready", count=sum(not table.seats[other].ready for other in table.present))
    missed = recap(say, table, snapshot.story(number), seat) if table.timing.notifies else []
    blocks = _body(say, snapshot, number, "\n".join([*missed, small(whereabouts(say, table))]), closing)
    buttons, votes = _buttons(say, snapshot, "ready", ready=seat.ready), []
    if not table.ending:
        buttons.append(Button(say("button-more"), custom_id("more", table.id)))
        votes = [Row(vote_buttons(say, table))] if table.vote else []
    return Screen([*blocks, *votes, Row(buttons)], owner=seat.user.id)


def _body(
    say: Voice, snapshot: TableSnapshot, reader: int | None, heading: str, closing: Sequence[str | None]
) -> list[Block]:
    table, view, names = snapshot.table, snapshot.view(None), say.names(snapshot.table)
    totals = Text.of(*_totals(say, snapshot), *closing)
    if not view.result:
        return [Text(heading), totals]
    room = MOST_TEXT - len(heading) - len(totals.text)
    lines = result_lines(say, view.result, names, with_tiles=say.text_mode)
    if say.text_mode:
        return [Text(heading), _fitted(lines + table_lines(say, view, names, reader), room), totals]
    pictures = settlement_pictures(say, view, say.seat_names(table), reader)
    return [Text(heading), *pictures, _fitted(lines, room), totals]


def _fitted(lines: list[str], room: int) -> Text:
    """Only a freak hand among the longest names loses lines, and its picture still has them all."""
    text = "\n".join(lines)
    return Text(text if len(text) <= room else text[: room - 2].rpartition("\n")[0] + "\n…")


def _totals(say: Voice, snapshot: TableSnapshot) -> list[str]:
    table, result, names = snapshot.table, snapshot.view(None).result, say.names(snapshot.table)
    assert table.match
    changes = net_changes(result.payments if result else (), len(names))
    places = finished_match(table, 0).places if table.ending else table.match.places
    lines = [f"### {say('totals-final' if table.ending else 'totals-running')}"]
    for number in sorted(range(len(names)), key=places.__getitem__):
        points = signed(table.match.scores[number])
        line = say("totals-line", place=places[number], name=names[number], points=points)
        if changes[number] and table.match.played > 1:
            line = say("totals-change", line=line, change=signed(changes[number]))
        user = table.seats[number].user
        if user and (rating := table.ratings.get(user.id)):
            key = "totals-provisional" if rating.provisional else "totals-rating"
            line += " · " + say(key, rating=str(rating.after), change=signed(rating.after - rating.before))
        lines.append(line)
    if table.ending and table.practice:
        lines.append(small(say("totals-practice")))
    elif table.ending and not table.match.played:
        lines.append(small(say("totals-unplayed")))
    return lines


def _buttons(say: Voice, snapshot: TableSnapshot, next_verb: str, *, ready: bool) -> list[Button]:
    table, hand = snapshot.table, snapshot.hand
    assert hand and table.match
    if table.ending:
        buttons = [Button(say("button-rematch"), custom_id("rematch", table.id), Colour.GREEN)]
    else:
        next_hand = custom_id(next_verb, table.id, hand.number)
        buttons = [Button(say("button-next"), next_hand, Colour.GREEN, live=not ready)]
    if hand.result:
        buttons.append(Button(say("button-review"), custom_id("review", table.id, hand.number)))
    if table.ending and table.match.played:
        buttons.append(Button(say("button-record"), custom_id("record", table.id)))
    return buttons
