"""One seat's own tiles."""

from engine.model.view import View
from render.parts.clusters import Cluster, TileSet, loose, meld_cluster, meld_tray
from render.parts.rows import lay_out
from render.parts.style import Style
from render.raster.canvas import Box, Canvas
from render.raster.palette import Colour

WIDTH, HEIGHT = 720, 284
_ROOM = Box(24, 12, WIDTH - 36, HEIGHT - 24)
_SIZE = 92
_MELD_SIZES = (68, 60, 53, 47)


def draw_hand(view: View, style: Style) -> bytes:
    """Two rows of seven, the drawn tile ringed and apart, and then the melds."""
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
        melds = [meld_cluster(meld, meld_tray(meld, view.seat), known=True, size=size) for meld in own]
        rows = lay_out([loose(tuple(held)) + drawn, melds], _SIZE, _ROOM.width, leading=12)
        if rows.height <= _ROOM.height:
            break
    rows.draw(canvas, TileSet(style.marks, view.wilds), _ROOM.x, _ROOM.middle - rows.height // 2)
    return canvas.png(effort=3)
