"""One regional game, whole: its rules, the machine that plays its hands, and how it is played and taught."""

from typing import Any

from engine.flow import Flow
from engine.model.rules import GameRules
from engine.strategy.guide import Guide
from engine.strategy.lore import Lore


class Game(GameRules):
    """The hooks for tiles, shapes and payments are those of `GameRules`."""

    flow: type[Flow[Any]]
    guide: Guide
    lore = Lore
    """What computer players know of it. They can play without more than this."""
    plain_pattern: str | None = None
    """If even an ordinary win is named for a pattern, that one: a profile counts it as no big hand."""
    feat_step: str | None = None
    """The step that makes a tally a feat. A profile keeps the highest such tally."""
    named_hands: tuple[str, ...] = ()
    """What a player can collect: the patterns of its wins, and what it pays for as an opening hand."""
    several_winners = False
    """Whether one tile can make more than one seat a winner."""
