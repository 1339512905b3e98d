import contextlib
import time

import aiohttp
import pytest
from aiohttp import web

from tests.support.loopback import Fault, Loopback


@pytest.mark.parametrize(
    ("fault", "status", "messages"),
    [
        (Fault(503), 503, 0),
        (Fault(code=50013), 403, 0),
        (Fault(504, applied=True), 504, 1),
        (Fault(drop=True), None, 0),
        (Fault(drop=True, applied=True), None, 1),
        (Fault(delay=0.01), 200, 1),
    ],
)
async def test_a_planned_fault_meets_one_request_in_its_channel(
    world, http, channel, ann, fault, status, messages
):
    async def post(place):
        with contextlib.suppress(aiohttp.ClientConnectionError):
            return (await http("POST", f"/channels/{place.id}/messages", {"content": "x"})).status

    told = []
    world.on_call.append(lambda call: told.append(call.status))
    world.faults.plan("POST /channels", fault, channel_id=channel.id)
    assert [await post(ann.dm), await post(channel), await post(channel)] == told == [200, status, 200]
    assert len(channel.messages) == messages + 1


async def test_a_share_of_requests_fails(world, http):
    world.faults.rate, world.faults.mishaps = 0.25, [Fault(502)]
    statuses = [(await http("GET", "/users/@me")).status for _ in range(100)]
    assert 10 < statuses.count(502) < 40


async def test_latency_delays_both_the_event_and_its_answer(world, bot, http, channel, ann):
    world.faults.latency = 0.06
    command = await ann.slash(channel, "tiny ping").answered()
    assert command.answered_at - command.created > 0.04
    start = time.monotonic()
    await http("GET", "/users/@me")
    assert time.monotonic() - start > 0.04


async def test_a_command_sent_while_the_gateway_is_cut_arrives_once_on_resuming(world, bot, channel, ann):
    calls = []
    world.on_call.append(calls.append)
    await ann.slash(channel, "tiny ping").answered()
    world.gateway.drop()
    await ann.slash(channel, "tiny ping").answered()
    await world.until(lambda: world.gateway.resumes == 2)
    world.gateway.reconnect()
    await world.until(lambda: world.gateway.resumes == 4)
    await ann.slash(channel, "tiny ping").answered()
    assert (world.gateway.logins, len(calls)) == (2, 3)


async def test_a_lost_session_means_a_new_login(world, bot, channel, ann):
    world.gateway.drop(resumable=False)
    lost = ann.slash(channel, "tiny ping")
    await world.until(lambda: world.gateway.logins == 4)
    await ann.slash(channel, "tiny ping").answered()
    assert lost.answer is None


async def test_an_outage_stops_requests_and_the_gateway(world, http):
    async with aiohttp.ClientSession() as session, session.ws_connect(world.gateway.url) as socket:
        await socket.receive_json()
        world.start_outage()
        assert (await socket.receive()).type is not aiohttp.WSMsgType.TEXT
        assert (await http("GET", "/users/@me")).status == 503
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await session.ws_connect(world.gateway.url)
    world.end_outage()
    assert (await http("GET", "/users/@me")).status == 200


async def test_a_failing_hook_fails_the_test():
    with pytest.raises(ZeroDivisionError):
        async with Loopback() as world, aiohttp.ClientSession() as session:
            world.on_call.append(lambda call: 1 / 0)
            await session.get(f"{world.api_url}/users/@me")


async def test_a_bot_that_dies_in_the_gateways_handshake_is_no_error(world, monkeypatch, caplog):
    prepare = web.WebSocketResponse.prepare

    async def once_the_bot_is_gone(socket, request):
        if request.transport:
            request.transport.abort()
        return await prepare(socket, request)

    monkeypatch.setattr(web.WebSocketResponse, "prepare", once_the_bot_is_gone)
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.ClientConnectionError):
            await session.ws_connect(world.gateway.url)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
