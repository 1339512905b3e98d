"""What a message is made of, and how Discord's Components V2 spell it."""

import hashlib
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Any, TypeAlias

from msgspec import Struct, msgpack

from bot.store.button_ids import ID_VERSION as ID_VERSION
from bot.store.button_ids import custom_id as custom_id

MOST_TEXT = 4000
MOST_CHOICES = 25

Json: TypeAlias = dict[str, Any]


def fingerprint(*values: object) -> str:
    return hashlib.blake2b(msgpack.encode(values), digest_size=12).hexdigest()


class Colour(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Emoji(Struct, frozen=True):
    name: str
    id: int

    def __str__(self) -> str:
        return f"<:{self.name}:{self.id}>"


def _labelled(spelled: Json, label: str, emoji: Emoji | None) -> Json:
    if label:
        spelled["label"] = label
    if emoji:
        spelled["emoji"] = {"name": emoji.name, "id": str(emoji.id)}
    return spelled


class Button(Struct, frozen=True):
    label: str
    id: str
    colour: Colour = Colour.GREY
    live: bool = True
    emoji: Emoji | None = None

    def spell(self) -> Json:
        plain = {"type": 2, "style": int(self.colour), "custom_id": self.id, "disabled": not self.live}
        return _labelled(plain, self.label[:80], self.emoji)


class Row(Struct, frozen=True):
    buttons: Sequence[Button]

    def spell(self) -> Json:
        return {"type": 1, "components": [button.spell() for button in self.buttons]}


class Choice(Struct, frozen=True):
    label: str
    value: str
    chosen: bool = False
    note: str = ""
    emoji: Emoji | None = None

    def spell(self) -> Json:
        note = {"description": self.note[:100]} if self.note else {}
        return _labelled({"value": self.value, "default": self.chosen, **note}, self.label[:100], self.emoji)


class Menu(Struct, frozen=True):
    placeholder: str
    id: str
    choices: Sequence[Choice]
    many: bool = False

    def spell(self) -> Json:
        counts = (0, len(self.choices)) if self.many else (1, 1)
        return _select(3, self.id, self.placeholder, counts, options=[item.spell() for item in self.choices])


class Picker(Struct, frozen=True):
    """Discord's own list of a server's people or channels."""

    placeholder: str
    id: str
    chosen: Sequence[int] = ()
    channels: bool = False
    most: int = MOST_CHOICES

    def spell(self) -> Json:
        kind = "channel" if self.channels else "user"
        extra: Json = {"channel_types": [0, 2, 5, 15]} if self.channels else {}
        if self.chosen:
            extra["default_values"] = [{"id": str(one), "type": kind} for one in self.chosen]
        return _select(8 if self.channels else 5, self.id, self.placeholder, (0, self.most), **extra)


def _select(kind: int, id: str, placeholder: str, counts: tuple[int, int], **extra: object) -> Json:
    select = {"type": kind, "custom_id": id, "placeholder": placeholder[:150]}
    return {"type": 1, "components": [select | {"min_values": counts[0], "max_values": counts[1], **extra}]}


class Text(Struct, frozen=True):
    text: str

    @classmethod
    def of(cls, *lines: str | None) -> "Text":
        return cls("\n".join(line for line in lines if line))

    def spell(self) -> Json:
        return {"type": 10, "content": self.text}


class Picture(Struct, frozen=True):
    name: str
    alt: str
    key: str
    """A fingerprint of all that `draw` depends on: pictures with the same key are drawn once."""
    draw: Callable[[], bytes]
    may_lag: bool = False
    """An older picture of this name may stay for a while, to spare an upload and a flicker."""
    period: str = ""
    """An older picture may stay only if it is of the same period."""

    def spell(self) -> Json:
        return {
            "type": 12,
            "items": [{"media": {"url": f"attachment://{self.name}"}, "description": self.alt}],
        }


class Download(Struct, frozen=True):
    name: str
    content: bytes
    period = ""

    @property
    def key(self) -> str:
        return fingerprint(self.content)

    def spell(self) -> Json:
        return {"type": 13, "file": {"url": f"attachment://{self.name}"}}


Block: TypeAlias = Text | Picture | Download | Row | Menu | Picker


class Screen(Struct, frozen=True, dict=True):
    blocks: Sequence[Block]
    owner: int | None = None
    """The only user who may be shown it. Delivery refuses to hand it to anybody else."""
    pings: Sequence[int] = ()
    role_pings: Sequence[int] = ()

    @cached_property
    def files(self) -> list[Picture | Download]:
        return [block for block in self.blocks if isinstance(block, Picture | Download)]

    def spell(self) -> list[Json]:
        return self._spelled

    @cached_property
    def _spelled(self) -> list[Json]:
        return [block.spell() for block in self.blocks]

    @cached_property
    def digest(self) -> str:
        return fingerprint(self._spelled)


def saying(text: str) -> Screen:
    return Screen([Text(text)])
