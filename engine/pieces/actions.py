"""What a seat is asked, and what it can answer."""

from enum import StrEnum

from msgspec import Struct

from engine.pieces.tiles import KINDS, Tile, Tiles


class Verb(StrEnum):
    DISCARD = "discard"
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    """A kong that takes a replacement tile (补张)."""
    OPEN_KONG = "open_kong"
    """A kong that turns tiles up (开杠)."""
    WIN = "win"
    PASS = "pass"
    DECLARE = "declare"
    TAKE = "take"
    STAKE = "stake"


class Action(Struct, frozen=True, gc=False, omit_defaults=True):
    verb: Verb
    tile: Tile | None = None
    """The tile that is discarded, claimed or made a kong. Other verbs have none."""
    using: Tiles = ()
    """For a chow, the two tiles from the hand, in order."""
    stake: int = 0


KONGS = (Verb.KONG, Verb.OPEN_KONG)

WIN = Action(Verb.WIN)
PASS = Action(Verb.PASS)
DECLARE = Action(Verb.DECLARE)
TAKE = Action(Verb.TAKE)
DISCARDS = tuple(Action(Verb.DISCARD, tile) for tile in range(KINDS))


class Question(StrEnum):
    TURN = "turn"
    """The seat's own turn: win, declare, make a kong or discard."""
    CLAIM = "claim"
    """Another seat's tile: discarded, turned up, added to a pung or last."""
    FLOWER = "flower"
    """The seat's own turned-up tiles complete its hand: win or pass."""
    PIAO = "piao"
    OPENING = "opening"
    LAST_TILE = "last_tile"


SECRET_QUESTIONS = frozenset({Question.CLAIM, Question.OPENING})
"""Nobody else may learn which seat is being asked one of these."""


class Prompt(Struct, frozen=True, gc=False):
    seat: int
    number: int
    """Counts this seat's prompts in this hand from 1, so that it tells nothing of other seats."""
    question: Question
    actions: tuple[Action, ...]
    default: Action
    """What a timeout answers."""
