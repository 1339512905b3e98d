"""A game's lesson, played through the real engine, and what is wrong with each other move in it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from engine.game import Game
from engine.model.view import Move, View
from engine.pieces.actions import DISCARDS, PASS, Action, Verb
from engine.pieces.tiles import Tile, Tiles, without
from engine.play.hand import Hand
from engine.strategy.guide import LEARNER, Deal
from engine.teaching.stacking import stack
from engine.text.notation import parse_tiles
from engine.text.typed_moves import parse_move


class Scene(Struct, frozen=True):
    """A page has only groups. A turn has a view and a move. A settlement has a view and no move."""

    name: str
    groups: tuple[Tiles, ...]
    """Those on the page, or those that the learner is building."""
    view: View | None = None
    story: tuple[Move, ...] = ()
    move: Action | None = None


class Slip(NamedTuple):
    """Why a move is not the one taught. The words are the locales' `slip-<name>`."""

    name: str
    held: Tiles = ()
    """The group that a discard would break up."""
    missing: Tiles = ()


def read_groups(text: str) -> tuple[Tiles, ...]:
    return tuple(map(parse_tiles, text.split()))


@cache
def scenes_of(game: Game) -> tuple[Scene, ...]:
    """Only the taught move is ever played, so a scene's number is all the state that a lesson has."""
    scenes = [Scene(page.name, read_groups(page.tiles)) for page in game.guide.pages]
    dealer, scores = 0, (0,) * len(game.guide.deals[0].hands)
    for number, deal in enumerate(game.guide.deals, 1):
        shuffle = stack(
            game,
            [parse_tiles(hand) for hand in deal.hands],
            dealer=dealer,
            draws=parse_tiles(deal.draws),
            back=parse_tiles(deal.back),
            turned=parse_tiles(deal.turned),
        )
        hand = Hand.begin(game, game.read_options(deal.options), number, dealer, scores, shuffle)
        scenes += _play(hand, deal)
        assert hand.next_dealer is not None, f"the turns of {deal.name} stop before the hand does"
        dealer, scores = hand.next_dealer, hand.scores
    return tuple(scenes)


def _play(hand: Hand, deal: Deal) -> Iterator[Scene]:
    aim = read_groups(deal.aim)
    for turn in deal.turns:
        _let_others_play(hand)
        move = parse_move(turn.move, hand.prompts[LEARNER])
        yield Scene(turn.name, aim, hand.view(LEARNER), tuple(hand.story(LEARNER)), move)
        hand.act(LEARNER, move)
    _let_others_play(hand)
    yield Scene(deal.name, aim, hand.view(LEARNER))


def _let_others_play(hand: Hand) -> None:
    while asked := [seat for seat in hand.prompts if seat != LEARNER]:
        view = hand.view(asked[0])
        hand.act(asked[0], PASS if view.drawn is None or view.turn != view.seat else DISCARDS[view.drawn])


def slip(scene: Scene, action: Action) -> Slip:
    """For a legal action other than the scene's move."""
    assert scene.view and scene.move
    if action.verb is not Verb.DISCARD or scene.move.verb is not Verb.DISCARD:
        return Slip(f"{action.verb}-for-{scene.move.verb}")
    assert action.tile is not None
    if action.tile in scene.view.wilds:
        return Slip("wild")
    return _broken_up(action.tile, scene.view.hand, scene.groups)


def _broken_up(tile: Tile, hand: Tiles, groups: tuple[Tiles, ...]) -> Slip:
    for group in groups:
        held = tuple((Counter(group) & Counter(hand)).elements())
        hand = without(hand, held)
        if tile in held:
            name = "set" if len(held) >= 3 else "pair" if len(group) == 2 else "part"
            return Slip(name, held, without(group, held))
    return Slip("spare")
