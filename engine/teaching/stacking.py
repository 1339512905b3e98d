"""Walls that deal chosen tiles, for lessons and tests."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import structs

from engine.game import Game
from engine.options import Options
from engine.pieces.tiles import NAMES, Tile, Tiles, is_honour, suit
from engine.wall import Shuffle, from_back, share_out


def stack(
    game: Game,
    hands: Sequence[Tiles],
    *,
    dealer: int = 0,
    draws: Tiles = (),
    back: Tiles = (),
    last: Tiles = (),
    turned: Tiles = (),
    dice: tuple[int, ...] | None = None,
    options: Options | None = None,
) -> Shuffle:
    """A shuffle that deals `hands`, by seat. The dealer's 14th tile is the last of its 14.

    `draws` come from the front in order and `back` from the back in order. `last` are the final tiles
    that ordinary draws reach if no kong is made. `turned` are the indicators. Short hands and the rest of
    the wall are filled the same way every time: hands with tiles that make as little as possible.
    """
    dice = dice or (3,) * game.dice
    options = options or game.read_options({})
    kinds = [tile for tile in range(game.kinds) if tile not in options.left_out]
    cut = game.cut_for(options, dice)
    shares, wall = share_out(cut.order, len(hands))
    shares = [shares[(seat - dealer) % len(hands)] for seat in range(len(hands))]
    placed: dict[int, Tile] = {}
    wishes = [
        *zip(shares, hands, strict=True),
        (wall, draws),
        (from_back(wall, len(back)), back),
        (wall[len(wall) - len(last) :], last),
        (cut.turned, turned),
    ]
    for places, tiles in wishes:
        if len(tiles) > len(places):
            raise ValueError(f"{len(tiles)} tiles for {len(places)} places")
        placed.update(zip(places, tiles, strict=False))
    used = Counter(placed.values())
    if fifths := [NAMES[tile] for tile in used if used[tile] > 4 or tile not in kinds]:
        raise ValueError(f"the game has not so many {fifths[0]}")
    left = Counter({tile: 4 - used[tile] for tile in kinds})

    def fill(place: int, tile: Tile) -> None:
        placed[place] = tile
        left[tile] -= 1

    for place in cut.turned:
        if place not in placed:
            fill(
                place,
                min(+left, key=lambda tile: (used[tile] + used[_side(game, tile)], 4 - left[tile], -tile)),
            )
    named = game.indicators(tuple(placed[place] for place in cut.turned))
    scoring = {tile for indicator in named for tile in (indicator.main, indicator.side)}
    for share in shares:
        for place in share:
            if place not in placed:
                held = tuple(placed[other] for other in share if other in placed)
                fill(
                    place,
                    min(
                        +left, key=lambda tile: (tile in scoring, _harm(game, tile, held, used), -left[tile])
                    ),
                )
    rest = list(left.elements())
    Random(0).shuffle(rest)
    tiles = tuple(placed[place] if place in placed else rest.pop() for place in range(4 * len(kinds)))
    return structs.replace(game.shuffle(Random(0)), wall=tiles, dice=dice)


def _side(game: Game, tile: Tile) -> Tile:
    return game.indicators_of(tile)[0].side


def _harm(game: Game, tile: Tile, held: Tiles, used: Counter[Tile]) -> int:
    """How much a filler tile could disturb a prepared hand, by making a pair or part of a run."""
    near = 0 if is_honour(tile) else sum(suit(one) == suit(tile) and abs(one - tile) <= 2 for one in held)
    return 20 * held.count(tile) + 3 * bool(used[tile]) + near + game.filler_harm(tile, held)
