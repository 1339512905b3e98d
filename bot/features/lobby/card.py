"""The lobby card, and the host's private menus."""

from bot.tables.lobby import LEVELS
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Table
from bot.ui import terms
from bot.ui.aids import AID_TERMS, aid_choices, aid_lines
from bot.ui.blocks import Block, Button, Choice, Colour, Menu, Picker, Row, Screen, Text, custom_id
from bot.ui.voice import Voice, small
from bot.words import language_names
from engine.model.clock import PACES

TERMS = ("pace", "hands", "practice", "language", *AID_TERMS)
_LENGTHS = (1, 2, 4, 6, 8, 12, 16, 24, 32)
_REFUSALS = {50001: "card-no-access", 50013: "card-no-permission"}


def card(say: Voice, snapshot: TableSnapshot) -> Screen:
    table = snapshot.table
    heading = f"### {terms.title(say, table)}"
    if table.ending and not table.match:
        return Screen([Text.of(heading, say(f"lobby-{table.ending}"))])
    agreed = [terms.summary(say, table), *terms.house_rules(say, table.game, table.options)]
    agreed += aid_lines(say, table)
    promise = small(say("fair-first", commitment=snapshot.next_commitment))
    if table.match:
        started = (
            say("lobby-in-thread", thread=f"<#{table.thread}>") if table.thread else say("lobby-started")
        )
        return Screen([Text.of(heading, *agreed), Text(started)])

    def button(verb: str, colour: Colour = Colour.GREY) -> Button:
        return Button(say(f"button-{verb}"), custom_id(verb, table.id), colour)

    return Screen(
        [
            Text.of(heading, *agreed),
            Text.of(*_seats(say, table), say("lobby-invite-only") if table.invite_only else None),
            Text.of(small(_rating(say, table)), small(say("lobby-dm")), promise),
            Row([button("join", Colour.BLUE), button("leave"), button("add-computer")]),
            Row([button("house-rules"), button("seats"), button("start", Colour.GREEN)]),
        ]
    )


def waiting_room(say: Voice, table: Table, user_id: int) -> Screen:
    """The DM that a player is sent on joining, which shows at once whether DMs reach them."""
    if table.refused_with is not None:
        return Screen([Text(why_refused(say, table))], owner=user_id)
    text = say("lobby-seated", title=terms.title(say, table), channel=f"<#{table.channel}>")
    return Screen([Text(text)], owner=user_id)


def why_refused(say: Voice, table: Table) -> str:
    """Of a lobby that closed because Discord would not take its card."""
    code = table.refused_with or 0
    return say(_REFUSALS.get(code, "card-refused"), channel=f"<#{table.channel}>", error=str(code))


def rules_menu(say: Voice, table: Table, topic: str) -> Screen:
    rules = {rule.name: rule for rule in table.game.house_rules}
    topics = [Choice(say(f"term-{name}"), name, name == topic) for name in TERMS]
    topics += [Choice(say(f"rule-{name}"), name, name == topic) for name in rules]
    blocks: list[Block] = [
        Text.of(
            f"### {say('button-house-rules')}",
            terms.summary(say, table),
            *terms.house_rules(say, table.game, table.options),
            *aid_lines(say, table),
        ),
        Menu(say("rules-topic"), custom_id("topic", table.id), topics),
    ]
    if rule := rules.get(topic):
        choices = terms.rule_choices(say, table.game, rule, table.options)
        blocks.append(Menu(say("rules-choose"), custom_id("rule", table.id, topic), choices, rule.many))
    elif topic in TERMS:
        choices = _term_choices(say, table, topic)
        blocks.append(Menu(say("rules-choose"), custom_id("term", table.id, topic), choices))
    return Screen(blocks)


def seats_menu(say: Voice, table: Table) -> Screen:
    names = say.seat_names(table)
    blocks: list[Block] = [Text.of(f"### {say('button-seats')}", *_seats(say, table))]
    for number, seat in enumerate(table.seats):
        if seat.computer:
            levels = [
                Choice(
                    say("labelled", label=names[number], text=say(f"level-{level}")),
                    level,
                    level == seat.computer,
                    say(f"level-{level}-note"),
                )
                for level in LEVELS
            ]
            blocks.append(Menu(names[number], custom_id("level", table.id, number), levels))
    others = [
        Choice(f"{number + 1}. {names[number]}", f"{number} {seat.user.id if seat.user else 0}")
        for number, seat in enumerate(table.seats)
        if not seat.user or seat.user.id != table.host
    ]
    if others:
        blocks.append(Menu(say("seats-remove"), custom_id("remove", table.id), others))
    if table.invite_only or table.removed:
        blocks.append(Picker(say("seats-invite"), custom_id("invite", table.id), table.invited))
    door = say("button-open-to-all" if table.invite_only else "button-invite-only")
    buttons = [
        Button(door, custom_id("invite-only", table.id, int(not table.invite_only))),
        Button(say("button-cancel-table"), custom_id("cancel", table.id), Colour.RED),
    ]
    return Screen([*blocks, Row(buttons)])


def _seats(say: Voice, table: Table) -> list[str]:
    lines = []
    for name, seat in zip(say.names(table), table.seats, strict=True):
        if seat.computer:
            lines.append(say("seat-computer", name=name, level=say(f"level-{seat.computer}")))
        else:
            lines.append(say("seat-host", name=name) if seat.user and seat.user.id == table.host else name)
    lines += [say("seat-empty")] * (table.size - len(lines))
    return [f"**{number}** {line}" for number, line in enumerate(lines, 1)]


def _rating(say: Voice, table: Table) -> str:
    if table.practice:
        return say("lobby-practice")
    return say("lobby-rated" if len(table.people) == table.size else "lobby-practice-unless-full")


def _term_choices(say: Voice, table: Table, topic: str) -> list[Choice]:
    if topic == "pace":
        return [
            Choice(terms.pace_name(say, name), name, name == table.pace, terms.pace_times(say, name))
            for name in PACES
        ]
    if topic in AID_TERMS:
        return aid_choices(say, table, topic)
    if topic == "hands":
        return [Choice(say("term-hands-count", hands=n), str(n), n == table.length) for n in _LENGTHS]
    if topic == "language":
        return [Choice(label, name, name == table.language) for name, label in language_names().items()]
    return [
        Choice(say("term-rated"), "false", not table.practice),
        Choice(say("term-unrated"), "true", table.practice),
    ]
