"""Why the engine says no. The words for each code are the locales' `error-<code>`."""


class EngineError(Exception):
    """A code, and the details that its message needs."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return f"{self.code} {self.details}" if self.details else self.code


class Unreadable(EngineError):
    """Input that makes no sense, or contradicts itself or the game."""


class Illegal(EngineError):
    """Well-formed, but against the rules. Nothing was changed."""
