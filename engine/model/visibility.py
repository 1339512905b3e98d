"""The only way from a state to what somebody sees."""

from engine.model.state import State
from engine.model.view import SeatView, View
from engine.options import MarkedDiscards, Options


def view_of(state: State, rules: str, options: Options, viewer: int | None, all_open: bool = False) -> View:
    all_open = all_open or state.result is not None
    own = None if viewer is None else state.seats[viewer]
    marks_drawn = isinstance(options, MarkedDiscards) and options.mark_drawn
    seats = [
        SeatView(
            len(seat.tiles),
            seat.tiles if all_open else None,
            seat.melds if all_open or seat is own else seat.public_melds,
            seat.discards,
            seat.shown,
            seat.piao,
            seat.locked,
            seat.score,
            seat.just_drawn if marks_drawn else (),
        )
        for seat in state.seats
    ]
    return View(
        rules,
        options,
        state.number,
        state.dealer,
        tuple(seats),
        state.turn,
        len(state.wall),
        state.shuffle.dice[: -state.secret_dice or None] if state.is_dealt else (),
        state.latest,
        state.indicators,
        state.wilds,
        state.result,
        viewer,
        () if own is None else own.tiles,
        None if own is None else own.drawn,
        own is not None and own.missed_win,
        None if viewer is None else state.prompts.get(viewer),
    )
