"""`/mahjong score`: settles a hand that was played with real tiles."""

from collections.abc import Mapping

from discord import TextDisplay
from discord.app_commands import Range
from msgspec.structs import replace

from bot.features.learning.score_questions import (
    ask_about_unused,
    ask_birds,
    ask_dealer,
    ask_dice,
    ask_each_jing,
    ask_jing,
    ask_tile,
)
from bot.features.learning.score_request import ScoreRequest, by_place
from bot.features.learning.score_screens import indicators_of, worked_hand
from bot.features.learning.typed_hand import NONE, OCCASIONS, OWN, PLACES, TypedHand, unless_none
from bot.interactions.call import Call
from bot.interactions.options import GAME_CHOICES, game_and_options, suggest_house_rules
from bot.interactions.router import button
from bot.interactions.slash import choice, command
from bot.refusal import Refusal
from bot.ui.blocks import Block, Screen, Text
from bot.ui.terms import unusual_rules
from bot.ui.voice import Voice, small
from engine.errors import Unreadable
from engine.games import GAMES
from engine.model.situation import Occasion
from engine.pieces.melds import MeldKind
from engine.pieces.tiles import NAMES
from engine.records.situation_line import Settled
from engine.text.notation import bare_ranks

_OTHERS = [choice(f"place-{place}", place) for place in PLACES if place != OWN]


@command(
    "score",
    choices={
        "game": GAME_CHOICES,
        "discarder": [choice("score-self-draw", OWN), *_OTHERS],
        "dealer": [choice(f"place-{OWN}", OWN), *_OTHERS],
        "occasion": [choice(f"occasion-{name}", name) for name in OCCASIONS],
    },
    suggest={"house_rules": suggest_house_rules},
)
async def score(
    call: Call,
    game: str,
    hand: Range[str, 1, 500],
    winning_tile: Range[str, 1, 150] | None = None,
    discarder: str = OWN,
    dealer: str | None = None,
    birds: Range[str, 1, 200] | None = None,
    jing: Range[str, 1, 100] | None = None,
    occasion: str | None = None,
    piao: Range[str, 1, 100] | None = None,
    house_rules: Range[str, 1, 400] | None = None,
    right: Range[str, 1, 500] | None = None,
    across: Range[str, 1, 500] | None = None,
    left: Range[str, 1, 500] | None = None,
    thrown: Range[str, 1, 200] | None = None,
    also_won: bool = False,
    followed: bool = False,
) -> None:
    request = ScoreRequest(
        game=game,
        hand=hand,
        winning_tile=winning_tile,
        discarder=discarder,
        dealer=dealer,
        birds=birds,
        jing=jing,
        occasion=occasion,
        piao=piao,
        house_rules=house_rules,
        right=right,
        across=across,
        left=left,
        thrown=thrown,
        also_won=also_won,
        followed=followed,
    )
    await call.reply(await _answer(call, request))


@button("score-birds")
async def tap_bird(call: Call, ranks: str) -> None:
    """`ranks` are those tapped so far. A full stop says that there are no more."""
    request = replace(_asked_about(call), birds=ranks.rstrip(".") or NONE)
    await call.update(await _answer(call, request, picking=not ranks.endswith(".")))


@button("score-jing")
async def pick_jing(call: Call, place: str) -> None:
    if place not in PLACES[1:]:
        raise Refusal("unknown-button")
    await call.update(await _answer(call, replace(_asked_about(call), **{place: call.value}), picking=True))


@button("score-jing-done")
async def no_more_jing(call: Call) -> None:
    request = _asked_about(call)
    others = {place: getattr(request, place) or NONE for place in PLACES[1:]}
    await call.update(await _answer(call, replace(request, **others)))


@button("score-die")
async def tap_die(call: Call, place: str, face: int) -> None:
    if place not in PLACES or not 1 <= face <= 6:
        raise Refusal("unknown-button")
    request = _asked_about(call)
    await call.update(await _answer(call, replace(request, dice=f"{request.dice} {place}={face}")))


@button("score-dealer")
async def tap_dealer(call: Call, place: str) -> None:
    if place not in PLACES:
        raise Refusal("unknown-button")
    await call.update(await _answer(call, replace(_asked_about(call), dealer=place)))


@button("score-tile")
async def pick_tile(call: Call, field: str, suit: str) -> None:
    """`suit` only tells the menus apart."""
    if field not in ("buried", "previous_jing"):
        raise Refusal("unknown-button")
    await call.update(await _answer(call, replace(_asked_about(call), **{field: call.value}), picking=True))


@button("score-first-hand")
async def no_previous_hand(call: Call) -> None:
    await call.update(await _answer(call, replace(_asked_about(call), previous_jing=NONE)))


@button("score-owned")
async def add_owned(call: Call, place: str) -> None:
    if place not in PLACES or call.value not in NAMES:
        raise Refusal("unknown-button")
    request = _asked_about(call)
    request = replace(request, also_owned=f"{request.also_owned} {place}={call.value}")
    await call.update(await _answer(call, request, picking=True))


@button("score-undo")
async def undo_owned(call: Call) -> None:
    request = _asked_about(call)
    request = replace(request, also_owned=request.also_owned.rpartition(" ")[0])
    await call.update(await _answer(call, request, picking=True))


@button("score-anyway")
async def score_anyway(call: Call) -> None:
    await call.update(await _answer(call, _asked_about(call), anyway=True))


def _asked_about(call: Call) -> ScoreRequest:
    parts = call.interaction.message.components if call.interaction.message else []
    return ScoreRequest.from_block(parts[-1].content if parts and isinstance(parts[-1], TextDisplay) else "")


async def _answer(
    call: Call, request: ScoreRequest, *, picking: bool = False, anyway: bool = False
) -> Screen:
    """The next question, or else the sum. While `picking`, a question stays until it is answered in full."""
    say = call.say
    typed = _typed_hand(
        request, *game_and_options(await call.load_server(), request.game, request.house_rules or "")
    )
    try:
        settled = typed.settle(say.words)
    except Refusal as refusal:
        # To send the command again would lose the answers that were tapped in.
        if refusal.code != "score-which-dealer" or call.interaction.message is None:
            raise
        return Screen([*ask_dealer(say, typed.places), Text(request.as_block())])
    names = [say(f"place-{place}") for place in typed.places]
    question = _ask_for_more(say, request, typed, settled, picking)
    if not question and not anyway and (unused := typed.unused(settled)):
        question = ask_about_unused(say, unused, names)
    if question:
        return Screen([*question, Text(request.as_block())])
    house = say("clause-separator").join(unusual_rules(say, settled.game, settled.options))
    heading = Text.of(f"### {say(f'game-{settled.game.name}')}", small(house or say("score-usual")))
    blocks = [heading, *worked_hand(say, settled, names, 0)]
    if notes := _assumptions(say, request, typed, settled):
        blocks.append(Text.of(*map(small, notes)))
    return Screen(blocks)


def _typed_hand(request: ScoreRequest, rules: str, options: Mapping[str, object]) -> TypedHand:
    others = {place: text for place in PLACES[1:] if (text := unless_none(getattr(request, place)))}
    return TypedHand(
        game=GAMES[rules],
        options=options,
        hands={OWN: request.hand, **others},
        winning_tile=request.winning_tile or "",
        discarder=request.discarder,
        dealer=request.dealer,
        occasion=request.occasion,
        piao=request.piao or "",
        thrown=unless_none(request.thrown),
        also_won=request.also_won,
        dice=by_place(request.dice),
        also_owned=by_place(request.also_owned),
        as_given={
            "birds": unless_none(request.birds),
            "jing": request.jing,
            "followed": request.followed,
            "buried": request.buried,
            "previous_jing": unless_none(request.previous_jing),
        },
    )


def _ask_for_more(
    say: Voice, request: ScoreRequest, typed: TypedHand, settled: Settled, picking: bool
) -> list[Block]:
    game, options, situation, _ = settled
    due = game.birds_due(options, situation)
    if len(situation.birds) < due and (picking or request.birds is None):
        return ask_birds(say, request.birds or "", due)
    if question := _ask_for_luck(say, request, typed, settled):
        return question
    others, shown = typed.places[1:], indicators_of(settled)
    if not shown or (not picking and any(getattr(request, one) for one in others)):
        return []
    if len(shown) == 1:
        return ask_jing(say, request, shown[0], others)
    has_thrown = situation.event not in (Occasion.DEAL, Occasion.FIRST)
    return ask_each_jing(say, request, shown, typed.places if has_thrown else others)


def _ask_for_luck(say: Voice, request: ScoreRequest, typed: TypedHand, settled: Settled) -> list[Block]:
    """The dice and turned-up tiles that only some house rules need."""
    game, options, situation, _ = settled
    if game.looks_back(options) and situation.event is Occasion.DEAL and request.previous_jing is None:
        return ask_tile(say, "previous_jing")
    try:
        game.check_given(options, situation)
    except Unreadable as lack:
        if lack.code == "buried-not-given":
            return ask_tile(say, "buried")
        if lack.code != "dice-count" or int(lack.details["found"]) > int(lack.details["due"]):
            raise
        place = typed.places[int(lack.details["seat"])]
        return ask_dice(say, place, typed.dice.get(place, ""), int(lack.details["due"]))
    return []


def _assumptions(say: Voice, request: ScoreRequest, typed: TypedHand, settled: Settled) -> list[str]:
    situation, notes = settled.situation, []
    unfed = [meld for seat in situation.seats for meld in seat.melds if meld.source is None]
    if any(meld.kind is not MeldKind.ADDED_KONG for meld in unfed):
        notes.append(say("score-feeders"))
    if bare_ranks(request.birds or ""):
        notes.append(say("score-bird-suits"))
    left_out = [say(f"place-{place}") for place in typed.places[1:] if not getattr(request, place)]
    if indicators_of(settled) and left_out:
        notes.append(say("score-left-out", who=say.listing(left_out)))
    return notes
