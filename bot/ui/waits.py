"""What a ready hand wins on, in words."""

from collections.abc import Sequence

from bot.ui.voice import Voice
from engine.play.readiness import WinningTile, unseen_in


def waits_in_words(say: Voice, waits: Sequence[WinningTile], most: int, *, each_counted: bool = False) -> str:
    """More than `most` kinds of one sort are counted and not listed."""

    def listed(some: list[WinningTile]) -> str:
        if not 0 < len(some) <= most:
            return say("waits-kinds", count=len(some))
        if each_counted and len(waits) > 1:
            return say.listing(say("waits-each", tile=say.tile(one.tile), unseen=one.unseen) for one in some)
        return say.tiles(one.tile for one in some)

    drawn = [wait for wait in waits if wait.self_draw_only]
    either = [wait for wait in waits if not wait.self_draw_only]
    sort = "mixed" if drawn and either else "drawn" if drawn else "any"
    return say(f"waits-{sort}", tiles=listed(either), drawn=listed(drawn), unseen=unseen_in(waits))
