"""Notes that every kind of activity understands: what a manager decided, or what became of a member."""

from typing import Any, TypeAlias

from msgspec import Struct, json

from bot.store.activity import ActivityDraft, AnyKind


class _Ruling(Struct, tag_field="ruling"):
    pass


class Expel(_Ruling, tag="expel"):
    user: int
    even_in_play: bool = False
    """Otherwise they finish a match that is running."""
    may_return: bool = True


class Move(_Ruling, tag="move"):
    channel: int
    parent: int | None = None
    """If `channel` is a thread, the channel that it is in."""


class MarkVoid(_Ruling, tag="void"):
    reason: str | None
    """None if the match counts again."""


Ruling: TypeAlias = Expel | Move | MarkVoid

_decode = json.Decoder(Ruling).decode


def apply_note(kind: AnyKind, note: bytes, draft: ActivityDraft[Any]) -> None:
    """Any note that is no ruling is for the kind itself to read."""
    match _decode(note) if note.startswith(b'{"ruling":') else None:
        case Expel() as ruling:
            kind.expel(draft, ruling)
        case Move() as move:
            kind.move(draft, move)
        case MarkVoid(reason):
            kind.mark_void(draft, reason)
        case None:
            kind.told(draft, note)
