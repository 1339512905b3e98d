"""What `engine` offers to programs. docs/api.md describes each name."""

from collections.abc import Mapping
from random import Random

from engine.errors import EngineError, Illegal, Unreadable
from engine.games import find_game
from engine.model.view import View
from engine.pieces.tiles import Tiles
from engine.play import advice
from engine.play.hand import Hand
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out
from engine.records.check import check_record
from engine.records.record import read_record, write_record
from engine.records.situation_line import settle_line
from engine.settlement import net_changes
from engine.shapes import counts_of
from engine.teaching.coach.analysis import typed_view
from engine.text.notation import format_tiles, parse_hand, parse_tiles
from engine.text.typed_moves import format_action, parse_action

__all__ = [
    "PLAYERS",
    "EngineError",
    "Hand",
    "Illegal",
    "Unreadable",
    "check_record",
    "deal",
    "distance",
    "format_action",
    "format_tiles",
    "parse_action",
    "parse_hand",
    "parse_tiles",
    "play_out",
    "read_record",
    "settle",
    "waits",
    "write_record",
]


def distance(rules: str, hand: str, *, jing: str = "") -> int:
    """Tiles to a win by self-draw: 0 is complete and 1 ready. The hand has 13 tiles or 14."""
    return advice.distance(_view(rules, hand, jing))


def waits(rules: str, hand: str, *, jing: str = "") -> Tiles:
    """The kinds whose draw would complete a hand of 13 tiles."""
    view = _view(rules, hand, jing)
    if len(view.hand) % 3 != 1:
        raise Unreadable("waits-hand-size")
    return advice.calculator_of(view).waits(counts_of(view.hand), advice.own_melds(view))


def settle(situation: Mapping[str, object]) -> list[int]:
    """What each seat gains or loses, for a situation as `majiang score` takes it."""
    settled = settle_line(dict(situation))
    return net_changes(settled.result.payments, len(settled.situation.seats))


def deal(rules: str, options: Mapping[str, object] | None = None, *, seed: int | None = None) -> Hand:
    """A first hand, at its first prompt. The same seed gives the same wall."""
    random = Random(seed)
    return Match.start(rules, options or {}, 1, random).deal(find_game(rules).shuffle(random))


def _view(rules: str, hand: str, jing: str) -> View:
    game = find_game(rules)
    return typed_view(game, game.read_options({}), hand, jing)
