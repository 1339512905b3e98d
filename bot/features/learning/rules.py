"""`/mahjong rules`."""

from bot.features.learning.help_screens import game_chooser
from bot.features.learning.rules_screens import table_page, topic_page, topics_of
from bot.interactions.call import Call
from bot.interactions.finding import tables_here
from bot.interactions.options import GAME_CHOICES
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.tables.table import Table
from engine.games import find_game


@command("rules", choices={"game": GAME_CHOICES})
async def rules(call: Call, game: str | None = None) -> None:
    if tables := await _tables(call, game):
        await call.reply(table_page(call.say, tables[0], tables))
    elif game:
        await _show(call, game, 0)
    else:
        await call.reply(game_chooser(call.say, "rules"))


@button("rules")
async def turn_to(call: Call, game: str, topic: int) -> None:
    await _show(call, game, topic)


@button("rules-topic")
async def pick_topic(call: Call, game: str) -> None:
    await _show(call, game, whole_number(call.value))


@button("example")
async def pick_example(call: Call, game: str, topic: int) -> None:
    await _show(call, game, topic, whole_number(call.value))


@button("table-rules")
async def table_rules(call: Call, game: str) -> None:
    await _show_table(call, await _tables(call, game))


@button("which-rules")
async def pick_table(call: Call) -> None:
    await _show_table(call, [table for table in await _tables(call) if str(table.id) == call.value])


async def _show_table(call: Call, meant: list[Table]) -> None:
    if not meant:
        raise Refusal("table-closed")
    await call.update(table_page(call.say, meant[0], await _tables(call)))


async def _show(call: Call, name: str, topic: int, example: int = 0) -> None:
    game = find_game(name)
    topics = topics_of(game)
    if topic >= len(topics) or example >= max(1, len(topics[topic].examples)):
        raise Refusal("unknown-button")
    await call.update(topic_page(call.say, game, topic, example, at_table=bool(await _tables(call, name))))


async def _tables(call: Call, game: str | None = None) -> list[Table]:
    """The caller's tables here, then other people's here, then the caller's elsewhere."""
    here = [] if call.interaction.guild_id is None else await tables_here(call)
    here.sort(key=lambda snapshot: snapshot.table.seat_of(call.user_id) is None)
    found = {one.table.id: one.table for one in (*here, *await call.app.tables.tables_of(call.user_id))}
    return [table for table in found.values() if game in (None, table.rules)]
