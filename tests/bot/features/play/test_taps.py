"""The panel under a thumb: stale, double, foreign and forged taps, and what takes two."""

import asyncio

import pytest

from bot.interactions.router import _HANDLERS
from bot.refusal import Refusal
from bot.tables.playing import moves
from engine.model.view import Deed
from engine.text.notation import parse_tile
from engine.text.typed_moves import parse_action

games = pytest.mark.parametrize("game", ["changsha", "yongfeng"])
NO_JING = {"changsha": {}, "yongfeng": {"turned": "1z5z"}}


async def dealt(club, game, *hands, people=4, **wall):
    people = club.people(people)
    table = await club.table(*people, game=game, hands_dealt=hands, wall=NO_JING[game] | wall)
    return table, *people


async def discards(table):
    return [(move.seat, *move.tiles) for move in await table.story() if move.deed is Deed.DISCARDED]


def cell(panel, move):
    return next(part["custom_id"] for part in panel.controls if f":{move}/" in part["custom_id"])


@games
async def test_one_tap_discards_and_every_message_follows(club, game):
    table, east, south, west, _ = await dealt(club, game, "3m")
    assert "Your turn" in east.panel.text and south.panel.labels == ["⋯", "💬"]
    await east.tap(east.panel, "3萬")
    assert all("East threw 3 chr" in seen.text for seen in (table.board, south.panel, west.panel))
    assert east.panel.labels == ["⋯", "💬"] and set(east.panel.files) == {"board.png", "hand.png"}
    assert len({seen.files["board.png"] for seen in (east.panel, south.panel, table.board)}) == 3


@games
async def test_a_double_tap_and_a_tap_on_an_old_panel_do_nothing(club, game):
    table, east, *_ = await dealt(club, game, "33m")
    old = cell(east.panel, "discard 3m")
    await east.forge(east.panel, old)
    assert "moved on" in (await east.forge(east.panel, old)).text
    while "Your turn" not in east.panel.text:
        await table.step()
    before = await discards(table)
    assert "moved on" in (await east.forge(east.panel, old)).text
    assert await discards(table) == before and "Your turn" in east.panel.text


@games
async def test_a_tap_that_races_another_and_the_timeout_makes_one_move(club, game):
    table, *_ = await dealt(club, game, "3m9p")
    state = await table.state()
    seat = state.seats[0]

    def tap(move):
        action = parse_action(move)
        return club.tables.change(
            table.id, lambda draft: moves.play(draft, seat.user, (1, seat.wait.prompt), action, sure=False)
        )

    async def race():
        club.env.backend.advance_clock(seat.wait.deadline - club.now())
        attempts = (tap("discard 3m"), club.app.store.wake(table.id), tap("discard 9p"))
        return await asyncio.gather(*attempts, return_exceptions=True)

    outcomes = await club.run(race())
    assert await discards(table) == [(0, parse_tile("3m"))]
    assert outcomes[0] is True and isinstance(outcomes[2], Refusal)


@games
async def test_a_thumb_on_its_way_to_pass_never_lands_on_a_discard(club, game):
    _, east, south, west, _ = await dealt(club, game, "3m", "12m", "33m")
    await east.plays("3m")
    asked, place = south.panel.controls, south.panel.controls.index(south.panel.control("Pass"))
    await west.plays("pass")
    await club.wait(20)
    assert "Your turn" in south.panel.text
    now = south.panel.controls
    assert now[place]["label"] == "Pass" and now[place]["disabled"]
    assert len([part for part in now if "/" in part["custom_id"] or "blank" in part["custom_id"]]) == 14
    assert "moved on" in (await south.forge(south.panel, asked[place]["custom_id"])).text


@games
async def test_each_claim_names_its_tiles_and_those_that_do_not_fit_go_in_a_menu(club, game):
    table, east, south, *_ = await dealt(club, game, "3m", "1245m")
    await east.plays("3m")
    offered = {*south.panel.labels, *south.panel.choices("pick").values()}
    assert {"Chow 123 chr", "Chow 234 chr", "Chow 345 chr"} <= offered
    await south.plays("chow 45m")
    assert "South chowed 3 chr 4 chr 5 chr" in table.board.text


@games
async def test_nobody_else_is_told_who_is_thinking_about_a_claim(club, game):
    table, east, south, west, north = await dealt(club, game, "3m", "1689m147p147s258s", "33m")
    await east.plays("3m")
    assert "Pung 3 chr" in west.panel.labels
    for seen in (table.board, east.panel, south.panel, north.panel, await north.command("tables")):
        assert "<t:" not in seen.text and "to play" not in seen.text


async def test_nobody_else_is_told_who_is_thinking_about_an_opening_hand(club):
    table, east, south, west, _ = await dealt(club, "changsha", "", "", "9999m")
    assert "Declare" in west.panel.labels and "in a moment" in east.panel.text
    assert not any("West to play" in seen.text or "<t:" in seen.text for seen in (table.board, south.panel))
    await west.plays("declare")
    assert "Four alike" in table.board.text and "Four alike: −2 for you" in east.panel.text


async def test_giving_up_a_win_takes_a_second_tap_and_the_panel_then_says_why_not(club):
    table, east, _, west, _ = await dealt(club, "changsha", "1m", "", "23m456p789s22255s")
    await east.plays("1m")
    await west.tap(west.panel, "Pass")
    assert "Skip the win?" in west.panel.text and "Win" in west.panel.labels
    await west.tap(west.panel, "Pass")
    assert (await west.view()).prompt, "a double tap must not confirm"
    await west.tap(west.panel, "Yes: Pass")
    assert "You passed a win" in west.panel.text and not (await table.snapshot()).hand.result


async def test_throwing_a_jing_takes_a_second_tap(club):
    table, east, *_ = await dealt(club, "yongfeng", "1z")
    assert "main East, side South" in table.board.text
    await east.tap(east.panel, "★E")
    assert "Throw a jing?" in east.panel.text and not await discards(table)
    await east.tap(east.panel, "sure")
    assert await discards(table) == [(0, parse_tile("1z"))]


@pytest.mark.parametrize(
    ("game", "hand", "why"),
    [
        ("changsha", "123m456p789s111s9m", "pair of 2s, 5s or 8s"),
        ("yongfeng", "123m456p789s111s1z", "Wild wait"),
        ("yongfeng", "123m456p78s1z45m99s", "must be self-drawn"),
    ],
)
async def test_a_hand_that_looks_ready_and_cannot_win_is_told_why(club, game, hand, why):
    _, _, south, *_ = await dealt(club, game, "", hand)
    assert why in south.panel.text


@games
async def test_a_stranger_is_refused_and_shown_nothing(club, game):
    table, east, *_ = await dealt(club, game, "3m")
    stranger, before = club.person("Stranger"), await table.state()
    verbs = [
        f"1:{verb}:{table.id}" for verb in ("hand", "refresh", "more", "orders", "back", "leave", "quit")
    ]
    for identity in (cell(east.panel, "discard 3m"), *verbs):
        reply = await stranger.forge(table.board, identity)
        assert reply.text == "You have no seat at this table." and not reply.files
    assert (await stranger.forge(table.board, "1:open-table", str(table.id))).files == {}
    assert await table.state() == before


async def test_another_seats_button_does_not_play_for_that_seat(club):
    table, east, south, *_ = await dealt(club, "changsha", "3m", "3m")
    assert "moved on" in (await south.forge(south.panel, cell(east.panel, "discard 3m"))).text
    assert not await discards(table)


async def test_made_up_ids_get_one_sentence_and_change_nothing(club):
    table, east, *_ = await dealt(club, "changsha", "3m")
    before, stranger = await table.state(), club.person("Stranger")
    made_up = ["", "x", "2:hand:1", "1:hand", "1:hand:-1", "1:hand:１", "1:hand:" + "9" * 30, "1:hand:7"]
    made_up += [f"1:act:{table.id}:1:1:discard 0m", f"1:act:{table.id}:1:1:win"]
    for identity in made_up:
        reply = await east.forge(east.panel, identity)
        assert reply.is_private and "\n" not in reply.text and "went wrong" not in reply.text
    for verb, (_, kinds) in _HANDLERS.items():
        arguments = [
            str(table.id if not place else 9) if kind is int else "x" for place, kind in enumerate(kinds)
        ]
        await stranger.forge(table.board, ":".join(["1", verb, *arguments]), "x")
    assert await table.state() == before


@games
async def test_my_hand_never_turns_the_board_into_a_hand(club, game):
    table, east, *_ = await dealt(club, game, "3m")
    board = table.board
    panel = await east.tap(board, "My hand")
    assert panel.is_private and "hand.png" in panel.files
    await east.forge(board, f"1:refresh:{table.id}")
    await east.forge(board, f"1:orders:{table.id}")
    await east.tap(panel, "3萬")
    assert "East threw 3 chr" in panel.text and "East threw 3 chr" in east.panel.text
    assert set(board.files) == {"board.png"} and board.labels == [
        "My hand",
        "Nudge",
        "Fair play",
        "Give seat",
    ]
