"""The operator's settings, from the environment or a `.env` file."""

import os
from codecs import BOM_BE, BOM_LE
from pathlib import Path
from typing import Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MAJIANG_",
        env_file=".env",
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

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        return token.strip().strip("\"'").removeprefix("Bot ") or None if isinstance(token, str) else token

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()


class BadSettings(Exception):
    """Its text has a line for each setting that is wrong."""


def load_settings() -> Settings:
    try:
        return Settings(_env_file_encoding=_encoding_of(Path(".env")))  # type: ignore[call-arg]
    except ValidationError as error:
        lines = [f"MAJIANG_{str(one['loc'][0]).upper()} is wrong: {one['msg']}." for one in error.errors()]
        raise BadSettings("\n".join(lines)) from None
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "save it as UTF-8"
        raise BadSettings(f"The file .env cannot be read: {cause}.") from None


def names_given() -> set[str]:
    """Every variable in the environment and in `.env`."""
    file = Path(".env")
    return {name.upper() for name in (*os.environ, *dotenv_values(file, encoding=_encoding_of(file)))}


def _encoding_of(file: Path) -> str:
    """Notepad may add a byte-order mark, and `>` in Windows PowerShell writes UTF-16."""
    return "utf-16" if file.is_file() and file.read_bytes()[:2] in (BOM_LE, BOM_BE) else "utf-8-sig"
