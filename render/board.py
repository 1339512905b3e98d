"""The table as everybody may see it: a lane for each seat, and the middle between them."""

from collections import Counter
from collections.abc import Sequence

from engine.model.view import View
from engine.pieces.melds import MeldKind
from engine.pieces.tiles import Tiles
from render.parts import centre, plate
from render.parts.badges import lane_order, seat_names
from render.parts.clusters import Cluster, TileSet, Tray, meld_cluster, meld_tray
from render.parts.rows import Rows, Section, fit
from render.parts.style import Style
from render.parts.wording import seat_relation
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import Colour

WIDTH, HEIGHT, TALL = 900, 692, 1052
OWN_HEIGHT = 636
"""A player's own board shares a phone's screen with their hand."""
_MARGIN = 4
_SIZES = (78, 68, 60, 53, 47, 43, 39, 35, 30, 22)
_READABLE = 43
_SEEN = Tray(Colour.MIST, Icon.EYE)


def draw_board(
    view: View, names: Sequence[str], style: Style, *, reader: int | None = None, tall: bool = False
) -> bytes:
    """Every seat's view gives the same picture.

    The seat of a `reader` has the bottom lane, and the others are named from it. `tall` makes room for open
    hands, as in a replay.
    """
    count, height = len(view.seats), TALL if tall else HEIGHT if reader is None else OWN_HEIGHT
    order = lane_order(count, reader)
    canvas = Canvas(WIDTH, height)
    lanes, middle = _divide(count, height)
    felts = [_felt(lane, plate.plate_width(with_relation=reader is not None)) for lane in lanes]
    names = seat_names(names, style)
    centre.draw_centre(canvas, middle, view, names, style)
    tiles = TileSet(style.marks, view.wilds)
    for seat, lane, felt, rows in zip(order, lanes, felts, _arrange(view, order, felts[0]), strict=True):
        at = view.seats[seat]
        owner = plate.Plate(
            seat,
            names[seat],
            at.score,
            dealer=seat == view.dealer,
            piao=at.piao or 0,
            locked=at.locked,
            on_turn=seat == view.turn,
            relation=seat_relation(seat, reader, count, style.words),
            is_own=seat == reader,
        )
        plate.draw_lane(canvas, lane, owner, style.words)
        rows.draw(canvas, tiles, felt.x, felt.middle - rows.height // 2)
    return canvas.png()


def _divide(seats: int, height: int) -> tuple[list[Box], Box]:
    pitch, above = (height - centre.HEIGHT) // seats, (seats + 1) // 2
    tops = [seat * pitch + centre.HEIGHT * (seat >= above) for seat in range(seats)]
    width = WIDTH - 2 * _MARGIN
    lanes = [Box(_MARGIN, top + 2, width, pitch - 4) for top in tops]
    return lanes, Box(_MARGIN, above * pitch, width, centre.HEIGHT)


def _felt(lane: Box, plate_width: int) -> Box:
    """The part of a lane that holds tiles."""
    left = lane.x + plate_width + plate.POINTER + 1
    return Box(left, lane.y + 2, lane.right - 6 - left, lane.height - 4)


def _arrange(view: View, order: Sequence[int], felt: Box) -> list[Rows]:
    """All lanes share a tile size, unless a crowded lane would make the others too small to read."""
    lanes = [_sections(view, seat, order[:place], felt) for place, seat in enumerate(order)]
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


def _sections(view: View, seat: int, above: Sequence[int], felt: Box) -> list[Section]:
    at, latest = view.seats[seat], view.latest
    melds = [meld_cluster(meld, meld_tray(meld, above), known=at.tiles is not None) for meld in at.melds]
    discards = [Cluster((tile,), grey=place in at.just_drawn) for place, tile in enumerate(at.discards)]
    if (
        latest
        and latest.seat == seat
        and latest.how in ("discard", "last")
        and at.discards[-1:] == latest.tiles
    ):
        discards[-1] = discards[-1]._replace(ringed=0)
    if at.tiles is not None:
        return [[Cluster(at.tiles, _SEEN), *melds], discards]
    known = _still_held(view, seat)
    shown = [Cluster(known, _SEEN)] if known else []
    if not any(each.discards or each.melds for each in view.seats):
        # Until play begins there is nothing on the table but the hands.
        return [shown + [Cluster((None,), apart=not index) for index in range(at.held - len(known))]]
    # Shown tiles are back in the hand, so they are left out once melds and discards need the room.
    if shown and fit([shown + melds, discards], (_READABLE,), felt.width, felt.height).height <= felt.height:
        return [shown + melds, discards]
    return [melds, discards]


def _still_held(view: View, seat: int) -> Tiles:
    """The tiles that a seat showed, less any of their kind that it has since laid down."""
    at = view.seats[seat]
    if not at.shown:
        return ()
    melded = [tile for meld in at.melds if meld.source is not None for tile in meld.tiles[1:]]
    fed = [meld.tiles[0] for other in view.seats for meld in other.melds if meld.source == seat]
    held = Counter(at.shown) - Counter([*at.discards, *melded, *fed])
    # Nobody else is told what a concealed kong is, so any set that was shown may now be lying in it.
    has_kong = any(meld.kind is MeldKind.CONCEALED_KONG for meld in at.melds)
    return tuple(tile for tile in held.elements() if not has_kong or held[tile] < 3)
