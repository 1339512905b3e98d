"""A page of a leaderboard, and the menus that lead to the others."""

from functools import partial

from msgspec.structs import replace

from bot.ui.arrows import arrow
from bot.ui.blocks import (
    MOST_CHOICES,
    Block,
    Button,
    Choice,
    Menu,
    Picture,
    Row,
    Screen,
    Text,
    custom_id,
    fingerprint,
)
from bot.ui.names import escape, in_text
from bot.ui.voice import Voice, small
from data.matches.periods import PERIODS
from data.matches.ratings import PROVISIONAL_MATCHES, PROVISIONAL_OPPONENTS
from data.standings.careers import AVERAGE_HAND_POINTS
from data.standings.leaderboards import MEASURES, Board, BoardPage, Standing
from engine.games import GAMES
from render import leaderboard as drawing
from render.parts.wording import signed


def board_key(board: Board) -> str:
    """A board as one argument of an id, or as a menu's value."""
    return f"{board.rules} {board.measure} {board.period} {board.season or 0}"


def leaderboard_screen(say: Voice, board: Board, page: BoardPage, season: int) -> Screen:
    """`season` is the present one."""

    def menu(name: str, boards: list[tuple[str, Board]]) -> Menu:
        choices = [Choice(label, board_key(other), other == board) for label, other in boards]
        return Menu(say(f"ranking-pick-{name}"), custom_id("ranking-pick", name), choices)

    periods = [replace(board, period=period, season=None) for period in PERIODS]
    # The seasons just before the one shown are offered, so that each can be reached however many there are.
    newest = min(season - 1, (board.season or season) + 8)
    periods += [replace(board, period="season", season=number) for number in range(newest, 0, -1)]
    return Screen(
        [
            *_page(say, board, page),
            *_buttons(say, board, page),
            menu("measure", [(say(f"ranking-{name}"), replace(board, measure=name)) for name in MEASURES]),
            menu("period", [(_period(say, other), other) for other in periods[:MOST_CHOICES]]),
            menu("game", [(say(f"game-{name}"), replace(board, rules=name)) for name in GAMES]),
        ]
    )


def shared_leaderboard(say: Voice, board: Board, page: BoardPage, sharer: str) -> Screen:
    """For the channel, where no row is "you"."""
    blocks = _page(say, board, replace(page, own=None), to_asker=False)
    return Screen([*blocks, Text(small(say("shared-by", name=in_text(sharer))))])


def _period(say: Voice, board: Board) -> str:
    if board.season:
        return say("ranking-season-number", number=board.season)
    return say(f"ranking-{board.period}")


def _page(say: Voice, board: Board, page: BoardPage, *, to_asker: bool = True) -> list[Block]:
    title, subtitle = say(f"ranking-{board.measure}"), f"{say(f'game-{board.rules}')} · {_period(say, board)}"
    notes = [
        say(
            f"ranking-about-{board.measure}",
            points=AVERAGE_HAND_POINTS,
            matches=PROVISIONAL_MATCHES,
            people=PROVISIONAL_OPPONENTS,
        )
    ]
    if page.settling:
        notes.append(say("ranking-settling"))
    position = None
    if to_asker and page.why_hidden is not None:
        position = say("ranking-hidden", reason=escape(page.why_hidden))
    elif not page.rows:
        position = say("ranking-empty")
    elif to_asker and page.own is None:
        position = say("ranking-absent")
    if page.pages > 1:
        notes.insert(0, say("ranking-page", page=page.number, pages=page.pages, players=page.players))
    footer = Text.of(position, *map(small, notes))

    listed = {one.user_id: one.name for one in (*page.rows, page.own) if one}
    first = page.rows[0].place if page.rows else 1
    names = dict(zip(listed, say.told_apart(listed.values(), first=first), strict=True))

    def row(standing: Standing) -> drawing.RankedRow:
        provisional = standing.provisional and board.measure == "rating"
        return drawing.RankedRow(
            standing.place,
            names[standing.user_id],
            standing.value,
            standing.matches,
            provisional,
            standing == page.own,
        )

    drawn = drawing.Leaderboard(
        title, subtitle, tuple(map(row, page.rows)), row(page.own) if page.own else None
    )
    if say.text_mode:
        apart = [drawn.own] if drawn.own and drawn.own not in drawn.rows else []
        lines = [_line(say, board, one) for one in (*drawn.rows, *apart)]
        return [Text.of(f"### {title}", subtitle, *lines), footer]
    alt = say("alt-leaderboard", title=title, subtitle=subtitle)
    key = fingerprint("leaderboard", drawn, say.look)
    return [Picture("leaderboard.png", alt, key, partial(drawing.draw_leaderboard, drawn, say.style)), footer]


def _line(say: Voice, board: Board, row: drawing.RankedRow) -> str:
    name = in_text(row.name)
    line = say(
        "ranking-line",
        place=str(row.place),
        name=say("ranking-you", name=name) if row.own else name,
        value=signed(row.value) if board.measure in ("points", "paid") else str(row.value),
        matches=say("picture-matches", count=row.matches),
    )
    return f"{line} · {say('picture-provisional')}" if row.provisional else line


def _buttons(say: Voice, board: Board, page: BoardPage) -> list[Block]:
    key, buttons = board_key(board), []
    if page.pages > 1:
        buttons += [
            Button(arrow(say, "back"), custom_id("ranking", key, page.number - 1), live=page.number > 1),
            Button(
                arrow(say, "on"), custom_id("ranking", key, page.number + 1), live=page.number < page.pages
            ),
        ]
        if page.own:
            buttons.append(
                Button(say("button-me"), custom_id("ranking-own", key), live=page.own_page != page.number)
            )
    if page.rows:
        buttons.append(Button(say("button-share"), custom_id("ranking-share", key, page.number)))
    return [Row(buttons)] if buttons else []
