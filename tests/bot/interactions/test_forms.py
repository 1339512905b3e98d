"""Forms, through handlers that exist only here."""

import pytest

from bot.interactions import answers, router
from bot.interactions.call import Call
from bot.ui.blocks import Choice, custom_id, saying
from bot.ui.forms import Checkboxes, Form, Pick, Radios, Select, TextInput
from tests.support import limits
from tests.support.crowd.sights import button


def choices(values, chosen):
    return [Choice(value.upper(), value, value in chosen) for value in values]


def form(table_id):
    fields = [
        TextInput("name", "Name", "Friday", required=False),
        Select("pace", "Pace", choices("abc", "b")),
        Radios("game", "Game", choices("xy", "x")),
        Checkboxes("rules", "Rules", choices("pqr", "pr"), note="Any of them"),
        Pick("guests", "Guests"),
    ]
    return Form(
        "A title that is far too long for the top of any form", custom_id("test-form", table_id), fields
    )


async def open_form(call: Call, table_id: int, *_):
    await call.ask(form(table_id))


async def submitted(call: Call, table_id: int):
    got = call.fields
    values = (got.text("name"), got.one("pace"), got.one("game"), got.many("rules"), got.many("guests"))
    await call.update(saying(repr(values)))


@pytest.fixture(autouse=True)
def handlers(monkeypatch):
    """The lobby's Cancel, on the host's private menu, and its House rules, on the card, open the form."""
    monkeypatch.setitem(router._HANDLERS, "house-rules", (open_form, [int]))
    monkeypatch.setitem(router._HANDLERS, "cancel", (open_form, [int]))
    monkeypatch.setitem(router._HANDLERS, "test-form", (submitted, [int]))


async def test_a_form_shows_present_values_and_brings_back_what_was_changed(club):
    ann, bob = club.people(2)
    table = await club.lobby(ann)
    shown = await ann.tap(table.card, "house-rules")
    assert shown.values == {"name": "Friday", "pace": ["b"], "game": "x", "rules": ["p", "r"], "guests": []}
    reply = await ann.fill(shown)
    assert reply.is_private and reply.text == repr(("Friday", "b", "x", ["p", "r"], []))

    menu = await ann.tap(table.card, "seats")
    shown = await ann.tap(menu, "cancel")
    assert await ann.fill(shown, name="  ", pace="c", game="y", rules=[], guests=[bob]) is None
    assert menu.text == repr(("", "c", "y", [], [str(bob.id)]))


async def test_a_submission_that_lacks_a_field_is_refused(club):
    (ann,) = club.people(1)
    table = await club.lobby(ann)
    assert "out of date" in (await ann.forge(table.card, custom_id("test-form", table.id))).text


async def test_a_form_on_the_wire_and_one_that_comes_too_late(wired, monkeypatch):
    monkeypatch.setattr(answers, "PATIENCE", 30)
    monkeypatch.setattr(answers, "LAST_CHANCE", 30)
    async with wired.running():
        ann = wired.discord.add_user("Ann")
        ann.slash(wired.channel, "mahjong new")
        (card,) = await wired.until(lambda: [one for one in ann.sees(wired.channel) if button(one, "seats")])
        asked = await ann.click(card, button(card, "house-rules")).answered()
        sent = await ann.fill(asked, name="周五", rules=["q"]).answered()
        assert sent.original.text == repr(("周五", "b", "x", ["q"], []))

        monkeypatch.setattr(Call, "load_person", Call.acknowledge)
        late = ann.click(card, button(card, "house-rules"))
        assert "try again" in (await wired.until(lambda: late.replies))[0].text


@pytest.mark.parametrize(
    "fields",
    [
        [],
        [TextInput(str(number), "Label") for number in range(6)],
        [Radios("one", "Label", choices("a", ""))],
        [Radios("two", "Label", choices("ab", "ab"))],
        [Checkboxes("many", "Label", choices("abcdefghijk", ""))],
    ],
)
def test_a_form_past_discords_limits_fails_its_test(fields):
    with pytest.raises(AssertionError):
        limits.check_form(Form("Title", "1:test-form:1", fields).spell())
