"""What real tables do to the leaderboards: nobody dodges a loss, and computers are worth nothing."""

from tests.bot.past import HEAVENLY, ranking, won_by_first


async def vote_to_end(proposer, *others):
    await proposer.pick(await proposer.tap(proposer.panel, "more"), "propose", "end")
    for voter in others:
        await voter.tap(await voter.tap(voter.panel, "more"), "Yes")


async def test_the_last_settlement_shows_the_changes_that_the_leaderboard_then_has(club):
    east, south = club.people(2)
    table = await won_by_first(club, east, south, house_rules="seats=2")
    for seen in (table.board, south.panel):
        assert "rating 1553 (+53)" in seen.text and "rating 1447 (−53)" in seen.text
    assert await ranking(east) == ["1 · East (you) 1553 · 1 match · new", "2 · South 1447 · 1 match · new"]
    history = (await south.command("history")).text
    assert "rating 1447 (−53)" in history and (await table.state()).code in history


async def test_one_who_leaves_is_rated_last_and_keeps_the_seats_points(club):
    east, south, west = club.people(3)
    table = await won_by_first(club, east, south, west, hands=2, house_rules="seats=3")
    await east.tap(await east.command("leave"), "quit")
    await south.pick(await south.tap(south.panel, "more"), "propose", "end")
    assert not (await table.state()).ending
    await west.tap(await west.tap(west.panel, "more"), "Yes")

    assert (await ranking(south))[-1].startswith("3 · East 14")
    assert (await ranking(south, by="points"))[0] == "1 · East +100 · 1 match"
    match = await east.command("history")
    await east.pick(match, "history-open", str(table.id))
    assert "**3** · East **+" in match.text and "placed last" in match.text and "1 of 2 hands" in match.text


async def test_leaving_before_the_loss_is_paid_is_a_loss_and_the_newcomer_is_unrated(club):
    east, south, west = club.people(3)
    table = await club.table(east, south, hands=1, house_rules="seats=2", hands_dealt=[HEAVENLY])
    await south.tap(await south.command("leave"), "quit")
    await east.pick(await east.tap(east.panel, "more"), "propose", "newcomer 1")
    await west.tap(table.board, "take-seat")
    await table.finish()
    assert await ranking(east) == ["1 · East (you) 1553 · 1 match · new", "2 · South 1447 · 1 match · new"]
    assert "Took over a seat in hand 1" in (await west.command("history")).text


async def test_one_who_idles_to_the_end_is_rated_last_even_when_ahead(club):
    east, south = club.people(2)
    table = await won_by_first(club, east, south, hands=4, house_rules="seats=2", pace="fast")
    table.people = [south]
    for _ in range(40):
        if (await table.state()).seats[0].away:
            break
        if not await table.step():
            await club.wait(46)
    await vote_to_end(south)
    state = await table.state()
    assert state.seats[0].away and state.match.scores[0] > 0
    assert await ranking(south) == ["1 · South (you) 1553 · 1 match · new", "2 · East 1447 · 1 match · new"]


async def test_beating_computers_or_a_friend_in_practice_moves_no_leaderboard(club):
    east, south = club.people(2)
    await won_by_first(club, east)
    await won_by_first(club, east, south)
    table = await club.lobby(east, south, hands=1, house_rules="seats=2")
    menu = await east.tap(table.card, "house-rules")
    await east.pick(menu, "topic", "practice")
    await east.pick(menu, "term", "true")
    await (await table.start(HEAVENLY)).finish()
    assert "rating" not in table.board.text
    for measure in ("rating", "points", "wins", "biggest"):
        assert await ranking(east, by=measure) == []
    assert (await east.command("history")).text.count("practice") == 3
    assert "None yet" in (await south.command("history", user=east.member)).text
