"""Work on the database that nobody is waiting for."""

from bot.runtime import Runtime
from data.database import Database
from data.voiding import settle_ratings


def start_upkeep(database: Database, runtime: Runtime) -> None:
    runtime.spawn(settle_ratings(database))
