"""What is posted for the whole club: the weekly digest, and a season's champions."""

from engine.model.clock import DAY
from tests.bot.past import ranking, store
from tests.data.playing import play


async def test_the_digest_tells_of_last_week_once_and_only_if_anybody_played(club, monkeypatch):
    monkeypatch.setattr("bot.store.scheduler.HEARTBEAT", DAY)
    boss, south = club.person("Boss", manager=True), club.person("@everyone")
    await store(club, [boss, south], [7, -7])
    assert (await ranking(boss, by="paid", period="today"))[0] == "1 · Boss (you) +7 · 1 match"
    menu = await boss.command("admin settings")
    await boss.tap(menu, "admin-digest")
    await boss.tap(menu, "admin-digest-set:1")
    assert f"<#{club.channel.id}>" in menu.text

    await club.restart(down_for=6 * DAY)
    await club.restart()
    (digest,) = club.messages()
    assert "Last week" in digest.text and "🥇 Boss" in digest.text and not digest.pings
    assert "@everyone" not in digest.text
    assert (await south.tap(digest, "ranking")).is_private
    await club.wait(7 * DAY)
    assert club.messages() == [digest]

    await store(club, [boss, south], [1, -1])
    menu = await boss.command("admin settings")
    await boss.tap(menu, "admin-digest")
    await boss.tap(menu, "admin-digest-set:0")
    await club.wait(7 * DAY)
    assert club.messages() == [digest]


async def test_a_seasons_end_is_posted_with_its_champions(club):
    boss, south = club.person("Boss", manager=True), club.person("South")
    await store(club, [boss, south], played=play(seats=2))
    await boss.tap(await boss.command("admin season"), "admin-season")
    (post,) = club.messages()
    assert "Season 1 is over" in post.text and "🥇" in post.text and "South" in post.text
