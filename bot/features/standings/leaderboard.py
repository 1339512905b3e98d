"""`/mahjong leaderboard`."""

from sqlite3 import Connection

from discord.app_commands import Range
from msgspec import ValidationError, convert

from bot.features.standings.leaderboard_screens import leaderboard_screen, shared_leaderboard
from bot.interactions.call import Call
from bot.interactions.options import GAME_CHOICES
from bot.interactions.router import button, whole_number
from bot.interactions.slash import choice, command
from bot.refusal import Refusal
from data.matches.periods import PERIODS, current_season
from data.preferences import load_server
from data.standings.leaderboards import MEASURES, Board, BoardPage, leaderboard
from data.standings.totals import games_played
from engine.games import DEFAULT_GAME, GAMES


@command(
    "leaderboard",
    choices={
        "game": GAME_CHOICES,
        "by": [choice(f"ranking-{name}", name) for name in MEASURES],
        "period": [choice(f"ranking-{name}", name) for name in PERIODS],
    },
)
async def leaderboard_command(
    call: Call,
    game: str | None = None,
    by: str = "rating",
    period: str = "all",
    page: Range[int, 1, 100_000] = 1,
) -> None:
    rules = game or await call.app.database.query(_usual_game, call.guild_id)
    board = _read(call, f"{rules} {by} {period} 0")
    await call.note_name(call.interaction.user)
    await call.reply(leaderboard_screen(call.say, board, *await _look_up(call, board, page)))


@button("ranking")
async def turn_page(call: Call, key: str, page: int) -> None:
    board = _read(call, key)
    await call.update(leaderboard_screen(call.say, board, *await _look_up(call, board, page)))


@button("ranking-pick")
async def pick_board(call: Call, menu: str) -> None:
    await turn_page(call, call.value, 1)


@button("ranking-own")
async def own_place(call: Call, key: str) -> None:
    page, _ = await _look_up(call, _read(call, key), 1)
    await turn_page(call, key, page.own_page or 1)


@button("ranking-share")
async def share(call: Call, key: str, number: int) -> None:
    board = _read(call, key)
    page, _ = await _look_up(call, board, number)
    await call.publish(shared_leaderboard(call.say, board, page, call.visitor.name))


def _read(call: Call, key: str) -> Board:
    """The reverse of `board_key`. The server is always that of the tap."""
    try:
        rules, measure, period, season = key.split(" ")
        fields = {
            "rules": rules,
            "measure": measure,
            "period": period,
            "season": whole_number(season) or None,
        }
        board = convert({"guild_id": call.guild_id, **fields}, Board)
    except (ValueError, ValidationError):
        raise Refusal("unknown-button") from None
    if rules not in GAMES or (board.season and period != "season"):
        raise Refusal("unknown-button")
    return board


async def _look_up(call: Call, board: Board, page: int) -> tuple[BoardPage, int]:
    def look_up(connection: Connection) -> tuple[BoardPage, int]:
        season = current_season(connection, board.guild_id)
        if (board.season or 0) > season:
            raise Refusal("unknown-button")
        return leaderboard(connection, board, call.now, call.user_id, page), season

    return await call.app.database.query(look_up)


def _usual_game(connection: Connection, guild_id: int) -> str:
    default, played = (
        load_server(connection, guild_id).rules or DEFAULT_GAME,
        games_played(connection, guild_id),
    )
    return default if default in played or not played else played[0]
