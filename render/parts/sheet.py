"""A picture as tall as its contents: a heading, then cards one under another."""

from collections.abc import Callable
from math import ceil

from render.raster.canvas import Box, Canvas
from render.raster.palette import Colour
from render.raster.text import drawable

WIDTH = 900
MARGIN = 12
INNER = WIDTH - 2 * MARGIN
PADDING = 18
ROOM = INNER - 2 * PADDING
"""The width inside a card."""
TALLEST = 1.45
"""Height over width. Discord shrinks a taller picture until it is narrower than the message."""

Painter = Callable[[Canvas, Box], None]


class Sheet:
    def __init__(self) -> None:
        self._parts: list[tuple[Box, Colour | None, Painter]] = []
        self._bottom = MARGIN

    def add(self, height: int, paint: Painter, card: Colour | None = None, gap: int = 8) -> None:
        """`paint` is called once the sheet's height is known, on a card of that colour if there is one."""
        top = self._bottom + (gap if self._parts else 0)
        self._parts.append((Box(MARGIN, top, INNER, height), card, paint))
        self._bottom = top + height

    def heading(self, title: str, aside: str = "", size: int = 44) -> None:
        title, aside = drawable(title), drawable(aside)

        def paint(canvas: Canvas, box: Box) -> None:
            taken = canvas.text(
                aside, box.right - 8, box.middle, 32, Colour.MIST, "right", box.width * 5 // 9
            )
            canvas.text(title, box.x + 8, box.middle, size, Colour.GOLD, room=box.width - taken - 40)

        self.add(size * 3 // 2, paint)

    def png(self) -> bytes:
        """Contents that are too tall get wider margins, so that the picture keeps its proportions."""
        height = self._bottom + MARGIN
        canvas = Canvas(max(WIDTH, ceil(height / TALLEST)), height)
        for box, card, paint in self._parts:
            box = box._replace(x=box.x + (canvas.width - WIDTH) // 2)
            if card is not None:
                canvas.panel(box, card)
            paint(canvas, box)
        return canvas.png()
