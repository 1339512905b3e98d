"""Silence costs nobody anything until the connection is known to have been alive."""

from bot.tables import lifecycle
from bot.tables.kind import TABLES
from bot.tables.playing import votes
from tests.bot.tables.running import RunningTable


async def test_a_vote_does_not_run_out_while_the_gateway_is_silent():
    table = RunningTable(pace="async")
    await table.change(lifecycle.begin)
    await table.change(votes.propose, table.visitors[0], "end", None)
    table.now = expires_at = table.table.vote.expires_at
    assert TABLES.deadline(table.table) <= expires_at
    await table.change(lambda draft: setattr(draft, "heard_until", expires_at - 1))
    assert table.table.vote
    await table.change(lambda draft: None)
    assert not table.table.vote
