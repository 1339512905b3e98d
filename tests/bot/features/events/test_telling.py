"""What an event tells each person, and what its organiser sees after acting."""

import pytest

from engine.model.clock import HOUR, MINUTE
from tests.bot.features.events.playing import Held
from tests.bot.features.gathering.conftest import Phones


def count(phones, person, words):
    return sum(words in one for one in phones.words(person))


async def test_a_bye_is_told_once_and_a_call_names_the_event_and_round_without_dms(club):
    call, bye = "C\\*p · 第 2 輪 · ", "第 1 輪你輪空"
    phones, cup = Phones(club), await Held.make(club, 0, name="C*p", plan="2 0 1", pace="normal 1")
    cup.people = [club.person(f"P{number}", locale="zh-TW", dms=False) for number in range(5)]
    for person in cup.people:
        await person.command("settings", text_mode=True)
        await person.tap(cup.card, "event-join")
    await cup.start()
    (resting,) = set(cup.people) - set(*await cup.seated())
    await club.restart()
    await club.wait(3 * MINUTE)
    await cup.play()
    assert [count(phones, person, bye) for person in cup.people] == [one is resting for one in cup.people]
    assert count(phones, resting, call) == 1 and call in cup.called(resting).text
    await cup.answer_calls()
    await cup.play()
    (beaten,) = set(cup.people) - set(*await cup.seated())
    assert count(phones, beaten, "場次已經打完") == 1


async def test_a_leagues_bye_waits_for_the_end_of_quiet_hours_and_can_be_turned_off(club):
    league = await Held.make(club, 6, "league")
    await league.organise("hold")
    await league.start()
    event, phones = await league.state(), Phones(club)
    sleeper, muted = (league.people[key - 1] for key in event.planned[0].byes)
    await sleeper.command("settings", time_zone="UTC", quiet_from=23, quiet_until=8)
    await muted.pick(await muted.forge(league.card, "1:alerts"), "alerts-kinds", "invitation")
    await league.organise("release")
    assert not phones.words(sleeper)
    await club.wait(8 * HOUR + MINUTE)
    assert count(phones, sleeper, "bye") == 1 and not phones.words(muted)


@pytest.mark.parametrize("dms", [True, False])
async def test_a_latecomer_who_reads_only_chinese_is_told_of_each_wait_and_finds_the_way_back(club, dms):
    phones, night = Phones(club), await Held.make(club, 4, "night", pace="normal 1")
    late = club.person("Late", locale="zh-CN", dms=dms)
    joined = await late.tap(night.card, "event-join")
    await late.tap(joined, "event-card")
    assert "**排队：** Late" in joined.text and not phones.words(late)
    assert "已退出" in (await late.tap(joined, "event-leave")).text and "Late" not in joined.text
    await late.tap(joined, "event-join")
    assert "Late" in joined.text
    assert "第 **1** 位" in (await late.tap(night.card, "event-details")).text
    night.people.append(late)
    await club.wait(3 * MINUTE)
    await night.play()
    assert count(phones, late, "Cup · 长沙麻将") and "Cup · 长沙麻将" in night.called(late).text
    (resting,) = set(night.people) - set(*await night.seated())
    await night.answer_calls(but=[late])
    await club.wait(5 * MINUTE + 3)
    assert count(phones, resting, "number 1 in the queue") == 1
    assert count(phones, late, "没上桌") == 1 and not count(phones, late, "没等到你")
    await late.tap(phones.latest(late), "event-join")
    assert "**Next up:** Late" in night.card.text
    await night.answer_calls()
    await night.play()
    await night.answer_calls()
    assert late in (await night.seated())[0]
    assert not [words for words in phones.words(late) if "table" in words.lower()]


async def test_the_organisers_menu_shows_what_came_of_each_act(club):
    cup = await Held.make(club, 4, pace="normal 1")
    assert "swap" not in (await cup.organise("hold")).choices("event-do")
    own_card = await cup.maker.command("event")
    await cup.maker.pick(own_card, "event-show", str(cup.id))
    await cup.maker.tap(own_card, "event-start")
    assert "is seated" in own_card.text and not own_card.has("event-start")
    assert "Round 1 of 3" in (await cup.organise("release")).text

    await cup.organise("hold")
    menu = await cup.organise("end-table")
    await cup.maker.pick(menu, "event-match", "1 0")
    await cup.maker.tap(menu, "event-end-table")
    assert "**Round 2** is seated" in menu.text
    assert "swap" in menu.choices("event-do") and "end-table" not in menu.choices("event-do")

    await cup.maker.pick(menu, "event-do", "release")
    await cup.maker.pick(menu, "event-do", "cancel")
    await cup.maker.tap(menu, "Back to the menu")
    await cup.answer_calls()
    await cup.maker.pick(menu, "event-do", "finish")
    await cup.maker.tap(menu, "event-end")
    assert "are the last" in menu.text and not {"finish", "add", "hold"} & set(menu.choices("event-do"))
