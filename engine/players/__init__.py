"""Computer players. Each answers the prompt in its seat's view, and sees nothing else."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from engine.model.view import View
from engine.pieces.actions import Action
from engine.players.baselines import greedy, pick_at_random
from engine.players.easy import easy
from engine.players.hard import hard
from engine.players.normal import normal

Player: TypeAlias = Callable[[View, Random], Action]

PLAYERS: dict[str, Player] = {
    "random": pick_at_random,
    "greedy": greedy,
    "easy": easy,
    "normal": normal,
    "hard": hard,
}
