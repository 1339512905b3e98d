"""The panel: all that one player needs, in one private message that fits a phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.features.play.screens.company_screens import talk_button
from bot.features.play.screens.controls import action_rows, sure_button, tile_grid
from bot.features.play.screens.daily_result import daily_result
from bot.features.play.screens.news import digest, holidays, own_news
from bot.features.play.screens.orders_screens import mark_menu, orders_in_words, recap
from bot.features.play.screens.outlook import standing
from bot.features.play.screens.settlement import private_settlement
from bot.features.play.screens.status import (
    asking,
    back_button,
    clock_time,
    closing,
    due,
    held_up,
    status,
    vote_line,
    whereabouts,
)
from bot.markup import relative
from bot.tables.playing.moves import doubt
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Seat, Table
from bot.ui.blocks import MOST_TEXT, Block, Button, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.phone import lines_taken
from bot.ui.pictures import board_picture, hand_picture
from bot.ui.story import latest_notable, own_payments, paid_so_far, tell
from bot.ui.transcript import hand_lines, table_lines
from bot.ui.voice import Voice, small
from engine.model.view import Deed, View
from engine.pieces.tiles import Tile, Tiles
from engine.text.typed_moves import parse_action

LINES = 5
"""Of text, under the pictures. A menu takes the room of `MENU_LINES` of them."""
MENU_LINES = 2


def panel(say: Voice, snapshot: TableSnapshot, number: int) -> Screen:
    table, view = snapshot.table, snapshot.view(number)
    seat = table.seats[number]
    assert seat.user
    if table.daily and table.daily.summary:
        return daily_result(say, snapshot, number)
    if view.result or table.ending:
        return private_settlement(say, snapshot, number)
    if seat.wait is None and view.prompt:
        view = replace(view, prompt=None)
    armed = parse_action(seat.wait.armed) if seat.wait and seat.wait.armed else None
    picked = armed.tile if armed and not doubt(view, armed) else None
    stands = standing(say, table, view, picked)
    controls = _controls(say, table, view, stands.ready_discards, picked)
    hint = [Text(seat.wait.hint)] if seat.wait and seat.wait.hint else []
    if say.text_mode:
        return Screen([*_in_words(say, snapshot, view, stands.lines, hint), *controls], owner=seat.user.id)

    outlook = [small(line) for line in stands.lines]
    told = [small(line) for line in own_news(say, snapshot, number)]
    moves, where = _moves(say, snapshot, number), small(whereabouts(say, table))
    lines = _lines(say, snapshot, view, where, moves, outlook, told, controls)
    # What scrolls off the top of a phone is what a player needs only on arriving, or has no room below.
    arriving = _on_arriving(say, snapshot, number, lines[-1])
    above = list(arriving)
    if where not in lines:
        above.insert(0, where)
    above = [*_reminder(say, seat), *above, *(line for line in outlook + told if line not in lines)]
    # The board may lag only while it is somebody else's business.
    discarders = [move.seat for move in snapshot.story(number) if move.deed is Deed.DISCARDED]
    idle = view.prompt is None and number not in (*discarders[-1:], view.turn)
    if idle:
        # While the picture lags only words tell the latest move, so they are never left out.
        above += [line for line in map(small, moves[-1:]) if line not in lines]
    # An emoji counts as about thirty characters, so many ready discards after a long absence would not fit.
    room = MOST_TEXT - len("\n".join(lines)) - sum(len(text.text) for text in hint)
    for spare in reversed(arriving + outlook):
        if len("\n".join(above)) > room and spare in above:
            above.remove(spare)
    blocks: list[Block] = [
        *([Text.of(*above)] if above else []),
        board_picture(
            say,
            snapshot.view(None),
            say.seat_names(table),
            number,
            may_lag=idle,
            period=_round_of(view, discarders),
        ),
        # Here a hint pushes up only the board, and the tiles stay under the thumb.
        *hint,
        hand_picture(say, view, as_buttons=True, ready=stands.ready_discards),
        Text.of(*lines),
    ]
    return Screen([*blocks, *controls], owner=seat.user.id)


def _round_of(view: View, discarders: list[int | None]) -> str:
    """Changes with the reader's discard, and as often as the others have made one each.

    Claims can skip the reader's turn. Changing just short of a round leaves time for the edit to be made.
    """
    own = max((count for count, seat in enumerate(discarders, 1) if seat == view.seat), default=0)
    return f"{view.number} {own} {(len(discarders) - own) // (len(view.seats) - 1)}"


def _in_words(
    say: Voice, snapshot: TableSnapshot, view: View, outlook: list[str], hint: list[Text]
) -> list[Text]:
    """A screen reader starts at the top, so the question comes first and the rest of the table last."""
    assert view.seat is not None
    table, names, number = snapshot.table, say.names(snapshot.table), view.seat
    headline = _headline(say, snapshot, view)
    texts = [
        Text.of(headline, *_reminder(say, table.seats[number]), *own_news(say, snapshot, number)),
        *hint,
        Text.of(*hand_lines(say, view), *outlook, vote_line(say, table), *_moves(say, snapshot, number)),
    ]
    rest = [
        *table_lines(say, view, names, number),
        *paid_so_far(say, snapshot.story(number), names),
        *_on_arriving(say, snapshot, number, headline),
        small(whereabouts(say, table)),
    ]
    while len("\n".join(rest)) > MOST_TEXT - sum(len(text.text) for text in texts):
        del rest[-2]
    return [*texts, Text.of(*rest)]


def _reminder(say: Voice, seat: Seat) -> list[str]:
    return [f"**{say('panel-reminder')}**"] if seat.wait and seat.wait.reminded else []


def _on_arriving(say: Voice, snapshot: TableSnapshot, number: int, headline: str) -> list[str]:
    """What happened meanwhile, and the times that the headline had no room for."""
    table, seat, lines = snapshot.table, snapshot.table.seats[number], holidays(say, snapshot.table)
    if table.timing.notifies or seat.away:
        lines += digest(say, snapshot, number) + recap(say, table, snapshot.story(number), seat)
    if table.timing.over_days and seat.seen == 0:
        lines.append(small(orders_in_words(say, seat.orders)))
    if seat.wait and table.timing.over_days and due(say, table, seat.wait) not in headline:
        lines.append(small(say("panel-due-above", when=due(say, table, seat.wait))))
    if table.paused and closing(say, table) not in headline:
        lines.append(small(say("panel-closes-above", when=closing(say, table))))
    return lines


def _moves(say: Voice, snapshot: TableSnapshot, number: int) -> list[str]:
    """The latest two, the older first."""
    names, story = say.names(snapshot.table), snapshot.story(number)
    if snapshot.table.seats[number].seen == 0 and (paid := own_payments(say, story, number, len(names))):
        unpaid = [move for move in story if move.deed is not Deed.PAID]
        return [*(tell(say, move, names) for move in latest_notable(unpaid, 1)), paid]
    return [tell(say, move, names) for move in latest_notable(story, 2)]


def _lines(
    say: Voice,
    snapshot: TableSnapshot,
    view: View,
    where: str,
    moves: list[str],
    outlook: list[str],
    told: list[str],
    controls: Sequence[Row | Menu],
) -> list[str]:
    """What stands between the pictures and the buttons: as much as leaves the panel on one screen."""
    older, newer = map(small, [say("no-move")] * (2 - len(moves)) + moves)
    vote = vote_line(say, snapshot.table)
    news = [small(vote), *outlook] if vote else outlook
    lines = [where, older, newer, *told, *news, _headline(say, snapshot, view)]
    room = LINES - MENU_LINES * sum(isinstance(control, Menu) for control in controls)

    def overflows() -> bool:
        return sum(map(lines_taken, lines)) > room

    # The picture or the recap tells the moves too, and the table's name can stand above the pictures.
    if overflows():
        lines.remove(older)
    if overflows():
        lines[-1] = _headline(say, snapshot, view, brief=True)
    spares = [newer, where, *reversed(news)]
    if told:
        # What the player is told outranks where their hand stands, but not a vote.
        spares = [where, *reversed(told[2:]), newer, *reversed(outlook), *reversed(told[:2])]
        spares += [small(vote)] if vote else []
    for spare in spares:
        if overflows():
            lines.remove(spare)
    return lines


def expired_panel(say: Voice, table: Table, user_id: int) -> Screen:
    """What an ephemeral panel becomes just before Discord stops letting the bot edit it."""
    refresh = Button(say("button-refresh"), custom_id("refresh", table.id), Colour.BLUE)
    is_away = any(seat.away for _, seat, user in table.people if user.id == user_id)
    buttons = [back_button(say, table), refresh] if is_away else [refresh]
    return Screen([Text.of(small(whereabouts(say, table)), say("panel-expired")), Row(buttons)], user_id)


def _controls(say: Voice, table: Table, view: View, ready: Tiles, picked: Tile | None) -> list[Row | Menu]:
    assert view.seat is not None
    seat = table.seats[view.seat]
    at = (table.id, view.number, view.prompt.number if view.prompt else 0)
    start = custom_id("act", *at, "")

    def identify(action: str) -> str:
        return start + action

    extra = []
    if seat.wait and seat.wait.armed:
        armed = seat.wait.armed
        extra.append(sure_button(say, view, parse_action(armed), custom_id("sure", *at, armed)))
    elif seat.away:
        extra.append(back_button(say, table))
    rows = action_rows(say, view, identify, custom_id("pick", *at), extra)
    if table.timing.over_days and (menu := mark_menu(say, table, view, "mark")):
        rows.insert(0, menu)

    more = Button(say("button-vote" if table.vote else "button-more"), custom_id("more", table.id))
    hint = Button(say("button-hint"), custom_id("hint", table.id), live=view.prompt is not None)
    corner = [hint, more] if table.practice else [more, *talk_button(say, table)]
    return [*rows, *tile_grid(say, view, identify, corner, ready=ready, picked=picked)]


def _headline(say: Voice, snapshot: TableSnapshot, view: View, *, brief: bool = False) -> str:
    assert view.seat is not None
    seat, prompt = snapshot.table.seats[view.seat], view.prompt
    if seat.away and snapshot.table.paused:
        closes = relative(snapshot.table.expires_at) if brief else closing(say, snapshot.table)
        return say("panel-awaited", when=closes) if seat.is_awaited else status(say, snapshot, brief=brief)
    if seat.away:
        return f"**{say('panel-away')}**"
    if not (prompt and seat.wait):
        # The dealer must wait while somebody decides on an opening hand.
        is_held_up = view.turn == view.seat and not snapshot.table.paused
        return (held_up if is_held_up else status)(say, snapshot, brief=brief)
    if seat.wait.armed:
        armed = parse_action(seat.wait.armed)
        tiles = say.tiles([] if armed.tile is None else [armed.tile])
        question = say(f"doubt-{doubt(view, armed) or 'picked'}", tile=tiles)
        question = say("type-again", doubt=question) if seat.wait.typed else question
    else:
        question = asking(say, view)
    wait, table = seat.wait, snapshot.table
    if table.is_untimed:
        return f"**{question}**"
    clock = clock_time(wait.deadline, is_today=True)
    if wait.nearly_up:
        return say("panel-nearly-up-brief" if brief else "panel-nearly-up", asking=question, when=clock)
    if brief:
        return say(
            "panel-due", asking=question, when=relative(wait.deadline) if table.timing.over_days else clock
        )
    return say("panel-due", asking=question, when=due(say, table, wait))
