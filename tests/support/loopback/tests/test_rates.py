from tests.support.loopback import Rates

HELLO = {"content": "hello"}


async def test_a_channel_takes_five_messages_in_five_seconds(world, http, channel, ann):
    world.limiter.rates = Rates()
    answers = [await http("POST", f"/channels/{channel.id}/messages", HELLO) for _ in range(6)]
    assert [each.headers["X-RateLimit-Remaining"] for each in answers] == list("432100")
    assert [each.status for each in answers] == [200] * 5 + [429]
    assert (await http("POST", f"/channels/{ann.dm.id}/messages", HELLO)).status == 200
    world.age(answers[-1].data["retry_after"])
    assert (await http("POST", f"/channels/{channel.id}/messages", HELLO)).status == 200


async def test_the_global_limit_spares_interactions(world, bot, http, channel, ann):
    world.limiter.rates = Rates(overall=(2, 60))
    answers = [await http("GET", path) for path in ("/users/@me", "/gateway/bot", "/applications/@me")]
    assert [each.status for each in answers] == [200, 200, 429]
    assert answers[-1].data["global"] and answers[-1].headers["X-RateLimit-Global"]
    await ann.slash(channel, "tiny ping").answered()


async def test_discord_py_waits_out_a_global_limit(world, bot, channel):
    world.limiter.rates = Rates(overall=(1, 0.05))
    for _ in range(3):
        await bot.get_channel(channel.id).send("hello")
    first, _, last = channel.messages.values()
    assert last.created - first.created >= 0.099


async def test_edits_of_old_messages_are_capped(world, http, channel):
    world.limiter.rates = Rates(old_edits=(1, 60))
    sent = await http("POST", f"/channels/{channel.id}/messages", HELLO)

    async def edit_twice():
        path = f"/channels/{channel.id}/messages/{sent.data['id']}"
        return [(await http("PATCH", path, HELLO)).data.get("code") for _ in range(2)]

    assert await edit_twice() == [None, None]
    world.age(3601)
    assert await edit_twice() == [None, 30046]
