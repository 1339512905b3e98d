"""The panel: all that one player needs, in one private message that fits a phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.features.play.controls import action_rows, sure_button, tile_grid
from bot.features.play.orders_screens import mark_menu, orders_in_words, recap
from bot.features.play.settlement import private_settlement
from bot.features.play.status import clock_time, closing, due, status, vote_line, whereabouts
from bot.tables.moves import doubt
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Table
from bot.ui.blocks import Block, Button, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.phone import lines_taken
from bot.ui.pictures import board_picture, hand_picture
from bot.ui.story import notable, own_payments, paid_so_far, tell
from bot.ui.transcript import hand_lines, table_lines
from bot.ui.voice import Voice, relative, small
from engine.model.view import Deed, View
from engine.pieces.actions import PASS, WIN, Question, Verb
from engine.text.typed_moves import parse_action

MOST_WAITS = 5
LINES = 5
"""Of text, under the pictures. A menu takes the room of `MENU_LINES` of them."""
MENU_LINES = 2


def panel(say: Voice, snapshot: TableSnapshot, number: int) -> Screen:
    table, view = snapshot.table, snapshot.view(number)
    seat = table.seats[number]
    assert seat.user
    if view.result or table.ending:
        return private_settlement(say, snapshot, number)
    if seat.wait is None and view.prompt:
        view = replace(view, prompt=None)
    names, story = say.names(table), snapshot.story(number)
    controls = _controls(say, table, view)

    # What scrolls off the top of a phone is what a player needs only on arriving.
    above = paid_so_far(say, story, names) if say.text_mode else []
    if table.timing.notifies or seat.away:
        above += recap(say, table, story, seat)
    if table.timing.over_days and seat.seen == 0:
        above.append(small(orders_in_words(say, seat.orders)))
    where, lines = small(whereabouts(say, table)), _lines(say, snapshot, view, controls)
    if where not in lines:
        above.insert(0, where)
    if seat.wait and table.timing.over_days and due(say, table, seat.wait) not in lines[-1]:
        above.append(small(say("panel-due-above", when=due(say, table, seat.wait))))
    if table.paused and closing(say, table) not in lines[-1]:
        above.append(small(say("panel-closes-above", when=closing(say, table))))
    if seat.wait and seat.wait.reminded:
        above.insert(0, f"**{say('panel-reminder')}**")
    blocks: list[Block] = [Text.of(*above)] if above else []

    if say.text_mode:
        blocks.append(Text.of(*table_lines(say, view, names, number), *hand_lines(say, view)))
    else:
        # The board may lag only while it is somebody else's business.
        discarders = [move.seat for move in story if move.deed is Deed.DISCARDED]
        idle = view.prompt is None and number not in (*discarders[-1:], view.turn)
        blocks.append(board_picture(say, snapshot.view(None), say.seat_names(table), number, may_lag=idle))
        blocks.append(hand_picture(say, view, as_buttons=True))
    return Screen([*blocks, Text.of(*lines), *controls], owner=seat.user.id)


def _lines(say: Voice, snapshot: TableSnapshot, view: View, controls: Sequence[Row | Menu]) -> list[str]:
    """What stands between the pictures and the buttons: as much as leaves the panel on one screen."""
    assert view.seat is not None
    table, names, story = snapshot.table, say.names(snapshot.table), snapshot.story(view.seat)
    told = [move for _, move in notable(story)]
    moves = [tell(say, move, names) for move in told[-2:]]
    if table.seats[view.seat].seen == 0 and (paid := own_payments(say, story, view.seat, len(names))):
        moves = [*[tell(say, move, names) for move in told if move.deed is not Deed.PAID][-1:], paid]
    older, newer = [say("no-move")] * (2 - len(moves)) + moves
    standing = vote_line(say, table) or _outlook(say, table, view)
    lines = [*map(small, (whereabouts(say, table), older, newer, standing)), _headline(say, snapshot, view)]
    room = LINES - MENU_LINES * sum(isinstance(control, Menu) for control in controls)

    def overflows() -> bool:
        return not say.text_mode and sum(map(lines_taken, lines)) > room

    # The picture or the recap tells the moves too, and the table's name can stand above the pictures.
    first_spare, *spares = lines[1], lines[2], lines[0], lines[3]
    if overflows():
        lines.remove(first_spare)
    if overflows():
        lines[-1] = _headline(say, snapshot, view, brief=True)
    for spare in spares:
        if overflows():
            lines.remove(spare)
    return lines


def expired_panel(say: Voice, table: Table, user_id: int) -> Screen:
    """What an ephemeral panel becomes just before Discord stops letting the bot edit it."""
    refresh = Button(say("button-refresh"), custom_id("refresh", table.id), Colour.BLUE)
    return Screen([Text.of(small(whereabouts(say, table)), say("panel-expired")), Row([refresh])], user_id)


def _controls(say: Voice, table: Table, view: View) -> list[Row | Menu]:
    assert view.seat is not None
    seat = table.seats[view.seat]
    at = (table.id, view.number, view.prompt.number if view.prompt else 0)

    def identify(action: str) -> str:
        return custom_id("act", *at, action)

    extra = []
    if seat.wait and seat.wait.armed:
        armed = seat.wait.armed
        extra.append(sure_button(say, view, parse_action(armed), custom_id("sure", *at, armed)))
    elif seat.away:
        extra.append(Button(say("button-back"), custom_id("back", table.id), Colour.GREEN))
    rows = action_rows(say, view, identify, custom_id("pick", *at), extra)
    if table.timing.over_days and (menu := mark_menu(say, table, view, "mark")):
        rows.insert(0, menu)

    more = Button(say("button-vote" if table.vote else "button-more"), custom_id("more", table.id))
    hint = Button(say("button-hint"), custom_id("hint", table.id), live=view.prompt is not None)
    return [*rows, *tile_grid(say, view, identify, [hint, more] if table.practice else [more])]


def _outlook(say: Voice, table: Table, view: View) -> str:
    if not view.hand:
        return say("outlook-piao")
    if view.prompt and view.prompt.question is Question.OPENING:
        return say("outlook-opening")
    outlook = table.game.outlook(view)
    if outlook.obstacle:
        return say(f"obstacle-{outlook.obstacle}")
    if not outlook.waits:
        must_throw = view.prompt and view.prompt.default.verb is Verb.DISCARD
        return say("outlook-throw" if must_throw else "outlook-not-ready")
    if len(outlook.waits) > MOST_WAITS and not say.text_mode:
        return say("outlook-many", count=len(outlook.waits))
    return say("outlook-waits", tiles=say.tiles(outlook.waits))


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
        return say("status-claims") if is_held_up else status(say, snapshot, brief=brief)
    if seat.wait.armed:
        asking = say(f"doubt-{doubt(view, parse_action(seat.wait.armed))}")
        asking = say("type-again", doubt=asking) if seat.wait.typed else asking
    elif WIN in prompt.actions:
        asking = say("ask-win")
    elif prompt.question is Question.TURN and PASS in prompt.actions:
        asking = say("ask-locked")
    elif prompt.question is Question.TURN and any(action.verb is Verb.DECLARE for action in prompt.actions):
        asking = say("ask-opening")
    elif prompt.question is Question.CLAIM and view.latest and len(view.latest.tiles) > 1:
        asking = say("ask-claim-one")
    else:
        asking = say(f"ask-{prompt.question}", tiles=say.tiles(view.latest.tiles if view.latest else ()))
    wait, table = seat.wait, snapshot.table
    clock = clock_time(wait.deadline, is_today=True)
    if wait.nearly_up:
        return say("panel-nearly-up-brief" if brief else "panel-nearly-up", asking=asking, when=clock)
    if brief:
        return say(
            "panel-due", asking=asking, when=relative(wait.deadline) if table.timing.over_days else clock
        )
    return say("panel-due", asking=asking, when=due(say, table, wait))
