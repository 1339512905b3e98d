import pytest


@pytest.mark.parametrize(("chosen", "length"), [("in the command", 4), ("in the menu", 4), ("never", 8)])
async def test_a_chosen_length_stays_when_the_pace_changes(club, chosen, length):
    east = club.person("East")
    table = await club.lobby(east, **{"hands": 4} if chosen == "in the command" else {})
    menu = await east.tap(table.card, "house-rules")
    for topic, value in [("hands", "4")] * (chosen == "in the menu") + [("pace", "fast")]:
        await east.pick(menu, "topic", topic)
        await east.pick(menu, "term", value)
    assert ((await table.state()).pace, (await table.state()).length) == ("fast", length)
