"""At a live table: talk, being waited for, timeouts, votes' outcomes, settlements and the closing card."""

import hashlib
import json

import pytest

from bot.tables.playing import moves
from bot.tables.timing.stored import Veil
from engine.model.clock import MINUTE
from tests.support.notified import notifications, panel_of, posted, silence

DEALER = "139m1479p1479s78m8p"
READY = "123m456p789s2255s"
both_ways = pytest.mark.parametrize("dms", [True, False], ids=["DMs open", "DMs closed"])


def end_hand(draft):
    """In one commit, which spares a hand's worth of pictures."""
    while not draft.hand.result:
        prompt = next(iter(draft.hand.prompts.values()))
        moves.answer(draft, prompt.seat, prompt.default, "away")


async def seated(club, *people, holds=("",), dealer=DEALER, **options):
    rules = f"seats={len(people)} opening=none"
    return await club.table(*people, house_rules=rules, hands_dealt=[dealer, *holds], **options)


@both_ways
async def test_a_phrase_reaches_each_reader_in_their_language_with_no_new_message(club, dms):
    east, south = club.person("East"), club.person("South", locale="zh-CN", dms=dms)
    table = await seated(club, east, south)
    panel, before = await panel_of(south, table), posted(club)
    assert len(table.board.choices("talk")) == 12 and "10 s" in table.board.control("talk")["placeholder"]
    assert await east.pick(table.board, "talk", "nice") is None
    await club.restart()
    assert "East：👍 好牌！" in panel.text and "East: 👍 Nice hand!" in table.board.text
    assert posted(club) == before

    assert "every 10 seconds" in (await east.pick(table.board, "talk", "hurry")).text
    assert "no seat" in (await club.person("Guest").pick(table.board, "talk", "hurry")).text
    await club.wait(11)
    assert await east.forge(table.board, f"1:talk:{table.id}", "my own words")
    await silence(south, "talk")
    menu = await east.tap(east.panel, "💬")
    await east.pick(menu, "talk", "hurry")
    assert "You said" in menu.text and "Hurry up" in east.panel.text and "Nice hand" not in table.board.text
    assert "快点" not in panel.text and "好牌" not in panel.text


async def test_a_phrase_goes_after_a_few_moves_and_is_in_its_speakers_data(club):
    east, south = club.people(2)
    table = await seated(club, east, south)
    await east.pick(table.board, "talk", "hello")
    await silence(east, "nudge")
    privacy = await east.command("privacy")
    (data,) = (await east.tap(privacy, "privacy-download")).files.values()
    assert '"hello"' in data.decode() and '"nudge"' in data.decode() and "set phrase" in privacy.text
    while len(await table.story()) < 18:
        await table.step()
    await club.wait(5)
    assert "Good luck" not in table.board.text + south.panel.text


@both_ways
async def test_a_turn_that_runs_into_the_reserve_pings_once_and_takes_one_nudge(club, dms):
    east, south = club.person("East", dms=dms), club.person("South")
    table = await seated(club, east, south)
    await panel_of(east, table)
    before = len(notifications(east))
    await club.wait(28)
    assert len(notifications(east)) == before
    await club.wait(8)
    await club.restart()
    await club.wait(5)
    (ping,) = notifications(east)[before:]
    assert "reserve" in ping and "Waiting for East" in table.board.text
    assert "Waiting for East" in south.panel.text

    assert "your own turn" in (await east.tap(table.board, "nudge")).text
    assert "You nudged East" in (await south.tap(table.board, "nudge")).text
    await club.restart()
    assert "already" in (await south.tap(table.board, "nudge")).text
    (nudge,) = notifications(east)[before + 1 :]
    assert "South nudges you" in nudge and "South nudges you" in east.panel.text
    await east.plays("1m")
    assert not [one for one in table.notices if "nudges" in one.text or "reserve" in one.text]


@both_ways
async def test_each_ping_can_be_turned_off_and_a_nudger_cannot_tell(club, dms):
    east, south = club.person("East", dms=dms), club.person("South")
    await silence(east, "reserve", "nudge", "timeout")
    table = await seated(club, east, south)
    before = notifications(east)
    assert "You nudged East" in (await south.tap(table.board, "nudge")).text
    await club.wait(100)
    assert (await table.state()).seats[0].timeouts == 1 and notifications(east) == before


async def test_a_real_claim_and_an_empty_stop_look_alike_to_a_nudger(club):
    seen = []
    for holds in ("11m", "258p258s369p369s5m"):
        east, south = club.people(2)
        table = await seated(club, east, south, holds=[holds])
        await east.plays("1m")
        if holds != "11m":
            veil = Veil(len(await table.story()) - 1, club.now() + 16)
            await club.run(club.tables.change(table.id, lambda d, veil=veil: setattr(d.table, "veil", veil)))
        before = posted(club)
        answers = [(await one.tap(table.board, "nudge")).text for one in (east, south)]
        await club.wait(14)
        assert posted(club) == before and "South to play" not in table.board.text
        seen.append((answers, table.board.text.replace((await table.state()).code, ""), table.board.labels))
    assert seen[0] == seen[1]


@both_ways
async def test_a_timeout_is_told_and_an_away_player_can_come_back_from_the_settlement(club, dms):
    east, south = club.person("East", dms=dms), club.person("South")
    table = await seated(club, east, south, pace="fast", hands=2)
    await club.wait(50)
    await club.restart()
    panel = await panel_of(east, table)
    assert "Time ran out: you threw" in panel.text and "one more turn and you are away" in panel.text
    assert "One more makes you away" in notifications(east)[-1]
    table.people = [south]
    while not (await table.state()).seats[0].away:
        await table.step() or await club.wait(20)
    assert "You are away" in notifications(east)[-1] or "you are away" in notifications(east)[-1]
    await club.run(club.tables.change(table.id, end_hand))
    assert "You are away" in east.panel.text
    await east.tap(east.panel, "I'm back")
    assert not (await table.state()).seats[0].away and not east.panel.has("back")


async def test_a_paused_settlement_says_so_to_one_who_is_ready(club):
    east, south = club.people(2)
    await seated(club, east, south, holds=[READY], dealer="139m1479p1479s78m2s", hands=2)
    await east.plays("2s")
    await south.plays("win")
    await east.tap(east.panel, "ready")
    assert "Waiting for South" in east.panel.text
    await east.pick(await east.tap(east.panel, "more"), "propose", "pause")
    assert "Vote passed: Pause" in (await south.tap(south.panel, "Yes")).text
    assert "Paused by vote" in east.panel.text and "Waiting for South" not in east.panel.text


@both_ways
async def test_a_failed_vote_is_told_to_its_caller_and_on_the_board(club, dms):
    east, south = club.person("East"), club.person("South", dms=dms)
    table = await seated(club, east, south, pace="relaxed")
    await south.pick(await south.tap(await panel_of(south, table), "more"), "propose", "end")
    assert "Vote failed" in (await east.tap(table.board, "No")).text
    await club.restart()
    assert all("Vote failed: End the match" in one.text for one in (table.board, south.panel, east.panel))
    assert "Vote failed" in notifications(south)[-1]


async def test_leaving_has_a_way_back(club):
    east, south = club.people(2)
    await seated(club, east, south)
    question = await east.command("leave")
    await east.tap(question, "never-mind")
    assert not question.has("quit") and await club.tables.tables_of(east.id)


@both_ways
async def test_a_settlement_comes_below_the_chat_and_can_be_checked_and_replayed_at_once(club, dms):
    east, south = club.people(2, dms=dms)
    table = await seated(club, east, south, holds=[READY], dealer="139m1479p1479s78m2s", hands=2)
    for person in (east, south):
        await panel_of(person, table)
    board, guest = table.board, club.person("Guest")
    promised = (await guest.tap(board, "Fair play")).text
    chat = await guest.member.send(club.channel, "who is winning?")
    await east.plays("2s")
    await south.plays("win")
    await club.restart()
    settlement = table.board
    assert settlement.id > chat.id and board not in club.messages()
    assert "SHA-256" not in settlement.text and set(settlement.files) == {"settlement.png"}

    for person in (east, south):
        await person.tap(person.panel, "ready")
    proof = await guest.tap(settlement, "Record")
    assert hashlib.sha256(proof.files["hand-1-wall.txt"]).hexdigest() in promised
    assert (await table.snapshot()).commitment in proof.text
    (record,) = [content for name, content in proof.files.items() if name.endswith(".jsonl")]
    assert len(json.loads(record)["hands"]) == 1
    replay = await guest.tap(settlement, "Replay")
    assert "board.png" in replay.files
    await guest.tap(replay, "past-match")
    assert "Still being played" in replay.text and list(replay.choices("replay-hand")) == ["1"]
    for verb in (f"proof:{table.id}:2:", f"replay-open:{table.id}:2", f"record-hand:{table.id}:2"):
        assert not (await guest.forge(settlement, f"1:{verb}")).files


@both_ways
async def test_the_closing_card_names_a_leaver_and_counts_each_players_hands(club, dms):
    east, south, west = club.people(3, dms=dms)
    await south.command("settings", text_mode=True)
    table = await seated(club, east, south, west, holds=[READY], dealer="139m1479p1479s78m2s", hands=1)
    for person in (east, south):
        await panel_of(person, table)
    await west.tap(await west.command("leave"), "quit")
    await east.plays("2s")
    await south.plays("win")
    await club.restart()
    final = table.board.text.partition("Final scores")[2]
    assert "closing.png" in table.board.files and "closing.png" in east.panel.files
    assert "**3** · West" in final and "forfeit: left" in final and "Computer" not in final
    assert final.count("rating") == 3
    words = south.panel.text
    assert "Wins 1 · self-draws 0 · deal-ins 0" in words and "Wins 0 · self-draws 0 · deal-ins 1" in words
    assert "Best hand: South" in words and not south.panel.files
    await south.pick(south.panel, "talk", "good-game")
    assert "South: 🤝 Good game!" in east.panel.text


async def test_a_match_with_no_finished_hand_has_no_places(club):
    east, south = club.people(2)
    table = await seated(club, east, south)
    await east.pick(await east.tap(east.panel, "more"), "propose", "end")
    await south.tap(table.board, "Yes")
    await club.wait(MINUTE)
    for seen in (table.board, east.panel):
        assert "No hand was finished" in seen.text and "**1**" not in seen.text and not seen.files
