"""`/mahjong score`: settles a hand that was played with real tiles."""

from discord.app_commands import Range

from bot.features.learning.score_screens import worked_hand
from bot.features.learning.typed_hand import OCCASIONS, OWN, PLACES, TypedHand
from bot.interactions.call import Call
from bot.interactions.options import GAME_CHOICES, game_and_options, suggest_house_rules
from bot.interactions.slash import choice, command
from bot.ui.blocks import Screen, Text
from bot.ui.terms import unusual_rules
from bot.ui.voice import small
from engine.games import GAMES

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
    hand: Range[str, 1, 300],
    winning_tile: Range[str, 1, 100] | None = None,
    discarder: str = OWN,
    dealer: str | None = None,
    birds: Range[str, 1, 100] | None = None,
    jing: Range[str, 1, 100] | None = None,
    occasion: str | None = None,
    piao: Range[str, 1, 100] | None = None,
    house_rules: Range[str, 1, 400] | None = None,
    right: Range[str, 1, 300] | None = None,
    across: Range[str, 1, 300] | None = None,
    left: Range[str, 1, 300] | None = None,
    thrown: Range[str, 1, 100] | None = None,
    also_won: bool = False,
    followed: bool = False,
) -> None:
    say = call.say
    rules, options = game_and_options(await call.load_server(), game, house_rules or "")
    typed = TypedHand(
        game=GAMES[rules],
        options=options,
        hands={place: text for place, text in zip(PLACES, (hand, right, across, left), strict=True) if text},
        winning_tile=winning_tile or "",
        discarder=discarder,
        dealer=dealer,
        occasion=occasion,
        piao=piao or "",
        thrown=thrown or "",
        also_won=also_won,
        as_given={"birds": birds, "jing": jing, "followed": followed},
    )
    settled = typed.settle(say.words)
    house = say("clause-separator").join(unusual_rules(say, settled.game, settled.options)) or say(
        "score-usual"
    )
    heading = Text.of(f"### {say(f'game-{rules}')}", small(house))
    names = [say(f"place-{place}") for place in typed.places]
    blocks = [heading, *worked_hand(say, settled, names, 0)]
    if any(meld.source is None for seat in settled.situation.seats for meld in seat.melds):
        blocks.append(Text(small(say("score-feeders"))))
    await call.reply(Screen(blocks))
