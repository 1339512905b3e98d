"""`/mahjong history`, replays and records."""

import json
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.ui.voice import Voice
from bot.words import words_in
from data.matches.finished import code_of
from engine.model.view import Deed
from tests.bot.past import choose, other_server, store, won_by_first
from tests.data.playing import play


@pytest.fixture
def checked(tmp_path):
    def check(reply):
        """The hands in the reply's record, once `majiang replay` has accepted it."""
        ((name, content),) = [file for file in reply.files.items() if file[0].endswith(".jsonl")]
        (tmp_path / name).write_bytes(content)
        assert CliRunner().invoke(app, ["replay", str(tmp_path / name)]).exit_code == 0
        return [hand["number"] for hand in json.loads(content)["hands"]]

    return check


async def opened(person, match_id, hand=None, **options):
    seen = await person.command("history", **options)
    await person.pick(seen, "history-open", str(match_id))
    if hand:
        await person.pick(seen, "replay-hand", str(hand))
    return seen


async def test_matches_are_listed_newest_first_and_one_opens_and_leads_back(club):
    east, south, west = club.people(3)
    ids = [await store(club, [east, south], [n, -n]) for n in range(1, 8)]
    theirs = await store(club, [south, west], [1, -1])
    seen = await east.command("history")
    assert list(seen.choices("history-open")) == [str(one) for one in reversed(ids[2:])]
    await east.tap(seen, "Older")
    assert seen.labels == ["Newer", "Server"]
    await east.pick(seen, "history-open", str(ids[0]))
    assert "**1** · East **+1** · rating 1553 (+53)" in seen.text and "nothing to replay" in seen.text
    await east.tap(seen, "Back")
    assert list(seen.choices("history-open")) == [str(ids[1]), str(ids[0])]
    await east.tap(seen, "Server")
    assert f"{code_of(theirs)}**\nFirst: South" in seen.text


async def test_a_hand_steps_forwards_to_its_settlement_and_back_to_its_deal(club):
    east, south = club.people(2)
    played = play(seats=2)
    await east.command("settings", text_mode=True)
    seen = await opened(east, await store(club, [east, south], played=played), hand=1)
    pages = [seen.text]
    assert "The tiles are dealt" in seen.text and "Back" not in seen.labels
    while "Next" in seen.labels:
        await east.tap(seen, "Next")
        pages.append(seen.text)
    thrown = [move for move in played[1][0].story(None) if move.deed is Deed.DISCARDED]
    assert sum(" threw " in page for page in pages) == len(thrown) and " wins " in pages[-1]
    assert all(page.count("Hand: ") == 2 for page in pages)
    await club.restart()
    for page in pages[-2:-5:-1]:
        await east.tap(seen, "Back")
        assert seen.text == page
    await east.tap(seen, "First")
    assert seen.text == pages[0]
    await east.tap(seen, "Last")
    assert seen.text == pages[-1]
    await east.tap(seen, "Hand 2")
    assert "hand 2 · step 1 of" in seen.text and "Hand 3" not in seen.labels


async def test_a_seats_side_shows_the_same_moment_with_only_what_it_saw(club):
    east, *others = club.people()
    played, say = play("yongfeng"), Voice(words_in("en"), True, {}, text_mode=True)
    seen = await opened(east, await store(club, [east, *others], played=played), hand=1)
    assert list(seen.files) == ["board.png"]
    lines = list(seen.choices("replay-jump"))[1]
    await east.pick(seen, "replay-jump", lines)
    move = seen.text.split("\n")[1]
    await choose(east, seen, "replay-side", "As South saw it")
    assert list(seen.files) == ["board.png", "hand.png"] and seen.text.split("\n")[1] == move

    await east.command("settings", text_mode=True)
    await choose(east, seen, "replay-side", "As West saw it")
    (held,) = re.findall("Hand: (.*)", seen.text.replace(" (jing)", ""))
    assert held == say.tiles(played[1][0].until_move(int(lines)).view(2).hand).replace(
        "\N{NO-BREAK SPACE}", " "
    )
    assert not seen.files
    drawers = set()
    for _ in range(6):
        await east.tap(seen, "Next")
        drawers.update(re.findall(r"\*\*(East|South|West|North) drew", seen.text))
    assert drawers == {"West"}


async def test_every_hand_of_the_longest_match_can_be_opened_and_downloaded(club, checked):
    east, south = club.people(2)
    seen = await opened(east, await store(club, [east, south], played=play(length=32, seats=2)))
    assert checked(await east.tap(seen, "Record")) == list(range(1, 33))
    await east.forge(seen, [one["custom_id"] for one in seen.controls if "options" in one][1], "32")
    assert checked(await east.tap(seen, "Record")) == [32]


async def test_the_record_button_works_in_a_dm_and_after_the_table_has_gone(club, checked):
    east, south, west = club.people(3)
    table = await won_by_first(club, east, south, house_rules="seats=2")
    board, panel = table.board, south.panel
    assert checked(await south.tap(panel, "Record")) == [1]
    await club.wait(120)
    await club.run(club.tables.change(table.id, lambda draft: setattr(draft.table, "expires_at", draft.now)))
    await club.restart()
    assert "no longer exists" in (await south.tap(panel, "rematch")).text
    assert checked(await south.tap(panel, "Record")) == [1]
    reply = await west.tap(board, "Record")
    assert reply.is_private and checked(reply) == [1] and board.has("rematch")
    assert b"East" not in b"".join(reply.files.values())


async def test_a_hand_that_is_running_or_was_broken_off_is_never_shown(club, checked):
    east = club.person("East")
    table = await won_by_first(club, east, hands=2)
    await east.tap(east.panel, "ready")
    panel = east.panel
    second = [f"1:record-hand:{table.id}:2", f"1:replay:{table.id}:0:0:2:9:5:on"]
    assert checked(await east.forge(panel, f"1:record:{table.id}")) == [1]
    for identity in second:
        reply = await east.forge(panel, identity)
        assert "played to its end" in reply.text and not reply.files
    await east.pick(await east.tap(panel, "more"), "propose", "end")
    assert checked(await east.tap(east.panel, "Record")) == [1]
    for identity in second:
        reply = await east.forge(panel, identity)
        assert "played to its end" in reply.text and not reply.files


async def test_a_match_is_shown_only_in_its_server_and_to_its_players(club):
    east, south, west = club.people(3)
    match_id = await store(club, [east, south], played=play(seats=2))
    assert " wins " not in (await opened(east, match_id, hand=1, where="dm")).text
    assert "Server" not in (await east.command("history", where="dm")).labels

    there, channel = other_server(club, west)
    elsewhere = await there.command("history", where=channel)
    await there.tap(elsewhere, "Server")
    assert "None yet" in elsewhere.text
    in_dm = await west.command("history", where="dm")
    assert "only in a server" in (await west.forge(in_dm, f"1:history:{east.id}:0")).text
    for identity in (f"past-match:{match_id}:0:0", f"record:{match_id}", f"replay:{match_id}:0:0:1:9:0:on"):
        for person, seen in ((there, elsewhere), (west, in_dm)):
            reply = await person.forge(seen, f"1:{identity}")
            assert "No such match" in reply.text and not reply.files


async def test_made_up_steps_of_a_replay_are_refused_or_lead_to_the_nearest(club):
    east, south = club.people(2)
    match_id = await store(club, [east, south], played=play(seats=2))
    seen = await opened(east, match_id)
    assert "played to its end" in (await east.forge(seen, f"1:replay:{match_id}:0:0:0:9:0:on")).text
    assert "do not know" in (await east.forge(seen, f"1:replay:{match_id}:0:0:1:2:0:on")).text
    await east.forge(seen, f"1:replay:{match_id}:0:0:1:0:99999:on")
    assert list(seen.files) == ["settlement.png"]
