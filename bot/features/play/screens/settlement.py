"""The end of a hand, and of a match."""

from collections.abc import Sequence

from bot.features.play.screens import news
from bot.features.play.screens.closing import closing_lines, closing_picture
from bot.features.play.screens.company_screens import talk_menu
from bot.features.play.screens.orders_screens import recap
from bot.features.play.screens.status import (
    back_button,
    hand_heading,
    status,
    vote_buttons,
    vote_line,
    whereabouts,
)
from bot.features.play.screens.status import closing as closing_time
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Seat
from bot.ui.blocks import MOST_TEXT, Block, Button, Colour, Row, Screen, Text, custom_id
from bot.ui.daily import collected_name
from bot.ui.pictures import settlement_pictures
from bot.ui.subscribing import subscribe_button
from bot.ui.sums import result_lines
from bot.ui.transcript import indicator_line, table_lines
from bot.ui.voice import Voice, small
from engine.settlement import net_changes
from render.parts.wording import signed


def public_settlement(say: Voice, snapshot: TableSnapshot) -> Screen:
    table = snapshot.table
    told = [*news.verdict(say, snapshot, None), *news.last_hand(say, table), *news.holidays(say, table)]
    closing = [status(say, snapshot), *told, *map(small, news.remarks(say, snapshot, None))]
    blocks = _body(say, snapshot, None, hand_heading(say, snapshot), closing)
    return Screen([*blocks, *_looking_back(say, snapshot), Row(_onward(say, snapshot, "next", ready=False))])


def private_settlement(say: Voice, snapshot: TableSnapshot, number: int) -> Screen:
    table, seat = snapshot.table, snapshot.table.seats[number]
    assert seat.user
    above = []
    if table.timing.notifies or seat.away:
        above = news.digest(say, snapshot, number) + recap(say, table, snapshot.story(number), seat)
    above.append(small(whereabouts(say, table)))
    if won := news.won_for(snapshot, number):
        above.append(f"**{say(won)}**")
    told = map(small, news.own_news(say, snapshot, number))
    closing = [*told, _own_status(say, snapshot, seat), vote_line(say, table)]
    blocks = _body(say, snapshot, number, "\n".join(above), closing)
    blocks += [*talk_menu(say, table), *_looking_back(say, snapshot)]
    buttons = _onward(say, snapshot, "ready", ready=seat.ready)
    if not table.ending:
        if seat.away:
            buttons.insert(0, back_button(say, table))
        buttons.append(Button(say("button-more"), custom_id("more", table.id)))
        blocks += [Row(vote_buttons(say, table))] if table.vote else []
    return Screen([*blocks, Row(buttons)], owner=seat.user.id)


def _own_status(say: Voice, snapshot: TableSnapshot, seat: Seat) -> str:
    table, names = snapshot.table, say.names(snapshot.table)
    if table.paused and seat.away and seat.is_awaited:
        return say("panel-awaited", when=closing_time(say, table))
    if table.ending or table.paused:
        return status(say, snapshot)
    if seat.away:
        return f"**{say('panel-away')}**"
    unready = [names[number] for number in table.present if not table.seats[number].ready]
    if seat.ready and unready:
        return say("status-ready-names", names=say.listing(unready))
    return status(say, snapshot)


def _body(
    say: Voice, snapshot: TableSnapshot, reader: int | None, heading: str, closing: Sequence[str | None]
) -> list[Block]:
    table, view, names = snapshot.table, snapshot.view(None), say.names(snapshot.table)
    card = closing_picture(say, table)
    totals = Text.of(
        *_firsts(say, snapshot),
        *(closing_lines(say, table) if table.ending else _totals(say, snapshot)),
        *closing,
    )
    if not view.result:
        return [Text(heading), *card, totals]
    room = MOST_TEXT - len(heading) - len(totals.text)
    lines = result_lines(say, view.result, names, with_tiles=say.text_mode)
    if say.text_mode:
        return [Text(heading), _fitted(lines + table_lines(say, view, names, reader), room), totals]
    lines += [small(indicator_line(say, shown)) for shown in view.indicators if shown.late]
    pictures = settlement_pictures(say, view, say.seat_names(table), reader)
    return [Text(heading), *pictures, _fitted(lines, room), *card, totals]


def _firsts(say: Voice, snapshot: TableSnapshot) -> list[str]:
    """What this hand has added to its players' collections."""
    table, number, lines = snapshot.table, snapshot.view(None).number, []
    for seat, name in enumerate(say.names(table)):
        made = [collected_name(say, one) for *where, one in table.firsts if where == [number, seat]]
        if made and table.seats[seat].first_hand <= number:
            lines.append(say("collection-first", name=name, names=say.listing(made)))
    return lines


def _fitted(lines: list[str], room: int) -> Text:
    """Only a freak hand among the longest names loses lines, and its picture still has them all."""
    text = "\n".join(lines)
    return Text(text if len(text) <= room else text[: room - 2].rpartition("\n")[0] + "\n…")


def _totals(say: Voice, snapshot: TableSnapshot) -> list[str]:
    table, result, names = snapshot.table, snapshot.view(None).result, say.names(snapshot.table)
    assert table.match and result
    changes, places = net_changes(result.payments, len(names)), table.match.places
    lines = [f"### {say('totals-running')}"]
    for number in sorted(range(len(names)), key=places.__getitem__):
        points = signed(table.match.scores[number])
        line = say("totals-line", place=places[number], name=names[number], points=points)
        if changes[number] and table.match.played > 1:
            line = say("totals-change", line=line, change=signed(changes[number]))
        lines.append(line)
    return lines


def _onward(say: Voice, snapshot: TableSnapshot, verb: str, *, ready: bool) -> list[Button]:
    table = snapshot.table
    if table.ending and table.event:
        # The event seats its players again by itself.
        return [
            Button(say("event-page-standings"), custom_id("event-details", table.event.event), Colour.GREEN)
        ]
    if table.ending:
        rematch = Button(say("button-rematch"), custom_id("rematch", table.id), Colour.GREEN)
        return [rematch, subscribe_button(say, table)] if table.guild else [rematch]
    next_hand = custom_id(verb, table.id, snapshot.view(None).number)
    return [Button(say("button-next"), next_hand, Colour.GREEN, live=not ready)]


def _looking_back(say: Voice, snapshot: TableSnapshot) -> list[Row]:
    """For the latest finished hand. Record's id holds the next wall's commitment, which makes that public."""
    table = snapshot.table
    assert table.match
    if not (number := table.match.played):
        return []
    following = "" if table.ending else snapshot.next_commitment
    buttons = [
        Button(say("button-replay-hand"), custom_id("replay-open", table.id, number)),
        Button(say("button-record"), custom_id("proof", table.id, number, following)),
    ]
    if snapshot.view(None).result:
        buttons.insert(1, Button(say("button-review"), custom_id("review", table.id, number)))
    return [Row(buttons)]
