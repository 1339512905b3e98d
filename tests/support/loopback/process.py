"""The real bot as a child process."""

import os
import subprocess
import sys
from pathlib import Path

_FENCE = Path(__file__).with_name("fence.py")
_ROOT = Path(__file__).parents[3]


class BotProcess:
    """`async with` starts it, waits until it is ready, and kills it at the end."""

    def __init__(self, discord, database, *, settings=None, command=("bot", "run")):
        """`settings` are more environment variables, and `command` is what follows `python -m`."""
        self._discord, self._command = discord, command
        self._database = Path(database).resolve()
        self._log = self._database.with_name(f"bot-{discord.new_id()}.log")
        self._process = None
        fixed = {
            "MAJIANG_API_URL": discord.api_url,
            "MAJIANG_GATEWAY_URL": discord.gateway.url,
            "MAJIANG_DATABASE": str(self._database),
        }
        settings = {name.upper(): str(value) for name, value in (settings or {}).items()}
        if taken := sorted(settings.keys() & fixed.keys()):
            raise ValueError(f"{', '.join(taken)} cannot be set: the bot talks only to the loopback Discord")
        # A developer's own token and settings must not reach a test.
        inherited = {
            k: v
            for k, v in os.environ.items()
            if not k.upper().startswith(("MAJIANG_", "DISCORD_", "HTTPS_PROXY"))
        }
        usual = {"DISCORD_TOKEN": discord.token, "PYTHONPATH": str(_ROOT), "PYTHONUTF8": "1"}
        self._environment = inherited | usual | settings | fixed

    async def __aenter__(self):
        self.start()
        try:
            await self.wait_until_ready()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def is_running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def log(self):
        """All that it wrote to stdout and stderr, over every start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        assert not self.is_running, "the bot is running already"
        self._logins_before = self._discord.gateway.logins
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-u", _FENCE, str(self._discord.port), *self._command],
                env=self._environment,
                cwd=self._database.parent,  # Away from any .env file.
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def wait_until_ready(self, timeout=30, *, commands=True):
        """Until every shard of this start is on the gateway and, unless told otherwise, commands exist."""
        gateway = self._discord.gateway

        def is_ready():
            assert self.is_running, f"the bot exited with {self._process.returncode}:\n{self.log}"
            is_logged_in = gateway.logins >= self._logins_before + gateway.shards and gateway.is_connected
            return is_logged_in and (not commands or self._discord.commands)

        await self._until(is_ready, timeout, "ready")

    async def wait(self, timeout=30):
        """Until it exits; gives the exit code."""
        await self._until(lambda: not self.is_running, timeout, "finished")
        return self._process.returncode

    async def terminate(self, timeout=30):
        """SIGTERM; gives the exit code."""
        self._process.terminate()
        return await self.wait(timeout)

    async def kill(self):
        """SIGKILL. Its requests that had reached the server still take effect."""
        if self.is_running:
            self._process.kill()
            await self.wait()

    async def _until(self, condition, timeout, what):
        try:
            await self._discord.until(condition, timeout)
        except TimeoutError:
            raise TimeoutError(f"the bot was not {what} in {timeout} s:\n{self.log}") from None
