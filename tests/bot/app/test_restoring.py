"""Back up, carry on, restore, and start again."""

import pytest

from data.matches.storage import load_hands, load_match
from data.privacy import is_erasure_pending
from data.sqlite import backups
from tests.bot.features.account.test_privacy import NAME, erase, traces
from tests.bot.past import HEAVENLY, ranking, store

TWO = {"house_rules": "seats=2"}


async def back_up(club):
    # By then what each message shows has been stored.
    await club.wait(31)
    return backups.back_up(club.app.database.path)


async def restore(club, backup, *, lost=False):
    path, stage = club.app.database.path, club.stage
    await stage._stop_bot()
    if lost:
        for file in path.parent.glob(f"{path.name}*"):
            file.unlink()
    backups.restore(path, backup)
    await stage.start_again()
    await club.wait(5)


def letters(person):
    return [one.text for one in person.dms if "backup" in one.text]


def panels(person):
    return [one for one in person.dms if one.controls]


@pytest.mark.parametrize("lost", [False, True])
async def test_a_hand_whose_wall_was_published_is_dealt_afresh_once_and_its_players_told(club, lost):
    east, south = club.person("East"), club.person("South", locale="zh-CN")
    table = await club.table(east, south, hands=2, pace="relaxed", hands_dealt=[HEAVENLY], **TWO)
    backup, before = await back_up(club), await table.snapshot()
    await east.plays("win")
    assert before.next_commitment in str(table.board.controls)

    await restore(club, backup, lost=lost)
    after = await table.snapshot()
    assert {after.commitment, after.next_commitment}.isdisjoint({before.commitment, before.next_commitment})
    assert (after.hand.number, after.hand.result, after.table.practice) == (1, None, False)
    assert after.commitment in str(table.board.controls)
    (letter,) = letters(east)
    assert "Hand 1 has been dealt afresh" in letter and after.table.code in letter
    assert any("重新洗牌发牌" in one.text for one in south.dms)

    await club.restart()
    assert (await table.snapshot()).commitment == after.commitment and len(letters(east)) == 1


async def test_a_hand_that_is_dealt_afresh_is_played_out_and_stored(club):
    east = club.person("East")
    await east.command("settings", text_mode=True)
    table = await club.table(east, hands=1, pace="relaxed", **TWO)
    await restore(club, await back_up(club))
    commitment = (await table.snapshot()).commitment
    for letter in [one for one in east.dms if not one.controls]:
        letter.delete()
    await table.finish()
    (hand,) = await club.app.database.read(load_hands, await club.app.database.read(load_match, table.id))
    assert hand.shuffle.commitment == commitment


async def test_between_hands_and_in_a_lobby_the_wall_drawn_ahead_is_replaced(club):
    east, south = club.people(2)
    table = await club.table(east, south, hands=2, pace="relaxed", hands_dealt=[HEAVENLY], **TWO)
    await east.plays("win")
    lobby = await club.lobby(club.person("West"))
    backup, before = await back_up(club), [await one.snapshot() for one in (table, lobby)]
    await restore(club, backup)
    after = [await one.snapshot() for one in (table, lobby)]
    assert {one.next_commitment for one in before}.isdisjoint(one.next_commitment for one in after)
    assert after[0].table.match == before[0].table.match and after[0].next_commitment in str(
        table.board.controls
    )
    assert "goes on from hand 2" in letters(south)[0]


async def test_every_message_is_brought_back_and_later_ones_are_deleted(club):
    east, south = club.people(2)
    lobby = await club.lobby(east, south, pace="relaxed", **TWO)
    backup, before = await back_up(club), [one.text for one in east.dms + south.dms]
    await lobby.start()
    assert lobby.board and await lobby.step()
    await restore(club, backup)
    assert club.messages() == [lobby.card] and "Start" in lobby.card.labels
    assert [one.text for one in east.dms + south.dms] == before


async def test_a_table_that_the_backup_lacks_is_cleared_away_and_its_players_told(club):
    east, south = club.people(2)
    backup = await back_up(club)
    await club.table(east, south, **TWO)
    await restore(club, backup)
    assert club.messages() == panels(east) == panels(south) == []
    assert "is lost" in letters(east)[0] and "is lost" in letters(south)[0]


@pytest.mark.parametrize("lost", [False, True])
async def test_somebody_who_was_erased_since_stays_erased(club, lost):
    ming, south, west = club.person(NAME), club.person("South"), club.person("West")
    await store(club, [ming, south], [4, -4])
    await ming.command("settings", text_mode=True)
    await club.table(south, ming, hands=1, pace="relaxed", hands_dealt=[HEAVENLY], **TWO)
    lobby = await club.lobby(west, ming)
    backup = await back_up(club)
    await south.plays("win")
    assert "is erased" in (await erase(ming)).text
    known = ming.dms

    await restore(club, backup, lost=lost)
    assert not any(NAME in row for row in await ranking(south))
    await club.wait(61)
    assert traces(club, ming) == [] and ming.dms == known
    assert [user.id for _, _, user in (await lobby.state()).people] == [west.id]
    assert "is lost" in letters(south)[0]


async def test_one_who_came_back_before_the_backup_is_not_erased_again(club):
    ming, south = club.person(NAME), club.person("South")
    await erase(ming)
    await store(club, [ming, south], [4, -4])
    await restore(club, await back_up(club))
    assert any(NAME in row for row in await ranking(south))


async def test_a_request_made_or_called_off_since_the_backup_stands(club):
    ming, south = club.person(NAME), club.person("South")
    await club.table(ming, south, pace="relaxed", **TWO)
    asked = await erase(south)
    backup = await back_up(club)
    await south.tap(asked, "Keep it")
    await erase(ming)
    await restore(club, backup)
    assert [await club.app.database.read(is_erasure_pending, one.id) for one in (ming, south)] == [
        True,
        False,
    ]
