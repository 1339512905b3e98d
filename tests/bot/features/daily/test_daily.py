import json
import re
from datetime import UTC, datetime
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.daily import walls
from data.daily import boards
from data.daily.deals import load_deal, over_at, seed_for
from data.daily.tries import load_try
from data.hands import latest_events
from data.preferences import update_person
from engine.games import GAMES
from engine.model.clock import DAY, HOUR
from engine.model.events import unpack
from engine.play.hand import Hand
from engine.players import PLAYERS
from engine.teaching.daily import choose_deal, play_on
from tests.bot.app.test_restoring import back_up, restore
from tests.bot.features.admin.managing import do
from tests.support.club import Person


@cache
def short_deal():
    return choose_deal(GAMES["changsha"], "2")


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    """Choosing is slow, so every date gets one known wall. Gives the seeds that were asked for."""
    asked = []
    monkeypatch.setattr(walls, "choose_deal", lambda game, seed: asked.append(seed) or short_deal())
    return asked


def today(club):
    return datetime.fromtimestamp(club.now(), UTC).date()


async def read(club, query, *arguments):
    return await club.run(club.app.database.read(query, *arguments))


async def events_of(club, person):
    tried = await read(club, load_try, person.id, today(club), "changsha")
    return unpack(await read(club, latest_events, tried.table_id))


async def play(person, moves=99):
    """As `hard` would, on the ephemeral panel."""
    while moves and await person.club.tables.tables_of(person.id):
        await person.act(PLAYERS["hard"](await person.view(), Random(0)))
        moves -= 1


async def give_up(person, **where):
    await person.command("daily", game="changsha", **where)
    await person.tap(await person.command("leave", **where), "quit")


async def test_the_same_moves_give_the_same_hand_in_another_server_and_across_a_restart(club, seeds):
    ann = club.person("Ann")
    panel = await ann.tap(await ann.command("daily"), "daily-play:changsha")
    assert panel.is_private and not panel.has("hint") and "<t:" not in panel.text and "<#" not in panel.text
    await play(ann)
    assert re.search(r"You.*: (.*)\nHard computer: \1\nNo. 1 of 1 here · 🔥 1-day streak", panel.text)
    assert not club.messages() and not ann.dms
    assert "Review" in (await ann.tap(panel, "Review")).text

    guild = club.env.create_guild("Elsewhere")
    channel = guild.create_text_channel("general")
    bob = Person(club, guild.add_member(club.env.create_user("Bob")))
    home, club.channel = club.channel, channel
    await bob.command("daily", game="changsha")
    await play(bob, 3)
    await club.restart()
    await bob.tap(await bob.command("daily"), "Continue")
    await play(bob)
    assert await events_of(club, bob) == await events_of(club, ann) and len(seeds) == 1
    board = await bob.command("daily")
    await bob.tap(board, "Boards")
    assert "Bob" in board.text and "Ann" not in board.text

    club.channel, deal = home, short_deal()
    hand = Hand.from_events(GAMES["changsha"], GAMES["changsha"].read_options({}), await events_of(club, ann))
    assert hand.story(deal.seat) == play_on(deal.match.deal(deal.shuffle), deal.seat, PLAYERS["hard"]).story(
        deal.seat
    )


async def test_leaving_a_dm_or_another_time_zone_gives_no_second_try(club):
    ann = club.person("Ann")
    await give_up(ann, where="dm")
    day = today(club)
    first = await read(club, load_try, ann.id, day, "changsha")
    assert first.score and not first.score.won
    # A zone in which it is the same date, at another hour.
    zone = "Etc/GMT-1" if datetime.fromtimestamp(club.now(), UTC).hour < 12 else "Etc/GMT+1"
    await club.run(club.app.database.write(update_person, ann.id, lambda person: replace(person, zone=zone)))
    front = await ann.command("daily", game="changsha")
    assert "No. 1 of 1 here" in front.text and "streak" not in front.text
    assert not await club.tables.tables_of(ann.id)
    assert await read(club, load_try, ann.id, day, "changsha") == first


async def test_there_is_no_clock_and_no_help_and_an_open_hand_ends_with_its_date(club):
    ann, day = club.person("Ann"), today(club)
    panel = await ann.command("daily", game="changsha")
    (snapshot,) = await club.tables.tables_of(ann.id)
    table_id, before = snapshot.table.id, await ann.view()
    menu = await ann.tap(panel, "more")
    assert not any(map(menu.has, ("orders", "take-back", "propose")))
    for asked in (ann.command("analyze", hand="123m"), ann.forge(panel, f"1:hint:{table_id}")):
        assert "without help" in (await asked).text
    assert not (await ann.forge(panel, f"1:review:{table_id}:1")).files
    await ann.forge(menu, f"1:switches:{table_id}", "clear_choices", "discard_draw")
    await club.wait(HOUR)
    await club.restart(down_for=over_at(day) - club.now() - 60)
    assert await ann.view() == before
    await club.wait(120)
    assert (await read(club, load_try, ann.id, day, "changsha")).score


async def test_nobody_else_sees_a_tile_until_the_date_is_over_everywhere(club, seeds):
    ann, bob, day = club.person("Ann"), club.person("Bob", manager=True), today(club)
    await give_up(ann)
    table_id = (await read(club, load_try, ann.id, day, "changsha")).table_id
    own = await ann.command("daily")
    shared = await ann.tap(own, "Share")
    assert not shared.is_private and "Ann" in shared.text and not shared.files
    await ann.tap(own, "Replay")
    assert "board.png" in own.files
    board = await bob.tap(shared, "Boards")
    assert "Ann" in board.text and not board.has("daily-best")
    assert not (await bob.command("history", user=ann.member)).has("history-open")
    for identity in (
        f"replay:{table_id}:0:0:1:9:0:on",
        f"past-match:{table_id}:0:0",
        f"record:{table_id}",
        f"replay-open:{table_id}:1",
        f"proof:{table_id}:1:",
        f"more:{table_id}",
        f"record-hand:{table_id}:1",
        f"review:{table_id}:1",
        f"hand:{table_id}",
        f"daily-best:changsha:{day}",
    ):
        refusal = await bob.forge(shared, f"1:{identity}")
        assert "button" not in refusal.text, identity
        assert not refusal.files and not refusal.controls and len(refusal.text) < 120, identity

    await club.restart(down_for=over_at(day) - club.now() + 1)
    board = await bob.tap(shared, "Boards")
    await bob.tap(board, "daily-best")
    assert "board.png" in board.files
    await bob.command("daily", game="changsha")
    assert len(set(seeds)) == 2 and await read(club, load_deal, day, "changsha") == short_deal()


async def test_a_manager_has_each_day_posted_once_with_yesterdays_best(club):
    ann, boss = club.person("Ann"), club.person("Boss", manager=True)
    own = await ann.command("daily")
    assert not own.has("daily-posting") and "manage" in (await ann.forge(own, "1:daily-post:1")).text.lower()
    page = await boss.command("daily")
    await boss.tap(page, "Daily post")
    await boss.tap(page, "Post here daily")
    assert "already" in (await boss.forge(page, "1:daily-post:1")).text
    (post,) = club.messages()
    assert "Yesterday" not in post.text and (await ann.tap(post, "Play")).has("more")
    await give_up(ann)
    await club.restart(down_for=over_at(today(club)) - 3 * HOUR - 60 - club.now())
    assert len(club.messages()) == 1
    await club.wait(120)
    await club.restart()
    first, second = club.messages()
    assert first == post and "Ann" in second.text and not second.pings
    assert "still be playing" in (await boss.tap(second, "daily-best")).text
    await ann.forge(await ann.command("privacy"), "1:privacy-erase")
    assert "Ann" not in second.text
    await boss.forge(await boss.command("daily"), "1:daily-post:0")
    await club.restart(down_for=2 * DAY)
    assert len(club.messages()) == 2


async def test_privacy_shows_and_erases_it_in_mid_hand_and_that_gives_no_second_try(club):
    ann = club.person("Ann")
    await ann.command("daily", game="changsha")
    (snapshot,) = await club.tables.tables_of(ann.id)
    page = await ann.command("privacy")
    (data,) = map(json.loads, (await ann.tap(page, "privacy-download")).files.values())
    assert [(one["date"], one["game"]) for one in data["daily_hands"]] == [(str(today(club)), "changsha")]
    await ann.forge(page, "1:privacy-erase")
    await club.wait(5)
    dump = await read(club, lambda connection: "\n".join(connection.iterdump()))
    assert not any(str(trace) in dump for trace in (ann.id, "Ann", snapshot.table.id))
    assert "had your try" in (await ann.command("daily", game="changsha")).text


@pytest.mark.parametrize("locale", ["zh-CN", "zh-TW"])
async def test_it_works_in_text_mode_with_dms_closed(club, locale):
    ann = club.person("Ann", locale=locale, dms=False)
    await club.run(club.app.database.write(update_person, ann.id, lambda one: replace(one, text_mode=True)))
    panel = await ann.command("daily", game="changsha")
    await play(ann, 1)
    await give_up(ann)
    seen = [panel]
    for verbs in (["daily-board", "daily-board:changsha:month"], ["collection"], ["replay"]):
        seen.append(await ann.command("daily"))
        for verb in verbs:
            assert await ann.tap(seen[-1], verb) is None
    assert not any(one.files for one in seen) and "Ann" in seen[1].text and not club.messages()


@pytest.mark.settings(tables_per_user=1)
async def test_an_open_daily_hand_takes_nothing_from_the_table_limit(club):
    ann, bob = club.person("Ann"), club.person("Bob")
    for person in (ann, bob):
        await person.command("daily", game="changsha")
    table = await club.lobby(ann, bob)
    assert len((await table.state()).people) == 2
    await bob.command("new")
    assert len(await club.tables.tables_of(bob.id)) == 2


async def test_somebody_who_is_barred_shares_no_result_and_posts_no_puzzle(club):
    ann = club.person("Ann")
    await give_up(ann)
    own = await ann.command("daily")
    await do(club.person("Boss", manager=True), ann, "bar")
    posted = club.messages()
    assert "barred you" in (await ann.tap(own, "Share")).text
    assert "barred you" in (await ann.forge(own, "1:puzzle-post:changsha.waits.0.1.0")).text
    assert club.messages() == posted


@pytest.mark.parametrize("lost", [False, True])
async def test_after_a_restore_a_try_at_a_wall_that_its_player_may_have_seen_is_on_no_board(club, lost):
    early, midway, waiting, again, fresh = map(club.person, ("Early", "Midway", "Waiting", "Again", "Fresh"))
    await give_up(early)
    for person in (midway, waiting):
        await person.command("daily", game="changsha")
    backup = await back_up(club)
    for person in (midway, again):
        await give_up(person)
    await restore(club, backup, lost=lost)
    # The database that this replaces knows of those tries only through the first restore.
    await restore(club, backup)
    for person in (midway, waiting, again, fresh):
        await give_up(person)
    rows = await read(club, boards.board, club.guild.id, "changsha", today(club), today(club))
    assert {row.name for row in rows} == ({"Early"} if lost else {"Early", "Waiting", "Fresh"})
    assert "on no board" in (await again.command("daily")).text
    assert "on no board" not in (await early.command("daily")).text


async def test_after_a_restore_a_wall_that_the_backup_lacks_is_chosen_afresh(club, seeds):
    ann = club.person("Ann")
    await club.app.database.write(seed_for, today(club))
    backup = await back_up(club)
    await give_up(ann)
    await restore(club, backup)
    await give_up(ann)
    assert len(set(seeds)) == 2 and "No. 1 of 1" in (await ann.command("daily")).text
