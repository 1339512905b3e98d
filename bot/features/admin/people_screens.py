"""A manager's screens about people: whom to look at, one person, and two side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.history.screens import scores_in_brief
from bot.markup import timestamp
from bot.tables.table import Stage, Table
from bot.ui.blocks import (
    MOST_CHOICES,
    Block,
    Button,
    Choice,
    Colour,
    Menu,
    Picker,
    Row,
    Screen,
    Text,
    custom_id,
)
from bot.ui.names import escape, in_text
from bot.ui.reasons import reason_line
from bot.ui.terms import title
from bot.ui.voice import Voice, small
from data.moderation.bars import Bar
from data.moderation.log import Deed, Named
from data.preferences import Server
from data.standings.pairs import LATEST_MATCHES, DealIns, Pair

RATED_SEATS = (2, 3, 4)


class KnownPeople(NamedTuple):
    """Names by user. Discord's own picker lacks those who have left the server."""

    barred: dict[int, str]
    hidden: dict[int, str]
    latest: dict[int, str]


def overview(say: Voice, people: KnownPeople, server: Server) -> Screen:
    def note(user_id: int) -> str:
        marks = {"mark-barred": people.barred, "mark-hidden": people.hidden}
        return say.listing(say(key) for key, marked in marks.items() if user_id in marked)

    blocks: list[Block] = [
        Text.of(f"### {say('button-order')}", say("order-about")),
        Picker(say("order-pick"), custom_id("admin-person-pick", 0), most=1),
    ]
    for menu, (key, names) in enumerate(
        [("order-pick-marked", people.barred | people.hidden), ("order-pick-latest", people.latest)], 1
    ):
        if choices := [Choice(name, str(user), note=note(user)) for user, name in names.items()]:
            blocks.append(Menu(say(key), custom_id("admin-person-pick", menu), choices[:MOST_CHOICES]))
    seats = [
        Choice(say(f"rated-seats-{count}"), str(count), count == server.fewest_rated_seats)
        for count in RATED_SEATS
    ]
    return Screen(
        [
            *blocks,
            Text(small(say("rated-seats-about"))),
            Menu(say("rated-seats-about"), custom_id("admin-rated-seats"), seats),
            Row(
                [
                    Button(say("button-move"), custom_id("admin-move")),
                    Button(say("button-log"), custom_id("admin-log", 1)),
                    Button(say("button-admin-settings"), custom_id("admin-settings")),
                ]
            ),
        ]
    )


def person(
    say: Voice, who: Named, bar: Bar | None, why_hidden: str | None, tables: Sequence[Table]
) -> Screen:
    assert who.id
    user_id = who.id

    def asking(deed: Deed, colour: Colour = Colour.GREY) -> Button:
        return Button(say(f"button-{deed}"), custom_id("admin-reason", deed, user_id), colour)

    lines = [f"### {escape(who.name)}"]
    if bar:
        until = timestamp(bar.until or 0)
        lines += [say("person-barred-until" if bar.until else "person-barred", until=until)]
        lines += [reason_line(say, bar.reason)]
    if why_hidden is not None:
        lines += [say("person-hidden"), reason_line(say, why_hidden)]
    if len(lines) == 1:
        lines.append(say("person-free"))
    if bar and any(table.stage is Stage.PLAYING for table in tables):
        lines.append(say("person-still-playing"))
    blocks: list[Block] = [
        Text.of(*lines),
        Row(
            [
                asking(Deed.UNBAR) if bar else asking(Deed.BAR, Colour.RED),
                asking(Deed.HIDE if why_hidden is None else Deed.SHOW),
            ]
        ),
    ]
    if tables:
        blocks.append(Menu(say("unseat-pick"), custom_id("admin-unseat-ask", user_id), _seats(say, tables)))
    voiding = Button(say("button-void-since"), custom_id("admin-since-ask", user_id))
    return Screen(
        [
            *blocks,
            Picker(say("compare-pick"), custom_id("admin-compare", user_id), most=1),
            Row([voiding, back_to_overview(say)]),
        ]
    )


def _seats(say: Voice, tables: Sequence[Table]) -> list[Choice]:
    choices = [
        Choice(title(say, table), str(table.id), note=say("unseat-match" if table.match else "unseat-lobby"))
        for table in tables
    ]
    if sum(table.stage is Stage.LOBBY for table in tables) > 1:
        choices.insert(0, Choice(say("unseat-all-lobbies"), "0"))
    return choices[:MOST_CHOICES]


def comparison(say: Voice, one: Named, other: Named, pair: Pair) -> Screen:
    assert one.id

    def rate(deal_ins: DealIns) -> str:
        if not deal_ins.chances:
            return say("compare-no-hands")
        share = f"{deal_ins.count / deal_ins.chances:.1%}"
        return say("compare-rate", share=share, count=deal_ins.count, chances=deal_ins.chances)

    names = [in_text(name) for name in say.told_apart([one.name, other.name])]
    blocks = [Text.of(f"### {names[0]} · {names[1]}", say("compare-together", count=pair.together))]
    for name, rival, side in zip(names, names[::-1], pair.sides, strict=True):
        blocks.append(
            Text.of(
                f"**{name}**",
                say("compare-matches", together=pair.together, matches=side.matches, ahead=side.ahead),
                say("compare-into-other", name=rival, rate=rate(side.into_other)),
                say("compare-into-rest", rate=rate(side.into_rest)),
            )
        )
    if pair.latest:
        lines = [
            small(f"{timestamp(match.ended_at, 'd')} {match.code} · {escape(scores_in_brief(say, match))}")
            for match in pair.latest
        ]
        blocks.append(Text.of(f"**{say('compare-latest')}**", *lines))
    back = Button(say("button-order-back"), custom_id("admin-person", one.id))
    return Screen([*blocks, Text(small(say("compare-about", most=LATEST_MATCHES))), Row([back])])


def back_to_overview(say: Voice) -> Button:
    return Button(say("button-order-back"), custom_id("admin-order"))
