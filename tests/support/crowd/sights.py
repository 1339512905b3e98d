"""What a message showed at one moment, read from its text and its buttons alone."""

import re
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from bot.ui.voice import Voice
from engine.pieces.tiles import NAMES

SAY = Voice.for_everybody("en", {})

_EMOJI = re.compile(r"<:(\d[mpsz])_\w+:\d+>")
_COMMITMENT = re.compile(r"[0-9a-f]{64}")
_TILES = {name: tile for tile, name in enumerate(NAMES)}
_MOVES = (
    "discarded",
    "chow",
    "pung",
    "claimed_kong",
    "added_kong",
    "concealed_kong",
    "hidden_kong",
    "turned_up",
)
_NEXT_HAND = -1


class Offer(NamedTuple):
    """What a panel is asking for."""

    hand: int
    prompt: int
    armed: bool = False

    @property
    def is_next_hand(self):
        return self.prompt == _NEXT_HAND


class Sight(Struct, gc=False):
    time: float
    message: int
    reader: int | None
    """None for a public message."""
    table: int
    verbs: frozenset
    text: str
    files: dict
    """Each one's checksum, by name."""
    hand: int = 0
    """0 on a board, which its wall's commitment identifies."""
    offer: Offer | None = None
    tiles: tuple = ()
    commitment: str | None = None

    @property
    def is_settlement(self):
        return "review" in self.verbs

    @property
    def is_board(self):
        return self.reader is None and (bool(self.commitment) or self.is_settlement)

    @property
    def is_panel(self):
        return self.reader is not None and not self.verbs.isdisjoint(("act", "review", "rematch"))

    @property
    def moves(self):
        """The lines that tell of moves, with tiles as plain labels."""
        return _move_pattern().findall(without_emojis(self.text))


def without_emojis(text):
    return _EMOJI.sub(lambda found: SAY.tile(_TILES[found[1]]), text)


def see(message, time):
    """None for a message that has no button of a table's."""
    verbs, tiles, table, hand, offer, commitment = set(), [], None, 0, None, None
    for control in controls(message):
        _, verb, *arguments = control["custom_id"].split(":")
        if verb == "blank":
            continue
        verbs.add(verb)
        if table is None and arguments and arguments[0].isdecimal():
            table = arguments[0]
        if verb in ("act", "pick", "sure"):
            hand = int(arguments[1])
            if "/" in arguments[-1]:
                tiles.append(_TILES[arguments[-1].partition("/")[0][-2:]])
            if not control.get("disabled") and (offer is None or verb == "sure"):
                offer = Offer(hand, int(arguments[2]), verb == "sure")
        elif verb == "wall":
            commitment = arguments[1]
        elif verb in ("ready", "review"):
            hand = int(arguments[1])
            if verb == "ready" and not control["disabled"]:
                offer = Offer(hand, _NEXT_HAND)
    if table is None:
        return None
    reader = message.audience and message.audience.id
    text, files = message.text, {each.name: each.crc32 for each in message.attachments}
    tiles = tuple(sorted(tiles))
    if not commitment and "hand" in verbs and (found := _COMMITMENT.search(text)):
        commitment = found[0]  # Where the first release has it, which the load benchmark compares with.
    return Sight(
        time,
        message.id,
        reader,
        int(table),
        _shared(frozenset(verbs)),
        text,
        files,
        hand,
        offer,
        tiles,
        commitment,
    )


def controls(message):
    return [control for block in message.components for control in block.get("components", ())]


def live_moves(message):
    """By the action in writing: the id to tap, and the value to pick if that is a menu's."""
    moves = {}
    for control in controls(message):
        identity = control["custom_id"]
        verb = identity.split(":")[1]
        if verb == "pick":
            moves |= {option["value"]: (identity, option["value"]) for option in control["options"]}
        elif verb == "act" and not control["disabled"]:
            moves[identity.rpartition(":")[2].partition("/")[0]] = (identity, None)
    return moves


def button(message, verb):
    """The id of its live button with this verb, if it has one."""
    ids = (control["custom_id"] for control in controls(message) if not control.get("disabled"))
    return next((identity for identity in ids if identity.split(":")[1] == verb), None)


@cache
def _shared(value):
    return value


@cache
def _move_pattern():
    lines = [re.escape(SAY(f"move-{key}", name="\1", source="\1", tiles="\2")) for key in _MOVES]
    either = "|".join(lines).replace("\1", r"\w+(?: \d)?").replace("\2", r"[^\n(]+")
    return re.compile(rf"^(?:-# )?({either})$", re.MULTILINE)
