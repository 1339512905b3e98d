"""A situation as somebody writes it down, checked and then settled by the code that settles real hands."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, field, structs

from engine.errors import Unreadable
from engine.game import Game
from engine.games import find_game
from engine.model.situation import Holding, Occasion, Situation
from engine.options import Options
from engine.pieces.tiles import FIRST_HONOUR, Tile, Tiles
from engine.settlement import Result
from engine.text.json_line import convert
from engine.text.notation import WrittenTiles, bare_ranks, format_meld, parse_hand, parse_tile, parse_tiles
from engine.text.spellings import fold, quote

MAX_LINE = 64 * 1024
READY_HAND = 13


class _Seat(Struct, forbid_unknown_fields=True):
    hand: str | None = None
    wins_on: str | None = None
    discards: str | None = None
    piao: Annotated[int, Meta(ge=0, le=1000)] = 0
    dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...] | None = None


# A misspelt field is refused, since leaving it out would silently settle another hand.
class _Line(Struct, forbid_unknown_fields=True):
    rules: str
    seats: list[_Seat]
    options: dict[str, Any] | None = None
    dealer: int = 0
    source: int | None = field(default=None, name="from")
    event: Occasion | None = None
    birds: str | None = None
    jing: str | None = None
    followed: bool = False
    buried: str | None = None
    previous_jing: str | None = None
    note: Any = None
    expect: Any = None


class Settled(NamedTuple):
    game: Game
    options: Options
    situation: Situation
    result: Result


def settle_line(value: object, *, whole: bool = True) -> Settled:
    """Takes a decoded line of `majiang score`. Unless it is `whole`, it may lack what `check_given` asks for.

    Raises Unreadable if it contradicts itself or the game, and Illegal if a named winner cannot win so.
    """
    line = convert(value, _Line)
    game = find_game(fold(line.rules).strip())
    options = _options(game, line)
    situation = Situation(
        tuple(map(_holding, line.seats)),
        line.dealer,
        line.source,
        line.event,
        (),
        parse_tile(line.jing) if line.jing else None,
        line.followed,
        parse_tile(line.buried) if line.buried else None,
        parse_tile(line.previous_jing) if line.previous_jing else None,
    )
    situation = structs.replace(situation, birds=_birds(line.birds or "", situation, options))
    _check_seats(situation)
    _check_tiles(game, options, situation)
    _check_sizes(situation)
    result = game.settle(options, situation)
    if whole:
        game.check_given(options, situation)
    return Settled(game, options, situation, result)


def _options(game: Game, line: _Line) -> Options:
    values, seats = line.options or {}, len(line.seats)
    if any(rule.name == "seats" and seats in rule.values for rule in game.house_rules):
        values = {"seats": seats, **values}
    options = game.read_options(values)
    if game.seats(options) != seats:
        raise Unreadable("wrong-seat-count", found=seats, due=game.seats(options))
    return options


def _holding(seat: _Seat) -> Holding:
    tiles, melds = parse_hand(seat.hand or "")
    discards, wins_on = parse_tiles(seat.discards or ""), parse_tiles(seat.wins_on or "")
    return Holding(tuple(sorted(tiles)), melds, discards, seat.piao, wins_on, seat.dice or ())


def _birds(text: str, situation: Situation, options: Options) -> Tiles:
    """Only a bird's rank counts. One without a suit is taken to be of the suit with most copies left."""
    if not (ranks := bare_ranks(text)):
        return parse_tiles(text)
    gone = Counter(_other_tiles(situation)) + _winning_tiles(situation)
    birds = []
    for rank in ranks:
        kinds = [tile for tile in range(rank - 1, FIRST_HONOUR, 9) if tile not in options.left_out]
        birds.append(min(kinds, key=gone.__getitem__))
        gone[birds[-1]] += 1
    return tuple(birds)


def _check_seats(situation: Situation) -> None:
    named = [situation.dealer, situation.source]
    for seat, holding in enumerate(situation.seats):
        for meld in holding.melds:
            if meld.source == seat:
                raise Unreadable(
                    "fed-itself", seat=seat, part=WrittenTiles.of(*meld.tiles, text=format_meld(meld))
                )
            named.append(meld.source)
    for number in named:
        if number is not None and not 0 <= number < len(situation.seats):
            raise Unreadable("unknown-seat", part=quote(str(number)), last=len(situation.seats) - 1)
    if situation.source is not None and not situation.winners:
        raise Unreadable("source-without-winner")
    if situation.source in situation.winners:
        raise Unreadable("source-is-winner")


def _winning_tiles(situation: Situation) -> Counter[Tile]:
    """Several winners share the tiles that they win on."""
    copies: Counter[Tile] = Counter()
    for holding in situation.seats:
        copies |= Counter(holding.wins_on)
    return copies


def _check_tiles(game: Game, options: Options, situation: Situation) -> None:
    copies = _winning_tiles(situation)
    if situation.event is not Occasion.KONG and len(situation.winners) > 1 and len(copies) > 1:
        raise Unreadable("winning-tiles-differ")
    copies.update(_other_tiles(situation))
    game.check_tiles(options, copies.elements())


def _other_tiles(situation: Situation) -> Iterable[Tile]:
    yield from situation.birds
    for holding in situation.seats:
        yield from holding.tiles + holding.discards
        for meld in holding.melds:
            yield from meld.tiles


def _check_sizes(situation: Situation) -> None:
    for seat, holding in enumerate(situation.seats):
        size = len(holding.tiles) + 3 * len(holding.melds)
        if holding.wins_on and size != READY_HAND:
            raise Unreadable("winner-hand-size", seat=seat, count=size)
        if size > READY_HAND + 1:
            raise Unreadable("hand-too-large", seat=seat, count=size)
