"""Short runs of the faults and load benchmarks, and proof that their counters can rise."""

import asyncio
import sys

import pytest

from tests.bench import load
from tests.bench.faults.trial import NOT_FAULTS, Trial
from tests.bench.load import evening
from tests.bench.load.timing import Timing
from tests.support.loopback.interactions import ANSWER_SECONDS


async def test_tables_of_both_games_come_through_kills_and_failing_requests(tmp_path):
    async with Trial.open(tmp_path, parties=3, brief=True) as trial:
        await trial.kill(most_moves=20, failed_start="wrong token")
        await trial.kill(most_moves=20, inspect=True)
        await trial.finish()
        found = trial.findings() | {"leaks": trial.leaks()}
    assert len(found["hands"]) >= 3 and len(found["moves"]) > 10 and found["computer_moves"]
    assert not {name: faults for name, faults in found.items() if faults and name not in NOT_FAULTS}


async def test_hands_shown_in_the_channel_are_found_out_in_a_picture_and_in_words(tmp_path):
    async with Trial.open(tmp_path, parties=2, brief=True, sabotage="show-hands") as trial:
        _, wordy = trial.crowd.parties.values()
        await trial.discord.until(lambda: wordy.tables, 30)
        trial.discord.set_permissions(wordy.channel, attach_files=False)

        def boards(*, pictured):
            shown = (one for one in trial.crowd.sights if one.is_board and not one.is_settlement)
            return {one.message for one in shown if bool(one.files) == pictured}

        await trial.discord.until(lambda: boards(pictured=True) and boards(pictured=False), 30)
        await trial.bot.kill()
        leaks = trial.leaks()
    assert boards(pictured=True) & {message for what, message in leaks if "board.png" in what}
    assert boards(pictured=False) & {message for what, message in leaks if what == "a hand in words"}


async def test_a_tap_without_an_answer_is_found_out(tmp_path):
    async with Trial.open(tmp_path, parties=1, brief=True, sabotage="ignore-taps") as trial:
        trial.discord.faults.clear()
        await trial.discord.until(lambda: len(trial.discord.interactions) > 5, 30)
        trial.crowd.is_holding = True
        await asyncio.sleep(ANSWER_SECONDS)
        assert len(trial.findings()["unanswered_taps"]) == len(trial.discord.interactions) // 5


@pytest.mark.parametrize(
    ("sabotage", "figure"), [("tell-first", "lost_actions"), ("no-recovery", "wrong_messages")]
)
async def test_a_bot_broken_on_purpose_is_found_out(tmp_path, sabotage, figure):
    async with Trial.open(tmp_path, parties=4, brief=True, sabotage=sabotage, patience=2) as trial:
        for _ in range(6):
            await trial.kill(most_moves=8, inspect=True)
            if trial.findings()[figure]:
                return
    pytest.fail(f"{figure} stayed at 0")


@pytest.mark.parametrize(
    ("sabotage", "finding"), [("pay-twice", "counted wrongly"), ("announce-twice", "announced 2 times")]
)
async def test_a_settlement_made_twice_is_found_out(tmp_path, sabotage, finding):
    async with Trial.open(tmp_path, parties=2, brief=True, sabotage=sabotage, patience=2) as trial:
        await trial.kill(most_moves=8)
        await trial.finish()
        assert finding in {what for what, _ in trial.findings()["double_settlements"]}


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_the_load_benchmark_times_every_kind_of_message_floods_and_restores(tmp_path, monkeypatch):
    monkeypatch.setattr(evening, "LAST_DELIVERIES", 2)
    settings = {"MAJIANG_EMOJIS": False}
    async with evening.Evening.open(
        tmp_path, tables=4, asleep=5, waking=2, upload_latency=0.2, think=0.3, settings=settings
    ) as house:
        await house.discord.until(lambda: house.crowd.taps, 30)
        began = house.discord.now()
        figures = await load.measure(house, 2, flood=50, backup=1)
        for sight in house.crowd.sights:
            sight.files = dict.fromkeys(sight.files, 1)
        frozen = Timing(house.crowd, house.records, {}, began, began + 2).figures()
    # Had no picture ever changed, the onlookers' figures would say so.
    assert frozen["onlooker_picture_max_ms"] > figures["onlooker_picture_max_ms"] >= 200
    assert frozen["onlooker_picture_most_discards_behind"] > figures["onlooker_picture_most_discards_behind"]
    assert figures["woken_tables"] == 2 and figures["woken_next_player_max_ms"] >= 200
    assert figures["next_player_with_pauses_p99_ms"] >= figures["next_player_p99_ms"]
    # A deliberate pause can keep a table still for the whole of so short a window.
    assert figures["live_tables"] >= 1 and figures["discards_per_s"] > 0 and figures["rss_mb"] > 50
    # Each of these takes at least the 50 ms to Discord and back.
    assert all(
        figures[f"{name}_p99_ms"] >= 50 for name in ("ack", "own_panel", "next_player", "other_panels")
    )
    assert figures["board_p99_ms"] >= 1000
    assert 0 < figures["user_flood_taps_heard"] < figures["user_flood_taps"]
    assert figures["restored_tables_playing"] == figures["restored_tables"] > 0
