"""A closer look at a situation that a player typed: could it have happened, and does all of it count?

`majiang score` asks neither, since it promises not to check how play got there.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.errors import Unreadable
from engine.model.situation import Holding, Occasion, Situation
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import Tiles
from engine.records.situation_line import READY_HAND, Settled
from engine.text.notation import WrittenTiles


class Unused(NamedTuple):
    """Something given that changes nothing in the settlement."""

    part: str
    """`tiles`, `whole-hand`, `meld`, `discards`, `birds`, `jing` or `piao`."""
    seat: int = 0
    tiles: Tiles = ()


def check_possible(situation: Situation) -> None:
    """Raises Unreadable if the tiles rule out the occasion."""
    seats, source, event = situation.seats, situation.source, situation.event
    if event in (Occasion.DEAL, Occasion.FIRST):
        if any(held.melds for held in seats):
            raise Unreadable("melds-too-early")
        if situation.followed or any(held.discards for held in seats):
            raise Unreadable("discards-too-early")
    for winner in situation.winners:
        maker = seats[winner if source is None else source]
        if event is Occasion.KONG and _is_whole(maker) and not any(meld.is_kong for meld in maker.melds):
            raise Unreadable("no-kong-given")
        if event is Occasion.ROB:
            (tile,) = seats[winner].wins_on
            given = [*situation.birds, *(one for held in seats for one in _all_tiles(held))].count(tile)
            has_pung = any(meld.tiles == (tile,) * 3 for meld in maker.melds)
            if given > 3 * has_pung or (_is_whole(maker) and not has_pung):
                raise Unreadable("no-pung-to-rob", part=WrittenTiles.of(tile))


def check_kong_feeders(settled: Settled) -> None:
    """Raises Unreadable if an exposed kong has no feeder, and would pay otherwise had it been claimed."""
    game, options, situation, result = settled
    seats = situation.seats
    for seat, held in enumerate(seats):
        for meld in held.melds:
            if meld.kind is MeldKind.ADDED_KONG and meld.source is None:
                claimed = Meld(MeldKind.CLAIMED_KONG, meld.tiles, (seat + 1) % len(seats))
                melds = tuple(claimed if one is meld else one for one in held.melds)
                if game.settle(options, _changed(situation, seat, melds=melds)).payments != result.payments:
                    raise Unreadable("kong-feeder-not-given", part=WrittenTiles.of(meld.tiles[0]))


def unused_parts(settled: Settled, own: int) -> list[Unused]:
    """Found by settling without each part, so it holds for any game. Seat `own` may hold what it likes."""
    game, options, situation, result = settled
    unused = [part for part, rest in _parts(situation, own) if game.settle(options, rest) == result]
    shown = game.indicators_in(options, situation)
    if situation.jing is not None and shown == game.indicators_in(options, replace(situation, jing=None)):
        unused.insert(0, Unused("jing", tiles=(situation.jing,)))
    return unused


def _parts(situation: Situation, own: int) -> Iterator[tuple[Unused, Situation]]:
    """Each part that might not count, and the situation without it."""
    seats, changed = situation.seats, partial(_changed, situation)
    if situation.birds:
        yield Unused("birds", tiles=situation.birds), replace(situation, birds=())
    if any(held.piao for held in seats):
        yield Unused("piao"), replace(situation, seats=tuple(replace(held, piao=0) for held in seats))
    for seat, held in enumerate(seats):
        for kind, rest in _by_kind(held.discards):
            yield Unused("discards", seat, kind), changed(seat, discards=rest)
        if seat == own or held.wins_on:
            continue
        if _size(held) == READY_HAND or (_is_whole(held) and situation.event is Occasion.DEAL):
            # Showing a whole hand is also a way to say that it has no jing, or no opening hand.
            if situation.jing is None and situation.event is not Occasion.DEAL:
                yield Unused("whole-hand", seat), changed(seat, tiles=(), melds=())
            continue
        for kind, rest in _by_kind(held.tiles):
            yield Unused("tiles", seat, kind), changed(seat, tiles=rest)
        if seat != situation.source or situation.event not in (Occasion.KONG, Occasion.ROB):
            for at, meld in enumerate(held.melds):
                yield (
                    Unused("meld", seat, meld.tiles),
                    changed(seat, melds=held.melds[:at] + held.melds[at + 1 :]),
                )


def _changed(situation: Situation, seat: int, **fields: object) -> Situation:
    seats = situation.seats
    return replace(situation, seats=(*seats[:seat], replace(seats[seat], **fields), *seats[seat + 1 :]))


def _by_kind(tiles: Tiles) -> Iterator[tuple[Tiles, Tiles]]:
    """Each kind's copies, and the rest."""
    for kind in sorted(set(tiles)):
        yield (kind,) * tiles.count(kind), tuple(tile for tile in tiles if tile != kind)


def _size(held: Holding) -> int:
    return len(held.tiles) + 3 * len(held.melds)


def _is_whole(held: Holding) -> bool:
    return _size(held) >= READY_HAND


def _all_tiles(held: Holding) -> Tiles:
    return (*held.tiles, *held.discards, *(tile for meld in held.melds for tile in meld.tiles))
