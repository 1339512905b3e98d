"""Past the ceiling: what is shed and in which order, who goes first, and floods."""

import asyncio
from dataclasses import replace
from functools import partial

import pytest

from bot.delivery import strain
from bot.delivery.limiter import Urgency
from bot.delivery.picture_cache import PictureCache
from bot.delivery.shedding import CATCHING_UP, FIRST_CALM, STRAIN_SAMPLES, Shed, Shedding
from bot.interactions import flood
from bot.ui.blocks import Picture
from engine.model.clock import MINUTE
from tests.bot.past import HEAVENLY
from tests.support.crowd.sights import button
from tests.support.loopback import Fault
from tests.support.loopback.routes import tokens
from tests.support.wired import SEND


def levels(*spells, busy=0.5):
    """The level after each change, given spells of (seconds, whether they were strained)."""
    shedding, now, seen = Shedding(), 0.0, []
    for seconds, strained in spells:
        for _ in range(int(seconds / strain.INTERVAL)):
            now, before = now + strain.INTERVAL, shedding.level
            shedding.observe(now, strained=strained, busy=busy)
            seen += [shedding.level] * (shedding.level != before)
    return seen


def test_lasting_strain_sheds_one_thing_after_another_and_calm_restores_them_in_turn():
    assert levels((MINUTE, True), (MINUTE, False)) == [1, 2, 3, 2, 1, 0]


def test_nothing_is_restored_while_the_loop_only_just_keeps_up():
    assert levels((10, True), (10 * MINUTE, False), busy=0.9) == [1, 2]


def test_a_moment_of_strain_sheds_nothing():
    assert levels(*[(2, True), (4, False)] * 20) == []


def test_the_burst_after_restoring_something_does_not_shed_it_again():
    assert levels((5, True), (FIRST_CALM + 1, False), (CATCHING_UP - 2, True)) == [1, 0]


def test_after_a_relapse_the_calm_must_last_longer():
    spell = [(5, True), (FIRST_CALM + CATCHING_UP + 1, False)]
    assert levels(*spell, *spell) == [1, 0, 1]
    assert levels(*spell, *spell, (FIRST_CALM + 5, False)) == [1, 0, 1, 0]


async def test_with_boards_shed_a_board_follows_each_minute_but_a_settlement_at_once(club):
    dealt = [["1m"], [HEAVENLY]]
    moving, ending = [await club.table(*club.people(2), house_rules="seats=2", hands_dealt=h) for h in dealt]
    club.app.context.shedding.level = Shed.BOARDS
    await moving.people[0].plays("1m")
    await ending.people[0].plays("win")
    assert "East threw" not in moving.board.text and "East wins" in ending.board.text
    assert all("East threw" in person.panel.text and person.panel.files for person in moving.people)
    await club.wait(MINUTE + 1)
    assert "East threw" in moving.board.text


async def test_with_pictures_shed_panels_tell_the_table_in_words_and_play_goes_on(club):
    table = await club.table(*club.people(2), house_rules="seats=2")
    club.app.context.shedding.level = Shed.PICTURES
    for _ in range(3):
        assert await table.step()
    assert all("Your hand:" in person.panel.text and not person.panel.files for person in table.people)
    club.app.context.shedding.level = Shed.NOTHING
    await table.step()
    assert all(len(person.panel.files) == 2 for person in table.people)


async def test_with_boards_shed_a_prompt_comes_in_words_rather_than_behind_a_long_queue_of_pictures(club):
    table = await club.table(*club.people(2), house_rules="seats=2")
    club.app.wire.pictures.waiting += 999
    await table.step()
    assert all(person.panel.files for person in table.people)
    club.app.context.shedding.level = Shed.BOARDS
    await table.step()
    assert not any(person.panel.files for person in table.people)


def five_pictures():
    """For watchers, and a list of those that have been drawn."""
    drawn = []

    def draw(reader):
        drawn.append(reader)
        return b""

    return [Picture("board.png", "", str(n), partial(draw, n), may_lag=True) for n in range(5)], drawn


async def test_a_picture_for_a_repeat_overtakes_those_for_watchers():
    cache, (pictures, drawn) = PictureCache(), five_pictures()
    await asyncio.gather(*(cache.content(one, None, at_once=one is pictures[4]) for one in pictures))
    assert drawn == [0, 1, 2, 4, 3]


async def test_a_watchers_picture_overtakes_the_others_once_they_must_act():
    cache, (pictures, drawn) = PictureCache(), five_pictures()
    watching = asyncio.gather(*(cache.content(one, reader) for reader, one in enumerate(pictures)))
    await asyncio.sleep(0)
    cache.hurry(4)
    await watching
    assert drawn == [0, 1, 2, 4, 3]


def begun(files, reader):
    cache = PictureCache()
    cache.begin(files, reader)
    cache.begin(files, reader)
    return cache.waiting


async def test_a_players_pictures_are_asked_for_together_and_a_watchers_wait_their_turn():
    lagging = five_pictures()[0]
    pressing = [Picture("hand.png", "", key, bytes) for key in "ab"]
    assert (begun(pressing + lagging, 1), begun(pressing, None)) == (2, 0)


async def test_a_prompt_hurries_the_picture_that_its_panel_was_waiting_for(wired, monkeypatch):
    async with wired.running():
        table, pictures, waits = await wired.table(seats=4), wired.app.wire.pictures, {}
        content = pictures.content

        async def only_when_hurried(file, reader, **how):
            if reader and file.may_lag:
                await waits.setdefault(reader, asyncio.Event()).wait()
            return await content(file, reader, **how)

        monkeypatch.setattr(pictures, "content", only_when_hurried)
        monkeypatch.setattr(pictures, "hurry", lambda reader: waits.setdefault(reader, asyncio.Event()).set())
        for _ in range(6):
            await table.step()


@pytest.mark.parametrize("queue", ["loop", "requests", "pictures"])
async def test_any_queue_that_stays_behind_ends_in_a_polite_no_to_new_tables(wired, monkeypatch, queue):
    monkeypatch.setattr(strain, "INTERVAL", 0.001)
    monkeypatch.setattr("bot.delivery.shedding.STRAIN_SAMPLES", STRAIN_SAMPLES // 5)
    async with wired.running(requests_per_second=20):
        table, app = await wired.table(), wired.app
        app.runtime.spawn(strain.watch_strain(app.context))
        backlog = [app.limiter.queue_up(Urgency.BOARD) for _ in range(2000 * (queue == "requests"))]
        wired.discord.age(4)
        app.wire.pictures.waiting += 99 * (queue == "pictures")
        async with asyncio.timeout(30):
            while not app.store.is_full:
                wired.discord.age(0.2 * (queue == "loop"))
                await asyncio.sleep(0)

        asking = await table.people[0].slash(wired.channel, "mahjong new").answered()
        await wired.until(lambda: asking.replies and "very busy" in asking.original.text)
        for _ in range(3):
            await table.step()
        assert not backlog or not backlog[-1].admitted.done()


async def test_a_prompt_overtakes_the_place_that_its_panel_had_in_the_queue(wired):
    async with wired.running(requests_per_second=20):
        table = await wired.table(seats=4)
        backlog = [wired.app.limiter.queue_up(Urgency.PANEL) for _ in range(2000)]
        for _ in range(5):
            await table.step()
        assert not backlog[-1].admitted.done()


async def test_a_message_is_repeated_ahead_of_a_backlog_that_would_outlast_its_nonce(wired):
    async with wired.running(requests_per_second=20):
        backlog, nonces = [], []

        def note(call):
            if call.route == SEND and call.path["channel_id"] == str(wired.channel.id):
                nonces.append(call.payload["nonce"])
                backlog.extend(wired.app.limiter.queue_up(Urgency.PANEL) for _ in range(3000))

        wired.discord.on_call.append(note)
        wired.discord.faults.plan(SEND, Fault(drop=True, applied=True), channel_id=wired.channel.id)
        opening = asyncio.ensure_future(wired.table())
        await wired.until(lambda: len(nonces) == 2)
        opening.cancel()
        assert nonces[0] == nonces[1] and not backlog[2999].admitted.done()


async def test_the_queue_rests_once_discord_has_refused_a_request_for_its_global_limit(wired):
    async with wired.running():
        table, app = await wired.table(), wired.app
        wired.discord.limiter.rates = replace(wired.discord.limiter.rates, overall=(0, 5))
        await table.step()
        await wired.until(app.transport.is_over_limit)
        assert not app.limiter.queue_up(Urgency.PROMPT).admitted.done()


@pytest.mark.parametrize(("flooders", "limit"), [(1, 30), (20, 100)])
async def test_a_flood_from_a_user_or_a_server_is_cut_off_and_costs_the_others_nothing(
    wired, monkeypatch, flooders, limit
):
    discord = wired.discord
    async with wired.running(server_taps_per_10s=100):
        noisy = await wired.table()
        quiet = await wired.table(channel=discord.add_channel(discord.add_guild()))
        (board,), crowd = noisy.boards, [discord.add_user("Eve") for _ in range(flooders)]
        # A new window begins. However slowly the taps are heard, they fall in it and can be answered.
        monkeypatch.setattr(flood, "WINDOW", 10**12)
        monkeypatch.setattr(tokens, "ANSWER_SECONDS", 10**12)
        earlier = len(wired.calls)
        taps = [crowd[number % flooders].click(board, button(board, "hand")) for number in range(400)]
        await quiet.step()
        await wired.until(lambda: sum(bool(tap.replies) for tap in taps) > limit)

        heard = [tap for tap in taps if tap.answer]
        assert len(heard) == limit + 1 and "too many taps" in heard[-1].replies[0].text
        # The two tables' own panels, and the quiet one's board, may still be on their way.
        due = {quiet.channel.id, *(person.dm.id for person in (*noisy.people, *quiet.people))}
        limited = [call for call in wired.calls[earlier:] if call.counted]
        assert {int(call.path.get("channel_id", 0)) for call in limited} <= due
