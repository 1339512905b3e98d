"""What must hold of every hand, whatever was played."""

from collections import Counter

from engine.model.events import apply, pack, split, unpack
from engine.settlement import net_changes, work_out


def states(events):
    """One state, yielded again after each event has changed it."""
    state, changes = split(events)
    for event in changes:
        apply(state, event)
        yield state


def check_tiles(state, kinds, left_out=()):
    """No tile is lost or doubled."""
    tiles = [state.tile_at(place) for place in state.wall]
    tiles += [indicator.main for indicator in state.indicators if indicator.wild]
    if state.adding is not None:
        tiles += state.latest.tiles
    for seat in state.seats:
        assert [tile for tile, held in enumerate(seat.counts) for _ in range(held)] == list(seat.tiles)
        tiles += [*seat.tiles, *seat.discards, *(tile for meld in seat.melds for tile in meld.tiles)]
    assert sorted(tiles) == sorted([tile for tile in range(kinds) if tile not in left_out] * 4)


def check_settlement(hand):
    """The scores moved by just the itemised payments, and each win shows the winner's own tiles."""
    result, view, before = hand.result, hand.view(None), hand.events[0].scores
    changes = net_changes(result.payments, len(before))
    assert [after - score for after, score in zip(hand.scores, before, strict=True)] == changes
    assert sum(hand.scores) == 0
    for payment in result.payments:
        assert payment.amount == work_out(payment.steps) > 0 and payment.payer != payment.payee
    for win in result.wins:
        seat = view.seats[win.seat]
        held = seat.tiles if seat.held % 3 == 2 else (*seat.tiles, win.tiles[0])
        concealed = [group for group in win.groups if group.meld is None]
        assert Counter(face for group in concealed for face in group.faces) == Counter(held)
        assert tuple(group.meld for group in win.groups if group.meld) == seat.melds
        for group in concealed:
            assert all(f == t or f in view.wilds for f, t in zip(group.faces, group.tiles, strict=True))


def check_stored(hand):
    """The stored events rebuild the very state that was played to, which is returned."""
    *_, state = states(unpack(pack(hand.events)))
    assert state == hand._state
    return state
