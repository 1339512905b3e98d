import sys

import pytest

from tests.support.loopback import BotProcess, Fault, Loopback

TINY = ("tests.support.loopback.tests.tiny_bot",)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals")
async def test_a_bot_is_killed_started_again_and_stopped(world, channel, ann, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "a developer's own")
    async with BotProcess(world, tmp_path / "bot.db", command=TINY) as bot:
        await bot.kill()
        assert await bot.wait() == -9
        bot.start()
        await bot.wait_until_ready()
        assert (await ann.slash(channel, "tiny ping").answered()).original.text == "pong"
        assert await bot.terminate() == -15
    assert bot.log.count("logging in") == 2


async def test_a_bot_that_dies_at_the_start_shows_its_log(world, tmp_path):
    with pytest.raises(AssertionError, match="Improper token"):
        async with BotProcess(world, tmp_path / "bot.db", settings={"DISCORD_TOKEN": "wrong"}, command=TINY):
            pass


async def test_registering_commands_can_be_made_to_fail(world, bot):
    world.faults.plan("PUT /applications", Fault(code=50001))
    with pytest.raises(Exception, match="Missing Access"):
        await bot.tree.sync()


@pytest.mark.parametrize("name", ["MAJIANG_API_URL", "majiang_gateway_url"])
async def test_no_setting_points_the_bot_elsewhere(world, tmp_path, name):
    with pytest.raises(ValueError, match="only to the loopback"):
        BotProcess(world, tmp_path / "bot.db", settings={name: "elsewhere"})


STRAY = """
import asyncio, socket, sys, aiohttp, uvloop

async def plain(host, port):
    socket.create_connection((host, port)).close()

async def stream(host, port):
    (await asyncio.open_connection(host, port))[1].close()

async def bare(host, port):
    with socket.socket() as sock:
        sock.setblocking(False)
        await asyncio.get_running_loop().sock_connect(sock, (host, port))

async def http(host, port):
    async with aiohttp.ClientSession() as session:
        (await session.get(f"http://{host}:{port}/api/v10/users/@me")).close()

async def look_up(host, port):
    await asyncio.get_running_loop().getaddrinfo(host, port)

for way in (plain, stream, bare, http, look_up):
    for host, port in zip(sys.argv[1::2], sys.argv[2::2]):
        try:
            uvloop.run(way(host, int(port)))
            print("reached")
        except OSError as error:
            print("refused" if isinstance(error.__cause__ or error, PermissionError) else repr(error))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="on Windows only the host is fenced")
async def test_a_bot_that_ignores_its_settings_reaches_nothing_else_even_under_uvloop(world, tmp_path):
    (tmp_path / "stray.py").write_text(STRAY, encoding="utf-8")
    async with Loopback() as other:
        places = map(str, ("127.0.0.1", world.port, "127.0.0.1", other.port, "localhost", world.port))
        stray = BotProcess(
            world, tmp_path / "bot.db", settings={"PYTHONPATH": tmp_path}, command=("stray", *places)
        )
        stray.start()
        await stray.wait()
    assert stray.log.split() == ["reached", "refused", "refused"] * 4 + ["reached", "reached", "refused"]
