"""Whole matches, from `/mahjong new` to the final scores."""

import hashlib
import re
from random import SystemRandom

from bot.demo.stage import Stage
from data.matches.storage import load_match


async def test_four_people_play_a_match_with_a_restart_in_the_middle(club):
    people = club.people()
    table = await club.table(*people, hands=2)
    for _ in range(15):
        await table.step()
    before = [person.panel.text for person in people], table.board.text

    await club.restart()

    assert ([person.panel.text for person in people], table.board.text) == before
    await table.finish()
    state = await table.state()
    assert state.match.played == 2 and sum(state.match.scores) == 0
    assert "Final scores" in table.board.text and "rating" in table.board.text
    assert [len(person.dms) for person in people] == [1] * 4
    stored = await club.app.database.read(load_match, table.id)
    assert stored.rated and stored.scores == state.match.scores


async def test_one_person_plays_yongfeng_with_three_computers(club):
    table = await club.table(club.person("East"), game="yongfeng", hands=2)
    assert "Wild jing: main" in table.board.text
    await table.finish()
    assert "Final scores" in table.board.text and "Practice" in table.board.text
    assert set(table.board.files) == {"settlement.png", "payments.png", "closing.png"}


async def test_each_wall_is_promised_before_its_deal_and_revealed_after(club):
    table = await club.lobby(club.person("East"), hands=2)
    promised = re.search("[0-9a-f]{64}", table.card.text)[0]
    await table.start()
    guest = club.person("Guest")
    assert promised in (await guest.tap(table.board, "wall")).text
    await table.finish_hand()
    proof = await guest.tap(table.board, "proof")
    assert hashlib.sha256(proof.files["hand-1-wall.txt"]).hexdigest() == promised
    following = re.search("Next wall.*([0-9a-f]{64})", proof.text)[1]
    await table.finish()
    proof = await guest.tap(table.board, "proof")
    assert hashlib.sha256(proof.files["hand-2-wall.txt"]).hexdigest() == following


async def test_walls_are_shuffled_from_the_operating_systems_randomness(tmp_path):
    async with Stage.open(tmp_path / "majiang.sqlite3") as stage:
        assert type(stage.bot.services.tables.random) is SystemRandom
