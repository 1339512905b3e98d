"""`/mahjong score`: settles a hand that was played with real tiles."""

from collections.abc import Mapping

from discord import TextDisplay
from discord.app_commands import Range
from msgspec.structs import replace

from bot.features.learning.score_questions import ask_about_unused, ask_birds, ask_jing
from bot.features.learning.score_request import ScoreRequest
from bot.features.learning.score_screens import indicator_of, worked_hand
from bot.features.learning.typed_hand import NONE, OCCASIONS, OWN, PLACES, TypedHand, unless_none
from bot.interactions.call import Call
from bot.interactions.options import GAME_CHOICES, game_and_options, suggest_house_rules
from bot.interactions.router import button
from bot.interactions.slash import choice, command
from bot.refusal import Refusal
from bot.ui.blocks import Block, Screen, Text
from bot.ui.terms import unusual_rules
from bot.ui.voice import Voice, small
from engine.games import GAMES
from engine.pieces.melds import MeldKind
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
    settled = typed.settle(say.words)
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
        as_given={"birds": unless_none(request.birds), "jing": request.jing, "followed": request.followed},
    )


def _ask_for_more(
    say: Voice, request: ScoreRequest, typed: TypedHand, settled: Settled, picking: bool
) -> list[Block]:
    game, options, situation, _ = settled
    due = game.birds_due(options, situation)
    if len(situation.birds) < due and (picking or request.birds is None):
        return ask_birds(say, request.birds or "", due)
    others = typed.places[1:]
    if (shown := indicator_of(settled)) and (picking or not any(getattr(request, one) for one in others)):
        return ask_jing(say, request, shown, others)
    return []


def _assumptions(say: Voice, request: ScoreRequest, typed: TypedHand, settled: Settled) -> list[str]:
    situation, notes = settled.situation, []
    unfed = [meld for seat in situation.seats for meld in seat.melds if meld.source is None]
    if any(meld.kind is not MeldKind.ADDED_KONG for meld in unfed):
        notes.append(say("score-feeders"))
    if bare_ranks(request.birds or ""):
        notes.append(say("score-bird-suits"))
    left_out = [say(f"place-{place}") for place in typed.places[1:] if not getattr(request, place)]
    if situation.jing is not None and left_out:
        notes.append(say("score-left-out", who=say.listing(left_out)))
    return notes
