"""Replies as an interaction's first answer, and the deferral that keeps a slow one from being late."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.interactions import answers
from bot.interactions.call import Call
from data.hands import latest_events
from engine.model.events import unpack
from tests.support.crowd.sights import button, live_moves
from tests.support.loopback import Fault
from tests.support.loopback.routes.tokens import DEFER, REPLY, THINK, UPDATE


@pytest.fixture
def unhurried(monkeypatch):
    """So that a busy machine defers nothing."""
    monkeypatch.setattr(answers, "PATIENCE", 30)
    monkeypatch.setattr(answers, "MOVE_PATIENCE", 30)
    monkeypatch.setattr(answers, "LAST_CHANCE", 30)


async def lobby(wired):
    ann = wired.discord.add_user("Ann")
    ann.slash(wired.channel, "mahjong new")
    (card,) = await wired.until(lambda: [one for one in ann.sees(wired.channel) if button(one, "seats")])
    return ann, card


async def test_replies_menus_and_refusals_need_none_of_a_channels_follow_ups(wired, unhurried):
    wired.discord.limiter.rates = replace(wired.discord.limiter.rates, follow_ups=(0, 60))
    async with wired.running():
        ann, card = await lobby(wired)
        asking = await ann.click(card, button(card, "seats")).answered()
        assert asking.answer == REPLY and (menu := asking.original).only_for is ann
        assert (
            await ann.click(menu, button(menu, "invite-only")).answered()
        ).answer == UPDATE and menu.edits == 1

        bob = wired.discord.add_user("Bob")
        refused = await bob.click(card, button(card, "start")).answered()
        assert (
            refused.answer == REPLY
            and refused.original.only_for is bob
            and "no seat" in refused.original.text
        )
        assert (await bob.slash(wired.channel, "mahjong help").answered()).answer == REPLY
    assert not [call for call in wired.calls if call.status == 429]


async def test_a_panel_comes_as_the_first_answer_with_its_pictures_and_is_kept_current(wired, unhurried):
    async with wired.running():
        table = await wired.table(dms_closed=True)
        person, _ = await table.asked()
        other = next(one for one in table.people if one is not person)
        (board,) = table.boards
        panel = (await other.click(board, button(board, "hand")).answered()).original
        assert panel.only_for is other and len(panel.attachments) == 2
        await wired.until(lambda: table.panels(other) == [panel])
        assert (await (await table.step()).answered()).answer == UPDATE
        await wired.until(lambda: panel.edits)
        assert table.boards == [board] and not board.only_for


async def test_a_refused_move_is_the_first_answer_and_never_taken_for_the_panel(wired, unhurried):
    async with wired.running():
        table = await wired.table(dms_closed=True)
        person, panel = await table.asked()
        stale, (identity, _) = replace(panel), next(iter(live_moves(panel).values()))
        await table.step()
        await wired.until(lambda: identity not in live_moves(panel))
        refused = await person.click(stale, identity).answered()
        edits = panel.edits
        await table.step()
        await wired.until(lambda: panel.edits > edits)
        assert refused.answer == REPLY and not refused.original.edits and table.panels(person) == [panel]


async def test_a_panel_keeps_its_earlier_token_when_a_move_cannot_be_answered(wired):
    async with wired.running():
        table = await wired.table(dms_closed=True)
        person, panel = await table.asked()
        edits = panel.edits
        wired.discord.faults.plan("/callback", Fault(code=10062), times=2)
        tap = await table.step()
        await wired.until(lambda: panel.edits > edits)
        assert tap.answer is None and table.panels(person) == [panel]


async def shows_the_move(wired, table, tap):
    """Waits until the tapped panel has the hand as it now is, and no longer offers the move."""
    await wired.until(
        lambda: tap.data["custom_id"] not in [one for one, _ in live_moves(tap.source).values()]
    )
    assert table.panels(tap.user) == [tap.source] and len(tap.source.attachments) == 2


async def test_a_move_is_stored_and_then_answered_with_its_panel_in_one_request(wired, unhurried):
    async with wired.running():
        table, stored = await wired.table(), []
        _, panel = await table.asked()
        pictures, before = list(panel.attachments), len((await table.snapshot()).hand.events)

        def look(call):
            if call.route.endswith("/callback"):
                with closing(sqlite3.connect(wired.app.database.path)) as connection:
                    stored.append(len(unpack(latest_events(connection, table.id))))

        wired.discord.on_call.append(look)
        tap = await table.step()
        await shows_the_move(wired, table, tap)
        assert tap.answer == UPDATE and stored[0] > before and panel.attachments != pictures
        assert not [call for call in wired.calls if call.path.get("webhook_token") == tap.token]


@pytest.mark.parametrize("fault", [Fault(503), Fault(code=50035), Fault(drop=True, applied=True)])
async def test_a_move_whose_answer_fails_is_shown_by_an_edit(wired, unhurried, fault):
    async with wired.running():
        table = await wired.table(dms_closed=True)
        await table.asked()
        wired.discord.faults.plan("/callback", fault)
        tap = await table.step()
        await shows_the_move(wired, table, tap)
        assert tap.answer == (UPDATE if fault.applied else DEFER)


async def test_a_move_whose_pictures_are_slow_is_deferred_meanwhile(wired, monkeypatch):
    async with wired.running():
        table, pictures, drawn = await wired.table(), wired.app.wire.pictures, asyncio.Event()
        await table.asked()
        content = pictures.content

        async def slowly(*arguments, **options):
            await drawn.wait()
            return await content(*arguments, **options)

        monkeypatch.setattr(pictures, "content", slowly)
        monkeypatch.setattr(answers, "PATIENCE", 30)
        tap = await table.step()
        assert tap.answer == DEFER
        drawn.set()
        await shows_the_move(wired, table, tap)


async def test_a_slow_handler_is_deferred_in_time(wired, monkeypatch):
    async with wired.running():
        ann, card = await lobby(wired)
        go_on = asyncio.Event()
        monkeypatch.setattr(Call, "load_person", lambda call: go_on.wait())
        asked = [ann.slash(wired.channel, "mahjong help"), ann.click(card, button(card, "seats"))]
        assert [(await one.answered()).answer for one in asked] == [THINK, DEFER]
        go_on.set()
        await wired.until(lambda: [len(one.replies) for one in asked] == [1, 1])


@pytest.mark.parametrize(
    "fault", [Fault(503), Fault(drop=True), Fault(drop=True, applied=True), Fault(delay=9)]
)
async def test_a_first_answer_that_fails_or_hangs_still_gives_one_reply(wired, fault):
    async with wired.running():
        ann, card = await lobby(wired)
        await wired.until(lambda: not wired.app.runtime.is_answering)
        wired.discord.faults.plan("/callback", fault)
        tap = await ann.click(card, button(card, "seats")).answered()
        await wired.until(lambda: not wired.app.runtime.is_answering)
        assert len(tap.replies) == 1 and button(tap.replies[0], "invite-only")
