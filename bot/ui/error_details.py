"""The details of a refusal, as one reader's screens would show them."""

from bot.refusal import Markup
from bot.ui.names import escape
from bot.ui.story import action_label
from bot.ui.voice import Voice
from engine.pieces.actions import Verb
from engine.text.notation import WrittenTiles
from engine.text.typed_moves import WrittenMoves, format_action


def shown_detail(say: Voice, value: str | int) -> str | int:
    """Tiles and moves get their names. Other text may quote what was typed, and is escaped."""
    if isinstance(value, WrittenTiles):
        return say.listing(map(say.tile_name, value.tiles))
    if isinstance(value, WrittenMoves):
        return _moves(say, value)
    return escape(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _moves(say: Voice, moves: WrittenMoves) -> str:
    labels = [
        say.tile_name(action.tile)
        if action.verb is Verb.DISCARD and action.tile is not None
        else action_label(say, "", action)
        for action in moves.actions
    ]
    # Two chows of the same run differ in the claimed tile, which only the exact form tells.
    return " / ".join(
        label if labels.count(label) == 1 else format_action(action)
        for label, action in zip(labels, moves.actions, strict=True)
    )
