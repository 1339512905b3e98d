"""All that people read, from the Fluent files in `locales/`."""

from functools import cache
from importlib import resources

from fluent.runtime import FluentBundle, FluentResource

from engine.errors import EngineError

ENGLISH = "en"
LANGUAGES = (ENGLISH, "zh-CN", "zh-TW")


class Words:
    """One language. A missing message or detail raises, so that tests find it."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would end up inside Discord's markup and in pictures.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._fixed: dict[str, str] = {}
        for file in (resources.files("bot") / "locales" / language).iterdir():
            if file.name.endswith(".ftl"):
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))

    def __call__(self, key: str, /, **details: str | int) -> str:
        if details:
            return self._format(key, details)
        if key not in self._fixed:
            self._fixed[key] = self._format(key, details)
        return self._fixed[key]

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def error(self, error: EngineError) -> str:
        return self(f"error-{error.code}", **error.details)

    def _format(self, key: str, details: dict[str, str | int]) -> str:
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
