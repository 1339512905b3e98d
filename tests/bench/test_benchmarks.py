"""Short runs of the faults and load benchmarks, and proof that their counters can rise."""

import sys

import pytest

from tests.bench import load
from tests.bench.faults.trial import Trial
from tests.bench.load import evening

FAULTS = ("lost_actions", "double_settlements", "stuck_tables", "wrong_messages", "unfair_timeouts")


async def test_tables_of_both_games_come_through_kills_and_failing_requests(tmp_path):
    async with Trial.open(tmp_path, parties=2, brief=True) as trial:
        await trial.kill(most_moves=20)
        await trial.kill(most_moves=20, inspect=True)
        await trial.finish()
        found = trial.findings()
    assert len(found["hands"]) >= 2 and len(found["moves"]) > 10
    for name in (*FAULTS, "errors_logged", "malformed_requests"):
        assert not found[name], name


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
    async with evening.Evening.open(tmp_path, tables=4, asleep=5, think=0.3, settings=settings) as house:
        await house.discord.until(lambda: house.crowd.taps, 30)
        figures = await load.measure(house, 2, flood=50, backup=1)
    # A deliberate pause can keep a table still for the whole of so short a window.
    assert figures["live_tables"] >= 1 and figures["discards_per_s"] > 0 and figures["rss_mb"] > 50
    # Each of these takes at least the 50 ms to Discord and back.
    assert all(
        figures[f"{name}_p99_ms"] >= 50 for name in ("ack", "own_panel", "next_player", "other_panels")
    )
    assert figures["board_p99_ms"] >= 1000
    assert 0 < figures["user_flood_taps_heard"] < figures["user_flood_taps"]
    assert figures["restored_tables_playing"] == figures["restored_tables"] > 0
