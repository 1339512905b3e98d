"""Getting a date's wall: the stored one, or else one that is chosen now and stored."""

import asyncio
from datetime import date
from weakref import WeakValueDictionary

from bot.tables.solo import whole_hands
from data.daily.deals import load_deal, save_deal, seed_for
from data.sqlite.database import Database
from engine.game import Game
from engine.teaching.daily import DailyDeal, choose_deal

_choosing: WeakValueDictionary[tuple[date, str], asyncio.Lock] = WeakValueDictionary()


async def deal_of(database: Database, day: date, game: Game) -> DailyDeal:
    async with _choosing.setdefault((day, game.name), asyncio.Lock()):
        if (deal := await database.read(load_deal, day, game.name)) is None:
            seed = await database.write(seed_for, day)
            deal = await asyncio.get_running_loop().run_in_executor(whole_hands, choose_deal, game, seed)
            await database.write(save_deal, day, deal)
        return deal
