"""Proxies, other addresses and certificates."""

import asyncio
import os
import ssl

import pytest
import trustme
from discord.http import Route
from pydantic import SecretStr

from bot.app import checkup
from bot.app.network import proxy_of
from bot.settings import BadSettings, load_settings
from tests.support.loopback import Loopback
from tests.support.loopback.proxy import proxy_to


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """Gives the settings that these variables, and no others, come to."""
    for name in list(os.environ):
        if name.upper().startswith(("MAJIANG_", "DISCORD_", "HTTPS_PROXY", "NO_PROXY")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Route, "BASE", Route.BASE)

    def settings(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return load_settings()

    return settings


async def test_every_request_and_the_gateway_go_through_the_proxy(wired):
    async with proxy_to(wired.discord) as (address, paths):
        async with wired.running(proxy=SecretStr(address)):
            table = await wired.table()
            # A move is its tap's answer. Only a later move is shown through that tap's token.
            while not any("/webhooks/" in one.route for one in wired.calls):
                await table.step()
            await table.asked()
            await table.people[0].autocomplete(wired.channel, "mahjong hand", table="").answered()
        assert {"/interactions/", "/webhooks/", "/channels/"} <= {
            f"/{one.route.split('/')[1]}/" for one in wired.calls
        }
        assert sum(path.startswith("/api/") for path in paths) >= len(wired.calls)
        assert sum(path.startswith("/gateway") for path in paths) == 1


def test_the_proxy_is_read_as_people_write_it(environment):
    assert proxy_of(environment()) is None
    assert proxy_of(environment(https_proxy="127.0.0.1:7890")) == "http://127.0.0.1:7890"
    assert proxy_of(environment(NO_PROXY="localhost, discord.com")) is None
    with pytest.raises(BadSettings, match=r"^HTTPS_PROXY is wrong.*SOCKS") as refused:
        environment(https_proxy="socks5://me:secret@127.0.0.1:7891")
    assert "secret" not in str(refused.value)


async def test_the_gateways_address_is_the_operators_at_first_and_at_a_resume(wired):
    gateway = wired.discord.gateway
    async with Loopback() as other:
        gateway.told_url = other.gateway.url
        async with wired.running(gateway_url=gateway.url):
            gateway.reconnect()
            await wired.until(lambda: gateway.resumes)
        assert not other.gateway.heartbeats


async def ailment(settings):
    with pytest.raises(checkup.Ailing) as found:
        await asyncio.to_thread(checkup.check_token, settings)
    return str(found.value)


async def test_the_doctor_names_an_untrusted_certificate_and_its_cure(environment):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    async with await asyncio.start_server(
        lambda _, writer: writer.close(), "127.0.0.1", 0, ssl=context
    ) as server:
        address = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        found = await ailment(environment(DISCORD_TOKEN="a.b.c", MAJIANG_API_URL=address))
    assert "certificate is not trusted" in found and "Install Certificates" in found


async def test_the_doctor_asks_through_the_proxy_and_names_one_that_is_down(environment):
    async with Loopback() as discord:
        async with proxy_to(discord) as (address, paths):
            proxy = address.replace("//", "//me:secret@")
            settings = environment(
                DISCORD_TOKEN=discord.token, MAJIANG_API_URL=discord.api_url, HTTPS_PROXY=proxy
            )
            assert "invite it" in await asyncio.to_thread(checkup.check_token, settings) and paths
        found = await ailment(settings)
    assert "proxy does not answer" in found and "secret" not in found


def test_the_doctor_calls_no_setting_ignored_that_works(environment):
    settings = environment(MAJIANG_TOKEN="a.b.c")
    assert (
        settings.token.get_secret_value() == "a.b.c" and checkup.check_settings(settings) == "all are valid"
    )
    with pytest.raises(checkup.Ailing, match="Did you mean DISCORD_TOKEN"):
        checkup.check_settings(environment(MAJIANG_TOKN="a.b.c"))
