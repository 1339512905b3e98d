"""Seats of a running match change hands."""

from bot.tables.gathering.seat_changes import LIVE_PATIENCE
from bot.tables.lifecycle import finished_match


async def test_a_latecomer_takes_a_computers_seat_with_the_hosts_nod(club, phones, dms):
    east, late = club.people(2, dms=dms)
    table = await club.table(east, pace="relaxed")
    await late.tap(table.board, "sit-in")
    assert "asked already" in (await late.tap(table.board, "sit-in")).text
    assert "host" in (await late.forge(table.board, f"1:let-in:{table.id}:{late.id}:1")).text
    await club.restart()
    await east.tap(phones.latest(east), "Let them in")
    assert (await table.state()).seat_of(late.id) == 1
    assert any("You have a computer's seat" in words for words in phones.words(late))
    if not dms:
        await late.tap(phones.latest(late), "My hand")
    assert late.panel.has("more")


async def test_a_latecomer_who_is_turned_away_is_told_and_cannot_ask_again_at_once(club, phones):
    east, late = club.people(2)
    table = await club.table(east, pace="relaxed")
    await late.tap(table.board, "sit-in")
    await east.tap(request := phones.latest(east), "Not now")
    assert "plays on" in phones.words(late)[-1]
    assert "asked already" in (await late.tap(table.board, "sit-in")).text
    assert "needs no answer" in request.text and not request.has("let-in")
    assert "no longer open" in (await east.forge(request, f"1:let-in:{table.id}:{late.id}:1")).text


async def test_a_seat_is_handed_over_in_two_taps_and_the_giver_is_rated_last(club, phones, dms):
    east, south, friend, other = club.people(dms=dms)
    table = await club.table(east, south, pace="relaxed", house_rules="seats=2")
    assert not table.board.has("sit-in")
    picker = await east.tap(table.board, "hand-over")
    assert "placed last" in picker.text
    await east.pick(picker, "hand-over-to", friend)
    await club.restart()
    assert (await table.state()).seat_of(east.id) == 0
    assert "somebody else" in (await other.tap(phones.latest(friend), "Take the seat")).text
    await friend.tap(phones.latest(friend), "Take the seat")
    result = finished_match(await table.state(), club.now())
    assert [(one.name, one.forfeited, one.substitute) for one in result.players if one.seat == 0] == [
        ("East", True, False),
        ("West", False, True),
    ]


async def test_an_offer_can_be_taken_back_and_lapses(club, phones):
    east, south, friend = club.people(3)
    table = await club.table(east, south, pace="relaxed")
    picker = await east.tap(table.board, "hand-over")
    assert "no other seat" in (await east.pick(picker, "hand-over-to", south)).text
    await east.pick(picker, "hand-over-to", friend)
    taken_back = phones.latest(friend)
    await east.tap(picker, "Keep my seat")
    await south.pick(await south.tap(table.board, "hand-over"), "hand-over-to", friend)
    lapsing = phones.latest(friend)
    assert lapsing.has("seat-join") and not taken_back.has("seat-join")
    await club.restart()
    await club.wait(LIVE_PATIENCE + 1)
    for offer in (taken_back, lapsing):
        assert "needs no answer" in offer.text and offer.has("block-sender") and not offer.has("seat-join")
    assert "no longer open" in (await friend.forge(lapsing, f"1:seat-join:{table.id}")).text
