"""Closed DMs, odd names, several tables, leaving and voting."""

import re

import pytest

from bot.tables.table import Ending, Pause
from engine.model.clock import MINUTE

games = pytest.mark.parametrize("game", ["changsha", "yongfeng"])


def advice(club):
    return [seen for seen in club.messages() if "DMs do not reach you" in seen.text]


@games
async def test_with_dms_closed_the_hand_is_played_on_the_ephemeral_panel(club, game):
    east = club.person("East", dms=False)
    table = await club.lobby(east, game=game, hands=1)
    assert [seen.pings for seen in advice(club)] == [[east.id]]
    await table.start("1m")
    assert east.panel.is_private
    await table.finish()
    assert "Final scores" in east.panel.text and not advice(club)
    dm = f"/channels/{east.member.user.dm_channel.id}/"
    assert sum(sent.path.startswith(dm) for sent in club.env.http_requests) == 1


@games
async def test_dms_closed_in_mid_hand_are_explained_once(club, game):
    east, south = club.people(2)
    table = await club.table(east, south, game=game, hands_dealt=["1m"])
    club.stage.close_dms(south.member)
    await east.plays("1m")
    (told,) = advice(club)
    panel = await south.tap(told, "My hand")
    while (await south.view()).prompt:
        assert advice(club), "its going at an answer to a claim would tell who had been asked"
        await south.tap(panel, panel.labels[0])
    assert (await table.state()).seats[1].seen and not advice(club)
    posted = [
        sent for sent in club.env.http_requests if "my DMs do not" in str(sent.json) and sent.method == "POST"
    ]
    assert len(posted) == 1


async def test_dms_can_be_tried_again(club):
    east = club.person("East", dms=False)
    await club.table(east, hands_dealt=["1m"])
    club.env.backend.faults.clear()
    await east.tap(await east.tap(east.panel, "more"), "Try DMs again")
    assert "Your turn" in east.dms[-1].text


async def test_an_ephemeral_panel_becomes_a_refresh_button_before_its_token_dies(club):
    east = club.person("East", dms=False)
    await club.table(east, pace="async", hands_dealt=["1m"])
    panel = await east.command("hand")
    await club.wait(14.5 * MINUTE)
    assert panel.labels == ["Refresh"] and not panel.files
    await east.tap(panel, "Refresh")
    await east.tap(panel, "1萬")
    assert "East threw 1 chr" in panel.text


ODD_NAMES = ["@everyone", "`**x**`", "[a](http://b)", "<@1>", "😀" * 32, "שלום\u202eabc", "喆𠮷한", "# - > x"]


@pytest.mark.parametrize("names", [ODD_NAMES[:4], ODD_NAMES[4:]])
async def test_odd_names_stay_text(club, names):
    people = [club.person(name) for name in names]
    table = await club.lobby(*people, hands=1)
    texts = [table.card.text]
    await table.start("123m456p789s22255s")
    texts += [table.board.text, (await people[1].command("tables")).text]
    await people[0].plays("win")
    texts += [table.board.text, people[1].panel.text]
    for text in texts:
        assert not re.search(r"@everyone|<@1>|\*\*x|\]\(|http://|\u202e|😀{17}| # ", text)
    assert not any(seen.pings for seen in club.messages())


@games
async def test_a_typed_move_never_lands_on_the_wrong_table(club, game):
    east = club.person("East")
    first, second = [await club.table(east, game=game, hands_dealt=["5m"]) for _ in range(2)]
    codes = [(await table.state()).code for table in (first, second)]
    assert [code in panel.text for code, panel in zip(codes, east.dms, strict=True)] == [True, True]
    before = await first.story(), await second.story()

    refusal = await east.command("play", move="5m")
    assert all(code in refusal.text for code in codes)
    assert "not one of the tables" in (await east.command("play", move="5m", table="0000")).text
    assert codes[1] in (await east.command("play", move="5m", table=codes[1].lower(), where="dm")).text
    assert await first.story() == before[0] and await second.story() != before[1]


async def test_tables_of_every_server_are_listed_with_those_that_wait_first(club):
    east, south = club.people(2)
    idle = await club.table(south, east, hands_dealt=["1m"])
    elsewhere = club.env.create_guild("Another club")
    here, east.member = east.member, elsewhere.add_member(east.member.user)
    club.channel = elsewhere.create_text_channel("tiles")
    waiting = await club.table(east, hands_dealt=["1m"])
    east.member = here

    listed = await east.command("tables", where="dm")
    places = [listed.text.index((await table.state()).code) for table in (waiting, idle)]
    assert places == sorted(places) and listed.text.count("Waiting for you") == 1
    assert "Your turn" in (await east.pick(listed, "open-table", str(waiting.id))).text


@games
async def test_a_player_who_leaves_in_the_middle_of_a_claim_is_replaced(club, game):
    people = east, _, west, _ = club.people()
    table = await club.table(*people, game=game, hands_dealt=["3m", "", "33m"])
    await east.plays("3m")
    warning = await west.command("leave")
    assert "rated last" in warning.text
    await west.tap(warning, "Leave the match")
    assert (await table.state()).seats[2].computer == "normal" and not west.dms
    assert "Computer 3" in table.board.text and await table.step()


async def test_the_match_ends_when_its_last_player_leaves(club):
    east = club.person("East")
    table = await club.table(east)
    await east.tap(await east.command("leave"), "quit")
    assert (await table.state()).ending is Ending.DESERTED and "last player left" in table.board.text


async def propose(person, motion):
    return await person.pick(await person.tap(person.panel, "more"), "propose", motion)


async def test_most_of_the_table_can_pause_practice_and_everybody_resumes_it(club):
    east, south, west = club.people(3)
    table = await club.table(east, south, west, hands_dealt=["1m"])
    await propose(east, "pause")
    assert "Pause the table (1 of 2)" in south.panel.text
    assert "no seat" in (await club.person("Onlooker").tap(table.board, "Yes")).text
    await south.tap(table.board, "Yes")
    story = await table.story()
    await club.wait(60 * MINUTE)
    assert (await table.state()).paused is Pause.VOTE and await table.story() == story
    assert "paused" in (await east.command("play", move="1m")).text
    await propose(west, "resume")
    await east.tap(await east.tap(east.panel, "Vote"), "Yes")
    assert "Resume play (2 of 3)" in table.board.text
    await south.tap(table.board, "Yes")
    assert "Your turn" in east.panel.text


async def test_ending_a_match_takes_everybody_present(club):
    east, south, west = club.people(3)
    table = await club.table(east, south, west, hands_dealt=["1m"])
    for last_word, ending in (("No", None), ("Yes", Ending.VOTED)):
        await propose(east, "end")
        await south.tap(table.board, "Yes")
        await west.tap(table.board, last_word)
        assert (await table.state()).ending is ending and not (await table.state()).vote
    assert not table.board.has("proof")


async def test_an_absent_seat_can_go_to_a_newcomer_who_has_held_no_other(club):
    east, south, west = club.people(3)
    table = await club.table(east, south, west, house_rules="seats=3", hands_dealt=["1m"])
    await west.tap(await west.command("leave"), "quit")
    assert "computer 0" not in (await south.tap(south.panel, "more")).choices("propose")
    while not (await table.state()).seats[0].away:
        await (table.step() if not (await table.state()).seats[0].wait else club.wait(10))
    await propose(south, "newcomer 0")
    assert ["hand your seat on" in one.text for one in east.dms] == [True]
    assert "held another seat" in (await west.tap(table.board, "Take seat 1")).text
    newcomer = club.person("North")
    await newcomer.tap(table.board, "Take seat 1")
    assert "hand.png" in newcomer.panel.files and "North" in table.board.text
    assert "Take seat 1" not in table.board.labels
