"""Messages, channels and permissions that are taken away."""

from unittest.mock import AsyncMock

import pytest

from bot.delivery.activity_sync import FILING_INTERVAL
from bot.store.rulings import MarkVoid
from bot.tables.table import Ending
from data.matches.storage import load_match
from data.privacy import is_erasure_pending, request_erasure
from engine.model.clock import HOUR, MINUTE
from tests.bot.past import HEAVENLY


async def for_two(club, hands_dealt=("1m",), **options):
    return await club.table(*club.people(2), house_rules="seats=2", hands_dealt=hands_dealt, **options)


def refuse_channel(club, status=403, code=50013):
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=status, code=code, times=None)


def channel_requests(club):
    return sum(f"/channels/{club.channel.id}/" in sent.path for sent in club.env.http_requests)


async def test_a_deleted_board_and_panel_are_posted_again_at_the_next_move(club):
    table = await for_two(club)
    east, south = table.people
    table.board.delete()
    south.panel.delete()
    await east.plays("1m")
    assert "East threw" in table.board.text and "East threw" in south.panel.text
    await table.step()
    assert len(south.dms) == 1 and len(club.messages()) == 2


async def test_a_deleted_card_comes_back_only_while_the_lobby_is_open(club):
    east, south = club.people(2)
    table = await club.lobby(east)
    card = table.card
    card.delete()
    await club.restart()
    await south.tap(table.card, "join")
    card = table.card
    await table.start()
    card.delete()
    await club.restart()
    assert club.messages() == [table.board]


async def test_a_table_whose_server_has_removed_the_bot_closes_and_keeps_its_results(club):
    table = await for_two(club, [HEAVENLY], hands=2)
    await table.people[0].plays("win")
    scores = (await table.state()).match.scores
    refuse_channel(club, code=50001)
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(2 * MINUTE)

    assert (await table.state()).ending is Ending.UNREACHABLE
    assert (await club.app.database.read(load_match, table.id)).scores == scores
    assert all("could no longer reach" in person.panel.text for person in table.people)
    assert club.app.context.busy_tables == 0


@pytest.mark.parametrize("is_announced", [True, False])
async def test_a_match_whose_channel_is_deleted_goes_on_by_dm_and_a_player_can_put_its_board_up(
    club, is_announced
):
    table = await for_two(club, [HEAVENLY], hands=2)
    if is_announced:
        club.env.backend.delete_channel(club.channel.id)
    else:
        refuse_channel(club, 404, 10003)
    east, south = table.people
    await east.plays("win")
    await club.restart()
    for person in table.people:
        await person.tap(person.panel, "ready")
    assert (await table.snapshot()).hand.number == 2 and "channel was deleted" in south.panel.text

    club.channel = club.guild.create_text_channel("new")
    assert "No table" in (await club.person("Onlooker").command("board")).text
    await south.command("board")
    assert table.board.has("hand") and f"<#{club.channel.id}>" in east.panel.text


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 200000)])
async def test_play_goes_on_by_dm_when_the_channel_refuses_the_board(club, status, code):
    dealt = ["123m456p789s2255s9p", "258m147p147s369s1m"]
    table = await for_two(club, dealt, wall={"draws": "9m2s"}, hands=2)
    refuse_channel(club, status, code)
    before = channel_requests(club)
    await table.people[0].plays("9p")
    await table.people[1].plays("9m")
    assert channel_requests(club) == before + 2  # With its picture and without, and not at each move.
    await table.people[0].plays("win")
    for person in table.people:
        await person.tap(person.panel, "ready")
    assert (await table.snapshot()).hand.number == 2

    club.env.backend.faults.clear()
    await club.wait(2 * MINUTE)
    assert "hand 2 of 2" in table.board.text


async def test_a_table_that_nobody_can_be_reached_at_closes(club):
    table = await club.table(*club.people(2, dms=False), house_rules="seats=2")
    refuse_channel(club)
    await club.wait(2 * MINUTE)
    assert (await table.state()).ending is Ending.UNREACHABLE


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 50035)])
async def test_a_closed_table_gives_up_on_its_board_so_that_erasure_goes_ahead(club, status, code):
    table = await for_two(club, [HEAVENLY], hands=1)
    east = table.people[0]
    await club.run(club.app.database.write(request_erasure, east.id))
    refuse_channel(club, status, code)
    await east.plays("win")
    await club.wait(3 * MINUTE)
    assert not await club.app.database.read(is_erasure_pending, east.id)
    before = channel_requests(club)
    await club.wait(3 * HOUR)
    assert channel_requests(club) == before and club.app.context.busy_tables == 0


async def test_a_refused_message_that_is_no_longer_wanted_holds_up_no_erasure(club):
    table = await for_two(club, pace="fast")
    east = table.people[0]
    await club.run(club.app.database.write(request_erasure, east.id))
    refuse_channel(club)
    await club.wait(20)
    assert (await table.state()).seats[0].wait.pings
    club.env.backend.faults.clear()
    await club.run(club.app.store.lose_place(club.guild.id, None))
    await club.wait(5)
    assert not await club.app.database.read(is_erasure_pending, east.id)


async def test_a_commit_that_changes_nothing_holds_up_no_erasure(club):
    table = await for_two(club, [HEAVENLY], hands=1)
    east = table.people[0]
    await east.plays("win")
    await club.wait(FILING_INTERVAL + 1)
    # The commit's own time is stored only if the gateway has been heard from since the last one.
    outages = club.app.store.outages
    outages.heard_at, outages.confirm = 0, AsyncMock(return_value=True)
    await club.run(club.app.store.write(lambda outbox: outbox.tell(table.id, MarkVoid(None))))
    await club.run(club.app.database.write(request_erasure, east.id))
    await club.wait(3 * MINUTE)
    assert not await club.app.database.read(is_erasure_pending, east.id)
