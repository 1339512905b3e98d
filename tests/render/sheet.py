"""`python -m tests.render.sheet DIR` draws every kind of picture, and contact sheets of them."""

import argparse
from io import BytesIO
from itertools import groupby
from pathlib import Path

from PIL import Image

from bot.words import LANGUAGES
from engine.pieces.tiles import KINDS
from render.emoji import SHOWN_AT, draw_emoji
from tests.render.gallery import pictures
from tests.render.scenes import style_in

THEMES = ("#313338", "#ffffff")
PHONE = 240
GAP = 16


def shrunk(picture, width):
    return picture.resize((width, picture.height * width // picture.width), Image.Resampling.LANCZOS)


def contact_sheet(rows, across):
    """Each list of pictures starts a new row. All of it is shown on both themes, dark above light."""
    lines = [row[start : start + across] for row in rows for start in range(0, len(row), across)]
    heights = [max(picture.height for picture in line) + GAP for line in lines]
    width, half = (
        max(sum(picture.width + GAP for picture in line) for line in lines) + GAP,
        sum(heights) + GAP,
    )
    sheet = Image.new("RGB", (width, half * len(THEMES)))
    for index, theme in enumerate(THEMES):
        sheet.paste(theme, (0, index * half, width, (index + 1) * half))
        y = index * half + GAP
        for line, height in zip(lines, heights, strict=True):
            x = GAP
            for picture in line:
                sheet.paste(picture, (x, y), picture)
                x += picture.width + GAP
            y += height
    return sheet


def opened(png):
    return Image.open(BytesIO(png)).convert("RGBA")


def draw_language(folder, language):
    style = style_in(language)
    (folder / language).mkdir(parents=True, exist_ok=True)
    drawn = {name: draw(style) for name, draw in pictures().items()}
    for name, png in drawn.items():
        (folder / language / f"{name}.png").write_bytes(png)
    kinds = [
        [opened(drawn[name]) for name in names]
        for _, names in groupby(drawn, lambda name: name.split("-")[0])
    ]
    emojis = [opened(draw_emoji(tile, style.marks)) for tile in range(KINDS)]
    small = [[shrunk(picture, PHONE) for picture in kind] for kind in kinds]
    contact_sheet(kinds, 6).save(folder / f"{language}-full.png", compress_level=1)
    contact_sheet(small, 6).save(folder / f"{language}-phone.png")
    contact_sheet([emojis, [shrunk(emoji, SHOWN_AT) for emoji in emojis]], 17).save(
        folder / f"{language}-emojis.png"
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.render.sheet", description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for language in LANGUAGES:
        draw_language(folder, language)


if __name__ == "__main__":
    main()
