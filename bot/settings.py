"""The operator's settings, from the environment or a `.env` file."""

import os
import re
from pathlib import Path
from typing import Literal

from charset_normalizer import from_path
from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")
MISNAMED_ENV_FILE = "If you have made that file, check its whole name: Notepad saves it as .env.txt."


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MAJIANG_",
        env_file=ENV_FILE,
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = user_data_path("majiang-bot", appauthor=False) / "majiang.sqlite3"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    tables_per_user: PositiveInt = 10
    tables_per_channel: PositiveInt = 25
    tables_per_server: PositiveInt = 250
    user_taps_per_10s: PositiveInt = 30
    server_taps_per_10s: PositiveInt = 600
    requests_per_second: PositiveInt = 45

    pauses: bool = True
    """Computers take a moment over their turns, and boards are edited in batches."""
    emojis: bool = True
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    api_url: str | None = None
    gateway_url: str | None = None
    proxy: SecretStr | None = Field(default=None, validation_alias="HTTPS_PROXY")
    no_proxy: str = Field(default="", validation_alias="NO_PROXY")

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        bare = token.strip().strip("\"'").removeprefix("Bot ").strip()
        if re.search(r"[\s#]", bare):
            raise ValueError(
                "it holds a space or a #. Docker and systemd take a comment after the token as part of it, "
                "so put comments on lines of their own"
            )
        return bare or None

    @field_validator("proxy", mode="before")
    @classmethod
    def _http_proxy(cls, proxy: str | None) -> str | None:
        if proxy is None:
            return None
        address = proxy.strip() if "://" in proxy else f"http://{proxy.strip()}"
        if not re.fullmatch(
            r"https?://([^\s/]+@)?([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?/?", address, re.IGNORECASE
        ):
            raise ValueError("give the proxy's HTTP port, as in http://127.0.0.1:7890. SOCKS cannot be used")
        return address

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        if re.search(r"[\x00-\x1f]", str(path)):
            raise ValueError(
                r"between double quotes, \n, \t and the like stand for a line break, a tab and so on. "
                "Write the path without quotes"
            )
        return path.expanduser()


class BadSettings(Exception):
    """Its text has a line for each setting that is wrong."""


def load_settings() -> Settings:
    try:
        return Settings(_env_file_encoding=_env_encoding())  # type: ignore[call-arg]
    except ValidationError as error:
        lines = [_wrong(str(one["loc"][0]).upper(), one["msg"]) for one in error.errors()]
        raise BadSettings("\n".join(lines)) from None
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "save it as UTF-8"
        raise BadSettings(f"The file .env cannot be read: {cause}.") from None


def _wrong(field: str, problem: str) -> str:
    name = field if field in ("DISCORD_TOKEN", "HTTPS_PROXY") else f"MAJIANG_{field}"
    return f"{name} is wrong: {problem.removeprefix('Value error, ')}."


def names_given() -> set[str]:
    """Every variable in the environment and in `.env`."""
    return {name.upper() for name in (*os.environ, *dotenv_values(ENV_FILE, encoding=_env_encoding()))}


def _env_encoding() -> str:
    """`>` in Windows PowerShell writes UTF-16. The threshold lets through a token, which looks like noise."""
    if not ENV_FILE.is_file():
        return "utf_8"
    match = from_path(ENV_FILE, cp_isolation=["utf_8", "utf_16"], threshold=1).best()
    if match is None:
        raise UnicodeError
    return match.encoding
