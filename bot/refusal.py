"""Saying no to somebody."""


class Refusal(Exception):
    """Nothing was changed. The person is told the locales' `refusal-<code>`; text details are escaped."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class Markup(str):
    """A refusal's detail that is the bot's own markup, such as a channel's link, and is left as it is."""
