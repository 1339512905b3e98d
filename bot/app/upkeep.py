"""Work on the database that nobody is waiting for."""

from bot.runtime import Runtime
from data.sqlite.database import Database
from data.standings.voiding import settle_ratings


def start_upkeep(database: Database, runtime: Runtime) -> None:
    runtime.spawn(settle_ratings(database))
