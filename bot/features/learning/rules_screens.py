"""The rules: each game by topic, and a table's own house rules."""

from collections.abc import Sequence

from msgspec import to_builtins

from bot.features.learning.help_screens import tiles_block
from bot.features.learning.score_screens import worked_hand
from bot.tables.table import Table
from bot.ui import terms
from bot.ui.blocks import MOST_CHOICES, Block, Button, Choice, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.voice import Voice, small
from engine.game import Game
from engine.records.situation_line import settle_line
from engine.strategy.guide import LEARNER, Example, Topic
from engine.teaching.lesson import read_groups

_HOUSE_RULES = Topic("house-rules")


def topics_of(game: Game) -> tuple[Topic, ...]:
    return (*game.guide.topics, _HOUSE_RULES, *game.guide.house_topics)


def topic_page(say: Voice, game: Game, number: int, example: int, *, at_table: bool) -> Screen:
    topics = topics_of(game)
    topic = topics[number]
    progress = say("page-of", game=say(f"game-{game.name}"), page=number + 1, pages=len(topics))
    lines = [f"### {say(_key(game, topic))}", say(f"{_key(game, topic)}-text")]
    blocks: list[Block] = [Text.of(*lines, *(_every_house_rule(say, game) if topic is _HOUSE_RULES else ()))]
    if topic.tiles:
        blocks.append(tiles_block(say, read_groups(topic.tiles)))
    if topic.examples:
        blocks += _example(say, game, topic.examples[example])
    if len(topic.examples) > 1:
        choices = [
            Choice(_example_title(say, one), str(place), place == example)
            for place, one in enumerate(topic.examples)
        ]
        blocks.append(Menu(say("rulebook-examples"), custom_id("example", game.name, number), choices))

    def turn_to(label: str, page: int, colour: Colour = Colour.GREY) -> Button:
        return Button(say(label), custom_id("rules", game.name, page % len(topics)), colour)

    buttons = [turn_to("button-page-back", number - 1), turn_to("button-page-next", number + 1, Colour.BLUE)]
    if at_table:
        buttons.append(Button(say("button-this-table"), custom_id("table-rules", game.name)))
    else:
        buttons.append(Button(say("button-games"), custom_id("games", "rules")))
    return Screen([*blocks, Text(small(progress)), _topic_menu(say, game), Row(buttons)])


def table_page(say: Voice, table: Table, tables: Sequence[Table]) -> Screen:
    """`tables` are all that the reader may choose from."""
    lines = terms.house_rules(say, table.game, table.options, every=True)
    blocks: list[Block] = [
        Text.of(f"### {terms.title(say, table)}", terms.summary(say, table), *lines),
        Text(small(say("rulebook-table-note"))),
    ]
    if len(tables) > 1:
        choices = [Choice(terms.title(say, one), str(one.id), one.id == table.id) for one in tables]
        blocks.append(Menu(say("button-this-table"), custom_id("which-rules"), choices[:MOST_CHOICES]))
    games = Row([Button(say("button-games"), custom_id("games", "rules"))])
    return Screen([*blocks, _topic_menu(say, table.game), games])


def _key(game: Game, topic: Topic) -> str:
    return f"topic-{topic.name}" if topic is _HOUSE_RULES else f"topic-{game.name}-{topic.name}"


def _topic_menu(say: Voice, game: Game) -> Menu:
    choices = [Choice(say(_key(game, topic)), str(place)) for place, topic in enumerate(topics_of(game))]
    return Menu(say("rulebook-topics"), custom_id("rules-topic", game.name), choices)


def _example_title(say: Voice, example: Example) -> str:
    """One that is named after an item of a settlement needs no words of its own."""
    own = f"example-{example.name}"
    return say("rulebook-example", title=say(own if own in say.words else f"item-{example.name}"))


def _example(say: Voice, game: Game, example: Example) -> list[Block]:
    settled = settle_line({"rules": game.name, **example.line})
    names = [say(f"example-seat-{seat}") for seat in range(len(settled.situation.seats))]
    setting = say("clause-separator").join(
        [
            say("example-seats", order=say.listing(names)),
            *terms.unusual_rules(say, settled.game, settled.options),
        ]
    )
    heading = Text.of(f"### {_example_title(say, example)}", small(setting))
    return [heading, *worked_hand(say, settled, names, LEARNER)]


def _every_house_rule(say: Voice, game: Game) -> list[str]:
    lines, options = [], to_builtins(game.read_options({}))
    for rule in game.house_rules:
        usual = options[rule.name]
        if rule.many:
            others = [say(f"item-{value}") for value in rule.values if value not in usual]
        elif rule.any_number:
            others = [say(f"rule-{rule.name}-number", value="N")]
        else:
            others = [terms.choice_in_words(say, rule, value) for value in rule.values if value != usual]
        lines.append(f"**{terms.rule_in_words(say, rule, usual)}**")
        lines.append(small(say("rulebook-or", others=say("clause-separator").join(others))))
    return lines
