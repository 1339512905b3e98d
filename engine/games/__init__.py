"""The one place that registers games."""

from engine.errors import Unreadable
from engine.game import Game
from engine.games.changsha.game import Changsha
from engine.games.yongfeng.game import Yongfeng
from engine.text.spellings import quote

GAMES: dict[str, Game] = {game.name: game for game in (Changsha(), Yongfeng())}
DEFAULT_GAME = next(iter(GAMES))


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise Unreadable("unknown-game", part=quote(name), choices=", ".join(GAMES))
    return GAMES[name]
