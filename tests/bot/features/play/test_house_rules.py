"""The house rules that change a table itself: its wall, its size, and what one hand leaves to the next."""

import hashlib
import re

from data.matches.storage import load_match
from tests.bot.past import ranking


async def test_a_starting_point_is_suggested_and_the_wall_that_it_promises_has_no_dots(club):
    host = club.person("East")
    found = await host.suggestions("new", "house_rules", "quick")
    assert list(found.values()) == ["quick_three", "quick_two"]
    table = await club.lobby(host, hands=1, house_rules=next(iter(found)))
    assert "**Three players**" in table.card.text and "**Two suits" in table.card.text
    promised = re.search("[0-9a-f]{64}", table.card.text)[0]
    await table.start()
    await table.finish()
    revealed = (await host.tap(table.board, "proof")).files["hand-1-wall.txt"]
    assert hashlib.sha256(revealed).hexdigest() == promised and b"p" not in revealed


async def test_three_people_play_rated_yongfeng_with_a_buried_jing_and_look_back_across_a_restart(club):
    people = club.people(3)
    table = await club.table(*people, game="yongfeng", hands=2, house_rules="三人 埋地雷 回头一笑")
    upper = re.search("Wild jing: (main .*)", table.board.text)[1]
    assert "Lower jing" not in table.board.text and "Buried" not in table.board.text
    await table.finish_hand()
    assert "Buried jing: main" in table.board.text
    await club.restart()
    while (await table.snapshot()).hand.number == 1:
        await table.step()
    assert f"The last hand's jing, paid at the deal: {upper}" in table.board.text
    await table.finish()
    stored = await club.app.database.read(load_match, table.id)
    assert stored.rated and len(stored.scores) == 3 and table.board.text.count("rating") == 3
    assert (await people[0].command("profile", game="yongfeng")).files


async def test_two_people_play_rated_yongfeng(club):
    people = club.people(2)
    table = await club.table(*people, game="yongfeng", hands=1, house_rules="quick_two")
    await table.finish()
    stored = await club.app.database.read(load_match, table.id)
    assert stored.rated and len(stored.scores) == 2 and table.board.text.count("rating") == 2
    assert len(await ranking(people[0], game="yongfeng")) == 2
