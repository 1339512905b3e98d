"""The table as everybody may see it: a lane for each seat, and the middle between them."""

from collections import Counter
from collections.abc import Sequence

from engine.model.view import View
from engine.pieces.tiles import Tiles
from render.parts import centre, plate
from render.parts.badges import seat_names
from render.parts.clusters import Cluster, TileSet, Tray, loose, meld_cluster, meld_tray
from render.parts.rows import Rows, Section, fit
from render.parts.style import Style
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import Colour

WIDTH, HEIGHT, TALL = 900, 692, 1052
_MARGIN = 4
_SIZES = (78, 68, 60, 53, 47, 43, 39, 35, 30, 22)
_READABLE = 43
_SEEN = Tray(Colour.MIST, Icon.EYE)


def draw_board(view: View, names: Sequence[str], style: Style, *, tall: bool = False) -> bytes:
    """Every seat's view gives the same picture. `tall` makes room for open hands, as in a replay."""
    canvas = Canvas(WIDTH, TALL if tall else HEIGHT)
    lanes, middle = _divide(len(view.seats), TALL if tall else HEIGHT)
    names = seat_names(names, style)
    centre.draw_centre(canvas, middle, view, names, style)
    tiles = TileSet(style.marks, view.wilds)
    arranged = _arrange(view, _felt(lanes[0]))
    for seat, name in enumerate(names):
        at = view.seats[seat]
        owner = plate.Plate(
            seat, name, at.score, seat == view.dealer, at.piao or 0, at.locked, seat == view.turn
        )
        plate.draw_lane(canvas, lanes[seat], owner, style.words)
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
    left = lane.x + plate.WIDTH + plate.POINTER + 1
    return Box(left, lane.y + 2, lane.right - 6 - left, lane.height - 4)


def _arrange(view: View, felt: Box) -> list[Rows]:
    """One size serves all lanes, unless a crowded one would drag the others below what is readable."""
    lanes = [_sections(view, seat, felt) for seat in range(len(view.seats))]
    size, arranged = _SIZES[0], []
    for sections in lanes:
        arranged.append(fit(sections, _from(size), felt.width, felt.height))
        size = max(arranged[-1].size, _READABLE)
    return [
        rows if rows.size <= size else fit(sections, _from(size), felt.width, felt.height)
        for rows, sections in zip(arranged, lanes, strict=True)
    ]


def _from(size: int) -> Sequence[int]:
    return _SIZES[_SIZES.index(size) :]


def _sections(view: View, seat: int, felt: Box) -> list[Section]:
    at, latest = view.seats[seat], view.latest
    melds = [meld_cluster(meld, meld_tray(meld, seat), known=at.tiles is not None) for meld in at.melds]
    discards = loose(at.discards)
    if (
        latest
        and latest.seat == seat
        and latest.how in ("discard", "last")
        and at.discards[-1:] == latest.tiles
    ):
        discards[-1] = Cluster(latest.tiles, ringed=0)
    if at.tiles is not None:
        return [[Cluster(at.tiles, _SEEN), *melds], discards]
    known = _still_held(view, seat)
    shown = [Cluster(known, _SEEN)] if known else []
    if not any(each.discards or each.melds for each in view.seats):
        # Until play begins there is nothing on the table but the hands.
        return [shown + [Cluster((None,), apart=not index) for index in range(at.held - len(known))]]
    # Shown tiles went back into the hand, so they give way once play needs the room.
    if shown and fit([shown + melds, discards], (_READABLE,), felt.width, felt.height).height <= felt.height:
        return [shown + melds, discards]
    return [melds, discards]


def _still_held(view: View, seat: int) -> Tiles:
    """The tiles that a seat showed, less any of their kind that it has since laid face up."""
    at = view.seats[seat]
    if not at.shown:
        return ()
    melded = [tile for meld in at.melds if meld.source is not None for tile in meld.tiles[1:]]
    fed = [meld.tiles[0] for other in view.seats for meld in other.melds if meld.source == seat]
    return tuple((Counter(at.shown) - Counter([*at.discards, *melded, *fed])).elements())
