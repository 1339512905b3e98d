"""Jing (精): which kinds they are, and the points for owning them."""

from itertools import pairwise

from engine.games.yongfeng.options import YongfengOptions
from engine.model.situation import Holding, Occasion, Situation
from engine.model.view import Indicator
from engine.pieces.tiles import FIRST_HONOUR, NAMES, Tile, Tiles, rank, suit
from engine.settlement import Payment, Step, Tally, pay, work_out

_HONOUR_CYCLES = (("1z", "2z", "3z", "4z", "1z"), ("7z", "6z", "5z", "7z"))
_NEXT_HONOUR = {
    NAMES.index(one): NAMES.index(other) for cycle in _HONOUR_CYCLES for one, other in pairwise(cycle)
}
_SONG_SUITS = ("characters", "dots", "bamboo")
_SONG_HONOURS = ("east", "south", "west", "north", "white", "green", "red")
CHONGGUAN = 5
"""From this many points they multiply (冲关)."""


def jing_kinds(turned: Tile) -> tuple[Tile, Tile]:
    """The main jing (正精) and the side jing (副精)."""
    if turned >= FIRST_HONOUR:
        return turned, _NEXT_HONOUR[turned]
    return turned, turned - 8 if rank(turned) == 9 else turned + 1


def indicator(name: str, turned: Tile) -> Indicator:
    return Indicator(name, *jing_kinds(turned), wild=name == "upper", late=name in ("buried", "song"))


def rounds(options: YongfengOptions, situation: Situation) -> dict[str, Indicator]:
    """The tiles that score now, by the reason of their payments. Each is counted apart from the others."""
    found = {}
    if situation.event is Occasion.DEAL:
        if options.lower_jing == "deal" and situation.jing is not None:
            found["lower_jing"] = indicator("lower", situation.jing)
        if situation.previous_jing is not None:
            found["look_back"] = indicator("previous", situation.previous_jing)
        return found
    if situation.jing is not None:
        found["upper_jing"] = indicator("upper", situation.jing)
    if (buried := situation.buried) is None:
        return found
    if options.lower_jing == "end":
        return found | {"buried_jing": indicator("buried", buried)}
    return found | {
        _song_reason(tile): indicator("buried" if tile == buried else "song", tile) for tile in _song(buried)
    }


def _song(buried: Tile) -> list[Tile]:
    """The tile, then its rank in the other suits, or the other winds or dragons (同一首歌)."""
    if buried < FIRST_HONOUR:
        return [(buried + 9 * step) % FIRST_HONOUR for step in range(3)]
    tiles = [buried]
    while _NEXT_HONOUR[tiles[-1]] != buried:
        tiles.append(_NEXT_HONOUR[tiles[-1]])
    return tiles


def _song_reason(tile: Tile) -> str:
    return "song_" + (_SONG_SUITS[suit(tile)] if tile < FIRST_HONOUR else _SONG_HONOURS[tile - FIRST_HONOUR])


def owned(holding: Holding, jing: Tiles) -> Tiles:
    melded = (tile for meld in holding.melds for tile in meld.tiles)
    tiles = (*holding.tiles, *melded, *holding.discards, *holding.wins_on)
    return tuple(kind for kind in jing for _ in range(tiles.count(kind)))


def settle_jing(situation: Situation, shown: Indicator, reason: str) -> tuple[list[Tally], list[Payment]]:
    """One round. Only the wild jing can be fed."""
    jing, seats = (shown.main, shown.side), len(situation.seats)
    owners = {seat: tiles for seat, holding in enumerate(situation.seats) if (tiles := owned(holding, jing))}
    tallies, payments = [], []
    for seat, tiles in owners.items():
        terms = tuple(
            (tiles.count(kind), each) for kind, each in zip(jing, (2, 1), strict=True) if kind in tiles
        )
        points = sum(count * each for count, each in terms)
        steps = [Step("chongguan", "*", points - 3)] if points >= CHONGGUAN else []
        if len(owners) == 1:
            steps.append(Step("monopoly", "*", 2))
        tallies.append(Tally(seat, reason, tiles, terms, tuple(steps), work_out(steps, points)))
        steps.insert(0, Step("jing_points", "=", points))
        feeders = [
            meld.source
            for meld in situation.seats[seat].melds
            if meld.source is not None and meld.tiles[0] in jing
        ]
        # With two seats the feeder has only its own share to pay.
        if shown.wild and feeders and points >= CHONGGUAN and seats > 2:
            payments.append(pay(feeders[-1], seat, reason, *steps, Step("feeding", "*", seats - 1)))
        else:
            payments += from_each(seats, seat, reason, *steps)
    return tallies, payments


def from_each(seats: int, payee: int, reason: str, *steps: Step) -> list[Payment]:
    return [pay(payer, payee, reason, *steps) for payer in range(seats) if payer != payee]
