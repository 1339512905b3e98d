"""The one place that registers games."""

from engine.changsha.game import Changsha
from engine.errors import Unreadable
from engine.game import Game
from engine.spellings import quote
from engine.yongfeng.game import Yongfeng

GAMES: dict[str, Game] = {game.name: game for game in (Changsha(), Yongfeng())}
DEFAULT_GAME = next(iter(GAMES))


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise Unreadable("unknown-game", part=quote(name), choices=", ".join(GAMES))
    return GAMES[name]
