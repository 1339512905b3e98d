"""The order that a table played over days starts with."""

import threading

import pytest

from bot.store import scheduler
from engine.model.clock import HOUR
from engine.pieces.actions import Question
from engine.play.orders import STARTING_ORDERS, Orders
from engine.players import clear_choices
from engine.players.hard import hard
from tests.bot.features.play.test_slow_games import orders_menu, two_seats

QUICKEST = ("take_wins", "useful_claims_only", "discard_draw")
READY, NEAR_A_FLUSH = "23m123p456p456s88s", "111m234m345m456m5p"


@pytest.fixture(autouse=True)
def seldom_heartbeats(monkeypatch):
    monkeypatch.setattr(scheduler, "HEARTBEAT", 2 * HOUR)


async def after_first_turns(club, hand, second_draw):
    """South has had a first turn. East's next discard, 9p, brings South this draw."""
    table, east, south = await two_seats(club, hand, draws=f"9s3p{second_draw}")
    await east.plays("1s")
    await south.plays("9s")
    return table, east, south


async def is_asked(person):
    prompt = (await person.view()).prompt
    return bool(prompt) and prompt.question is Question.TURN


async def test_it_throws_a_useless_draw_and_thinks_off_the_event_loop(club, monkeypatch):
    threads = set()

    def noting(view, random):
        threads.add(threading.current_thread())
        return hard(view, random)

    monkeypatch.setattr(clear_choices, "hard", noting)
    table, east, _ = await after_first_turns(club, READY, "9s")
    await east.plays("9p")
    assert [why for _, why, _ in (await table.state()).seats[1].done_for] == ["clear_choices"]
    assert threads and threading.current_thread() not in threads


async def test_if_thinking_fails_the_player_is_asked(club, monkeypatch):
    _, east, south = await after_first_turns(club, READY, "9s")
    monkeypatch.setattr(clear_choices, "hard", None)
    club.expected_errors.append("computer raised TypeError")
    await east.plays("9p")
    assert await is_asked(south)


async def test_the_orders_that_a_stored_table_started_with_throw_away_no_flush(club):
    table, east, south = await after_first_turns(club, NEAR_A_FLUSH, "9m")

    def as_stored(draft):
        draft.table.seats[1].orders = Orders(**dict.fromkeys(QUICKEST, True))

    await club.app.tables.change(table.id, as_stored)
    await club.restart()
    await east.plays("9p")
    assert await is_asked(south) and (await table.state()).seats[1].orders == STARTING_ORDERS


async def test_the_same_orders_do_what_they_say_once_the_player_chose_them(club):
    table, east, south = await after_first_turns(club, NEAR_A_FLUSH, "9m")
    await south.pick(await orders_menu(south), "switches", *QUICKEST)
    await club.restart()
    await east.plays("9p")
    assert (await table.state()).seats[1].done_for[0][1:] == ("discard_draw", "discard 9m")
