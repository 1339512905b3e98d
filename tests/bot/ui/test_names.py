"""Everybody can be recognised, and no two people are shown by one name."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui.names import recognisable, shorten
from bot.ui.voice import Voice
from render.board import draw_board
from render.leaderboard import Leaderboard, RankedRow, draw_leaderboard
from render.settlement import draw_settlement
from tests.bot.past import ranking, store
from tests.data.playing import play
from tests.render import scenes
from tests.render.tracing import trace

SAY = Voice.for_everybody("en", {})
OWLS = ["Mahjong Night Owl One", "Mahjong Night Owl Two", "Alex", "Alex"]
ALIKE = st.lists(
    st.builds(
        str.__add__,
        st.sampled_from(["", "Alex", "ᴀʟᴇx", "Mahjong Night Owl ", "W" * 20, "龘" * 20, "محمد"]),
        st.sampled_from(["", "1", " #2", " #3", "One", "one", "…Two", "龘龘龘龘龘", "🎉", "\u3164"]),
    ),
    min_size=4,
    max_size=4,
)


def in_text(names):
    return [shorten(name) for name in SAY.told_apart(names)]


def test_names_that_start_alike_keep_their_endings_and_equal_ones_get_their_seats_numbers():
    assert in_text(OWLS) == ["Mahjong Nigh…One", "Mahjong Nigh…Two", "Alex #3", "Alex #4"]
    assert in_text(["Ann", "Bob"]) == ["Ann", "Bob"]


def test_the_board_and_the_settlement_keep_those_endings():
    view = scenes.big_changsha_win()
    for draw in (draw_board, draw_settlement):
        shown = [each.shown for each in trace(draw, view, SAY.told_apart(OWLS), SAY.style).texts]
        for ending in ("...One", "...Two", "Alex #3", "Alex #4"):
            assert any(text.endswith(ending) for text in shown)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(ALIKE)
def test_no_two_share_a_name_in_text_on_a_plate_or_on_a_leaderboard(names):
    assert len({name.casefold() for name in in_text(names) if name.strip()}) == 4
    names = SAY.told_apart(names)
    board = trace(draw_board, scenes.big_changsha_win(), names, SAY.style)
    assert len({each.shown for each in board.texts if each.box.x < 22 and each.size == 32}) == 4
    rows = tuple(RankedRow(1, name, 1500, 1234, provisional=True, own=True) for name in names)
    ranking = trace(draw_leaderboard, Leaderboard("", "", rows), SAY.style)
    assert len({each.shown for each in ranking.texts if each.size == 40}) == 4


@pytest.mark.parametrize("display_name", ["\u3164", "\u2800 \u200b", "🀄🎉"])
def test_a_name_with_nothing_to_read_gives_way_to_the_username(display_name):
    assert recognisable(display_name, "ann_88") == "ann_88"


@pytest.mark.parametrize("display_name", ["محمد", "^_^", "🌸 Lily"])
def test_any_other_name_is_kept(display_name):
    assert recognisable(display_name, "ann_88") == display_name


async def test_two_people_of_one_name_differ_on_the_board_the_leaderboard_and_in_history(club):
    people = [club.person(name) for name in OWLS]
    await store(club, people, played=play())
    ranked = await ranking(people[0])
    assert len({line.split("·")[1].strip() for line in ranked}) == 4
    history = await people[0].command("history")
    match = await people[0].pick(history, "history-open", *history.choices("history-open")) or history
    for seen in (match, (await club.table(*people)).board):
        assert all(name in seen.text for name in ("Nigh…One", "Nigh…Two", "Alex \\#3", "Alex \\#4"))
