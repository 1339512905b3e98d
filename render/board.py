"""The table as everybody may see it: a lane for each seat, and the middle between them."""

from collections.abc import Sequence

from engine.view import View
from render import centre, plate
from render.badges import seat_names
from render.canvas import Box, Canvas
from render.clusters import Cluster, TileSet, Tray, loose, meld_cluster
from render.icons import Icon
from render.palette import Colour
from render.rows import Rows, Section, fit
from render.style import Style

WIDTH, HEIGHT, TALL = 900, 692, 1052
_MARGIN = 4
_SIZES = (78, 68, 60, 53, 47, 43, 39, 35, 30, 22)
_READABLE = 43
_POINTER = 16


def draw_board(view: View, names: Sequence[str], style: Style, *, tall: bool = False) -> bytes:
    """Every seat's view gives the same picture. `tall` makes room for open hands, as in a replay."""
    canvas = Canvas(WIDTH, TALL if tall else HEIGHT)
    lanes, middle = _divide(len(view.seats), TALL if tall else HEIGHT)
    centre.draw_centre(canvas, middle, view, style)
    tiles = TileSet(style.marks, view.wilds)
    arranged = _arrange(view, _felt(lanes[0]))
    for seat, name in enumerate(seat_names(names, style)):
        at = view.seats[seat]
        owner = plate.Plate(
            seat, name, at.score, seat == view.dealer, at.piao or 0, at.locked, seat == view.turn
        )
        _draw_lane(canvas, lanes[seat], owner, style)
        felt, rows = _felt(lanes[seat]), arranged[seat]
        rows.draw(canvas, tiles, felt.x, felt.middle - rows.height // 2)
    return canvas.png(effort=2)


def _divide(seats: int, height: int) -> tuple[list[Box], Box]:
    pitch, above = (height - centre.HEIGHT) // seats, (seats + 1) // 2
    tops = [seat * pitch + centre.HEIGHT * (seat >= above) for seat in range(seats)]
    width = WIDTH - 2 * _MARGIN
    lanes = [Box(_MARGIN, top + 2, width, pitch - 4) for top in tops]
    return lanes, Box(_MARGIN, above * pitch, width, centre.HEIGHT)


def _felt(lane: Box) -> Box:
    """The part of a lane that holds tiles."""
    left = lane.x + plate.WIDTH + _POINTER + 2
    return Box(left, lane.y + 2, lane.right - 6 - left, lane.height - 4)


def _draw_lane(canvas: Canvas, lane: Box, owner: plate.Plate, style: Style) -> None:
    edge = lane.x + plate.WIDTH
    canvas.panel(Box(edge - 20, lane.y, lane.right - edge + 20, lane.height), Colour.FELT)
    canvas.panel(Box(lane.x, lane.y, plate.WIDTH - 10, lane.height), owner.colour)
    canvas.fill(Box(edge - 30, lane.y, 30, lane.height), owner.colour)
    canvas.paste(plate.draw_plate(owner, style), lane.x + 10, lane.middle - plate.HEIGHT // 2 + 2)
    if owner.on_turn:
        canvas.icon(Icon.POINTER, edge + _POINTER // 2 - 1, lane.middle, 2 * _POINTER, Colour.GOLD)


def _arrange(view: View, felt: Box) -> list[Rows]:
    """One size serves all lanes, unless a crowded one would drag the others below what is readable."""
    lanes = [_sections(view, seat, felt) for seat in range(len(view.seats))]
    sizes: Sequence[int] = _SIZES
    for sections in lanes:
        sizes = _from(max(fit(sections, sizes, felt.width, felt.height).size, _READABLE))
    return [fit(sections, sizes, felt.width, felt.height) for sections in lanes]


def _from(size: int) -> Sequence[int]:
    return _SIZES[_SIZES.index(size) :]


def _sections(view: View, seat: int, felt: Box) -> list[Section]:
    at, latest = view.seats[seat], view.latest
    melds = [meld_cluster(meld, seat, known=at.tiles is not None) for meld in at.melds]
    discards = loose(at.discards)
    if (
        latest
        and latest.seat == seat
        and latest.how in ("discard", "last")
        and at.discards[-1:] == latest.tiles
    ):
        discards[-1] = Cluster(latest.tiles, ringed=0)
    if at.tiles is not None:
        return [[Cluster(at.tiles, Tray(Colour.MIST, Icon.EYE)), *melds], discards]
    if at.shown:
        # Shown tiles went back into the hand, so they give way once play needs the room.
        with_shown = [[Cluster(at.shown, Tray(Colour.MIST, Icon.EYE)), *melds], discards]
        if fit(with_shown, _SIZES, felt.width, felt.height).size >= _READABLE:
            return list(with_shown)
    return [melds, discards]
