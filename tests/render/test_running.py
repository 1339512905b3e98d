"""What a bot that stays up, draws in threads and is installed as a package needs."""

import inspect
import pkgutil
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from importlib import import_module, resources
from io import BytesIO
from pathlib import Path

from PIL import Image

import render
from engine.pieces.tiles import KINDS
from render.emoji import SHOWN_AT, draw_emoji
from tests.render.gallery import pictures
from tests.render.scenes import style_in

ROOT = Path(__file__).parents[2]


def caches():
    found = pkgutil.walk_packages(render.__path__, "render.")
    modules = [import_module(each.name) for each in found if ".art" not in each.name]
    return {value for module in modules for value in vars(module).values() if hasattr(value, "cache_info")}


def test_every_cache_that_can_grow_has_a_limit():
    growing = [each for each in caches() if inspect.signature(each).parameters]
    assert len(growing) > 5
    assert [each.__name__ for each in growing if each.cache_info().maxsize is None] == []


def test_threads_that_start_cold_draw_the_same_pictures():
    wanted = ("board-yongfeng", "hand-yongfeng", "settlement-changsha", "profile-newcomer")
    jobs = [(pictures()[name], style_in(language)) for name in wanted for language in ("en", "zh-TW")]
    alone = [draw(style) for draw, style in jobs]
    for each in caches():
        each.cache_clear()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            together = list(threads.map(lambda job: job[0](job[1]), jobs * 2))
    finally:
        sys.setswitchinterval(interval)
    assert together == alone * 2


def test_a_picture_is_a_sound_png_whose_palette_has_all_its_pixels():
    png = pictures()["settlement-yongfeng"](style_in("en"))
    Image.open(BytesIO(png)).verify()
    picture = Image.open(BytesIO(png))
    assert picture.width >= 720
    assert picture.getextrema()[1] < len(picture.getpalette()) // 3


def test_the_emojis_are_within_discords_limit_and_differ_at_the_size_of_a_button():
    files = [draw_emoji(tile, marks) for tile in range(KINDS) for marks in (True, False)]
    assert max(map(len, files)) < 256 * 1024
    small = {Image.open(BytesIO(file)).resize((SHOWN_AT, SHOWN_AT)).convert("L").tobytes() for file in files}
    assert len(small) == len(files)


def test_the_assets_and_their_licence_are_in_the_package():
    assets = resources.files("render") / "assets"
    names = {each.name for each in assets.iterdir()}
    assert names == {"faces.png", "text.otf", "coverage.json", "OFL.txt"}
    licence = (assets / "OFL.txt").read_text(encoding="utf-8")
    assert all(words in licence for words in ("LXGW WenKai", "Noto Sans CJK", "SIL OPEN FONT LICENSE"))
    # The wheel takes every file of a listed package that is neither excluded nor ignored by git.
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert "render" in wheel["packages"]
    left_out = (ROOT / ".gitignore").read_text(encoding="utf-8").split() + wheel.get("exclude", [])
    parts = [*names, "assets", *(f"render/assets/{name}" for name in names)]
    assert [part for part in parts if any(fnmatch(part, pattern.strip("/")) for pattern in left_out)] == []
