"""The demo listens on loopback, answers its own page alone, and refuses bad requests in words."""

import aiohttp
import pytest

from bot.demo.server import serving


async def test_another_sites_page_is_not_answered(demo):
    async with serving(demo.session) as address, aiohttp.ClientSession(address) as client:
        assert address.startswith("http://127.0.0.1:")
        own, chat = {"Origin": address.rstrip("/")}, {"channel": demo.channel, "line": "Hello"}
        for foreign in (
            {"Origin": "https://example.com"},
            {"Origin": "null"},
            {"Sec-Fetch-Site": "cross-site"},
            {"Host": "example.com", "Origin": "http://example.com"},
        ):
            assert (await client.get("/state", headers=foreign)).status == 403
            assert (await client.post("/do/send", json=chat, headers=foreign)).status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await client.ws_connect("/states", headers=foreign)
        assert not demo.seen()["channels"][0]["messages"]
        await client.post("/do/send", json=chat, headers=own)
        assert "Hello" in await (await client.get("/state", headers=own)).text()
        assert "default-src 'self'" in (await client.get("/")).headers["Content-Security-Policy"]


async def test_a_bad_request_is_told_why(demo):
    async with serving(demo.session) as address, aiohttp.ClientSession(address) as client:
        for action, body, cause in (
            ("skip", {"seconds": -1}, "seconds"),
            ("send", {"channel": demo.plum.dms.id, "line": "Hello"}, "cannot see"),
            ("send", {"channel": demo.channel, "line": "x" * 2001}, "2000"),
            ("tap", {"message": 1, "control": "1:join:1"}, "changed"),
            ("view", {"person": 1}, "no such person"),
            ("add", {"name": "Plum"}, "already here"),
            ("add", {"name": " "}, "1 to 32"),
            ("begin", {"choice": "computers", "game": "riichi"}, "changsha"),
            ("change", {"language": "fr"}, "zh-TW"),
        ):
            assert cause in (await (await client.post(f"/do/{action}", json=body)).json())["error"]
        for path in ("/session.py", "/files/none.png", "/emojis/none"):
            assert (await client.get(path)).status == 404
