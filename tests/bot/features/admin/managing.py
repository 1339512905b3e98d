"""Reaching a manager's screens as a manager would."""


async def overview(boss):
    seen = await boss.command("admin settings")
    await boss.tap(seen, "admin-order")
    return seen


async def manage(boss, person):
    seen = await boss.command("profile", user=person.member)
    await boss.tap(seen, "admin-person")
    return seen


async def do(boss, person, deed, reason="Rude", **fields):
    """`deed` is bar, unbar, hide or show. Gives the person's screen as it then is."""
    seen = await manage(boss, person)
    return await boss.fill(await boss.tap(seen, f"admin-reason:{deed}"), reason=reason, **fields) or seen


async def log(boss):
    seen = await boss.command("admin settings")
    await boss.tap(seen, "admin-log")
    return seen


async def seated(table):
    return [user.name for _, _, user in (await table.state()).people]


def told(person, words):
    return [one.text for one in person.dms if words in one.text]
