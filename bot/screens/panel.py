"""The panel: all that one player needs, in one private message that fits a phone."""

from msgspec.structs import replace

from bot.screens.blocks import Block, Button, Colour, Menu, Row, Screen, Text, custom_id
from bot.screens.controls import action_rows, tile_grid
from bot.screens.orders import mark_menu, orders_in_words, recap
from bot.screens.pictures import board_picture, hand_picture
from bot.screens.settlement import private_settlement
from bot.screens.status import status, vote_line, whereabouts
from bot.screens.story import action_label, notable, own_payments, paid_so_far, tell
from bot.screens.transcript import hand_lines, table_lines
from bot.screens.voice import Voice, relative, small
from bot.tables.moves import doubt
from bot.tables.sitting import Sitting
from bot.tables.table import Table
from engine.actions import PASS, WIN, Question, Verb
from engine.typed import parse_action
from engine.view import Deed, View

MOST_WAITS = 5


def panel(say: Voice, public: Voice, sitting: Sitting, number: int) -> Screen:
    """`public` is the table's voice, in which the board is drawn once for everybody."""
    table, view = sitting.table, sitting.view(number)
    seat = table.seats[number]
    assert seat.user
    if view.result or table.ending:
        return private_settlement(say, public, sitting, number)
    if seat.wait is None and view.prompt:
        view = replace(view, prompt=None)
    names, story = say.names(table), sitting.story(number)
    controls = _controls(say, table, view)

    # What scrolls off the top of a phone is what a player needs only on arriving.
    above = paid_so_far(say, story, names) if say.text_mode else []
    if table.timing.notifies or seat.away:
        above += recap(say, table, story, seat)
    if table.timing.over_days and seat.seen == 0:
        above.append(small(orders_in_words(say, seat.orders)))
    blocks: list[Block] = [Text.of(*above)] if above else []

    if say.text_mode:
        blocks.append(Text.of(*table_lines(say, view, names), *hand_lines(say, view)))
    else:
        # The board may lag only while it is somebody else's business.
        discarders = [move.seat for move in story if move.deed is Deed.DISCARDED]
        idle = view.prompt is None and number not in (*discarders[-1:], view.turn)
        blocks.append(board_picture(public, sitting.view(None), public.seat_names(table), may_lag=idle))
        blocks.append(hand_picture(say, view))

    moves = [tell(say, move, names) for _, move in notable(story)[-2:]]
    moves = [say("no-move")] * (2 - len(moves)) + moves
    if seat.seen == 0 and (paid := own_payments(say, story, number, len(names))):
        moves = [paid, *(tell(say, move, names) for _, move in notable(story) if move.deed is not Deed.PAID)]
        del moves[1:-1]
    standing = vote_line(say, table) or _outlook(say, table, view)
    lines = [small(whereabouts(say, table)), small(moves[0]), small(moves[1]), small(standing)]
    if any(isinstance(control, Menu) for control in controls):
        # A menu takes the room of two lines, and the picture or the recap tells them.
        del lines[1:3]
    return Screen([*blocks, Text.of(*lines, _headline(say, sitting, view)), *controls], owner=seat.user.id)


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
        label = say(
            "button-sure", action=action_label(say, table.rules, parse_action(seat.wait.armed), short=True)
        )
        extra.append(Button(label, custom_id("sure", *at, seat.wait.armed), Colour.RED))
    elif seat.away:
        extra.append(Button(say("button-back"), custom_id("back", table.id), Colour.GREEN))
    rows = action_rows(say, view, identify, custom_id("pick", *at), extra)
    if table.timing.over_days and (menu := mark_menu(say, table, view, "mark")):
        rows.insert(0, menu)

    more = Button(say("button-vote" if table.vote else "button-more"), custom_id("more", table.id))
    hint = Button(say("button-hint"), custom_id("hint", table.id), live=view.prompt is not None)
    return [*rows, *tile_grid(say, view, identify, [hint, more] if table.practice else [more])]


def _outlook(say: Voice, table: Table, view: View) -> str:
    outlook = table.game.outlook(view) if view.hand else None
    if outlook and outlook.obstacle:
        return say(f"obstacle-{outlook.obstacle}")
    if not outlook or not outlook.waits:
        return say("outlook-not-ready")
    if len(outlook.waits) > MOST_WAITS and not say.text_mode:
        return say("outlook-many", count=len(outlook.waits))
    return say("outlook-waits", tiles=say.tiles(outlook.waits))


def _headline(say: Voice, sitting: Sitting, view: View) -> str:
    assert view.seat is not None
    seat, prompt = sitting.table.seats[view.seat], view.prompt
    if seat.away:
        return f"**{say('panel-away')}**"
    if not (prompt and seat.wait):
        # The dealer must wait while somebody decides on an opening hand.
        is_held_up = view.turn == view.seat and not sitting.table.paused
        return say("status-claims") if is_held_up else status(say, sitting)
    if seat.wait.armed:
        asking = say(f"doubt-{doubt(view, parse_action(seat.wait.armed))}")
    elif WIN in prompt.actions:
        asking = say("ask-win")
    elif prompt.question is Question.TURN and PASS in prompt.actions:
        asking = say("ask-locked")
    elif prompt.question is Question.TURN and any(action.verb is Verb.DECLARE for action in prompt.actions):
        asking = say("ask-opening")
    else:
        asking = say(f"ask-{prompt.question}", tiles=say.tiles(view.latest.tiles if view.latest else ()))
    line = say("panel-due", asking=asking, when=relative(seat.wait.deadline))
    return say("panel-reminder", line=line) if seat.wait.reminded else line
