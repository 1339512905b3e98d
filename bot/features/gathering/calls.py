"""Inviting people to a lobby, and calling for players (三缺一)."""

from bot.features.lobby.seating import picked_people
from bot.interactions.call import Call
from bot.interactions.permissions import check_may_post_at, private_thread_of
from bot.interactions.router import button
from bot.markup import mentions
from bot.refusal import Refusal
from bot.tables import lobby
from bot.tables.gathering.pings import CALL_EVERY, INVITE_EVERY, MOST_INVITED
from bot.ui.blocks import Picker, Screen, Text, custom_id
from bot.ui.voice import small
from engine.model.clock import MINUTE


@button("call-players")
async def call_players(call: Call, table_id: int) -> None:
    # Discord makes whoever is mentioned in a private thread a member of it, and so a whole role too.
    if await private_thread_of(call, (await call.app.tables.look(table_id)).table):
        raise Refusal("call-in-private-thread")
    await check_may_post_at(call, table_id)
    await call.app.tables.change(table_id, lambda draft: lobby.call_for_players(draft, call.visitor))
    sent = (await call.app.tables.look(table_id)).table.gathering.call
    key = "call-sent-role" if sent.roles else "call-sent" if sent.readers else "call-sent-nobody"
    rate = small(call.say("call-rate", minutes=CALL_EVERY // MINUTE))
    text = call.say(key, count=len(sent.readers))
    if sent.roles or sent.readers:
        await call.reply(Screen([Text.of(text, rate)]))
    else:
        await call.reply(_guest_picker(call, table_id, text))


@button("invite-pick")
async def pick_guests(call: Call, table_id: int) -> None:
    await call.app.tables.change(table_id, lambda draft: lobby.as_inviter(draft, call.user_id))
    await call.reply(_guest_picker(call, table_id, call.say("invite-about")))


@button("invite-more")
async def invite_more(call: Call, table_id: int) -> None:
    await check_may_post_at(call, table_id)
    guests = picked_people(call)
    await call.app.tables.change(table_id, lambda draft: lobby.invite_more(draft, call.visitor, guests))
    # Whether anybody has blocked the sender is not the sender's to know.
    done = call.say("invite-sent", who=mentions(guests))
    await call.update(_guest_picker(call, table_id, done if guests else call.say("invite-about")))


def _guest_picker(call: Call, table_id: int, text: str) -> Screen:
    rate = small(call.say("invite-rate", minutes=INVITE_EVERY // MINUTE, count=MOST_INVITED))
    return Screen([Text.of(text, rate), Picker(call.say("seats-invite"), custom_id("invite-more", table_id))])
