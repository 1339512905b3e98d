"""What only real HTTP shows: threads, tokens, nonces, limits, the gateway and the emojis."""

from dataclasses import replace

import pytest

from bot.delivery import transport
from bot.delivery.machine import recovery
from bot.interactions import answers
from engine.model.clock import HOUR, MINUTE
from tests.support.crowd.sights import button, see
from tests.support.loopback import Fault
from tests.support.wired import SEND

EDIT, BY_TOKEN = "PATCH /channels", "PATCH /webhooks"
BY_ORIGINAL = BY_TOKEN + "/{webhook_id}/{webhook_token}/messages/@original"


def shows_a_move(messages):
    return len(messages) == 1 and see(messages[0], 0).moves


def requests(wired, route):
    return [call for call in wired.calls if route in call.route]


@pytest.mark.parametrize("locked", [False, True])
async def test_an_archived_thread_is_reopened_and_a_locked_one_left_for_the_channel(wired, locked):
    async with wired.running():
        table = await wired.table(pace="async")
        (thread,) = wired.channel.threads
        wired.discord.set_thread(thread, archived=True, locked=locked)
        await table.step()
        place = wired.channel if locked else thread
        await wired.until(lambda: shows_a_move([one for one in table.boards if one.channel is place]))
        assert thread.archived == locked and not (await table.snapshot()).table.ending


async def test_a_board_that_may_not_attach_files_is_told_in_words(wired):
    async with wired.running():
        table = await wired.table()
        wired.discord.set_permissions(wired.channel, attach_files=False)
        await table.step()
        await wired.until(lambda: "Discards:" in table.boards[0].text)
        assert not table.boards[0].attachments and table.panels(table.people[0])[0].attachments


async def test_the_cap_on_editing_old_messages_holds_up_the_board_but_no_prompt(wired):
    async with wired.running():
        table = await wired.table()
        (board,), old_panels = table.boards, [table.panels(person)[0] for person in table.people]
        wired.discord.limiter.rates = replace(wired.discord.limiter.rates, old_edits=(0, HOUR))
        for message in (board, *old_panels):
            message.created -= 2 * HOUR

        for _ in range(4):
            await table.step()

        assert table.boards == [board] and not see(board, 0).moves
        refused = [call for call in wired.calls if call.code == 30046]
        assert sum(call.path["message_id"] == str(board.id) for call in refused) == 1


async def test_a_message_whose_answer_was_lost_is_not_sent_twice(wired):
    async with wired.running():
        wired.discord.faults.plan(SEND, Fault(drop=True, applied=True), times=4)
        table = await wired.table()
        await table.step()
        await wired.until(lambda: shows_a_move(table.boards))
        assert len([one for one in wired.channel.messages.values() if not one.only_for]) == 2
        # The DM from the lobby is deleted only after the panel has come.
        await wired.until(lambda: [len(person.dm.messages) for person in table.people] == [1, 1])


async def test_an_edit_that_lands_late_on_a_newer_one_is_put_right(wired, monkeypatch):
    async with wired.running():
        table = await wired.table()
        await table.asked()
        monkeypatch.setattr(recovery, "STRAGGLER_WAIT", 1.5)
        monkeypatch.setattr(transport.Transport.request, "__defaults__", (0.3,))
        wired.discord.faults.plan(EDIT, Fault(delay=1.3), channel_id=wired.channel.id)
        await table.step()
        await wired.until(lambda: wired.app.transport.outcomes["timeout"])
        await table.step()
        await table.step()
        late = await wired.until(lambda: [call for call in wired.calls if call.fault])
        newest = see(table.panels(table.people[0])[0], 0).moves[-1:]
        await wired.until(lambda: requests(wired, EDIT)[-1].time > late[0].time)
        await wired.until(lambda: see(table.boards[0], 0).moves == newest)


@pytest.mark.parametrize("fault", [Fault(drop=True), Fault(drop=True, applied=True)])
async def test_a_tap_is_acknowledged_again_after_a_dropped_connection(wired, fault):
    async with wired.running():
        table = await wired.table()
        await table.asked()
        wired.discord.faults.plan("/callback", fault)
        tap = await table.step()
        await wired.until(
            lambda: tap.token in [one.path["webhook_token"] for one in requests(wired, BY_TOKEN)]
        )


async def test_a_dm_panel_falls_back_on_its_channel_when_a_token_is_refused(wired):
    async with wired.running():
        table = await wired.table()
        wired.discord.faults.plan(BY_TOKEN, Fault(code=50035), times=99)
        for _ in range(3):
            await table.step()
        await wired.until(lambda: all(shows_a_move(table.panels(person)) for person in table.people))


async def test_an_ephemeral_panel_whose_edit_is_refused_comes_as_a_new_message(wired, monkeypatch):
    monkeypatch.setattr(answers, "MOVE_PATIENCE", 30)
    monkeypatch.setattr(answers, "PATIENCE", 30)
    async with wired.running():
        table = await wired.table(dms_closed=True)
        person, old = await table.asked()
        wired.discord.faults.plan(BY_ORIGINAL, Fault(code=50035), times=99)
        wired.discord.faults.plan("/callback", Fault(code=50035))
        await table.step()
        await wired.until(lambda: old.deleted and shows_a_move(table.panels(person)))
        wired.discord.faults.clear()
        (new,) = table.panels(person)
        assert new.only_for is person and len(new.attachments) == 2
        await table.step()
        await wired.until(lambda: new.edits)


async def test_a_private_menu_whose_edit_is_refused_comes_as_a_new_message(wired):
    async with wired.running():
        ann, channel = wired.discord.add_user("Ann"), wired.channel
        ann.slash(channel, "mahjong new")
        (card,) = await wired.until(lambda: [one for one in ann.sees(channel) if button(one, "seats")])
        asking = ann.click(card, button(card, "seats"))
        (menu,) = await wired.until(lambda: asking.replies)
        for route in ("/callback", BY_TOKEN):
            wired.discord.faults.plan(route, Fault(code=50035))
        tap = ann.click(menu, button(menu, "invite-only"))
        await wired.until(lambda: menu.deleted)
        assert tap.followups[0].only_for is ann and button(tap.followups[0], "invite-only")


async def test_an_ephemeral_panel_lives_on_the_token_of_its_newest_tap(wired):
    async with wired.running():
        table = await wired.table(dms_closed=True, pace="relaxed")
        panels = [table.panels(person) for person in table.people]
        for _ in range(10):
            await table.asked()
            wired.discord.age(1.9 * MINUTE)
            await table.step()
        await table.asked()
        assert [table.panels(person) for person in table.people] == panels
        assert not [call for call in wired.calls if call.code == 50027]


@pytest.mark.parametrize("how", ["reconnect", "drop"])
async def test_a_tap_made_while_the_gateway_resumes_counts_and_no_time_is_lost(wired, how):
    async with wired.running():
        table = await wired.table()
        getattr(wired.discord.gateway, how)()
        await table.step()
        await wired.until(lambda: len(wired.app.outages.spans) == 2)
        assert wired.discord.gateway.resumes == 1 and wired.discord.gateway.logins == 1


async def test_play_does_not_wait_for_emojis_that_fail(wired, caplog):
    wired.discord.faults.plan("POST /applications", Fault(code=30008))
    async with wired.running(emojis=True):
        table = await wired.table()
        await table.step()
        await wired.until(lambda: "emojis could not" in caplog.text and shows_a_move(table.boards))
        assert "<:" not in table.boards[0].text
