"""`/mahjong leaderboard` and `/mahjong profile`."""

import pytest

from data.matches.finished import Participant
from tests.bot.past import choose, in_words, other_server, ranking, store
from tests.data.playing import DAY, play


async def test_an_empty_server_says_how_to_get_on_its_boards(club):
    east, south = club.people(2)
    board = await east.command("leaderboard")
    assert board.is_private and "No rated match here yet" in board.text and not board.labels
    assert board.files["leaderboard.png"].startswith(b"\x89PNG")
    assert "You have not finished a match" in (await east.command("profile")).text
    assert "South has not finished a match" in (await east.command("profile", user=south.member)).text
    assert "None yet" in (await east.command("history")).text
    for name in ("leaderboard", "profile"):
        assert "only in a server" in (await east.command(name, where="dm")).text


async def test_a_server_with_one_player_has_their_practice_and_no_board(club):
    east = club.person("East")
    computers = [Participant(seat, "", computer="normal") for seat in (1, 2, 3)]
    await store(club, [east, *computers], played=play(), rated=False)
    assert await ranking(east) == []
    card = (await east.command("profile")).text
    assert "practice" in card and "Hands won" in card and "Rating" not in card
    assert "practice" in (await east.command("history")).text


async def test_ties_share_a_place_and_newcomers_are_marked(club):
    east, *others = club.people()
    await store(club, [east, *others], [9, -3, -3, -3])
    assert await ranking(east) == [
        "1 · East (you) 1556 · 1 match · new",
        *(f"2 · {other.name} 1481 · 1 match · new" for other in others),
    ]
    for _ in range(9):
        await store(club, [east, *others[:1]], [1, -1])
    assert (await ranking(east))[0].endswith("10 matches")


async def test_pages_always_show_the_askers_own_place(club):
    east = club.person("East")
    for user in range(1, 25):
        await store(club, [user, east], [1, -1])
    board = await in_words(east, "leaderboard", by="wins")
    assert "Page 1 of 3 · 25 players" in board.text and "**25** · East (you)" in board.text
    assert board.labels == ["Next", "Me", "Share"]
    await club.restart()
    await east.tap(board, "Next")
    assert "· Player 11" in board.text and "· Player 10" not in board.text and "(you)" in board.text
    await east.tap(board, "Me")
    assert "Page 3 of 3" in board.text and board.text.count("(you)") == 1
    assert board.labels == ["Back", "Share"]
    assert "Page 3 of 3" in (await east.command("leaderboard", page=99)).text
    assert "You are not on this board" in (await club.person("South").command("leaderboard")).text


async def test_the_menus_reach_each_measure_period_and_game(club):
    east, south, *others = club.people()
    await store(club, [east, south], [1, -1], at=club.now() - 60 * DAY)
    await store(club, [south, *others, 7], played=play("yongfeng"))
    board = await in_words(east, "leaderboard")
    await choose(east, board, "ranking-pick:measure", "Matches won")
    assert "East (you) **1**" in board.text and "South **0**" in board.text
    await choose(east, board, "ranking-pick:period", "This month")
    assert "No rated match here yet" in board.text
    await choose(east, board, "ranking-pick:game", "Yongfeng chongguan")
    assert "Matches won\nYongfeng chongguan · This month" in board.text and "North" in board.text
    await choose(east, board, "ranking-pick:measure", "Points")
    assert "scaled so that its average hand is worth 100" in board.text


async def test_the_game_shown_first_is_one_that_the_server_plays(club):
    east, *others = club.people()
    await store(club, [east, *others], played=play("yongfeng"))
    assert "Yongfeng" in (await in_words(east, "leaderboard")).text
    assert "of that game" in (await east.command("profile", game="changsha")).text


async def test_a_renamed_player_has_one_row_and_one_who_left_the_server_keeps_theirs(club):
    east, south, west = club.people(3)
    await store(club, [east, south, west], [2, 0, -2])
    club.env.backend.edit_member(club.guild.id, east.id, {"nick": "Sunrise"})
    club.env.backend.edit_member(club.guild.id, west.id, {"nick": "Sunset"})
    await west.command("history")
    club.guild.remove_member(west.member)
    assert [row.split()[2] for row in await ranking(east)] == ["Sunrise", "South", "Sunset"]
    assert "### Sunset" in (await east.command("profile", user=west.member.user)).text


async def test_each_server_has_its_own_boards(club):
    east, south = club.people(2)
    await store(club, [east, south], [1, -1])
    there, channel = other_server(club, east)
    assert "No rated match" in (await there.command("leaderboard", where=channel)).text
    assert "not finished a match" in (await there.command("profile", where=channel)).text


async def test_a_board_or_a_card_can_be_shared_with_the_channel(club):
    east, south = club.people(2)
    await store(club, [east, south], played=play(seats=2))
    for name in ("leaderboard", "profile"):
        shared = await east.tap(await east.command(name), "Share")
        assert not shared.is_private and not shared.controls
        assert next(iter(shared.files)) == f"{name}.png" and "Shared by East" in shared.text
    assert "(you)" not in (await east.tap(await in_words(east, "leaderboard"), "Share")).text


async def test_a_card_has_the_curve_the_rates_the_best_hands_and_head_to_head(club):
    east, south, *others = club.people()
    played = next(
        one
        for one in (play("yongfeng", seed, 4) for seed in range(20))
        if any(t.seat == 0 and t.steps for hand in one[1] for t in hand.result.tallies)
        and any(win.seat == 0 for hand in one[1] for win in hand.result.wins)
    )
    won = sum(any(win.seat == 0 for win in hand.result.wins) for hand in played[1])
    await store(club, [east, south, *others], played=played)
    await store(club, [east, south], [3, -3])
    await store(club, [east, south], [0, 0])
    assert list((await south.command("profile", user=east.member)).files) == ["profile.png"]

    card = await in_words(south, "profile", user=east.member)
    assert "**Lately**: 1500 → 1553 →" in card.text and "1st ×2" in card.text and "provisional" in card.text
    assert "**Against South**: ahead 1, level 1, behind 0" in card.text
    await choose(south, card, "career", "Yongfeng chongguan · rated")
    assert f"**Hands won**: {won / 4:.0%}" in card.text
    assert "**Best hand**" in card.text and "**Best chongguan**" in card.text
    assert "Against" not in (await in_words(east, "profile")).text
    await south.tap(card, "Matches")
    assert "Rated matches of East" in card.text


@pytest.mark.parametrize(
    "key",
    ["", "chess rating all 0", "changsha 1;DROP all 0", "changsha wins all 1", "changsha wins season 2"],
)
async def test_a_made_up_board_is_refused(club, key):
    east = club.person("East")
    reply = await east.forge(await east.command("leaderboard"), f"1:ranking:{key}:1")
    assert "do not know that button" in reply.text
