"""The first three places of an event."""

from dataclasses import dataclass
from functools import partial

from render.parts.names import lettered
from render.parts.sheet import INNER, Sheet
from render.parts.style import Style, Words
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import Colour
from render.raster.text import drawable

_STEPS = {2: (Colour.CREAM, 190), 1: (Colour.GOLD, 250), 3: (Colour.BRONZE, 150)}
"""From left to right, by place: each step's colour and height."""
_COLUMN = (INNER - 24) // 3
_ROOM = _COLUMN - 16
_NAME, _LINE, _STAR = 50, 62, 84
_MOST_NAMES = 3


@dataclass(frozen=True)
class Placed:
    place: int
    name: str
    total: str


@dataclass(frozen=True)
class Podium:
    title: str
    subtitle: str
    placed: tuple[Placed, ...]
    """Best first. Those who share a place share its step."""


def draw_podium(podium: Podium, style: Style) -> bytes:
    words, sheet = style.words, Sheet()
    unnamed = [words("picture-player")] * len(podium.placed)
    names = lettered([one.name for one in podium.placed], _NAME, _ROOM, unnamed)
    steps: dict[int, list[Placed]] = {}
    for one, name in zip(podium.placed, names, strict=True):
        steps.setdefault(one.place, []).append(Placed(one.place, name, one.total))
    tops = [_STEPS[place][1] + _LINE * min(len(step), _MOST_NAMES) for place, step in steps.items()]
    sheet.add(140, partial(_draw_heading, podium=podium))
    height = max(tops[0] + _STAR, *tops) + 40
    sheet.add(height, partial(_draw_steps, steps=steps, words=words), Colour.FELT)
    return sheet.png()


def _draw_heading(canvas: Canvas, box: Box, podium: Podium) -> None:
    canvas.text(drawable(podium.title), box.centre, box.y + 42, 62, Colour.GOLD, "centre", box.width)
    canvas.text(podium.subtitle, box.centre, box.y + 108, 42, Colour.MIST, "centre", box.width)


def _draw_steps(canvas: Canvas, box: Box, steps: dict[int, list[Placed]], words: Words) -> None:
    for column, (place, (colour, height)) in enumerate(_STEPS.items()):
        standing = steps.get(place, [])
        step = Box(box.x + 16 + column * _COLUMN, box.bottom - 14 - height, _COLUMN - 8, height)
        canvas.panel(step, colour if standing else Colour.PLATE)
        if not standing:
            continue
        canvas.text(str(place), step.centre, step.middle - 26, 76, Colour.NIGHT, "centre")
        canvas.text(standing[0].total, step.centre, step.middle + 42, 50, Colour.NIGHT, "centre", _ROOM - 16)
        names = [one.name for one in standing]
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [words("picture-podium-more", count=len(names) - _MOST_NAMES + 1)]
        top = step.y - 8 - _LINE * len(names)
        for line, name in enumerate(names):
            canvas.text(
                name, step.centre, top + _LINE * line + _LINE // 2, _NAME, Colour.IVORY, "centre", _ROOM
            )
        if place == 1:
            canvas.icon(Icon.STAR, step.centre, top - _STAR // 2 + 4, _STAR - 12, Colour.GOLD)
