"""The demo has a past to show, and its guest's hand is the last thing in its one channel."""

import pytest

from bot.demo.page import bring_hand_down, play_until_asked
from bot.demo.past import REGULARS, play_past


@pytest.mark.settings(pauses=True)
async def test_the_computers_have_moved_before_the_page_opens(club):
    guest = club.person("Guest", dms=False)
    table = await club.table(guest, hands_dealt=["3m"])
    await guest.plays("3m")
    assert not (await guest.view()).prompt
    await play_until_asked(club.stage)
    assert (await table.state()).seats[0].wait and "due" in guest.panel.text


async def test_the_hand_follows_each_new_board(club):
    guest = club.person("Guest", dms=False)
    table = await club.table(guest, hands_dealt=["123m456p88s345s999m"])
    await guest.plays("win")
    await guest.tap(guest.panel, "Next hand")
    assert club.messages(viewer=guest)[-1] == table.board
    await bring_hand_down(guest.member, club.channel.history()[-1])
    newest = club.messages(viewer=guest)[-1]
    assert newest.is_private and "hand.png" in newest.files


async def test_the_played_history_fills_the_leaderboard_the_profile_and_the_history(club):
    people = [club.person(name) for name in ("Guest", *REGULARS)]
    await club.app.database.write(
        play_past, club.guild.id, [(one.id, one.name) for one in people], club.now()
    )
    assert (await people[0].command("leaderboard")).has("ranking-own")
    assert "profile.png" in (await people[0].command("profile")).files
    assert (await people[0].command("history")).choices("history-open")
