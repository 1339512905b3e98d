"""How a busy bot spares requests: boards that gather moves, and DMs that follow up a tap."""

import pytest

from bot.delivery import context
from bot.delivery.post import TOKEN_LIFE
from bot.tables.playing import autoplay
from tests.bot.past import HEAVENLY
from tests.support.loopback import Fault

FOLLOW_UP = "POST /webhooks"


def add_busy_tables(app, count):
    """Each in a channel of its own, with an id that no real table has."""
    for number in range(-count, 0):
        app.context.note_busy(number, number)


async def second_hand(club, monkeypatch, **south):
    """Just dealt, in a bot with 200 busy tables."""
    monkeypatch.setattr(autoplay, "VEIL_CHANCE", 0)
    people = club.person("East"), club.person("South", **south)
    table = await club.table(*people, house_rules="seats=2", hands_dealt=[HEAVENLY])
    await club.wait(3)
    await people[1].tap(table.board, "hand")
    await table.finish_hand()
    add_busy_tables(club.app, 200)
    for person in people:
        await person.tap(table.board, "next")
    assert (await table.snapshot()).hand.number == 2
    return table


@pytest.mark.settings(pauses=True)
async def test_a_new_hands_board_comes_with_its_first_moves(club, monkeypatch):
    table = await second_hand(club, monkeypatch)
    await club.wait(5)
    while not any(seat.discards for seat in (await table.snapshot()).view(None).seats):
        await table.step()
    await club.wait(6)
    assert "East wins" in table.board.text
    await club.wait(context.LONGEST_BOARD_DELAY - 6 + 0.1)
    assert "hand 2 of 4" in table.board.text and "threw" in table.board.text


@pytest.mark.settings(pauses=True)
async def test_the_first_board_waits_for_a_move_too_but_not_for_ever_and_no_panel_does(club):
    add_busy_tables(club.app, 200)
    table = await club.table(*club.people(2), house_rules="seats=2")
    await club.wait(3)
    assert all(person.panel.files for person in table.people)
    assert not any(message.files for message in club.messages())
    await club.wait(2 * context.LONGEST_BOARD_DELAY)
    assert "hand 1 of 4" in table.board.text


@pytest.mark.settings(pauses=True)
async def test_a_new_hands_board_comes_at_once_when_it_is_asked_for(club, monkeypatch):
    table = await second_hand(club, monkeypatch)
    await table.people[0].command("board")
    assert "hand 2 of 4" in table.board.text


@pytest.mark.settings(pauses=True)
async def test_a_new_hands_board_comes_at_once_for_a_player_whose_dms_are_closed(club, monkeypatch):
    table = await second_hand(club, monkeypatch, dms=False)
    assert "hand 2 of 4" in table.board.text


async def has_tapped(wired):
    """Somebody who has just made a move in their DM, and whose messages there are at rest."""
    table = await wired.table()
    person = (await table.step()).user
    await wired.until(lambda: len(person.dm.messages) == 1)
    add_busy_tables(wired.app, context.FULL_HOUSE)
    return person


async def plays_alone(wired, person, **terms):
    """Opens and starts another table. Gives the limited requests for their DM, once it holds the panel."""
    channel, earlier = wired.discord.add_channel(wired.discord.add_guild()), len(wired.calls)
    (first_panel,) = person.dm.messages.values()

    def news():
        return [one for one in person.dm.messages.values() if one is not first_panel]

    person.slash(channel, "mahjong new", **terms)
    card = await wired.until(lambda: news() and next((m for m in person.sees(channel) if m.controls), None))
    person.click(card, next(identity for identity in card.controls if ":start:" in identity))
    await wired.until(lambda: len(news()) == 1 and news()[0].attachments)
    theirs = [call for call in wired.calls[earlier:] if call.path.get("channel_id") == str(person.dm.id)]
    return [call.route.split()[0] for call in theirs]


async def test_the_dms_of_a_players_next_match_cost_no_limited_request(wired):
    async with wired.running():
        assert await plays_alone(wired, await has_tapped(wired)) == []


async def test_at_a_slow_pace_dms_are_ordinary_messages(wired):
    async with wired.running():
        assert (await plays_alone(wired, await has_tapped(wired), pace="relaxed")).count("POST") >= 2


async def test_an_old_tap_is_not_followed_up(wired):
    async with wired.running():
        person = await has_tapped(wired)
        follow_ups, now = wired.app.context.follow_ups, wired.discord.now()
        assert follow_ups.token_for(person.dm.id, now)
        assert not follow_ups.token_for(person.dm.id, now + TOKEN_LIFE + 1)


@pytest.mark.parametrize(
    "fault", [Fault(drop=True, applied=True), Fault(504, applied=True), Fault(503), Fault(code=50027)]
)
async def test_a_follow_up_that_failed_or_seemed_to_is_delivered_exactly_once(wired, fault):
    async with wired.running():
        person, created = await has_tapped(wired), []
        token = wired.app.context.follow_ups.token_for(person.dm.id, wired.discord.now())
        wired.discord.faults.plan(FOLLOW_UP, fault, webhook_token=token.secret)
        wired.discord.on_change.append(lambda change: change.kind == "create" and created.append(change))

        assert (await plays_alone(wired, person))[0] == "GET"

        # The note from the lobby, and the panel.
        assert sum(change.message.channel is person.dm for change in created) == 2


@pytest.mark.settings(pauses=True)
async def test_a_skipped_players_picture_lags_but_never_by_a_round(club, monkeypatch):
    monkeypatch.setattr(autoplay, "VEIL_CHANCE", 0)
    east, south, west, north = club.people()
    table = await club.lobby(east, south, west, north, house_rules="opening=none")
    await table.start("19m1479p1144779s9m", "11p44p19m2588s258m", "3367m2558p2356s6m", "2457m3668p2368s8m")
    await club.wait(3)
    add_busy_tables(club.app, 90)
    pictures = [north.panel.files["board.png"]]
    # Each pungs the other's discard, so the turn never comes to North.
    for person, moves in ((east, "1p"), (south, "pung,9m"), (east, "pung,4p"), (south, "pung,1m")):
        for move in moves.split(","):
            await person.plays(move)
            await club.wait(1)
        pictures.append(north.panel.files["board.png"])
    assert [picture == pictures[0] for picture in pictures[1:]] == [True, True, False, False]


@pytest.mark.settings(pauses=True)
async def test_a_move_costs_one_commit_and_an_ignored_prompt_still_runs_out_on_time(club, monkeypatch):
    monkeypatch.setattr(autoplay, "VEIL_CHANCE", 0)
    monkeypatch.setattr(context, "FULL_HOUSE", 1)
    east, south, west, north = club.people()
    table = await club.lobby(east, south, west, north, house_rules="opening=none")
    await table.start("1m", "", "2589m147p147s258s", "2589m369p369s369s")
    await club.wait(3)
    commits = []
    club.app.store.listeners.append(commits.append)
    await east.plays("1m")
    await club.wait(5)
    wait = (await table.state()).seats[1].wait
    assert len(commits) == 1 and "Your turn" in south.panel.text

    await club.wait(wait.deadline - club.app.runtime.now() - 1)
    later = (await table.state()).seats[1].wait
    assert later.nearly_up and later.deadline == wait.deadline
    await club.wait(2)
    assert "South threw" in west.panel.text
