"""Turning the weekly digest on and off."""

from bot.features.standings.digest import DIGESTS, Digest
from bot.interactions.call import Call
from bot.interactions.managers import log_setting, managed_server
from bot.interactions.permissions import check_permissions
from bot.interactions.router import button
from bot.markup import timestamp
from bot.store.activity import new_id
from bot.ui.blocks import Button, Colour, Row, Screen, Text, custom_id


@button("admin-digest")
async def show_digest(call: Call) -> None:
    digests = await call.app.store.in_place(DIGESTS, managed_server(call))
    say, channel = call.say, digests[0].state.channel if digests else None
    buttons = [
        Button(
            say("button-digest-here"),
            custom_id("admin-digest-set", 1),
            Colour.BLUE,
            channel != call.interaction.channel_id,
        ),
        Button(say("button-digest-off"), custom_id("admin-digest-set", 0), live=channel is not None),
        Button(say("button-digest-back"), custom_id("admin-settings")),
    ]
    state = (
        say("digest-on", channel=f"<#{channel}>", when=timestamp(digests[0].state.due_at, "F"))
        if digests
        else say("digest-off")
    )
    await call.update(
        Screen([Text.of(f"### {say('button-digest')}", say("digest-about"), state), Row(buttons)])
    )


@button("admin-digest-set")
async def set_digest(call: Call, is_on: int) -> None:
    store, guild_id = call.app.store, managed_server(call)
    if is_on:
        check_permissions(call)
    for old in await store.in_place(DIGESTS, guild_id):
        await store.change(DIGESTS, old.state.id, DIGESTS.lose_place)
    if is_on:
        language = call.server_language()
        await store.open(DIGESTS, Digest(new_id(), guild_id, call.interaction.channel_id or 0, language))
    await call.app.database.write(log_setting, call, "digest")
    await show_digest(call)
