"""One seat's own tiles."""

from engine.model.view import View
from engine.pieces.tiles import Tile, Tiles
from render.parts.badges import draw_pill
from render.parts.clusters import Cluster, TileSet, loose, meld_cluster, meld_tray
from render.parts.rows import lay_out
from render.parts.style import Style
from render.raster.canvas import Box, Canvas
from render.raster.palette import Colour

WIDTH, HEIGHT = 720, 284
_ROOM = Box(24, 12, WIDTH - 36, HEIGHT - 24)
_SIZE = 92
_MELD_SIZES = (68, 60, 53, 47)

CELLS, COLUMNS = 14, 4
GRID_HEIGHT = 332
_TILE = (104, 77)
"""Wide, as a button is: four rows of upright tiles would be too small to read."""
_GRID_MELD = 53
_MARGIN, _TOP, _ROW, _COLUMN, _RING = 16, 5, 81, 104, 4


def hand_cells(view: View) -> list[Tile | None]:
    """The grid that the buttons and their picture share: the hand in order, and the drawn tile last."""
    cells: list[Tile | None] = list(view.hand)
    if view.drawn is not None:
        cells.remove(view.drawn)
    cells += [None] * (CELLS - len(cells))
    if view.drawn is not None:
        cells[-1] = view.drawn
    return cells


def draw_hand_grid(view: View, style: Style, ready: Tiles = ()) -> bytes:
    """Each tile where its button is, and the melds to the right. The `ready` discards are marked."""
    assert view.seat is not None, "the public holds no tiles"
    canvas, tiles = Canvas(WIDTH, GRID_HEIGHT, Colour.FELT), TileSet(style.marks, view.wilds)
    if not view.hand:
        canvas.text(
            style.words("picture-before-deal"), WIDTH // 2, GRID_HEIGHT // 2, 40, Colour.MIST, "centre"
        )
    own = view.seats[view.seat].melds
    left = _MARGIN if own else (WIDTH - COLUMNS * _COLUMN) // 2
    for cell, tile in enumerate(hand_cells(view)):
        if tile is not None:
            row, column = divmod(cell, COLUMNS)
            box = Box(left + column * _COLUMN, _TOP + row * _ROW, *_TILE)
            if view.drawn is not None and cell == CELLS - 1:
                box = box._replace(x=box.x + 2 * _RING)
                canvas.panel(box.grown(_RING), Colour.GOLD, 16)
            canvas.tile(tile, box.x, box.y, box.width, style.marks, tile in view.wilds, height=box.height)
            if tile in ready:
                # A wild has its star in the lower left corner.
                x = box.right - 32 if tile in view.wilds else box.x - 3
                draw_pill(
                    canvas, style.words("picture-ready"), x, box.bottom - 16, 22, Colour.IVORY, Colour.RED
                )
    for row, meld in enumerate(own, 4 - len(own)):
        cluster = meld_cluster(meld, meld_tray(meld), known=True)
        x = WIDTH - _MARGIN - cluster.width(_GRID_MELD)
        tiles.draw(canvas, cluster, x, _TOP + row * _ROW + 3, _GRID_MELD)
    return canvas.png()


def draw_hand(view: View, style: Style) -> bytes:
    """Larger, for a hand with no buttons: two rows of seven, the drawn tile apart, and then the melds."""
    assert view.seat is not None, "the public holds no tiles"
    canvas = Canvas(WIDTH, HEIGHT, Colour.FELT)
    held = list(view.hand)
    drawn = []
    if view.drawn is not None:
        held.remove(view.drawn)
        drawn.append(Cluster((view.drawn,), ringed=0, apart=True))
    if not held:
        canvas.text(style.words("picture-before-deal"), _ROOM.centre, _ROOM.middle, 40, Colour.MIST, "centre")
    own = view.seats[view.seat].melds
    for size in _MELD_SIZES:
        melds = [meld_cluster(meld, meld_tray(meld), known=True, size=size) for meld in own]
        rows = lay_out([loose(tuple(held)) + drawn, melds], _SIZE, _ROOM.width, leading=12)
        if rows.height <= _ROOM.height:
            break
    rows.draw(canvas, TileSet(style.marks, view.wilds), _ROOM.x, _ROOM.middle - rows.height // 2)
    return canvas.png()
