import pytest

from bot.features.learning.rules_screens import topic_page, topics_of
from bot.ui.voice import Voice
from bot.words import LANGUAGES, words_in
from engine.games import GAMES
from engine.records.situation_line import settle_line
from engine.settlement import net_changes
from tests.support.sending import check_screen


def pages(game, say):
    for number, topic in enumerate(topics_of(game)):
        for example in range(max(1, len(topic.examples))):
            yield topic_page(say, game, number, example, at_table=False)


async def test_the_rules_are_browsed_by_topic_and_example(club):
    ann = club.person("Ann")
    screen = await ann.command("rules")
    await ann.tap(screen, "Yongfeng chongguan")
    assert "136 tiles" in screen.text and screen.files
    await ann.tap(screen, "Next")
    assert "Jing: the wild tiles" in screen.text

    topics = {title: value for value, title in screen.choices("rules-topic").items()}
    await ann.pick(screen, "rules-topic", topics["Jing points and chongguan"])
    assert (
        "**28** from each: 2 main × 2 + 3 side × 1 = 7, chongguan ×4 = 28" in screen.text
        and "D has Green" in screen.text
    )
    await ann.pick(screen, "example", "2")
    assert "-# B gets **30** from C: " in screen.text and "feeding ×3 = 30" in screen.text
    assert screen.is_private and not screen.has("table-rules")


async def test_at_a_table_its_house_rules_come_first_for_players_and_onlookers(club):
    ann, bob = club.people(2)
    table = await (await club.lobby(ann, house_rules="birds=add6 cap=17")).state()
    for screen in (
        await ann.command("rules", where="dm"),
        await ann.command("rules"),
        await bob.command("rules"),
    ):
        assert table.code in screen.text
        assert "**Six birds, each hit adds to the win**" in screen.text and "at most 17" in screen.text

    await bob.pick(screen, "rules-topic", "0")
    assert "108 tiles" in screen.text
    await bob.tap(screen, "This table")
    assert table.code in screen.text
    assert "136 tiles" in (await ann.command("rules", game="yongfeng")).text


async def test_in_a_thread_the_rules_are_those_of_its_table(club):
    ann, bob = club.people(2)
    table = await (await club.table(ann, pace="async")).state()
    (thread,) = club.channel.threads
    assert table.code in (await bob.command("rules", where=thread)).text


async def test_only_ones_own_tables_and_those_here_can_be_chosen(club):
    ann, bob, cat = club.people(3)
    first = await (await club.lobby(ann)).state()
    second = await (await club.lobby(bob, game="yongfeng")).state()
    screen = await bob.command("rules")
    assert second.code in screen.text
    await bob.pick(screen, "which-rules", str(first.id))
    assert first.code in screen.text

    elsewhere = await cat.command("rules", where=club.guild.create_text_channel("chat"))
    assert first.code not in (await cat.forge(elsewhere, "1:which-rules", str(first.id))).text
    for identity in ("rules:changsha:99", "example:changsha:2"):
        assert "do not know that button" in (await cat.forge(elsewhere, f"1:{identity}", "9")).text


@pytest.mark.parametrize("text_mode", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_page_has_words_that_fit(game, language, text_mode):
    screens = list(pages(game, Voice(words_in(language), True, {}, text_mode)))
    for screen in screens:
        check_screen(screen)
    assert any(screen.files for screen in screens) != text_mode


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_example_pays_and_shows_the_item_that_it_is_named_after(game):
    for example in (example for topic in topics_of(game) for example in topic.examples):
        result = settle_line({"rules": game.name, **example.line}).result
        assert net_changes(result.payments, 4)[1] > 0
        items = {pattern.name for win in result.wins for pattern in win.patterns}
        items |= {step.name for payment in result.payments for step in payment.steps}
        items |= {payment.reason for payment in result.payments}
        assert example.name in items or f"example-{example.name}" in words_in("en")
