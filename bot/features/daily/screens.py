"""All that is shown of the daily hand away from its panel. None of these screens is handed a tile."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from bot.features.history.replay import ALL_OPEN
from bot.markup import relative, timestamp
from bot.ui.blocks import Block, Button, Colour, Row, Screen, Text, custom_id
from bot.ui.daily import daily_title, date_in_words, game_menu, score_in_words, summary_lines
from bot.ui.names import in_text
from bot.ui.voice import Voice, small
from data.daily import boards
from data.daily.boards import Summary
from data.daily.deals import ONE_DAY, over_at
from data.daily.tries import Try
from engine.games import GAMES
from render.parts.wording import signed

MOST_ROWS = 10
PERIODS = ("today", "month")


class Today(NamedTuple):
    """Where one person stands."""

    day: date
    next_at: float
    """When their next date begins."""
    streak: int
    tries: Mapping[str, tuple[Try | None, Summary | None]]
    """By game."""


def front_page(say: Voice, today: Today, user_id: int, *, board_of: str | None, manages: bool) -> Screen:
    """`board_of` is the game whose board opens first. A DM has no boards."""
    is_new = not any(tried for tried, _ in today.tries.values())
    blocks: list[Block] = [
        Text.of(
            f"### {say('daily-heading', date=date_in_words(say, today.day))}",
            say("daily-about") if is_new else None,
            say("daily-streak", days=today.streak) if today.streak else None,
        )
    ]
    for rules, (tried, summary) in today.tries.items():
        lines = summary_lines(say, summary, say("daily-you"), with_streak=False) if summary else []
        buttons = [_play(say("button-daily-resume" if tried else "button-daily-play"), rules)]
        if tried and summary:
            replay = custom_id("replay", tried.table_id, user_id, 0, 1, ALL_OPEN, 0, "daily")
            buttons = [
                Button(say("button-share"), custom_id("daily-share", rules, str(today.day)), Colour.BLUE),
                Button(say("button-review"), custom_id("review", tried.table_id, 1)),
                Button(say("button-daily-replay"), replay),
            ]
        blocks += [Text.of(f"**{say(f'game-{rules}')}**", *lines), Row(buttons)]
    others = [
        Button(say("button-puzzles"), custom_id("puzzles")),
        Button(say("button-collection"), custom_id("collection", user_id, board_of or next(iter(GAMES)))),
    ]
    blocks += [Text(small(say("daily-next", when=relative(today.next_at)))), Row(others)]
    if board_of:
        post = [Button(say("button-daily-post"), custom_id("daily-posting"))] if manages else []
        blocks.append(Row([_boards(say, board_of), *post]))
    return Screen(blocks)


def shared(say: Voice, rules: str, day: date, summary: Summary, name: str) -> Screen:
    text = Text.of(f"### {daily_title(say, rules, day)}", *summary_lines(say, summary, in_text(name)))
    return Screen([text, Row([_play(say("button-daily-play"), rules), _boards(say, rules)])])


def board_screen(
    say: Voice, rules: str, period: str, day: date, rows: Sequence[boards.Row], reader: int, past: date | None
) -> Screen:
    """`past` is the latest date whose best line can be replayed."""
    shown = [row for at, row in enumerate(rows) if at < MOST_ROWS or row.user_id == reader]
    when = date_in_words(say, day, "MMMd" if period == "today" else "yMMMM")
    lines = [f"### {say('daily-title', game=say(f'game-{rules}'), date=when)}"]
    for row, name in zip(shown, say.told_apart(row.name for row in shown), strict=True):
        month = say("daily-month-line", points=signed(row.points), days=row.days, wins=row.wins)
        result = score_in_words(say, row.score) if period == "today" else month
        line = say("daily-row", place=row.place, name=in_text(name), result=result)
        lines.append(f"**{line}**" if row.user_id == reader else line)
    lines.append(small(say("daily-players", count=len(rows))) if rows else say("daily-nobody"))

    def tab(to: str) -> Button:
        colour = Colour.BLUE if to == period else Colour.GREY
        return Button(say(f"daily-period-{to}"), custom_id("daily-board", rules, to), colour)

    last = [Button(say("button-daily-back"), custom_id("daily-front"))]
    if past:
        last.append(_best(say, rules, past))
    games = game_menu(say, rules, custom_id("daily-board-game", period))
    return Screen([Text.of(*lines), games, Row([tab(one) for one in PERIODS]), Row(last)])


def invitation(say: Voice, day: date, best: Mapping[str, boards.Row]) -> Screen:
    heading = Text.of(f"### {say('daily-heading', date=date_in_words(say, day))}", say("daily-about"))
    blocks: list[Block] = [heading]
    yesterday = day - ONE_DAY
    for rules in GAMES:
        lines, buttons = [f"**{say(f'game-{rules}')}**"], [_play(say("button-daily-play"), rules)]
        if row := best.get(rules):
            lines.append(
                say("daily-yesterday", name=in_text(row.name), result=score_in_words(say, row.score))
            )
            buttons.append(_best(say, rules, yesterday))
        blocks += [Text.of(*lines), Row(buttons)]
    if best:
        blocks.append(Text(small(say("daily-replays-open", when=timestamp(over_at(yesterday))))))
    return Screen(blocks)


def posting(say: Voice, channel: int | None, zone: str) -> Screen:
    """For a manager. `channel` is where the post goes now, if anywhere."""
    if channel:
        text = say("daily-post-on", channel=f"<#{channel}>", zone=zone)
        switch = Button(say("button-daily-post-stop"), custom_id("daily-post", 0), Colour.RED)
    else:
        text = say("daily-post-off", zone=zone)
        switch = Button(say("button-daily-post-start"), custom_id("daily-post", 1), Colour.GREEN)
    return Screen([Text(text), Row([Button(say("button-daily-back"), custom_id("daily-front")), switch])])


def _play(label: str, rules: str) -> Button:
    return Button(label, custom_id("daily-play", rules), Colour.GREEN)


def _boards(say: Voice, rules: str) -> Button:
    return Button(say("button-daily-boards"), custom_id("daily-board", rules, "today"))


def _best(say: Voice, rules: str, day: date) -> Button:
    label = say("button-daily-best", date=date_in_words(say, day))
    return Button(label, custom_id("daily-best", rules, str(day)))
