"""A player's collection: which of a game's named hands and feats they have made, and when first."""

from collections.abc import Mapping
from datetime import date
from sqlite3 import Connection

from bot.features.history.commands import step
from bot.features.history.replay import ALL_OPEN
from bot.interactions.call import Call
from bot.interactions.router import button, whole_number
from bot.markup import timestamp
from bot.refusal import Refusal
from bot.ui.blocks import MOST_CHOICES, Block, Choice, Menu, Screen, Text, custom_id
from bot.ui.daily import collected_name, date_in_words, game_menu
from bot.ui.voice import Voice, small
from data.daily.tries import first_week
from data.standings.collections import FEATS, WEEK_STREAK, First, collection, feats_of
from engine.game import Game
from engine.games import find_game

_PAST_THE_END = 10_000
"""More lines than any hand's story has, so that a replay opens at the settlement."""


@button("collection")
async def show_collection(call: Call, user_id: int, rules: str) -> None:
    game, here = find_game(rules), call.interaction.guild_id
    if here is None and user_id != call.user_id:
        raise Refusal("server-only")

    def look_up(connection: Connection) -> tuple[dict[str, First], date | None]:
        return collection(connection, here or 0, user_id, rules), first_week(connection, user_id)

    firsts, week = await call.app.database.query(look_up)
    await call.update(collection_screen(call.say, game, user_id, firsts, week, in_server=here is not None))


@button("collection-game")
async def pick_game(call: Call, user_id: int) -> None:
    await show_collection(call, user_id, call.value)


@button("collection-replay")
async def replay_first(call: Call, user_id: int) -> None:
    match_id, _, rest = call.value.partition(" ")
    number = whole_number(rest.partition(" ")[0])
    await step(call, whole_number(match_id), user_id, 0, number, ALL_OPEN, _PAST_THE_END, "")


def collection_screen(
    say: Voice, game: Game, user_id: int, firsts: Mapping[str, First], week: date | None, *, in_server: bool
) -> Screen:
    dates = {name: timestamp(first.at, "D") for name, first in firsts.items()}
    if week:
        dates[WEEK_STREAK] = date_in_words(say, week, "yMMMMd")
    hands = list(dict.fromkeys([*game.named_hands, *(name for name in firsts if name not in FEATS)]))
    lines = [
        f"### {say('collection-heading', game=say(f'game-{game.name}'))}",
        small(say("collection-here" if in_server else "collection-alone", who=f"<@{user_id}>")),
    ]
    for part, names in (("hands", hands), ("feats", feats_of(game))):
        made = [f"✅ {collected_name(say, name)} · {dates[name]}" for name in names if name in dates]
        lines += [f"**{say(f'collection-{part}', made=len(made), all=len(names))}**", *made]
        if lacking := say.listing(collected_name(say, name) for name in names if name not in dates):
            lines.append(small(say("collection-lacking", names=lacking)))
    blocks: list[Block] = [Text.of(*lines)]
    newest = sorted(firsts.items(), key=lambda item: -item[1].at)[:MOST_CHOICES]
    if choices := [
        Choice(collected_name(say, name), f"{at.match_id} {at.hand} {name}") for name, at in newest
    ]:
        blocks.append(Menu(say("collection-replay"), custom_id("collection-replay", user_id), choices))
    return Screen([*blocks, game_menu(say, game.name, custom_id("collection-game", user_id))])
