"""The demo's stage, with a bot that can be stopped and started again."""

from bot.demo.stage import Stage


class RestartingStage(Stage):
    async def restart(self, *, down_for=0, cleanly=False):
        """By default as after a crash: nothing more is stored."""
        await (self._stop_bot() if cleanly else self._crash())
        await self.env.advance_time(down_for)
        await self.start_again()

    async def start_again(self):
        """A new bot, on whatever is now in the database's place."""
        await self.env.restart_bot(await self._new_bot())
        await self._begin_work()

    async def _crash(self):
        app = self.bot.services
        await app.runtime.stop()
        await app.transport.close()
        await app.database.close()
