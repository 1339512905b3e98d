import csv
import json

import pytest
from msgspec.structs import replace

from bot.events import lifecycle, organising
from bot.events.event import Leftover
from bot.events.kind import EVENTS
from bot.features.events import pages
from bot.features.events.card import card
from bot.ui.blocks import MOST_TEXT, Text
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from data.activities import delete_activity
from data.matches.storage import load_match
from engine.model.clock import DAY, HOUR, MINUTE
from tests.bot.events.running import Running, visitor
from tests.bot.features.events.playing import Held

ONE_HAND = {"pace": "normal 1"}


async def test_seven_play_a_club_night_with_a_latecomer_and_a_leaver(club):
    night = await Held.make(club, 7, "night", join=False, **ONE_HAND)
    *early, late = night.people
    for person in early:
        await person.tap(night.card, "event-join")
    assert "**Next up:** P4, P5" in night.card.text
    await late.tap(night.card, "event-join")
    await night.play()
    (second,) = await night.seated()
    assert {early[4], early[5], late} < set(second)
    assert "finish the match" in (await (await _started(night))[0].tap(night.card, "event-leave")).text
    await night.play()
    (closing,) = [one for one in late.dms if one.has("event-details")]
    assert "**1** P" in (await late.tap(closing, "event-details")).text
    assert second[0] not in (await night.seated())[0]
    await night.answer_calls()
    await night.maker.tap(await night.organise("finish"), "event-end")
    await night.play()
    assert await night.totals() == await night.settled() and len(await night.totals()) == 7
    assert night.card.files.keys() == {"podium.png", "standings.csv"} and "Won by" in night.card.text


async def test_a_club_night_tells_each_guest_what_happens_next(club):
    night = await Held.make(club, 4, "night", name="Club night", **ONE_HAND)
    assert night.card.text.count("Club night") == 1
    late = club.person("Late", locale="zh-CN")
    joined = (await late.tap(night.card, "event-join")).text
    assert "第 **1** 位" in joined and "长沙麻将" in joined
    assert "\n**1**" not in (await late.tap(night.card, "event-details")).text
    await club.wait(3 * MINUTE)
    await night.play()
    call = night.called(late)
    assert "电脑" not in call.text
    await night.maker.tap(await night.organise("finish"), "event-end")
    assert "不打了" in call.text and not call.has("here")


async def _started(held):
    await held.answer_calls()
    return (await held.seated())[0]


async def test_thirteen_play_three_rounds_with_a_no_show_and_a_restart(club):
    cup = await Held.make(club, 13, **ONE_HAND)
    await club.wait(5 * MINUTE)
    await cup.start()
    call = next(one for one in club.messages() if one.pings)
    assert set(call.pings) == {person.id for person in cup.people}
    for person in cup.people:
        await person.tap(call, "event-here")
    assert await cup.answer_calls() == []
    await club.restart()
    absent = None
    for number in (1, 2, 3):
        assert f"Round {number} of 3" in cup.card.text
        absent = (await cup.seated())[0][0] if number == 2 else absent
        await cup.answer_calls(but=[absent])
        await cup.play()
        if number == 2:
            await club.wait(5 * MINUTE + 3)
            await cup.play()
    event = await cup.state()
    assert event.phase == "finished" and len(event.matches) == 9
    assert event.key_of(absent.id) not in event.rounds[2].players
    assert await cup.totals() == await cup.settled()
    rated = [(await club.app.database.read(load_match, match.table)).rated for match in event.matches]
    assert rated.count(False) == 1 and all(match.thread for match in event.matches)
    _, *rows = csv.reader(cup.card.files["standings.csv"].decode("utf-8-sig").splitlines())
    assert all(int(row[2]) == sum(int(cell or 0) for cell in row[7:]) for row in rows)
    champion = next(person for person in cup.people if person.name == rows[0][1])
    assert "🥇 Cup" in (await champion.command("profile")).text


async def test_a_finished_event_follows_a_managers_void_and_outlives_an_erasure(club):
    cup = await (await Held.make(club, 4, plan="2 0 0", **ONE_HAND)).start()
    await cup.play()
    await cup.answer_calls()
    await cup.play()
    manager, first = club.person("Boss", manager=True), (await cup.state()).matches[0]
    await manager.fill(await manager.forge(cup.card, f"1:admin-void:{first.table}"), reason="A mistake")
    assert "Match 1 was voided" in cup.card.text and await cup.totals() == await cup.settled()

    before, erased = await cup.totals(), cup.people[0]
    file = (await erased.tap(await erased.command("privacy"), "privacy-download")).files
    (own,) = [one for one in json.loads(*file.values())["activities"] if one["kind"] == "event"]
    assert own["yours"]["event"] == "Cup" and len(own["yours"]["matches"]) == 2
    for person in (erased, cup.maker):
        await person.forge(cup.card, "1:privacy-erase")
    before[None] = before.pop(erased.id)
    assert await cup.totals() == before and "P0" not in cup.card.text and "Anonymous" in cup.card.text
    assert str(erased.id).encode() not in (await club.app.store.look(EVENTS, cup.id)).encoded

    assert not EVENTS.is_expired(await cup.state(), club.now() + 999 * DAY)
    listing = await manager.command("event")
    await manager.tap(listing, "event-past")
    await manager.pick(listing, "event-show", str(cup.id))
    assert "podium.png" in listing.files


async def test_organisers_swap_substitute_penalise_end_void_drop_and_cancel(club):
    cup = await Held.make(club, 8, **ONE_HAND)
    assert "maker" in (await cup.people[0].tap(cup.card, "event-organise")).text
    await cup.organise("hold")
    await cup.start()
    event = await cup.state()
    one, other = (cup.people[table[0] - 1] for table in event.planned[0].tables)
    await cup.organise("swap", two=[one, other])
    await cup.organise("release")
    assert [table[0] for table in await cup.seated()] == [other, one] and "swapped seats" in cup.card.text

    reserve = club.person("Reserve")
    cup.people.append(reserve)
    await cup.organise("substitute", old=[one], new=[reserve])
    assert (await reserve.view()).seat == 0 and f"Reserve took over from {one.name}" in cup.card.text
    await cup.organise("adjust", one=[other], points="−10", reason="**Late** @everyone")
    assert "−10 from an organiser: \\*\\*Late" in cup.card.text

    menu = await cup.organise("end-table")
    await cup.maker.pick(menu, "event-match", "1 0")
    await cup.maker.tap(menu, "event-end-table")
    assert "ended match 1" in cup.card.text and len(await cup.seated()) == 1
    await cup.play()
    assert reserve.id in await cup.totals() and any(reserve in table for table in await cup.seated())
    await cup.maker.pick(await cup.organise("void"), "event-match", "2 0")
    assert await cup.totals() == {}

    await cup.organise("drop", who=[other])
    assert not cup.called(other) and "only an organiser" in (await other.tap(cup.card, "event-join")).text
    await cup.organise("add", who=[other])
    await cup.maker.tap(await cup.organise("cancel"), "event-end")
    assert "cancelled" in cup.card.text and not await club.tables.tables_in(club.guild.id)


async def test_one_who_cannot_play_costs_the_others_who_were_called_nothing(club):
    night = await Held.make(club, 5, "night", join=False)
    for person in night.people[:3]:
        await person.tap(night.card, "event-join")
    await club.wait(5 * MINUTE)
    for person in night.people[3:]:
        await person.tap(night.card, "event-join")
    await night.people[0].tap(night.called(night.people[0]), "leave")
    assert set(*await night.seated()) == set(night.people[1:])


async def test_after_a_restore_a_round_does_not_wait_for_a_table_that_is_gone(club):
    cup = await (await Held.make(club, 4)).start()
    await club.run(club.app.database.write(delete_activity, (await cup.state()).matches[0].table))
    await club.run(club.app.store.change(EVENTS, cup.id, EVENTS.restored))
    assert "Round 2 of 3" in cup.card.text


async def test_at_a_rounds_limit_the_hand_in_play_is_the_last(club):
    cup = await Held.make(club, 4, pace="relaxed 8")
    await cup.organise("times", **{"limit-minutes": "1"})
    await cup.start()
    await club.wait(MINUTE + 1)
    await cup.play()
    assert "Round 2 of 3" in cup.card.text and await cup.totals() == await cup.settled()


async def test_a_leagues_live_table_waits_out_its_window_and_starts_when_its_four_are_there_at_once(club):
    league = await Held.make(club, 4, "league", pace="normal 1")
    await league.organise("times", window="1")
    await club.wait(5 * MINUTE)
    await league.start()
    await league.answer_calls(but=league.people[1:])
    await club.wait(2 * HOUR)
    await league.answer_calls(but=league.people[:1])
    assert "being called" in league.card.text
    assert await league.answer_calls() == league.people[:1]
    await league.play()
    await club.wait(DAY + 1)
    assert "Round 3 of 3" in league.card.text


async def test_a_leagues_call_waits_for_the_end_of_quiet_hours(club):
    league = await Held.make(club, 4, "league", join=False)
    sleeper = league.people[1]
    await sleeper.command("settings", time_zone="UTC", quiet_from=23, quiet_until=8)
    for person in league.people:
        await person.tap(league.card, "event-join")
    await club.wait(5 * MINUTE)
    await league.start()
    await club.restart()
    assert not sleeper.dms and league.people[2].dms[-1].has("here")
    await club.wait(8 * HOUR)
    assert sleeper.dms[-1].has("here")


async def test_a_holiday_does_not_hold_up_a_leagues_table(club):
    league = await Held.make(club, 4, "league", join=False)
    for person in league.people:
        await person.forge(league.card, "1:holiday-take", "21")
        await person.tap(league.card, "event-join")
    await league.start()
    (snapshot,) = await club.tables.tables_in(club.guild.id)
    assert all(user.person.holidays for _, _, user in snapshot.table.people)
    assert max(seat.wait.deadline for seat in snapshot.table.seats if seat.wait) < club.now() + 2 * DAY


async def test_with_real_tiles_one_enters_scores_that_sum_to_zero_and_another_confirms(club):
    cup = await Held.make(club, 4, pace="in-person")
    await cup.organise("scoring", rounds="1", **{"place-points": "4, 2, 1, 0"})
    await cup.start()
    (table,) = await cup.seated()

    async def enter(*scores):
        form = await table[0].tap(cup.card, "event-scores")
        return await table[0].fill(form, **{f"seat{seat}": score for seat, score in enumerate(scores)})

    assert "add up to +1" in (await enter("9", "0", "-3", "-5")).text
    assert "“lots” is not a whole number" in (await enter("lots", "0", "-3", "-5")).text
    await enter("+8", "0", "－３", "-5")
    await club.restart()
    asked = cup.showing("event-confirm")
    assert "Somebody else" in (await table[0].tap(asked, "event-confirm")).text
    assert "no table" in (await cup.maker.tap(asked, "event-confirm")).text
    await table[1].tap(asked, "event-confirm")
    assert [(await cup.totals())[person.id] for person in table] == [4, 2, 1, 0]
    assert "🥈 Cup" in (await table[1].command("profile")).text and await cup.settled() == {}


async def test_a_mistyped_time_loses_nothing_and_a_weekly_event_comes_again(club):
    maker = club.person("Maker", locale="zh-CN")
    form = await maker.tap(await maker.command("event"), "event-new:night")
    refusal = await maker.fill(form, name="周四:麻将", plan="computers", start="whenever")
    form = await maker.tap(refusal, "event-again")
    assert (form.values["name"], form.values["plan"]) == ("周四：麻将", ["computers"])
    await maker.fill(form, start="每周四早上8点")
    night = Held(club, maker, [])
    (first,) = await club.app.store.in_place(EVENTS, club.guild.id)
    await night.organise("play", hands="2", **{"house-rules": "seats=3"})
    await night.organise("times", end="11am")
    await maker.tap(night.card, "event-join")
    await club.wait(first.state.starts_at - club.now())
    for _ in range(4):
        await club.wait(HOUR)
    (second,) = await club.app.store.in_place(EVENTS, club.guild.id)
    event = second.state
    assert (event.starts_at, event.ends_at - event.starts_at) == (first.state.starts_at + 7 * DAY, 3 * HOUR)
    assert (event.terms.seats, event.terms.hands, event.terms.leftover) == (3, 2, Leftover.COMPUTERS)


@pytest.mark.settings(tables_per_server=1, user_taps_per_10s=99)
async def test_limits_are_said_when_an_event_is_made_or_joined(club):
    cup = await Held.make(club, 4)
    assert "only 4 entrants" in (await cup.maker.tap(cup.card, "event-join")).text
    for _ in range(10):
        reply = await cup.maker.fill(await cup.maker.command("event", new="league"))
    assert "as many events as it may (10)" in reply.text
    manager = club.person("Boss", manager=True)
    await manager.tap(await manager.command("event"), "event-makers")
    assert "only managers" in (await cup.maker.command("event", new="night")).text


async def test_the_card_and_its_pages_hold_256_entrants_with_the_worst_names():
    cup = Running(rounds=1, place_points=[300, 100, -100, -301], final=True)
    cup.event.terms.name, screens = "*" * 40, []

    def look():
        for say in (Voice.for_everybody(language, {}) for language in LANGUAGES):
            screens.append(card(say, cup.event))
            screens.extend(pages.page_of(say, cup.event, 1, tab, 0) for tab in pages.LINES)

    for number in range(1, 257):
        organising.add(cup.draft, replace(visitor(number), name="א" + "*" * 31))
    for _ in range(8):
        organising.adjust(cup.draft, visitor(1), -1_000_000, "*" * 80)
    look()
    await cup.do(lifecycle.start)
    look()
    for key in cup.event.playing:
        cup.event.entrants[key].is_checked_in = True
    await cup.do()
    for match in cup.event.open_matches[:32]:
        await cup.end(match, [100_000, 100_000, -100_000, -100_000])
    look()
    await cup.end_round()
    await cup.end_round()
    look()
    assert cup.event.phase == "finished"
    assert max(sum(len(b.text) for b in one.blocks if isinstance(b, Text)) for one in screens) <= MOST_TEXT
