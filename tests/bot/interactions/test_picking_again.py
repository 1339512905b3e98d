"""Discord ignores a repeated pick until the menu's message is edited, so a pick must edit it."""

from tests.bot.features.events.playing import Held


async def test_the_list_of_ones_tables_is_redrawn_by_a_pick(club):
    (east,) = club.people(1)
    first = await club.table(east, pace="async")
    listed = await east.command("tables")
    second = await club.table(east, pace="async")
    await east.pick(listed, "open-table", str(first.id))
    assert str(second.id) in listed.choices("open-table")


async def test_an_organiser_who_closes_the_form_of_scores_can_open_it_again(club):
    cup = await (await Held.make(club, 4, pace="in-person")).start()
    menu = await cup.organise("scores")
    await cup.maker.pick(menu, "event-match", "1 0")
    await cup.maker.tap(menu, "Enter scores")
    form = await cup.maker.tap(menu, "Enter scores")
    await cup.maker.fill(form, seat0="3", seat1="-1", seat2="-1", seat3="-1")
    assert sorted((await cup.totals()).values()) == [-1, -1, -1, 3]
