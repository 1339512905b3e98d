"""The manual's links lead somewhere, and it lists every setting and command."""

import re
from pathlib import Path

import pytest

from bot.interactions.slash import MAHJONG
from bot.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"\s]+)', read(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], link


def test_every_setting_is_listed():
    listed = re.findall(r"^\| `MAJIANG_([A-Z0-9_]+)`", read(ROOT / "docs/operating.md"), re.MULTILINE)
    assert {name.lower() for name in listed} == Settings.model_fields.keys() - {"token", "proxy", "no_proxy"}


def test_every_command_is_listed():
    listed = " ".join(re.findall(r"^\| (.+?) \|", read(ROOT / "docs/playing.md"), re.MULTILINE))
    assert MAHJONG.commands and all(f"`{command.name}`" in listed for command in MAHJONG.commands)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_paths_in_the_source_exist(page):
    for path in re.findall(r"`((?:bot|data|engine|render|tests|tools)/[\w./-]*)`", read(page)):
        assert (ROOT / path).exists(), path
