"""What a panel says of where its hand stands: ready hints (听牌提示), and why a hand cannot win."""

from typing import NamedTuple

from bot.tables.table import Table
from bot.ui.voice import Voice
from bot.ui.waits import waits_in_words
from engine.model.view import View
from engine.pieces.actions import WIN, Question, Verb
from engine.pieces.tiles import KINDS, Tile, Tiles
from engine.play.readiness import ReadyDiscard, WinningTile, current_waits, ready_discards

MOST_WAITS = 5
MOST_WAITS_IN_WORDS = 12


class Standing(NamedTuple):
    lines: list[str]
    """The most needed first."""
    ready_discards: Tiles = ()


def standing(say: Voice, table: Table, view: View, picked: Tile | None) -> Standing:
    """What the `picked` tile would leave comes first."""
    assert view.seat is not None
    prompt, user = view.prompt, table.seats[view.seat].user
    if not view.hand:
        return Standing([say("outlook-piao")])
    if prompt and prompt.question is Question.OPENING:
        return Standing([say("outlook-opening")])
    must_throw = prompt is not None and prompt.default.verb is Verb.DISCARD
    obstacle = table.game.outlook(view).obstacle
    if not (table.ready_hints and user and user.person.ready_hints):
        # Any other obstacle would tell that the hand is ready, or nearly.
        if obstacle == "missed-win":
            return Standing([say("obstacle-missed-win")])
        return Standing([say("outlook-throw-any")] if must_throw else [])
    obstacles = [say(f"obstacle-{obstacle}")] if obstacle else []
    # With a win on offer, a list of discards would only draw the eye from it.
    if prompt and WIN not in prompt.actions and (discards := ready_discards(view)):
        if any(wait.self_draw_only for one in discards for wait in one.waits):
            obstacles = []
        discards.sort(key=lambda one: one.tile != picked)
        return Standing(
            _discard_lines(say, discards) + obstacles, tuple(sorted(one.tile for one in discards))
        )
    if waits := current_waits(view):
        most = KINDS if say.text_mode else MOST_WAITS
        line = say("outlook-wins-on", waits=waits_in_words(say, waits, most, each_counted=True))
        is_told = obstacle != "missed-win" and any(wait.self_draw_only for wait in waits)
        return Standing([line, *obstacles] if is_told else [*obstacles, line])
    return Standing(obstacles or [say("outlook-throw" if must_throw else "outlook-not-ready")])


def _discard_lines(say: Voice, discards: list[ReadyDiscard]) -> list[str]:
    """Discards that leave the same waits share a line."""
    alike: dict[tuple[WinningTile, ...], list[Tile]] = {}
    for one in discards:
        alike.setdefault(one.waits, []).append(one.tile)
    most = MOST_WAITS_IN_WORDS if say.text_mode else MOST_WAITS
    return [
        say(
            "outlook-discard",
            tiles=say("outlook-or").join(map(say.tile, tiles)),
            waits=waits_in_words(say, waits, most),
        )
        for waits, tiles in alike.items()
    ]
