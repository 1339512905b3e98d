"""A player's card: rating, places, rates, and the hands worth remembering."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from engine.pieces.tiles import Tiles
from engine.settlement import Pattern, Tally, Win
from render.example import lay_out_groups
from render.parts.badges import draw_pill, wrap_pills
from render.parts.clusters import Cluster, TileSet
from render.parts.rows import lay_out
from render.parts.sheet import PADDING, ROOM, Painter, Sheet
from render.parts.style import Style, Words
from render.parts.wording import counted_name, pattern_names, signed
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon, line_mask
from render.raster.palette import Colour
from render.raster.text import legible

_TITLE = 62
_PILL, _PILL_ROW = 30, 52


@dataclass(frozen=True)
class Rating:
    curve: tuple[int, ...]
    """Oldest first. The last is the present rating."""
    place: int
    players: int
    provisional: bool


@dataclass(frozen=True)
class BestHand:
    win: Win
    points: int
    wilds: Tiles = ()


@dataclass(frozen=True)
class Rivalry:
    """The matches in which the card's player finished ahead of, level with and behind another."""

    name: str
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class ProfileCard:
    name: str
    subtitle: str
    """The game, and whether this is practice, in words."""
    places: tuple[int, ...]
    """How many matches ended in each place, best first."""
    win_rate: float
    self_draw_rate: float
    deal_in_rate: float
    rating: Rating | None = None
    best_hand: BestHand | None = None
    big_hands: tuple[Pattern, ...] = ()
    best_chongguan: Tally | None = None
    rivalry: Rivalry | None = None

    @property
    def has_records(self) -> bool:
        return bool(self.best_hand or self.best_chongguan or self.big_hands)


def draw_profile(profile: ProfileCard, style: Style) -> bytes:
    sheet, words = Sheet(), style.words
    sheet.heading(legible(profile.name, words("picture-player")), profile.subtitle, 54)
    if profile.rating is not None:
        sheet.add(220, partial(_draw_rating, rating=profile.rating, words=words), Colour.FELT)
    rates = {"win": profile.win_rate, "self-draw": profile.self_draw_rate, "deal-in": profile.deal_in_rate}
    figures = [(f"{rate:.0%}", words(f"picture-{name}-rate")) for name, rate in rates.items()]
    sheet.add(130, partial(_draw_figures, figures=figures), Colour.FELT)
    matches = words("picture-matches", count=sum(profile.places))
    places = partial(_draw_places, places=profile.places, words=words)
    _add_card(sheet, words("picture-places"), matches, 42 * len(profile.places), places)
    if rival := profile.rivalry:
        title = words("picture-head-to-head", name=legible(rival.name, words("picture-player")))
        counts = {"ahead": rival.ahead, "level": rival.level, "behind": rival.behind}
        figures = [(str(count), words(f"picture-{name}")) for name, count in counts.items()]
        _add_card(sheet, title, "", 104, partial(_draw_figures, figures=figures))
    return sheet.png()


def draw_records(profile: ProfileCard, style: Style) -> bytes:
    """The hands worth remembering. With them, the card would be too tall for one picture."""
    sheet, words = Sheet(), style.words
    if best := profile.best_hand:
        _add_best_hand(sheet, best, style)
    if tally := profile.best_chongguan:
        jing = lay_out([[Cluster(tally.tiles)]], 53, ROOM)
        tiles = TileSet(style.marks, tally.tiles)
        _add_card(
            sheet,
            words("picture-best-chongguan"),
            str(tally.value),
            jing.height,
            lambda canvas, box: jing.draw(canvas, tiles, box.x, box.y),
        )
    if profile.big_hands:
        pills = wrap_pills([counted_name(each, words) for each in profile.big_hands], _PILL, ROOM)
        height = (pills[-1][2] + 1) * _PILL_ROW - 8
        _add_card(sheet, words("picture-big-hands"), "", height, partial(_draw_pills, pills=pills))
    return sheet.png()


def _add_card(sheet: Sheet, title: str, figure: str, height: int, body: Painter) -> None:
    def paint(canvas: Canvas, box: Box) -> None:
        taken = canvas.text(figure, box.right - PADDING, box.y + 32, 38, Colour.GOLD, "right")
        canvas.text(title, box.x + PADDING, box.y + 32, 32, Colour.MIST, room=ROOM - taken - 20)
        body(canvas, Box(box.x + PADDING, box.y + _TITLE, ROOM, height))

    sheet.add(_TITLE + height + PADDING, paint, Colour.FELT)


def _add_best_hand(sheet: Sheet, best: BestHand, style: Style) -> None:
    pills = wrap_pills(pattern_names(best.win.patterns, style.words), _PILL, ROOM)
    hand = lay_out_groups(best.win.groups, 53, ROOM, best.win.tiles[0])
    top = 10 + ((pills[-1][2] + 1) * _PILL_ROW if pills else 0)

    def paint(canvas: Canvas, box: Box) -> None:
        _draw_pills(canvas, box, pills)
        hand.draw(canvas, TileSet(style.marks, best.wilds), box.x, box.y + top)

    _add_card(sheet, style.words("picture-best-hand"), signed(best.points), top + hand.height, paint)


def _draw_pills(canvas: Canvas, box: Box, pills: list[tuple[str, int, int]]) -> None:
    for text, x, row in pills:
        draw_pill(canvas, text, box.x + x, box.y + 22 + row * _PILL_ROW, _PILL, Colour.NIGHT, Colour.GOLD)


def _draw_figures(canvas: Canvas, box: Box, figures: Sequence[tuple[str, str]]) -> None:
    width = box.width // len(figures)
    for index, (figure, label) in enumerate(figures):
        centre = box.x + index * width + width // 2
        canvas.text(figure, centre, box.middle - 20, 58, Colour.IVORY, "centre", width)
        canvas.text(label, centre, box.middle + 34, 32, Colour.MIST, "centre", width)


def _draw_places(canvas: Canvas, box: Box, places: tuple[int, ...], words: Words) -> None:
    for index, count in enumerate(places):
        middle = box.y + 21 + index * 42
        canvas.text(words("picture-place", place=index + 1), box.x, middle, 30, Colour.IVORY)
        length = max(6, (box.width - 200) * count // max(*places, 1))
        canvas.panel(Box(box.x + 100, middle - 14, length, 28), Colour.MIST if index else Colour.GOLD, 6)
        canvas.text(str(count), box.x + 112 + length, middle, 30, Colour.IVORY)


def _draw_rating(canvas: Canvas, box: Box, rating: Rating, words: Words) -> None:
    x = box.x + PADDING
    taken = canvas.text(words("picture-rating"), x, box.y + 34, 32, Colour.MIST)
    if rating.provisional:
        draw_pill(
            canvas, words("picture-provisional"), x + taken + 12, box.y + 35, 26, Colour.IVORY, Colour.NIGHT
        )
    canvas.text(str(rating.curve[-1]), x, box.y + 106, 96, Colour.GOLD, room=260)
    rank = words("picture-rank", place=str(rating.place), players=str(rating.players))
    canvas.text(rank, x, box.y + 182, 32, Colour.IVORY, room=280)
    chart = Box(box.x + 310, box.y + PADDING, box.width - 310 - PADDING, box.height - 2 * PADDING)
    canvas.panel(chart, Colour.PLATE)
    _draw_curve(canvas, chart.grown(-12), rating.curve)


def _draw_curve(canvas: Canvas, box: Box, curve: tuple[int, ...]) -> None:
    low, high = min(curve), max(curve)
    if low == high:
        low, high = low - 10, high + 10
    left, top, width, height = 84, 14, box.width - 96, box.height - 28
    for value, y, away in ((high, top, -6), (low, top + height, 4)):
        canvas.text(str(value), box.x + left - 14, box.y + y + away, 26, Colour.MIST, "right")
        canvas.fill(Box(box.x + left, box.y + y + away, width, 2), Colour.FELT)
    steps = max(1, len(curve) - 1)
    points = [
        (left + width * index / steps, top + height * (high - value) / (high - low))
        for index, value in enumerate(curve)
    ]
    canvas.stamp(line_mask(points, (box.width, box.height), 5), box.x, box.y, Colour.GOLD)
    canvas.icon(Icon.DISC, box.x + round(points[-1][0]), box.y + round(points[-1][1]), 18, Colour.IVORY)
