"""Discord refuses a panel of over 4,000 characters, and an emoji counts as about thirty."""

from bot.features.play.screens.panel import panel
from bot.tables.table import HandEnd
from bot.ui.voice import Voice
from tests.bot.scenes import Scene
from tests.bot.ui.test_screens import EMOJIS
from tests.support import limits


def test_a_panel_fits_with_many_ready_discards_after_a_long_absence():
    scene = Scene("yongfeng", "557789m35567789p", turned="7p1z", pace="async", names=["*" * 32] * 4)

    def absence(draft):
        draft.table.hand_ends = [HandEnd(-n, ((1, 2), (3, 2)), (0, 9, -18, 9), (0,) * 4) for n in range(9)]
        draft.table.seats[0].hands_seen = -9
        draft.table.seats[0].done_for = [(1, "timeout", "discard 1m")] * 30

    snapshot = scene.change(absence).snapshot
    screen = panel(Voice.for_everybody("en", EMOJIS), snapshot, 0)
    limits.check_message({"components": screen.spell()})
    above = screen.blocks[0].text
    assert "Hands that ended meanwhile" in above and "<:" in above.splitlines()[-1]
