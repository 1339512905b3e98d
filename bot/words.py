"""All that people read, from the Fluent files in `locales/`."""

from functools import cache, lru_cache
from importlib import resources

from fluent.runtime import FluentBundle, FluentResource

from engine.errors import EngineError

ENGLISH = "en"
LANGUAGES = (ENGLISH, "zh-CN", "zh-TW")
REMEMBERED = 8192


class Words:
    """One language. A missing message or detail raises, so that tests find it."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would end up inside Discord's markup and in pictures.
        self._bundle = FluentBundle([language], use_isolating=False)
        # Fluent is slow, and a table says the same few things to each seat after each move.
        self._say = lru_cache(REMEMBERED, typed=True)(self._format)
        for file in (resources.files("bot") / "locales" / language).iterdir():
            if file.name.endswith(".ftl"):
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))

    def __call__(self, key: str, /, **details: str | int) -> str:
        return self._say(key, **details)

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return words_in, (self.language,)

    def error(self, error: EngineError) -> str:
        return self(f"error-{error.code}", **error.details)

    def _format(self, key: str, /, **details: str | int) -> str:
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
