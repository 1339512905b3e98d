"""House rules in forms, and the sets that a host can start from."""

import pytest
from msgspec import to_builtins

from bot.ui import rule_forms
from bot.ui.forms import Fields
from bot.ui.voice import Voice
from engine.games import GAMES
from tests.support.forms import shown_values

CLUB = {"seats": 3, "birds": "add4", "piao": "free", "cap": 21, "kong_tiles": 4, "dealer_bonus": False}


def options_of(table):
    return to_builtins(table.game.read_options(table.options))


async def fill_in_the_clubs_rules(person, menu):
    """Four actions, after the one that opened the menu."""
    form = await person.tap(menu, "Main rules")
    assert form.values["seats"] == ["4"]
    await person.fill(form, seats="3", birds="add4", piao="free", cap="21")
    form = await person.tap(menu, "More rules")
    (switches,) = [name for name, label in form.labels.items() if label.startswith("Tick")]
    ticked = [name for name in form.values[switches] if name != "dealer_bonus"]
    await person.fill(form, kong_tiles="4", **{switches: ticked})


async def test_a_host_sets_a_clubs_rules_in_five_actions(club):
    host = club.person("East")
    table = await club.lobby(host)
    before = options_of(await table.state())
    await fill_in_the_clubs_rules(host, await host.tap(table.card, "House rules"))
    assert options_of(await table.state()) == before | CLUB and "**Four birds" in table.card.text


async def test_a_manager_sets_the_servers_rules_in_five_actions(club):
    boss = club.person("Boss", manager=True)
    await fill_in_the_clubs_rules(boss, await boss.command("admin house_rules"))
    assert options_of(await (await club.lobby(boss)).state()).items() >= CLUB.items()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_forms_hold_every_rule_that_matters_with_its_present_value(game):
    say = Voice.for_everybody("en", {})
    for start in game.starting_points:
        options, found = game.start_values(start), {}
        for page in range(len(rule_forms.form_buttons(say, game, options, "open", 1))):
            form = rule_forms.rules_form(say, game, options, page, "set", 1).spell()
            untouched = [
                {"component": {"custom_id": name, "values": values}}
                for name, values in shown_values(form).items()
            ]
            found |= rule_forms.submitted_rules(
                game, int(form["custom_id"].split(":")[-1]), Fields(untouched)
            )
        present = game.read_options(options)
        assert found.keys() == {rule.name for rule in game.rules_in_effect(present)}
        assert game.read_options({**options, **found}) == present


async def test_a_length_that_is_left_alone_in_the_form_follows_the_pace(club):
    host = club.person("East")
    table = await club.lobby(host)
    await host.fill(await host.tap(await host.tap(table.card, "House rules"), "terms-form"), pace="fast")
    assert "8 hands · Fast" in table.card.text


async def test_a_guest_reads_the_rules_and_keeps_them_under_a_name(club):
    east, south = club.people(2)
    table = await club.lobby(east, south, house_rules="扎4鸟 封顶21")
    theirs, page = options_of(await table.state()), await south.tap(table.card, "House rules")
    assert "Four birds" in page.text and page.labels == ["Save as mine"]
    await south.fill(await south.tap(page, "Save as mine"), name="East's")
    await club.restart()
    assert options_of(await (await club.lobby(south, house_rules="east's")).state()) == theirs
    own = await club.lobby(south)
    menu = await south.tap(own.card, "House rules")
    (key,) = [value for value, label in menu.choices("rules-start").items() if label == "East's"]
    await south.pick(menu, "rules-start", key)
    assert options_of(await own.state()) == theirs

    form = await south.tap(menu, "Save as mine")
    await south.fill(form, delete=list(form.choices("delete")))
    await south.pick(menu, "rules-start", "quick_three")
    assert (await own.state()).size == 3 and key not in menu.choices("rules-start")


async def test_a_new_table_offers_the_hosts_last_rules(club):
    host = club.person("East")
    played = await club.table(host, house_rules="birds=none")
    await host.tap(await host.command("new"), "Use my last rules")
    assert [one.table.options["birds"] for one in await club.tables.tables_of(host.id)] == ["none"] * 2
    assert (await played.state()).match


@pytest.mark.parametrize("two_suits", [False, True])
async def test_opening_hands_that_need_dots_are_named_only_where_there_are_dots(club, two_suits):
    host = club.person("East")
    table = await club.lobby(host, house_rules=f"seats=3 two_suits={two_suits} opening=no_258+golden_pair")
    offered = (await host.tap(await host.tap(table.card, "House rules"), "Main rules")).choices("opening")
    assert ("three_suits" in offered, "golden_pair" in offered) == (not two_suits, not two_suits)
    assert (Voice.for_everybody("en", {})("item-golden_pair") in table.card.text) != two_suits
