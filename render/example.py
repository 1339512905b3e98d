"""A hand in its sets, for the rules, for typed-in hands, and inside larger pictures."""

from collections.abc import Sequence

from engine.pieces.melds import MeldKind
from engine.pieces.tiles import Tile, Tiles
from engine.settlement import Group
from render.parts.clusters import PLAIN_TRAY, Cluster, TileSet, meld_cluster, meld_tray
from render.parts.rows import Rows, lay_out
from render.parts.style import Style
from render.raster.canvas import Canvas
from render.raster.palette import Colour

WIDTH = 720
_MARGIN = 20
_LONGEST = 7


def draw_groups(
    groups: Sequence[Group], style: Style, wilds: Tiles = (), winning: Tile | None = None, size: int = 78
) -> bytes:
    """A wild is drawn as what it stands for, with its real face beneath. The winning tile is ringed."""
    rows = lay_out_groups(groups, size, WIDTH - 2 * _MARGIN, winning)
    canvas = Canvas(WIDTH, rows.height + 2 * _MARGIN, Colour.FELT)
    rows.draw(canvas, TileSet(style.marks, wilds), _MARGIN, _MARGIN)
    return canvas.png()


def lay_out_groups(
    groups: Sequence[Group], size: int, room: int, winning: Tile | None, *, feeders: bool = False
) -> Rows:
    """In as few rows as there can be, of about the same length, and centred in the room."""
    clusters = _clusters(groups, winning, feeders)
    rows = lay_out([clusters], size, room, leading=18)
    for narrower in range(room - size, room // 2, -size // 2):
        evener = lay_out([clusters], size, narrower, leading=18)
        if len({y for _, _, y in evener.placed}) > len({y for _, _, y in rows.placed}):
            break
        rows = evener
    return rows.centred(room)


def _clusters(groups: Sequence[Group], winning: Tile | None, feeders: bool) -> list[Cluster]:
    clusters = []
    for group in groups:
        if group.meld is None:
            # A long run of loose tiles must be able to wrap.
            for start in range(0, len(group.tiles), _LONGEST):
                part = slice(start, start + _LONGEST)
                clusters.append(Cluster(group.tiles[part], apart=True, faces=group.faces[part]))
        else:
            meld = meld_cluster(group.meld, meld_tray(group.meld) if feeders else PLAIN_TRAY, known=True)
            if group.meld.kind is MeldKind.CONCEALED_KONG:
                meld = meld._replace(tiles=(None, *group.meld.tiles[1:3], None))
            clusters.append(meld if feeders else meld._replace(claimed=None))
    # A winning jing often counts only as its own face, so ring it there rather than as a wild.
    places = [
        (cluster.tiles[place] == face, index, place)
        for index, cluster in enumerate(clusters)
        for place, face in enumerate(cluster.faces)
        if face == winning
    ]
    if places:
        _, index, place = max(places)
        clusters[index] = clusters[index]._replace(ringed=place)
    return clusters
