"""The end of a hand: the winning hands, every seat's tiles, birds and change, and each payment."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import TypeAlias

from engine.model.view import View
from engine.pieces.tiles import Tiles
from engine.settlement import Win, net_changes
from render.example import lay_out_groups
from render.parts import ledger
from render.parts.badges import (
    Status,
    change_colour,
    draw_pill,
    draw_seat,
    draw_status,
    lane_order,
    pill_width,
    seat_names,
    status_pills,
    status_width,
    wrap_pills,
)
from render.parts.clusters import Cluster, TileSet, Tray, loose, meld_cluster, meld_tray
from render.parts.rows import fit, lay_out
from render.parts.sheet import INNER, PADDING, ROOM, Sheet
from render.parts.style import Style
from render.parts.sums import seats_where_birds_count
from render.parts.wording import pattern_names, seat_relation, signed
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import Colour
from render.raster.text import measure
from render.raster.tiles import tile_height

Drawing: TypeAlias = Callable[[View, Sequence[str], Style], bytes]

_SEAL = 100
_SMALL, _CHIP = 53, 43
_HEADER = 76
_TOTAL = 28
_PILL, _PILL_ROW, _PILLS_TOP = 38, 62, 136
_ROOM_FOR_LINES = 12
"""What one picture holds, in lines of sums. A seat's card takes about two, and a winner's four."""
_ROOM_FOR_ENTRIES = 1080
"""The height that a picture of payments has left, below two rows of turned-up tiles."""


def settlement_parts(view: View) -> dict[str, Drawing]:
    """The pictures of a hand's end, by name."""
    return {"settlement": draw_settlement, **payment_parts(view)}


def payment_parts(view: View) -> dict[str, Drawing]:
    """The pictures that a long list of payments gets for itself, by name."""
    assert view.result is not None, "the hand is still being played"
    pages = ceil(ledger.most_height(view.result) / _ROOM_FOR_ENTRIES) if _has_long_ledger(view) else 0
    return {
        f"payments-{page + 1}" if page else "payments": partial(draw_payments, page=page, pages=pages)
        for page in range(pages)
    }


def draw_settlement(view: View, names: Sequence[str], style: Style, *, reader: int | None = None) -> bytes:
    """The seats are named from that of a `reader`."""
    settlement = _Settlement(view, seat_names(names, style), style, reader)
    settlement.add_hands()
    if not _has_long_ledger(view):
        settlement.add_payments()
    return settlement.sheet.png()


def draw_payments(view: View, names: Sequence[str], style: Style, *, page: int = 0, pages: int = 1) -> bytes:
    settlement = _Settlement(view, seat_names(names, style), style)
    settlement.add_payments(page, pages)
    return settlement.sheet.png()


def _has_long_ledger(view: View) -> bool:
    """Judged without laying anything out, because the bot asks on its event loop."""
    assert view.result is not None, "the hand is still being played"
    sums = {(payment.payee, payment.reason, payment.steps) for payment in view.result.payments}
    cards = len(view.seats) + len(view.result.wins) + (len(view.indicators) + 2) // 3
    return bool(sums) and 2 * cards + sum(1 + len(steps) // 3 for _, _, steps in sums) > _ROOM_FOR_LINES


class _Settlement:
    def __init__(self, view: View, names: list[str], style: Style, reader: int | None = None) -> None:
        result = view.result
        assert result is not None, "the hand is still being played"
        self._view, self._result, self._names, self._words = view, result, names, style.words
        self._reader = reader
        self._tiles = TileSet(style.marks, view.wilds)
        self._changes = net_changes(result.payments, len(view.seats))
        self.sheet = Sheet()

    def add_hands(self) -> None:
        view, result, words, sheet = self._view, self._result, self._words, self.sheet
        aside = f"{words(f'game-{view.rules}')} · {words('picture-hand', number=view.number)}"
        sheet.heading(words("picture-settlement" if result.wins else "picture-drawn"), aside)
        for win in result.wins:
            self._add_win(win)
        for seat in lane_order(len(view.seats), self._reader):
            if all(win.seat != seat for win in result.wins):
                self._add_other(seat)

    def add_payments(self, page: int = 0, pages: int = 1) -> None:
        """Each page takes an equal share of the entries' height."""
        if page == 0:
            self._add_notes()
        entries = ledger.entries(self._result, self._words, INNER)
        top, whole = 0, sum(entry.height for entry in entries)
        for entry in entries:
            if (top + entry.height // 2) * pages // whole == page:
                paint = partial(ledger.draw_entry, entry=entry)
                self.sheet.add(entry.height, paint, Colour.PLATE, gap=ledger.BETWEEN)
            top += entry.height

    def _add_win(self, win: Win) -> None:
        size = 86 if len(self._result.wins) == 1 else _SMALL
        hand = lay_out_groups(win.groups, size, ROOM, win.tiles[0], feeders=True)
        titles = pattern_names(win.patterns, self._words) or [self._words("picture-small-win")]
        pills = wrap_pills(titles, _PILL, ROOM)
        extras = lay_out([self._extras(win.seat, win.tiles[1:])], _CHIP, ROOM, leading=10)
        hand_top = _PILLS_TOP + (pills[-1][2] + 1) * _PILL_ROW + 16
        pills_end = pills[-1][1] + pill_width(pills[-1][0], _PILL)
        beside = pills_end + PADDING + extras.width <= ROOM and extras.height < 2 * _CHIP
        extras_top = hand_top - _PILL_ROW - 18 if beside else hand_top + hand.height + PADDING
        bottom = max(hand_top + hand.height, extras_top + extras.height)

        def paint(canvas: Canvas, box: Box) -> None:
            canvas.panel(box.grown(-3), Colour.FELT, 11)
            left = box.x + PADDING
            self._draw_winner(canvas, Box(left, box.y + PADDING, ROOM, _SEAL), win)
            for text, x, row in pills:
                middle = box.y + _PILLS_TOP + row * _PILL_ROW + 26
                draw_pill(canvas, text, left + x, middle, _PILL, Colour.NIGHT, Colour.GOLD)
            hand.draw(canvas, self._tiles, left, box.y + hand_top)
            extras.draw(canvas, self._tiles, left + ROOM - extras.width, box.y + extras_top)

        self.sheet.add(bottom + PADDING + 6, paint, Colour.GOLD)

    def _draw_winner(self, canvas: Canvas, box: Box, win: Win) -> None:
        canvas.panel(Box(box.x, box.y, _SEAL, _SEAL), Colour.RED, 18)
        canvas.icon(Icon.SEAL, box.x + _SEAL // 2, box.middle, _SEAL + 4, Colour.IVORY)
        upper, lower, x = box.y + 28, box.y + 80, box.x + _SEAL + PADDING
        change = self._draw_change(canvas, box.right, upper, win.seat, 72)
        self._draw_owner(canvas, x, box.right - change - PADDING, upper, win.seat, 44)
        total = canvas.text(self._total(win.seat), box.right, lower + 4, _TOTAL, Colour.MIST, "right")
        right = box.right - total - PADDING
        how = self._words("picture-self-draw" if win.source is None else "picture-dealt-in")
        if win.source is not None:
            x = self._draw_name(canvas, x + 6, right - measure(how, 32), lower, win.source, 32)
        canvas.text(how, x, lower, 32, Colour.MIST)

    def _add_other(self, seat: int) -> None:
        at = self._view.seats[seat]
        melds = [meld_cluster(meld, meld_tray(meld), known=True) for meld in at.melds]
        hand = fit([[*loose(at.tiles or ()), *melds]], (60, _SMALL, 47, 43, 39), ROOM, tile_height(60))
        extras = lay_out([self._extras(seat)], _CHIP, ROOM, leading=10)
        change = max(96, measure(signed(self._changes[seat]), 48)) + PADDING
        figures = change + measure(self._total(seat), _TOTAL) + PADDING
        owner = 60 + min(160, measure(self._names[seat], 36)) + status_width(self._status(seat))
        beside = not extras.placed or owner + extras.width + PADDING + figures <= ROOM
        bottom = _HEADER + hand.height + (0 if beside else 12 + extras.height)

        def paint(canvas: Canvas, box: Box) -> None:
            left, right, middle = box.x + PADDING, box.right - PADDING, box.y + _HEADER // 2
            self._draw_change(canvas, right, middle, seat, 48)
            canvas.text(self._total(seat), right - change, middle + 4, _TOTAL, Colour.MIST, "right")
            right -= figures + (extras.width + PADDING) * beside * bool(extras.placed)
            after = self._draw_owner(canvas, left, right, middle, seat, 36)
            hand.draw(canvas, self._tiles, left, box.y + _HEADER)
            if beside:
                extras.draw(canvas, self._tiles, after + 8, middle - extras.height // 2)
            else:
                extras.draw(canvas, self._tiles, left, box.y + bottom - extras.height)

        self.sheet.add(bottom + 14, paint, Colour.FELT)

    def _add_notes(self) -> None:
        """The birds that landed on no seat, and the turned-up tiles that the sums below count."""
        notes = self._birds(None, for_all=True) + self._birds(None)
        for each in self._view.indicators:
            tray = Tray(
                Colour.GOLD if each.wild else Colour.MIST, caption=self._words(f"picture-{each.name}")
            )
            notes.append(Cluster((each.main, each.side), tray, apart=True))
        if notes:
            rows = lay_out([notes], _SMALL, INNER, leading=10).centred(INNER)
            self.sheet.add(
                rows.height + 12, lambda canvas, box: rows.draw(canvas, self._tiles, box.x, box.y + 4)
            )

    def _extras(self, seat: int, also_won_on: Tiles = ()) -> list[Cluster]:
        """What counts for a seat outside its hand: more winning tiles, jing that it discarded, and birds."""
        scoring = {
            tile for one in self._view.indicators if one.wild or one.late for tile in (one.main, one.side)
        }
        thrown = tuple(tile for tile in self._view.seats[seat].discards if tile in scoring)
        return [
            Cluster(tiles, Tray(Colour.MIST, caption=self._words(f"picture-{key}")), apart=True)
            for key, tiles in (("also-won-on", also_won_on), ("thrown", thrown))
            if tiles
        ] + self._birds(seat)

    def _birds(self, seat: int | None, *, for_all: bool = False) -> list[Cluster]:
        tiles = tuple(
            bird.tile for bird in self._result.birds if (bird.seat, bird.for_all) == (seat, for_all)
        )
        if for_all or seat in seats_where_birds_count(self._result):
            key, colour = "birds", Colour.AMBER
        else:
            key, colour = "birds-missed" if seat is None else "birds-idle", Colour.MIST
        tray = Tray(colour, Icon.BIRD, caption=self._words(f"picture-{key}", count=len(tiles)))
        return [Cluster(tiles, tray, apart=True)] if tiles else []

    def _draw_name(self, canvas: Canvas, x: int, right: int, middle: int, seat: int, size: int) -> int:
        """Returns where the next thing may start."""
        draw_seat(canvas, seat, x + size // 2 + 2, middle, size + 4)
        x += size + 14
        return x + canvas.text(self._names[seat], x, middle, size, Colour.IVORY, room=right - x - 10) + 10

    def _draw_owner(self, canvas: Canvas, x: int, right: int, middle: int, seat: int, size: int) -> int:
        pills = self._status(seat)
        x = self._draw_name(canvas, x, right - status_width(pills), middle, seat, size)
        draw_status(canvas, pills, x, middle + 2)
        return x + status_width(pills)

    def _draw_change(self, canvas: Canvas, right: int, middle: int, seat: int, size: int) -> int:
        change = self._changes[seat]
        return canvas.text(signed(change), right, middle, size, change_colour(change), "right")

    def _status(self, seat: int) -> list[Status]:
        pills = status_pills(self._words, seat == self._view.dealer, self._view.seats[seat].piao or 0)
        if relation := seat_relation(seat, self._reader, len(self._names), self._words):
            ink, fill = (Colour.NIGHT, Colour.MIST) if seat == self._reader else (Colour.MIST, Colour.NIGHT)
            pills.insert(0, (relation, ink, fill))
        return pills

    def _total(self, seat: int) -> str:
        return self._words("picture-total", points=signed(self._view.seats[seat].score))
