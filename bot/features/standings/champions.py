"""The best players of a period, in words for a channel."""

from sqlite3 import Connection

from bot.ui.names import in_text
from bot.ui.voice import Voice
from data.matches.periods import Period
from data.standings.leaderboards import Board, leaderboard
from data.standings.totals import games_played
from render.parts.wording import signed

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
LISTED = 5


def champions(
    connection: Connection, say: Voice, guild_id: int, period: Period, now: float, season: int | None = None
) -> tuple[str, list[int]]:
    """Each game's best by points, and its biggest hand; and who is named. Empty if nobody played."""
    lines, named = [], []
    for rules in games_played(connection, guild_id):
        page = leaderboard(connection, Board(guild_id, rules, "points", period, season), now, size=LISTED)
        if not page.rows:
            continue
        lines.append(say("champions-game", game=say(f"game-{rules}"), players=page.players))
        names = say.told_apart([row.name for row in page.rows])
        lines += [
            say(
                "champions-line",
                place=_MEDALS.get(row.place, f"{row.place}\\."),
                name=in_text(name),
                points=signed(row.value),
                matches=say("picture-matches", count=row.matches),
            )
            for row, name in zip(page.rows, names, strict=True)
        ]
        (best,) = leaderboard(connection, Board(guild_id, rules, "biggest", period, season), now, size=1).rows
        if best.value:
            lines.append(say("champions-biggest", name=in_text(best.name), points=best.value))
        named += [row.user_id for row in (*page.rows, best)]
    return "\n".join(lines), named
