import asyncio
import contextlib
import io

import aiohttp
import discord
import pytest
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.support.loopback import Loopback, Rates
from tests.support.loopback.tests.tiny_bot import TinyBot


@pytest.fixture
async def world():
    async with Loopback(rates=Rates.unlimited(), shards=2) as world:
        yield world
    assert not world.complaints


@pytest.fixture
def channel(world):
    return world.add_channel(world.add_guild())


@pytest.fixture
def ann(world):
    return world.add_user("Ann", locale="zh-CN")


@pytest.fixture
async def bot(world, channel, monkeypatch):
    monkeypatch.setattr(Route, "BASE", world.api_url)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(world.gateway.url))
    async with TinyBot() as bot:
        await bot.login(world.token)
        connection = asyncio.create_task(bot.connect())
        await world.until(bot.is_ready)
        yield bot
    await connection


@pytest.fixture
async def http(world):
    """Bare requests, to see what discord.py hides or retries. Gives the response, with `.data`."""
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {world.token}"}) as session:

        async def request(method, path, payload=None):
            async with session.request(method, world.api_url + path, json=payload) as response:
                response.data = await response.json() if response.status != 204 else None
                return response

        yield request


def layout(text, *pictures):
    view = ui.LayoutView().add_item(ui.TextDisplay(text))
    for name in pictures:
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}")))
    view.add_item(
        ui.ActionRow(
            ui.Button(label="Go", custom_id="go"), ui.Button(label="No", custom_id="no", disabled=True)
        )
    )
    view.add_item(ui.ActionRow(ui.Select(custom_id="pick", options=[discord.SelectOption(label="a")])))
    view.stop()
    return view


def picture(name, content=b"picture"):
    return discord.File(io.BytesIO(content), name, description=f"About {name}")


@contextlib.contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as refusal:
        yield
    assert refusal.value.code == code


async def received(bot):
    return await asyncio.wait_for(bot.inbox.get(), 3)
