"""One seat's own tiles."""

from engine.view import View
from render.canvas import Box, Canvas
from render.clusters import Cluster, TileSet, loose, meld_cluster
from render.palette import Colour
from render.rows import lay_out
from render.style import Style

WIDTH, HEIGHT = 720, 284
_ROOM = Box(16, 10, WIDTH - 24, HEIGHT - 20)
_SIZE = 94
_MELD_SCALES = (0.64, 0.56, 0.48)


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
    for scale in _MELD_SCALES:
        melds = [
            meld_cluster(meld, view.seat, known=True, scale=scale) for meld in view.seats[view.seat].melds
        ]
        rows = lay_out([loose(tuple(held)) + drawn, melds], _SIZE, _ROOM.width, leading=12)
        if rows.height <= _ROOM.height:
            break
    rows.draw(canvas, TileSet(style.marks, view.wilds), _ROOM.x, _ROOM.y)
    return canvas.png()
