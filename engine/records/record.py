"""Finished hands as one line of JSON that anybody can check. It names seats only."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, json

from engine.errors import Illegal, Unreadable
from engine.model.events import Answered, Began
from engine.options import Options
from engine.pieces.tiles import NAMES
from engine.play.hand import Hand
from engine.text.json_line import convert, decode_line
from engine.text.typed_moves import format_action

VERSION = 1
MAX_RECORD = 2 * 1024 * 1024

Seat: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=10**9)]
Points: TypeAlias = Annotated[int, Meta(ge=-(10**12), le=10**12)]


class PaymentRecord(Struct, frozen=True, rename={"payer": "from", "payee": "to"}):
    payer: Seat
    payee: Seat
    amount: Points
    reason: str


class HandRecord(Struct, frozen=True, omit_defaults=True):
    number: Count
    dealer: Seat
    scores_before: tuple[Points, ...]
    commitment: str
    wall: str
    """Every tile with its suit, exactly as in the text that was committed to."""
    dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...]
    salt: str
    actions: tuple[tuple[Seat, str], ...]
    payments: tuple[PaymentRecord, ...]
    scores: tuple[Points, ...]
    previous_jing: str | None = None
    """The previous hand's upper tile, if it scores again in this one."""


class _Heading(Struct, frozen=True):
    """What every version starts with."""

    format: Literal["majiang-record"]
    version: Count


class Record(_Heading, frozen=True):
    rules: str
    options: dict[str, Any]
    length: Count
    """How many hands the match was to have."""
    hands: Annotated[tuple[HandRecord, ...], Meta(min_length=1)]


def write_record(
    rules: str, options: Options | Mapping[str, object], length: int, hands: Sequence[Hand]
) -> bytes:
    """One line, with its ending. The hands follow one another, but need not be the whole match."""
    if not hands:
        raise Illegal("nothing-to-record")
    recorded = tuple(map(record_hand, hands))
    values = hands[0].game.write_options(options) if isinstance(options, Options) else dict(options)
    return json.encode(Record("majiang-record", VERSION, rules, values, length, recorded)) + b"\n"


def record_hand(hand: Hand) -> HandRecord:
    """Raises Illegal while the hand is being played, since the wall gives everything away."""
    if hand.result is None:
        raise Illegal("hand-not-finished")
    began, shuffle = hand.events[0], hand.shuffle
    assert isinstance(began, Began)
    return HandRecord(
        hand.number,
        hand.dealer,
        began.scores,
        shuffle.commitment,
        "".join(NAMES[tile] for tile in shuffle.wall),
        shuffle.dice,
        shuffle.salt,
        tuple((one.seat, format_action(one.action)) for one in hand.events if isinstance(one, Answered)),
        tuple(PaymentRecord(one.payer, one.payee, one.amount, one.reason) for one in hand.result.payments),
        hand.scores,
        None if began.previous_jing is None else NAMES[began.previous_jing],
    )


def read_record(line: bytes) -> Record:
    """Checks the form only. Raises Unreadable."""
    value = decode_line(line, MAX_RECORD)
    # The version comes first, since a newer record may differ in everything else.
    version = convert(value, _Heading).version
    if version > VERSION:
        raise Unreadable("record-too-new", version=version, known=VERSION)
    return convert(value, Record)
