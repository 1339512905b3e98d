"""What made somebody's phone buzz."""


def notifications(person):
    """The words of each new DM to them and of each message that mentions them, oldest first."""
    dms = f"/channels/{person.member.user.dm_channel.id}/messages"
    return [
        sent.json["content"]
        for sent in person.club.env.http_requests
        if sent.method == "POST"
        and sent.path.endswith("/messages")
        and (sent.json or {}).get("content")
        and (
            (sent.path == dms and person.dms)
            or str(person.id) in sent.json.get("allowed_mentions", {}).get("users", ())
        )
    ]


def posted(club):
    """How many messages have been sent to channels and DMs."""
    return sum(sent.method == "POST" and sent.path.endswith("/messages") for sent in club.env.http_requests)


async def panel_of(person, table):
    """Their DM, or without one the panel that My hand gives."""
    return person.panel if person.dms else await person.tap(table.board, "hand")


async def silence(person, *alerts):
    screen = (
        await person.tap(await person.command("settings"), "pings") or person.club.messages(None, person)[-1]
    )
    await person.pick(screen, "pings-set", *(one for one in screen.choices("pings-set") if one not in alerts))
