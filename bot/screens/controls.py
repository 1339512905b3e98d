"""A panel's buttons. Nothing moves under the thumb: Pass is always first, and the tiles have a fixed grid."""

import unicodedata
from collections.abc import Callable, Sequence

from bot.screens.blocks import Button, Choice, Colour, Menu, Row, custom_id
from bot.screens.story import action_label
from bot.screens.voice import Voice
from engine.actions import PASS, Action, Verb
from engine.tiles import NAMES, Tile, is_honour, rank
from engine.typed import format_action
from engine.view import View

TILE_CELLS = 14
ROW_WIDTH = 250
"""About how many pixels a phone leaves for a row of buttons."""

_ORDER = (Verb.WIN, Verb.DECLARE, Verb.TAKE, Verb.PUNG, Verb.OPEN_KONG, Verb.KONG, Verb.CHOW, Verb.STAKE)
_NO_STAKE = Action(Verb.STAKE)


def action_rows(
    say: Voice, view: View, identify: Callable[[str], str], menu_id: str, extra: Sequence[Button] = ()
) -> list[Row | Menu]:
    """The row of actions, below a menu of those that do not fit. `extra` buttons follow the first action."""
    offered = (
        [action for action in view.prompt.actions if action.verb is not Verb.DISCARD] if view.prompt else []
    )
    decline = _NO_STAKE if _NO_STAKE in offered else PASS
    others = sorted((action for action in offered if action != decline), key=lambda a: _ORDER.index(a.verb))

    def button(action: Action, colour: Colour) -> Button:
        return Button(
            action_label(say, view.rules, action, short=True),
            identify(format_action(action)),
            colour,
            action in offered,
        )

    buttons = [button(decline, Colour.GREY)]
    while others:
        candidate = button(others[0], Colour.GREEN if others[0].verb is Verb.WIN else Colour.BLUE)
        row = [*buttons, candidate, *extra]
        if len(buttons) > 1 and (len(row) > 4 or sum(map(_width, row)) > ROW_WIDTH):
            break
        buttons.append(candidate)
        del others[0]
    rows: list[Row | Menu] = [Row([*buttons, *extra])]
    if others:
        choices = [Choice(action_label(say, view.rules, action), format_action(action)) for action in others]
        rows.insert(0, Menu(say.listing(choice.label for choice in choices), menu_id, choices))
    return rows


def tile_grid(say: Voice, view: View, identify: Callable[[str], str], corner: Sequence[Button]) -> list[Row]:
    """Four rows of four: the hand, the drawn tile in the fourteenth cell, then up to two `corner` buttons."""
    cells: list[Tile | None] = list(view.hand)
    if view.drawn is not None:
        cells.remove(view.drawn)
    cells += [None] * (TILE_CELLS - len(cells))
    if view.drawn is not None:
        cells[-1] = view.drawn
    buttons = [_tile_button(say, view, tile, cell, identify) for cell, tile in enumerate(cells)]
    buttons += corner
    return [Row(buttons[start : start + 4]) for start in range(0, len(buttons), 4)]


def _tile_button(
    say: Voice, view: View, tile: Tile | None, cell: int, identify: Callable[[str], str]
) -> Button:
    if tile is None:
        return Button(say("button-blank"), custom_id("blank", cell), live=False)
    action, emoji, wild = Action(Verb.DISCARD, tile), say.emoji(tile), tile in view.wilds
    label = "" if emoji else _cell_label(say, tile)
    if wild:
        label = say("text-wild", tile=label) if say.text_mode else say("button-wild", tile=label)
    drawn = view.drawn is not None and cell == TILE_CELLS - 1
    colour = Colour.GREEN if wild else Colour.BLUE if drawn else Colour.GREY
    live = view.prompt is not None and action in view.prompt.actions
    return Button(label, f"{identify(format_action(action))}/{cell}", colour, live, emoji)


def _cell_label(say: Voice, tile: Tile) -> str:
    """So short that four never wrap on a phone. Text mode is read aloud, and has the whole name."""
    if say.text_mode:
        return say.tile_name(tile)
    return say(f"cell-{NAMES[tile]}") if is_honour(tile) else say(f"cell-{NAMES[tile][1]}", rank=rank(tile))


def _width(button: Button) -> int:
    return 32 + sum(14 if unicodedata.east_asian_width(char) in "WF" else 7 for char in button.label)
