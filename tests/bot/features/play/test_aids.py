"""Ready hints, picking a tile before throwing it, taking a move back, spoken prompts and more time."""

import pytest

from bot.tables import lobby
from bot.ui.blocks import Colour
from data.matches.storage import load_hands, load_match
from engine.records.check import check_record
from engine.records.record import write_record

NEARLY = "123789m123p55s346s"
OTHER = "147m258p369s4m7p18s"
TWO = {"house_rules": "seats=2 opening=none"}


async def switch(person, name, value):
    await person.pick(await person.command("settings"), f"setting:{name}", str(value))


async def set_term(table, name, value):
    await table.club.run(table.club.tables.change(table.id, lambda draft: _set(draft, name, value)))


def _set(draft, name, value):
    lobby.set_term(draft, draft.table.host, name, value)


async def test_ready_hints_name_each_discard_and_then_count_each_wait_until_turned_off(club):
    east, south = club.people(2)
    await club.table(east, south, hands_dealt=[NEARLY, OTHER], **TWO)
    assert "Throw 6 bam: wait on 2 bam 5 bam (6 unseen)" in east.panel.text
    assert "Throw 3 bam: wait on 5 bam (2 unseen)" in east.panel.text
    marked = east.panel.files["hand.png"]
    await switch(east, "ready_hints", False)
    assert "unseen" not in east.panel.text and east.panel.files["hand.png"] != marked
    await switch(east, "ready_hints", True)
    await east.plays("6s")
    assert "Waiting on 2 bam ×4, 5 bam ×2 (6 unseen)" in east.panel.text


async def test_a_table_turns_ready_hints_off_for_everybody_and_gives_one_seat_more_time(club):
    east, south = club.people(2)
    table = await club.lobby(east, south, **TWO)
    await set_term(table, "ready_hints", "false")
    await set_term(table, "more_time", str(south.id))
    assert "No ready hints" in table.card.text and "South has more time: 90 s" in table.card.text
    await table.start(NEARLY, OTHER)
    await east.plays("6s")
    assert "unseen" not in east.panel.text and "ready" not in south.panel.text
    await club.wait(120)
    assert (await table.state()).seats[1].timeouts == 0
    await club.wait(40)
    assert (await table.state()).seats[1].timeouts == 1


async def test_a_vote_for_more_time_lengthens_the_clock_that_is_running(club):
    east, south = club.people(2)
    table = await club.table(east, south, hands_dealt=[NEARLY, OTHER], **TWO)
    before = (await table.state()).seats[0].wait.deadline
    await east.pick(await east.tap(east.panel, "more"), "propose", "more_time 0")
    menu = await south.tap(south.panel, "more")
    await south.tap(menu, "Yes")
    assert (await table.state()).seats[0].wait.deadline >= before + 60


async def test_a_picked_tile_is_thrown_by_a_second_tap_and_a_typed_one_at_once(club):
    east, south = club.people(2)
    for person in (east, south):
        await switch(person, "two_taps", True)
    table = await club.table(east, south, hands_dealt=[NEARLY, OTHER], **TWO)
    await east.tap(east.panel, "1萬")
    await east.tap(east.panel, "6‖")
    assert "Throw 6 bam?" in east.panel.text and east.panel.control("6‖")["style"] == Colour.RED
    assert not (await east.view()).seats[0].discards
    await east.tap(east.panel, "6‖")
    await south.command("play", move="1m")
    assert [len(seat.discards) for seat in (await table.snapshot()).view(None).seats] == [1, 1]


async def test_a_move_is_taken_back_once_and_the_hand_counts_for_nothing_but_still_checks(club):
    east = club.person("East")
    table = await club.table(east, hands_dealt=[NEARLY, OTHER], hands=1, **TWO)
    before = await east.view()
    assert not (await east.tap(east.panel, "more")).has("take-back")
    await east.plays("1m")
    menu = await east.tap(east.panel, "more")
    identity = menu.control("take-back")["custom_id"]
    await east.tap(menu, "take-back")
    assert "no longer" in (await east.forge(menu, identity)).text
    await club.restart()
    assert await east.view() == before and "Throw 6 bam" in east.panel.text
    await table.finish()

    def stored(connection):
        match = load_match(connection, table.id)
        return match, load_hands(connection, match), connection.execute("SELECT * FROM careers").fetchall()

    match, hands, careers = await club.app.database.read(stored)
    assert not careers
    assert check_record(write_record(match.rules, match.options, 1, hands))[0].scores == match.scores
    assert (await east.command("history")).has("history-open")


async def test_nobody_takes_a_move_back_against_people(club):
    east, south = club.people(2)
    table = await club.table(east, south, hands_dealt=[NEARLY, OTHER], house_rules="seats=3 opening=none")
    await east.plays("1m")
    menu = await east.tap(east.panel, "more")
    assert not menu.has("take-back")
    assert "alone" in (await east.forge(menu, f"1:take-back:{table.id}:1:1")).text


async def test_text_mode_asks_first_and_sends_each_prompt_anew_to_those_who_want_it(club):
    east, south = club.people(2)
    await south.command("settings", text_mode=True)
    await switch(south, "prompt_messages", True)
    await club.table(east, south, hands_dealt=[NEARLY, "66s147m258p19s4m7p1p"], **TWO)
    own, first = east.panel, south.panel
    await east.plays("6s")
    second = south.panel
    assert second != first and second.text.startswith("**Claim 6 bamboo?**")
    await south.plays("pung")
    assert south.panel != second and south.panel.text.startswith("**Your turn**")
    await south.plays("9s")
    assert east.panel == own and len(south.dms) == 1


@pytest.mark.parametrize("asked", [True, False])
async def test_with_dms_closed_a_turn_is_called_in_the_channel_only_for_those_who_want_it(club, asked):
    east, south = club.person("East"), club.person("South", dms=False)
    await switch(south, "prompt_messages", asked)
    table = await club.table(east, south, hands_dealt=[NEARLY, OTHER], **TWO)
    await east.plays("6s")
    assert any("your turn" in notice.text.lower() for notice in table.notices) == asked
