"""Tiles that lie together: a loose tile, a set, or a meld on the tray that says who fed it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import Tile, Tiles
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import SEAT_COLOURS, Colour
from render.raster.text import measure
from render.raster.tiles import corner_radius, tile_height

_RIM = 3
_CAPTION, _CAPTION_ICON = 26, 36


class Tray(NamedTuple):
    colour: Colour
    icon: Icon | None = None
    number: str = ""
    """The feeder's seat number, drawn at the tail of the arrow."""
    caption: str = ""

    def tab(self, size: int) -> int:
        """The room before the first tile."""
        if self.caption:
            return measure(self.caption, _CAPTION) + 20 + (_CAPTION_ICON if self.icon else 0)
        return max(24, size * 9 // 16) if self.icon else _RIM


PLAIN_TRAY = Tray(Colour.MIST)


class Cluster(NamedTuple):
    tiles: tuple[Tile | None, ...]
    """None is face down."""
    tray: Tray | None = None
    ringed: int | None = None
    """Which of the tiles is picked out."""
    apart: bool = False
    """A gap comes before it."""
    size: int = 0
    """Its tiles' width, if they are smaller than the row's."""
    faces: Tiles = ()
    """What the tiles really are, where wilds may stand for them."""
    claimed: int | None = None
    """Which tile of a chow came from another seat."""
    grey: bool = False

    def width(self, size: int) -> int:
        size = self.size or size
        rings = 0 if self.ringed is None else 2 * _ring(size)
        return len(self.tiles) * size + rings + (self.tray.tab(size) + _RIM if self.tray else 0)

    def offset(self, index: int, size: int) -> int:
        """Where a tile starts. A ring takes room on both sides of its tile."""
        rings = 0 if self.ringed is None else ((index >= self.ringed) + (index > self.ringed)) * _ring(size)
        return index * size + rings + (self.tray.tab(size) if self.tray else 0)


def _ring(size: int) -> int:
    return max(4, size // 14)


def loose(tiles: Tiles) -> list[Cluster]:
    return [Cluster((tile,)) for tile in tiles]


def meld_tray(meld: Meld, seats_above: Sequence[int] | None = None) -> Tray:
    """It has the feeder's number and colour.

    On the board, where the `seats_above` are given, its arrow points to the feeder's lane.
    """
    if meld.source is None:
        return PLAIN_TRAY
    arrow = Icon.RIGHT if seats_above is None else Icon.UP if meld.source in seats_above else Icon.DOWN
    return Tray(SEAT_COLOURS[meld.source], arrow, str(meld.source + 1))


def meld_cluster(meld: Meld, tray: Tray, *, known: bool, size: int = 0) -> Cluster:
    """Only where the seat's tiles are `known` does a concealed kong show a face."""
    tiles: tuple[Tile | None, ...] = meld.tiles
    if meld.kind is MeldKind.CONCEALED_KONG:
        tiles = (meld.tiles[0] if known else None, None, None, None)
    elif meld.kind is MeldKind.CHOW:
        run = tuple(sorted(meld.tiles))
        return Cluster(run, tray, apart=True, size=size, claimed=run.index(meld.tiles[0]))
    return Cluster(tiles, tray, apart=True, size=size)


def underhang(size: int) -> int:
    """The room that a wild's real face takes, under the tile that it stands for."""
    return tile_height(_real_size(size)) - _tuck(size)


def _real_size(size: int) -> int:
    return size * 3 // 5


def _tuck(size: int) -> int:
    return size // 7


class TileSet(NamedTuple):
    """How the tiles of one picture are marked."""

    marks: bool
    wilds: Tiles = ()

    def draw(self, canvas: Canvas, cluster: Cluster, x: int, y: int, size: int) -> None:
        """The cluster stands on the foot of a row whose top left is given."""
        foot = y + tile_height(size)
        size = cluster.size or size
        height = tile_height(size)
        y = foot - height
        if cluster.tray:
            _draw_tray(canvas, cluster.tray, Box(x, y - 2, cluster.width(size), height + 4), size)
        for index, tile in enumerate(cluster.tiles):
            left = x + cluster.offset(index, size)
            real = cluster.faces[index] if cluster.faces else tile
            if index == cluster.ringed:
                canvas.panel(
                    Box(left, y, size, height).grown(_ring(size)),
                    Colour.GOLD,
                    corner_radius(size) + _ring(size),
                )
            canvas.tile(
                tile, left, y, size, self.marks, real != tile or real in self.wilds, grey=cluster.grey
            )
            if index == cluster.claimed and cluster.tray:
                _mark_claimed(canvas, Box(left, y, size, height), cluster.tray.colour)
            if real != tile:
                small = _real_size(size)
                canvas.tile(real, left + (size - small) // 2, foot - _tuck(size), small, self.marks, True)


def _mark_claimed(canvas: Canvas, tile: Box, colour: Colour) -> None:
    """A bar across its foot, in the colour of the seat that fed it."""
    height = tile.height // 6
    bar = Box(tile.x, tile.bottom - height, tile.width, height)
    canvas.fill(bar, colour)
    canvas.icon(Icon.CARET, bar.centre, bar.middle, 2 * height - 2, Colour.NIGHT)


def _draw_tray(canvas: Canvas, tray: Tray, box: Box, size: int) -> None:
    canvas.panel(box, tray.colour, corner_radius(size) + 2)
    tab, ink = tray.tab(size), Colour.NIGHT
    centre = box.x + tab // 2 + 1
    if tray.caption:
        canvas.text(tray.caption, box.x + tab - 9, box.middle, _CAPTION, ink, "right")
        if tray.icon:
            canvas.icon(tray.icon, box.x + 6 + _CAPTION_ICON // 2, box.middle, _CAPTION_ICON * 5 // 4, ink)
    elif tray.icon and tray.number:
        step = (box.height // 4 - 1) * (-1 if tray.icon is Icon.UP else 1)
        canvas.text(tray.number, centre, box.middle - step, min(tab, box.height // 2), ink, "centre")
        canvas.icon(tray.icon, centre, box.middle + step, min(tab * 3 // 4, box.height * 2 // 5), ink)
    elif tray.icon:
        canvas.icon(tray.icon, centre, box.middle, tab - 4, ink)
