"""What somebody does who is left to play alone. They know nothing but the buttons that they see."""

from fnmatch import fnmatchcase

from simcord.backend.models import Message

from bot.demo.people import Json, Person
from engine.pieces.actions import Action, Verb
from engine.pieces.tiles import Tile, is_honour
from engine.text.typed_moves import parse_action

ANSWERS = (
    "sure:*",  # the second tap of a move
    "back:*",
    "refresh:*",
    "ready:*",  # Next hand
    "vote:*:1",  # in favour
    "join:*",
    "*-join:*",
    "let-in:*:1",  # a latecomer may have a computer's seat
    "here:*",
    "*-here:*",
    "event-confirm:*",  # scores from real tiles
)
"""The buttons that they tap, once each and in this order, as patterns for an id without its version."""
WITHOUT_DMS = ("hand:*",)
MOVES = "act:*"

_ALWAYS_TAKEN = (Verb.WIN, Verb.DECLARE, Verb.TAKE, Verb.PUNG)
_WILD_STYLE = 3
_SUIT_SIZE = 9


def next_tap(person: Person) -> tuple[Message, str] | None:
    """A message and the id of a button on it, or None if nothing is asked of them."""
    controls = list(person.controls())
    # A button that has gone and comes back, as in each round of a tournament, asks again.
    person.tapped &= {(at.id, one["custom_id"]) for at, one in controls}
    buttons = [(at, one) for at, one in reversed(controls) if (at.id, one["custom_id"]) not in person.tapped]
    for pattern in (*ANSWERS, *(() if person.dms_open else WITHOUT_DMS), MOVES):
        if found := [(at, one) for at, one in buttons if "style" in one and matches(one, pattern)]:
            message, button = found[0]
            if pattern == MOVES:
                button = choose_move([one for at, one in found if at is message])
            return message, button["custom_id"]
    return None


def matches(control: Json, pattern: str) -> bool:
    return fnmatchcase(control["custom_id"].partition(":")[2], pattern)


def choose_move(buttons: list[Json]) -> Json:
    """Wins and pungs when it can, and otherwise throws the tile with the fewest neighbours, or passes."""
    moves = [(_action(button), button) for button in buttons]
    for verb in _ALWAYS_TAKEN:
        if taken := [button for action, button in moves if action.verb is verb]:
            return taken[0]
    hand = [(one.tile, button) for one, button in moves if one.verb is Verb.DISCARD and one.tile is not None]
    if not hand:
        return buttons[0]

    def worth(held: tuple[Tile, Json]) -> tuple[bool, int]:
        tile, button = held
        return button["style"] == _WILD_STYLE, sum(_closeness(tile, other) for other, _ in hand)

    return min(hand, key=worth)[1]


def _action(button: Json) -> Action:
    """A move's id ends with the action, and a tile's then adds `/` and its cell."""
    return parse_action(button["custom_id"].rpartition(":")[2].partition("/")[0])


def _closeness(tile: Tile, other: Tile) -> int:
    could_share_a_run = not is_honour(tile) and tile // _SUIT_SIZE == other // _SUIT_SIZE
    return max(0, 3 - abs(tile - other)) if could_share_a_run or tile == other else 0
