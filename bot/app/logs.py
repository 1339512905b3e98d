"""The log, which never holds a token or a hidden tile."""

import logging
import re
import sqlite3
import traceback
from typing import Any

import aiohttp
import discord

from data.sqlite.errors import StorageFailed

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+")
_FROM_OUTSIDE = (OSError, sqlite3.Error, StorageFailed, discord.DiscordException, aiohttp.ClientError)


class Discreet(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another formatter may have left its own there.
        text = _INTERACTION_TOKEN.sub(r"\1…", super().format(record))
        return text.replace(self._token, "…") if self._token else text

    def formatException(self, info: Any) -> str:
        """Tells where each error was raised, but not what our own errors say: they may quote a hand."""
        error: BaseException | None = info[1]
        chain: list[BaseException] = []
        while error and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to:\n".join(map(_tell, reversed(chain)))


def _tell(error: BaseException) -> str:
    # discord.py's wrapper of a command's error repeats what that error says.
    is_safe = isinstance(error, _FROM_OUTSIDE) and not hasattr(error, "original")
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback:\n{frames}{type(error).__name__}" + (f": {error}" if is_safe else "")


def configure_logging(level: str, token: str | None = None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    # Only our own loggers take the level: at DEBUG the libraries print whole messages and queries.
    for package in ("bot", "data"):
        logging.getLogger(package).setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
