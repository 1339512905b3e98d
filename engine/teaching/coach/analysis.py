"""Advice on a typed hand, as if it were held a few turns into a hand in which nobody else has claimed."""

from msgspec import Struct, structs

from engine.errors import Unreadable
from engine.game import Game
from engine.model.view import Indicator, SeatView, View
from engine.options import Options
from engine.pieces.actions import DISCARDS, WIN, Action, Prompt, Question, Verb
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import Tiles
from engine.play import advice
from engine.players.judged import appraiser_for
from engine.shapes import counts_of
from engine.teaching.coach.hints import Tip, tips_of
from engine.teaching.coach.options import Progress, progress_of
from engine.text.notation import parse_hand, parse_tile, parse_tiles

ROUNDS_GONE = 4
_HELD = 13


class Analysis(Struct, frozen=True):
    view: View
    tips: tuple[Tip, ...]
    """For a hand with a tile to discard."""
    progress: Progress | None
    """For a hand with none."""


def typed_view(game: Game, options: Options, hand: str, jing: str = "", seen: str = "") -> View:
    """Of a seat that holds these 13 or 14 tiles. `seen` are others known to be gone. Raises Unreadable."""
    # Who fed a meld makes no difference to the advice.
    tiles, melds = parse_hand(hand, seat_of=lambda place: 1)
    gone, indicators = parse_tiles(seen), _indicators(game, jing)
    size = len(tiles) + 3 * len(melds)
    if size not in (_HELD, _HELD + 1) or not tiles:
        raise Unreadable("analysis-hand-size", count=size)
    game.check_tiles(options, (*tiles, *gone, *(one.main for one in indicators), *_melded(melds)))
    view = _imagine(game, options, tiles, melds, gone, indicators)
    return view if size == _HELD else structs.replace(view, drawn=tiles[-1])


def analyse(game: Game, options: Options, hand: str, jing: str = "", seen: str = "") -> Analysis:
    """The last of 14 tiles is the drawn one. Raises Unreadable."""
    view = typed_view(game, options, hand, jing, seen)
    turns = ROUNDS_GONE * len(view.seats)
    if view.drawn is None:
        appraiser = appraiser_for(view, turns)
        return Analysis(view, (), progress_of(appraiser, appraiser.counts, appraiser.melds))
    view = structs.replace(view, prompt=_prompt(game, view, advice.own_melds(view)))
    return Analysis(view, tips_of(appraiser_for(view, turns)), None)


def _melded(melds: tuple[Meld, ...]) -> Tiles:
    return tuple(tile for meld in melds for tile in meld.tiles)


def _indicators(game: Game, jing: str) -> tuple[Indicator, ...]:
    turned = len(game.cut((1,) * game.dice).turned)
    if bool(jing.strip()) != bool(turned):
        raise Unreadable("jing-not-given") if turned else Unreadable("not-in-this-game", part="jing")
    return tuple(one for one in game.indicators((parse_tile(jing),) * turned) if one.wild) if turned else ()


def _imagine(
    game: Game,
    options: Options,
    tiles: Tiles,
    melds: tuple[Meld, ...],
    gone: Tiles,
    indicators: tuple[Indicator, ...],
) -> View:
    seats, piao = game.seats(options), game.stakes(options)[0]
    melds = tuple(
        meld if meld.kind is MeldKind.CONCEALED_KONG else structs.replace(meld, source=seats - 1)
        for meld in melds
    )
    other = SeatView(_HELD, None, (), (), (), piao, False, 0)
    return View(
        rules=game.name,
        options=options,
        number=1,
        dealer=1,
        seats=(
            structs.replace(other, held=len(tiles), melds=melds),
            *[structs.replace(other, discards=gone[index :: seats - 1]) for index in range(seats - 1)],
        ),
        turn=0,
        tiles_left=4 * (game.kinds - len(options.left_out)) - (_HELD + ROUNDS_GONE) * seats,
        dice=(),
        latest=None,
        indicators=indicators,
        wilds=tuple(tile for one in indicators for tile in (one.main, one.side)),
        result=None,
        seat=0,
        hand=tuple(sorted(tiles)),
        drawn=None,
        missed_win=False,
        prompt=None,
    )


def _prompt(game: Game, view: View, melds: tuple[Meld, ...]) -> Prompt:
    counts, kinds = counts_of(view.hand), list(dict.fromkeys(view.hand))
    actions = [WIN] if game.calculator(melds, view.wilds).distance(counts) == 0 else []
    lore = game.lore(game, view)
    for tile in kinds:
        if counts[tile] == 4 or any(meld.tiles == (tile,) * 3 for meld in melds):
            rest, after = advice.after_meld(view, Action(Verb.KONG, tile))
            actions += [Action(verb, tile) for verb in lore.kong_verbs(counts_of(rest), after)]
    actions += [DISCARDS[tile] for tile in kinds]
    return Prompt(0, 1, Question.TURN, tuple(actions), actions[0])
