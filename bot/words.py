"""All that people read, from the Fluent files in `locales/`."""

import re
from functools import cache, lru_cache
from importlib import resources

from fluent.runtime import FluentBundle, FluentResource

from engine.errors import EngineError

ENGLISH = "en"
LANGUAGES = (ENGLISH, "zh-CN", "zh-TW")
REMEMBERED = 8192

_MESSAGE = re.compile(r"^(?=([a-zA-Z][\w-]*) *=)", re.MULTILINE)


class Words:
    """One language. A missing message or detail raises, so that tests find it.

    Parsing a whole language would stall every table, so each message is parsed when it is first said.
    A message therefore cannot refer to another, or to a term.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would end up inside Discord's markup and in pictures.
        self._bundle = FluentBundle([language], use_isolating=False)
        # Fluent is slow, and a table says the same few things to each seat after each move.
        self._say = lru_cache(REMEMBERED, typed=True)(self._format)
        self._sources: dict[str, str] = {}
        for file in (resources.files("bot") / "locales" / language).iterdir():
            if file.name.endswith(".ftl"):
                parts = _MESSAGE.split(file.read_text(encoding="utf-8"))
                self._sources.update(zip(parts[1::2], parts[2::2], strict=True))

    def __call__(self, key: str, /, **details: str | int) -> str:
        return self._say(key, **details)

    def __contains__(self, key: str) -> bool:
        return key in self._sources

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return words_in, (self.language,)

    def error(self, error: EngineError) -> str:
        return self(f"error-{error.code}", **error.details)

    def _format(self, key: str, /, **details: str | int) -> str:
        if not self._bundle.has_message(key):
            self._bundle.add_resource(FluentResource(self._sources[key]))
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, problems = self._bundle.format_pattern(pattern, details)
        if problems:
            raise LookupError(f"{self.language}/{key}: {problems[0]}")
        return str(text)


@cache
def words_in(language: str) -> Words:
    return Words(language)


def language_of(discord_locale: str) -> str:
    return discord_locale if discord_locale in LANGUAGES else ENGLISH


def language_names() -> dict[str, str]:
    """Each in its own words."""
    return {language: words_in(language)("language-name") for language in LANGUAGES}
