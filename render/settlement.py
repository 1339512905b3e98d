"""The end of a hand: the winning hands, every seat's tiles, birds and change, and each payment."""

from collections.abc import Sequence
from functools import partial

from engine.settlement import Result, Win, net_changes
from engine.tiles import Tiles
from engine.view import View
from render import ledger
from render.badges import change_colour, draw_pill, draw_seat, pattern_names, seat_names, signed, wrap_pills
from render.canvas import Box, Canvas
from render.clusters import Cluster, TileSet, Tray, loose, meld_cluster
from render.example import lay_out_groups
from render.icons import Icon
from render.page import INNER, PADDING, Page
from render.palette import Colour
from render.rows import Section, lay_out
from render.style import Style

_ROOM = INNER - 2 * PADDING
_CHANGE = 170
_PILL = 38


def draw_settlement(view: View, names: Sequence[str], style: Style) -> bytes:
    assert view.result is not None, "the hand is still being played"
    sheet = _Settlement(view, view.result, seat_names(names, style), style)
    return sheet.png()


class _Settlement:
    def __init__(self, view: View, result: Result, names: list[str], style: Style) -> None:
        self._view, self._result, self._names, self._words = view, result, names, style.words
        self._tiles = TileSet(style.marks, view.wilds)
        self._changes = net_changes(result.payments, len(view.seats))
        self._page = Page()

    def png(self) -> bytes:
        view, result, words, page = self._view, self._result, self._words, self._page
        aside = f"{words(f'game-{view.rules}')} · {words('picture-hand', number=view.number)}"
        page.heading(words("picture-settlement" if result.wins else "picture-drawn"), aside)
        for win in result.wins:
            self._add_win(win)
        for seat in range(len(view.seats)):
            if all(win.seat != seat for win in result.wins):
                self._add_other(seat)
        if missed := self._birds(None):
            self._add_tiles(words("picture-birds-missed"), missed)
        for indicator in view.indicators:
            if indicator.wild:
                self._add_tiles(words("picture-wilds"), [Cluster((indicator.main, indicator.side))])
        for entry in ledger.entries(result, words, INNER):
            page.add(entry.height, partial(ledger.draw_entry, entry=entry, words=words), Colour.PLATE, gap=4)
        return page.png()

    def _add_win(self, win: Win) -> None:
        size = 84 if len(self._result.wins) == 1 else 68
        hand = lay_out_groups(win.groups, size, _ROOM, win.tiles[0], win.seat)
        titles = pattern_names(win.patterns, self._words) or [self._words("picture-small-win")]
        pills = wrap_pills(titles, _PILL, _ROOM)
        pills_height = (pills[-1][2] + 1) * 62
        extras = lay_out(self._extras(win.seat, win.tiles[1:]), 60, _ROOM, leading=10)

        def paint(canvas: Canvas, box: Box) -> None:
            left = box.x + PADDING
            canvas.panel(Box(left, box.y + PADDING, 100, 100), Colour.RED, 18)
            canvas.icon(Icon.SEAL, left + 50, box.y + PADDING + 50, 104, Colour.IVORY)
            self._draw_owner(
                canvas, Box(left + 116, box.y + PADDING, _ROOM - 116 - _CHANGE - 40, 54), win.seat, 44
            )
            self._draw_source(canvas, win, left + 116, box.y + PADDING + 79)
            self._draw_change(canvas, box.right - PADDING, box.y + PADDING + 30, win.seat, 72)
            for text, x, row in pills:
                draw_pill(canvas, text, left + x, box.y + 160 + row * 62, _PILL, Colour.NIGHT, Colour.GOLD)
            top = box.y + 140 + pills_height
            hand.draw(canvas, self._tiles, left, top)
            extras.draw(canvas, self._tiles, left, top + hand.height + PADDING)

        below = extras.height + PADDING if extras.placed else 0
        self._page.add(140 + pills_height + hand.height + below + PADDING, paint, Colour.FELT)

    def _add_other(self, seat: int) -> None:
        at = self._view.seats[seat]
        hand = [*loose(at.tiles or ()), *(meld_cluster(meld, seat, known=True) for meld in at.melds)]
        rows = lay_out([hand, *self._extras(seat)], 50, _ROOM - _CHANGE, leading=10)

        def paint(canvas: Canvas, box: Box) -> None:
            self._draw_owner(canvas, Box(box.x + PADDING, box.y + 8, _ROOM - _CHANGE, 48), seat, 36)
            self._draw_change(canvas, box.right - PADDING, box.y + 48, seat, 54)
            rows.draw(canvas, self._tiles, box.x + PADDING, box.y + 62)

        self._page.add(max(140, 62 + rows.height + 12), paint, Colour.FELT)

    def _add_tiles(self, label: str, clusters: Section) -> None:
        rows = lay_out([clusters], 50, _ROOM)

        def paint(canvas: Canvas, box: Box) -> None:
            width = canvas.text(
                label, box.x + PADDING, box.middle, 30, Colour.MIST, room=_ROOM - rows.width - 20
            )
            rows.draw(canvas, self._tiles, box.x + PADDING + width + 20, box.y + 10)

        self._page.add(rows.height + 20, paint, Colour.FELT)

    def _extras(self, seat: int, also_won_on: Tiles = ()) -> list[Section]:
        """What counts for a seat outside its hand: more winning tiles, birds, and wilds that it discarded."""
        extras = [Cluster((tile,), Tray(Colour.GOLD, Icon.PLUS), apart=True) for tile in also_won_on]
        extras += self._birds(seat)
        if thrown := tuple(tile for tile in self._view.seats[seat].discards if tile in self._view.wilds):
            extras.append(Cluster(thrown, Tray(Colour.MIST, Icon.PLUS), apart=True))
        return [extras]

    def _birds(self, seat: int | None) -> list[Cluster]:
        tiles = tuple(bird.tile for bird in self._result.birds if bird.seat == seat)
        return [Cluster(tiles, Tray(Colour.GOLD, Icon.BIRD), apart=True)] if tiles else []

    def _draw_owner(self, canvas: Canvas, box: Box, seat: int, size: int) -> None:
        draw_seat(canvas, seat, box.x + size // 2 + 2, box.middle, size + 4)
        x = box.x + size + 16
        x += canvas.text(self._names[seat], x, box.middle, size, Colour.IVORY, room=box.right - x - 200) + 12
        if seat == self._view.dealer:
            x += (
                draw_pill(canvas, self._words("picture-dealer"), x, box.middle, 25, Colour.IVORY, Colour.RED)
                + 6
            )
        if piao := self._view.seats[seat].piao:
            draw_pill(
                canvas, self._words("picture-piao", stake=piao), x, box.middle, 25, Colour.NIGHT, Colour.IVORY
            )

    def _draw_source(self, canvas: Canvas, win: Win, x: int, middle: int) -> None:
        if win.source is None:
            how = self._words("picture-self-draw")
        else:
            how = self._words("picture-won-from", name=self._names[win.source])
        canvas.text(how, x, middle, 32, Colour.MIST, room=_ROOM - 116 - _CHANGE - 40)

    def _draw_change(self, canvas: Canvas, right: int, middle: int, seat: int, size: int) -> None:
        change, room = self._changes[seat], size * 3 - 4
        canvas.text(signed(change), right, middle, size, change_colour(change), "right", room)
        total = self._words("picture-total", points=signed(self._view.seats[seat].score))
        canvas.text(total, right, middle + 52, 28, Colour.MIST, "right", room)
