"""House rules."""

from typing import TypeAlias

from msgspec import Struct

Value: TypeAlias = str | int | bool | None


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One table's house rules. Each game subclasses this."""


class HouseRule(Struct, frozen=True):
    """An option as a menu offers it."""

    name: str
    values: tuple[Value, ...]
    many: bool = False
    """Any number of the values may be chosen at once."""
