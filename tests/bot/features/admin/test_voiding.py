"""Voids that are told, marked and reversed, and ratings that must be earned against several people."""

from random import Random

from bot.store.scheduler import RETRY
from data.sqlite.database import StorageFailed
from data.standings import voiding
from data.standings.rebuild import rebuild
from tests.bot.features.admin.managing import log, manage, told
from tests.bot.features.events.playing import Held
from tests.bot.past import ranking, store, won_by_first
from tests.data.playing import DAY, derived, play


async def void(boss, match_id, reason="Collusion"):
    seen = await boss.command("admin void", match=str(match_id))
    await boss.fill(await boss.tap(seen, "Void"), reason=reason)
    return seen


async def test_a_void_tells_the_players_marks_the_match_and_can_be_reversed(club):
    boss, east, south = club.person("Boss", manager=True), club.person("East"), club.person("南", dms=False)
    table = await won_by_first(club, east, south, house_rules="seats=2")
    await store(club, [south, east], [1, -1])
    before, card, panel = await ranking(boss), table.board.files["closing.png"], east.panel
    await club.wait(600)
    await void(boss, table.id)
    await club.restart()
    for seen in (table.board, panel):
        assert "**Void:**" in seen.text and "Reason: Collusion" in seen.text and "rating" not in seen.text
    assert table.board.files["closing.png"] != card and await ranking(boss) != before
    assert told(east, "voided your match")
    assert [one for one in club.messages() if south.id in one.pings and "Collusion" in one.text]

    seen = await boss.command("history", user=east.member)
    await boss.pick(seen, "history-open", str(table.id))
    assert "Reason: Collusion" in seen.text
    await boss.fill(await boss.tap(seen, "Reverse the void…"), reason="My mistake")
    await club.restart()
    assert await ranking(boss) == before and table.board.files["closing.png"] == card
    assert "Void" not in table.board.text and told(east, "counts again. Reason: My mistake")


async def test_a_persons_matches_are_voided_from_a_date_on_and_the_log_reverses_that(club):
    boss, (east, south, west) = club.person("Boss", manager=True), club.people(3)
    await store(club, [east, south], [1, -1], at=club.now() - 3 * DAY)
    ids = [await store(club, [east, other], [1, -1]) for other in (south, south, west)]
    await store(club, [south, west], [1, -1])
    before, seen = await ranking(boss), await manage(boss, east)
    for typed, refusal in (
        ("2026-02-30", "no date"),
        ("soon", "no date"),
        ("２０３０年1月1日", "no rated match"),
    ):
        assert refusal in (await boss.fill(await boss.tap(seen, "Void matches…"), date=typed)).text
    await boss.fill(await boss.tap(seen, "Void matches…"))
    assert "all 3 rated matches" in seen.text
    await boss.fill(await boss.tap(seen, "Void"), reason="Second account")
    await club.restart()
    assert [row for row in await ranking(boss) if "East 1553 · 1 match" in row]
    assert len(told(south, "voided 2 of your matches")) == len(told(west, "voided your match")) == 1

    # One is reversed and voided again for a reason of its own, so the first entry must leave it alone.
    seen = await log(boss)
    (entry,) = seen.choices("admin-undo-ask")
    await boss.fill(await boss.forge(seen, f"1:admin-unvoid:{ids[0]}"), reason="Fair")
    await void(boss, ids[0])
    for count, undone in ((2, entry), (1, None)):
        seen = await log(boss)
        await boss.pick(seen, "admin-undo-ask", undone or next(iter(seen.choices("admin-undo-ask"))))
        await boss.fill(await boss.tap(seen, "admin-undo-why"), reason="Brothers")
        assert seen.text.startswith(f"{count} match")
    assert await ranking(boss) == before and not (await log(boss)).has("admin-undo-ask")


async def test_a_seeded_series_of_voids_and_reversals_with_restarts_equals_a_rebuild(club):
    boss, people, random = club.person("Boss", manager=True), club.people(), Random(3)
    ids = [await store(club, random.sample(people, 3), played=play(seats=3)) for _ in range(6)]
    void_ids = set()
    for step in range(9):
        match_id = random.choice(ids)
        verb = "admin-unvoid" if match_id in void_ids else "admin-void"
        await boss.fill(await boss.forge(await boss.command("tables"), f"1:{verb}:{match_id}"), reason="Test")
        void_ids ^= {match_id}
        if step % 4 == 0:
            await club.restart()
    before = await club.app.database.read(derived)
    assert await club.app.database.write(rebuild, lambda *_: None) == 6 - len(void_ids) < 6
    assert await club.app.database.read(derived) == before


async def test_an_events_match_is_void_there_too_and_counts_again(club):
    boss = club.person("Boss", manager=True)
    held = await Held.make(club, 4, "night", pace="normal 1")
    await held.answer_calls()
    (match,) = (await held.state()).matches
    await held.play()
    seen = await void(boss, match.table)
    assert (await held.state()).matches[0].is_void
    await boss.fill(await boss.tap(seen, "admin-unvoid"), reason="Fine")
    assert not (await held.state()).matches[0].is_void


async def test_two_accounts_that_play_only_each_other_are_not_first_after_100_matches(club):
    eight, random = [club.person(f"Real {number}") for number in range(8)], Random(0)
    winner, loser = club.person("Winner"), club.person("Loser")
    for _ in range(100):
        await store(club, [winner, loser], [1, -1])
    alone = await ranking(winner)
    assert alone[0].startswith("1 · Winner") and "new" not in "".join(alone)
    for count in (4, 30):
        for _ in range(count):
            await store(club, random.sample(eight, 4), played=play())
        await club.restart()
        for period in ("all", "week"):
            *real, first, second = await ranking(winner, period=period)
            assert all("Real" in row for row in real) and "Winner" in first and "Loser" in second
            assert first.endswith("100 matches · new") and first.startswith(f"{len(real) + 1} ·")
    assert not real[0].endswith("new")


async def test_rating_again_outlasts_a_failing_database_by_the_schedulers_retry(club, monkeypatch):
    boss, (east, south) = club.person("Boss", manager=True), club.people(2)
    first = await store(club, [east, south], [1, -1])
    await store(club, [south, east], [1, -1])

    def fail(connection, seq):
        raise StorageFailed("database is locked")

    with monkeypatch.context() as failing:
        failing.setattr(voiding, "rate_match", fail)
        await void(boss, first)
        await club.wait(2 * RETRY)
    assert not [row for row in await ranking(boss) if "South 1553" in row]
    await club.wait(RETRY + 1)
    assert [row for row in await ranking(boss) if "South 1553" in row]
