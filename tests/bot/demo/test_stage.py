"""The bot on simcord."""

import simcord

from bot.delivery import emojis
from bot.demo.stage import Stage


async def test_slow_work_is_left_until_after_simcords_short_start(tmp_path, monkeypatch):
    happened, start = [], simcord.Env.start

    async def noting_start(env):
        await start(env)
        happened.append("started")

    monkeypatch.setattr(simcord.Env, "start", noting_start)
    monkeypatch.setattr(emojis, "_draw_all", lambda: happened.append("drawn") or {})
    async with Stage.open(tmp_path / "demo.sqlite3", emojis=True):
        assert happened == ["started", "drawn"]
