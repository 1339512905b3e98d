HAND = "1144m3399p1177s66s"


async def test_a_first_is_announced_once_and_can_be_replayed_from_the_profile(club):
    people = club.people()
    for is_first in (True, False):
        table = await club.table(*people, hands_dealt=[HAND], hands=1, house_rules="opening=none")
        await people[0].plays("win")
        for seen in (table.board, people[1].panel):
            assert ("A first for East: **Seven pairs, Heavenly**" in seen.text) == is_first
    page = await people[1].command("profile", user=people[0].member)
    await people[1].tap(page, "Collection")
    assert "Named hands 2/" in page.text and "✅ Heavenly · <t:" in page.text and "Full flush" in page.text
    await people[1].pick(page, "collection-replay", next(iter(page.choices("collection-replay"))))
    assert "settlement.png" in page.files
