"""Remakes the tile faces and the font, by default from Debian's fonts-lxgw-wenkai and fonts-noto-cjk."""

import argparse
from pathlib import Path

from render.art.faces import draw_atlas
from render.art.font import make_font
from render.raster.atlas import FACES
from render.raster.text import COVERAGE, FONT


def main() -> None:
    fonts = Path("/usr/share/fonts")
    parser = argparse.ArgumentParser(prog="python -m render.art", description=__doc__)
    parser.add_argument("--brush", type=Path, default=fonts / "truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf")
    parser.add_argument("--sans", type=Path, default=fonts / "opentype/noto/NotoSansCJK-Bold.ttc")
    sources = parser.parse_args()
    for source in (sources.brush, sources.sans):
        if not source.is_file():
            parser.error(f"there is no font at {source}")
    draw_atlas(sources.brush).save(FACES, optimize=True)
    make_font(sources.sans, FONT, COVERAGE)


if __name__ == "__main__":
    main()
