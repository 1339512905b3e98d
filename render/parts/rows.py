"""Laying clusters out in rows, as large as the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from render.parts.clusters import Cluster, TileSet, underhang
from render.raster.canvas import Canvas
from render.raster.tiles import tile_height

Section = Sequence[Cluster]


class Rows(NamedTuple):
    size: int
    """A tile's width."""
    placed: list[tuple[Cluster, int, int]]
    width: int
    height: int

    def draw(self, canvas: Canvas, tiles: TileSet, left: int, top: int) -> None:
        for cluster, x, y in self.placed:
            tiles.draw(canvas, cluster, left + x, top + y, self.size)

    def centred(self, room: int) -> "Rows":
        ends = {y: x + cluster.width(self.size) for cluster, x, y in self.placed}
        placed = [(cluster, x + (room - ends[y]) // 2, y) for cluster, x, y in self.placed]
        return self._replace(placed=placed, width=room)


def lay_out(
    sections: Sequence[Section], size: int, room: int, *, fresh_rows: bool = False, leading: int = 4
) -> Rows:
    """Sections are a gap apart, or with `fresh_rows` each starts a row of its own."""
    placed, height = [], tile_height(size)
    x = y = widest = bottom = 0
    for section in sections:
        for index, cluster in enumerate(section):
            width = cluster.width(size)
            if x and (cluster.apart or index == 0):
                x += size // 3 if index == 0 else size // 5
            if x and (x + width > room or (fresh_rows and index == 0)):
                x, y = 0, bottom + leading
            placed.append((cluster, x, y))
            x += width
            widest = max(widest, x)
            stands_in = cluster.faces and cluster.faces != cluster.tiles
            bottom = max(bottom, y + height + (underhang(size) if stands_in else 0))
    return Rows(size, placed, widest, bottom)


def fit(sections: Sequence[Section], sizes: Sequence[int], width: int, height: int) -> Rows:
    """At the first of the sizes that fits, or else the last."""
    for size in sizes:
        rows = lay_out(sections, size, width)
        if rows.width <= width and rows.height <= height:
            break
    if sum(map(bool, sections)) < 2:
        return rows
    tidy = lay_out(sections, size, width, fresh_rows=True)
    return tidy if tidy.height <= height else rows
