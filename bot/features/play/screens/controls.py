"""A panel's buttons. Nothing moves under the thumb: Pass is always first, and the tiles have a fixed grid."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.ui.blocks import Button, Choice, Colour, Emoji, Menu, Row, custom_id
from bot.ui.phone import fits_a_row
from bot.ui.story import action_label, action_tiles
from bot.ui.voice import Voice
from engine.model.view import View
from engine.pieces.actions import PASS, WIN, Action, Verb
from engine.pieces.tiles import KINDS, NAMES, Tile, Tiles, is_honour, rank
from engine.text.typed_moves import format_action
from render.hand import CELLS, COLUMNS, hand_cells

_ORDER = (Verb.WIN, Verb.DECLARE, Verb.TAKE, Verb.PUNG, Verb.OPEN_KONG, Verb.KONG, Verb.CHOW, Verb.STAKE)
_NO_STAKE = Action(Verb.STAKE)
_DISCARDS = [format_action(Action(Verb.DISCARD, tile)) for tile in range(KINDS)]


def action_rows(
    say: Voice, view: View, identify: Callable[[str], str], menu_id: str, extra: Sequence[Button] = ()
) -> list[Row | Menu]:
    """The row of actions, below a menu of those that do not fit. `extra` buttons follow the first action."""
    offered = (
        [action for action in view.prompt.actions if action.verb is not Verb.DISCARD] if view.prompt else []
    )
    decline = _NO_STAKE if _NO_STAKE in offered else PASS
    others = sorted((action for action in offered if action != decline), key=lambda a: _ORDER.index(a.verb))

    def row(actions: Sequence[Action], *, brief: bool = False) -> list[Button]:
        buttons, named = [], None
        for action in (decline, *actions):
            label, emoji = _caption(say, view, action, brief=brief, named=named)
            colour = Colour.GREY if action == decline else Colour.GREEN if action == WIN else Colour.BLUE
            buttons.append(Button(label, identify(format_action(action)), colour, action in offered, emoji))
            named = None if action.using else action.tile
        return [*buttons, *extra]

    for brief in (False, True):
        if fits_a_row(buttons := row(others, brief=brief)):
            return [Row(buttons)]
    # A win is never hidden in the menu, and nor is the only action.
    shown = int(WIN in others or not extra)
    while shown < len(others) and fits_a_row(row(others[: shown + 1])):
        shown += 1
    rows: list[Row | Menu] = [Row(row(others[:shown]))]
    choices = [
        Choice(action_label(say, view.rules, a, tiles=action_tiles(say, a, short=True)), format_action(a))
        for a in others[shown:]
    ]
    if choices:
        rows.insert(0, Menu(say.listing(choice.label for choice in choices), menu_id, choices))
    return rows


def sure_button(say: Voice, view: View, action: Action, identity: str) -> Button:
    """The second tap. It says as much of the action as fits beside Pass and Win."""
    beside = [Button(say("action-pass"), ""), Button(say("action-win"), "")]
    label, emoji = _caption(say, view, action)
    tiles = "" if emoji else action_tiles(say, action, short=True)
    for said in filter(None, (label, tiles)):
        button = Button(say("button-sure", action=said), identity, Colour.RED, emoji=emoji)
        if say.read_aloud or fits_a_row([*beside, button]):
            return button
    return Button(say("button-sure-short"), identity, Colour.RED, emoji=emoji)


def _caption(
    say: Voice, view: View, action: Action, *, brief: bool = False, named: Tile | None = None
) -> tuple[str, Emoji | None]:
    """A brief one leaves out a run's suit, and the tile if the button before has `named` it."""
    tile, emoji, tiles = action.tile, None, None
    if tile is not None and not say.read_aloud:
        if action.using:
            if brief and not is_honour(tile):
                tiles = "".join(str(rank(one)) for one in sorted((tile, *action.using)))
        elif brief and tile == named:
            tiles = ""
        elif (emoji := say.emoji(tile)) or brief:
            tiles = "" if emoji else cell_label(say, tile)
    return action_label(say, view.rules, action, short=True, tiles=tiles), emoji


def tile_grid(
    say: Voice,
    view: View,
    identify: Callable[[str], str],
    corner: Sequence[Button],
    *,
    ready: Tiles = (),
    picked: Tile | None = None,
) -> list[Row]:
    """Four rows of four: the hand, the drawn tile in the fourteenth cell, then up to two `corner` buttons."""
    offered = view.prompt.actions if view.prompt else ()
    buttons, live = [], {action.tile for action in offered if action.verb is Verb.DISCARD}
    for cell, tile in enumerate(hand_cells(view)):
        if tile is None:
            buttons.append(Button(say("button-blank"), custom_id("blank", cell), live=False))
            continue
        button = _tile_button(say, view, tile, cell, f"{identify(_DISCARDS[tile])}/{cell}", tile in live)
        if tile in ready and say.read_aloud:
            button = replace(button, label=say("text-ready", tile=button.label))
        buttons.append(replace(button, colour=Colour.RED) if tile == picked and button.live else button)
    buttons += corner
    rows = [buttons[start : start + COLUMNS] for start in range(0, len(buttons), COLUMNS)]
    return [Row(row if say.read_aloud or fits_a_row(row) else _unstarred(say, row)) for row in rows]


def _unstarred(say: Voice, row: Sequence[Button]) -> list[Button]:
    """For a row so full of wilds that it would wrap. They stay green, and the picture has their stars."""
    star = say("button-wild", tile="")
    return [replace(button, label=button.label.removeprefix(star)) for button in row]


def _tile_button(say: Voice, view: View, tile: Tile, cell: int, identity: str, live: bool) -> Button:
    emoji, wild = say.emoji(tile), tile in view.wilds
    label = "" if emoji else cell_label(say, tile)
    if wild:
        label = say("text-wild", tile=label) if say.read_aloud else say("button-wild", tile=label)
    drawn = view.drawn is not None and cell == CELLS - 1
    colour = Colour.GREEN if wild else Colour.BLUE if drawn else Colour.GREY
    return Button(label, identity, colour, live, emoji)


def cell_label(say: Voice, tile: Tile) -> str:
    """So short that four never wrap on a phone. A screen reader is given the whole name."""
    if say.read_aloud:
        return say.tile_name(tile)
    return say(f"cell-{NAMES[tile]}") if is_honour(tile) else say(f"cell-{NAMES[tile][1]}", rank=rank(tile))
