"""One seat's own tiles."""

from engine.view import View
from render.canvas import Box, Canvas
from render.clusters import Cluster, TileSet, loose, meld_cluster
from render.palette import Colour
from render.rows import fit
from render.style import Style

WIDTH, HEIGHT = 720, 284
_ROOM = Box(10, 10, WIDTH - 20, HEIGHT - 20)
_SIZES = (94, 84, 74)
_MELD_SCALE = 0.64


def draw_hand(view: View, style: Style) -> bytes:
    """Two rows of seven, the drawn tile ringed and apart, and then the melds."""
    assert view.seat is not None, "the public holds no tiles"
    canvas = Canvas(WIDTH, HEIGHT, Colour.FELT)
    held = list(view.hand)
    drawn = []
    if view.drawn is not None:
        held.remove(view.drawn)
        drawn.append(Cluster((view.drawn,), ringed=0, apart=True))
    melds = [
        meld_cluster(meld, view.seat, known=True, scale=_MELD_SCALE) for meld in view.seats[view.seat].melds
    ]
    if not held:
        canvas.text(style.words("picture-before-deal"), _ROOM.centre, _ROOM.middle, 40, Colour.MIST, "centre")
    rows = fit([loose(tuple(held)) + drawn, melds], _SIZES, _ROOM.width, _ROOM.height, leading=12)
    rows.draw(canvas, TileSet(style.marks, view.wilds), _ROOM.x + 4, _ROOM.y)
    return canvas.png()
