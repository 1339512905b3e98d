"""All that people read, from the Fluent files in `locales/`."""

from functools import cache, cached_property, lru_cache
from importlib import resources

from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

from engine.errors import EngineError

ENGLISH = "en"
LANGUAGES = (ENGLISH, "zh-CN", "zh-TW")
REMEMBERED = 8192
LOCALES = resources.files("bot") / "locales"


class Words:
    """One language. A missing message or detail raises, so that tests find it."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Fluent is slow, and a table says the same few things to each seat after each move.
        self._say = lru_cache(REMEMBERED, typed=True)(self._format)

    def __call__(self, key: str, /, **details: str | int) -> str:
        return self._say(key, **details)

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return words_in, (self.language,)

    def error(self, error: EngineError) -> str:
        return self(f"error-{error.code}", **error.details)

    @cached_property
    def _bundle(self) -> FluentBundle:
        """Parsed at first use, so that a command that prints only JSON never waits for it."""
        # Isolation marks would end up inside Discord's markup and in pictures.
        bundle, parser = FluentBundle([self.language], use_isolating=False), FluentParser(with_spans=False)
        for file in (LOCALES / self.language).iterdir():
            if file.name.endswith(".ftl"):
                bundle.add_resource(parser.parse(file.read_text(encoding="utf-8")))
        return bundle

    def _format(self, key: str, /, **details: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        # Left to itself, Fluent would write a year or an id as 2,026.
        ungrouped = {
            name: fluent_number(value, useGrouping=False) if isinstance(value, int) else value
            for name, value in details.items()
        }
        text, problems = self._bundle.format_pattern(pattern, ungrouped)
        if problems:
            raise LookupError(f"{self.language}/{key}: {problems[0]}")
        return str(text)


@cache
def words_in(language: str) -> Words:
    return Words(language)


def load_languages() -> None:
    """Parses them all now. That takes tenths of a second, which on the event loop would stall every table."""
    language_names()


def language_of(discord_locale: str) -> str:
    return discord_locale if discord_locale in LANGUAGES else ENGLISH


def language_names() -> dict[str, str]:
    """Each in its own words."""
    return {language: words_in(language)("language-name") for language in LANGUAGES}
