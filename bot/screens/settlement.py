"""The end of a hand, and of a match."""

from collections.abc import Sequence

from bot.screens import terms
from bot.screens.blocks import MOST_TEXT, Block, Button, Colour, Download, Row, Screen, Text, custom_id
from bot.screens.orders import recap
from bot.screens.pictures import settlement_picture
from bot.screens.status import status, vote_buttons, vote_line, whereabouts
from bot.screens.sums import result_lines
from bot.screens.transcript import table_lines
from bot.screens.voice import Voice, small
from bot.tables.lifecycle import finished_match
from bot.tables.sitting import Sitting
from engine.settlement import net_changes
from render.wording import signed


def public_settlement(say: Voice, sitting: Sitting) -> Screen:
    table, hand = sitting.table, sitting.hand
    assert hand
    heading = say("hand-heading", title=terms.title(say, table), hand=hand.number, hands=table.length)
    closing = [status(say, sitting)]
    proof: list[Block] = []
    if hand.result:
        proof.append(Download(f"hand-{hand.number}-wall.txt", hand.shuffle.reveal.encode()))
        closing.append(small(say("fair-reveal", commitment=sitting.commitment)))
    if not table.ending:
        closing.append(small(say("fair-next", commitment=sitting.next_commitment)))
    blocks = _body(say, say, sitting, f"**{heading}**", closing)
    return Screen([*blocks, *proof, Row(_buttons(say, sitting, "next", ready=False))])


def private_settlement(say: Voice, public: Voice, sitting: Sitting, number: int) -> Screen:
    table, seat = sitting.table, sitting.table.seats[number]
    assert seat.user
    closing = [status(say, sitting), vote_line(say, table)]
    if seat.ready and not table.ending:
        closing[0] = say("status-ready", count=sum(not table.seats[other].ready for other in table.present))
    missed = recap(say, table, sitting.story(number), seat) if table.timing.notifies else []
    blocks = _body(say, public, sitting, "\n".join([*missed, small(whereabouts(say, table))]), closing)
    buttons, votes = _buttons(say, sitting, "ready", ready=seat.ready), []
    if not table.ending:
        buttons.append(Button(say("button-more"), custom_id("more", table.id)))
        votes = [Row(vote_buttons(say, table))] if table.vote else []
    return Screen([*blocks, *votes, Row(buttons)], owner=seat.user.id)


def _body(
    say: Voice, public: Voice, sitting: Sitting, heading: str, closing: Sequence[str | None]
) -> list[Block]:
    table, view, names = sitting.table, sitting.view(None), say.names(sitting.table)
    totals = Text.of(*_totals(say, sitting), *closing)
    if not view.result:
        return [Text(heading), totals]
    room = MOST_TEXT - len(heading) - len(totals.text)
    lines = result_lines(say, view.result, names, with_tiles=say.text_mode)
    if say.text_mode:
        return [Text(heading), _fitted(lines + table_lines(say, view, names), room), totals]
    picture = settlement_picture(public, view, public.seat_names(table))
    return [Text(heading), picture, _fitted(lines, room), totals]


def _fitted(lines: list[str], room: int) -> Text:
    """Only a freak hand among the longest names loses lines, and its picture still has them all."""
    text = "\n".join(lines)
    return Text(text if len(text) <= room else text[: room - 2].rpartition("\n")[0] + "\n…")


def _totals(say: Voice, sitting: Sitting) -> list[str]:
    table, result, names = sitting.table, sitting.view(None).result, say.names(sitting.table)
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
    return lines


def _buttons(say: Voice, sitting: Sitting, next_verb: str, *, ready: bool) -> list[Button]:
    table, hand = sitting.table, sitting.hand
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
