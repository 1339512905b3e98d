"""What a person wants to be told of: tables in a server, invitations, rematches and reminders."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.interactions.call import Call
from bot.interactions.managers import is_manager, log_setting, managed_server
from bot.interactions.router import button, whole_number
from bot.refusal import Refusal
from bot.tables.gathering.pings import CALL_EVERY, SWITCHES
from bot.tables.gathering.stored import Occasion
from bot.ui.blocks import MOST_CHOICES, Block, Button, Choice, Menu, Row, Screen, Text, custom_id
from bot.ui.voice import Voice, small
from data import gathering as rows
from data.gathering import Interest, Wishes
from data.sqlite.erasure_log import fingerprint
from engine.games import GAMES, find_game
from engine.model.clock import MINUTE

MOST_BLOCKED = 200
_KINDS = list(dict.fromkeys(SWITCHES.values()))
_INTERESTS = {f"{name} {int(slow)}": Interest(name, slow) for name in GAMES for slow in (False, True)}


@button("subscribe")
async def subscribe(call: Call, guild_id: int, rules: str, over_days: int) -> None:
    interest = Interest(find_game(rules).name, bool(over_days))
    if call.interaction.guild_id != guild_id and not await call.app.database.read(
        rows.name_in_server, guild_id, call.user_id
    ):
        raise Refusal("server-only")
    await call.app.database.write(rows.subscribe, guild_id, call.user_id, interest)
    await _change(call, lambda wishes: _muting(wishes, Occasion.CALL, False))
    await _confirm(call, call.say("subscribed", tables=_label(call.say, interest)), _rate(call.say))


@button("block-sender")
async def block_sender(call: Call, sender: int) -> None:
    def block(wishes: Wishes) -> Wishes:
        blocked = dict.fromkeys([*wishes.blocked, fingerprint(sender)])
        if len(blocked) > MOST_BLOCKED:
            raise Refusal("too-many-blocked", limit=MOST_BLOCKED)
        return replace(wishes, blocked=tuple(blocked))

    if sender == call.user_id:
        raise Refusal("own-invitation")
    await _change(call, block)
    await _confirm(call, call.say("blocked-sender", who=f"<@{sender}>"))


@button("block-invitations")
async def block_invitations(call: Call) -> None:
    await _change(call, lambda wishes: _muting(wishes, Occasion.INVITATION, True))
    await _confirm(call, call.say("blocked-all"))


@button("alerts")
async def alerts(call: Call) -> None:
    await call.update(await _menu(call))


@button("alerts-tables")
async def choose_tables(call: Call) -> None:
    chosen = [interest for value, interest in _INTERESTS.items() if value in call.values]
    await call.app.database.write(rows.set_interests, call.guild_id, call.user_id, chosen)
    if chosen:
        await _change(call, lambda wishes: _muting(wishes, Occasion.CALL, False))
    await alerts(call)


@button("alerts-kinds")
async def choose_kinds(call: Call) -> None:
    muted = tuple(kind for kind in _KINDS if kind not in call.values)
    await _change(call, lambda wishes: replace(wishes, muted=muted))
    await alerts(call)


@button("alerts-unblock")
async def unblock(call: Call) -> None:
    await _change(call, lambda wishes: replace(wishes, blocked=()))
    await alerts(call)


@button("alerts-role")
async def choose_role(call: Call) -> None:
    guild_id, role = managed_server(call), whole_number(call.value)
    if role and role not in _pingable_roles(call):
        raise Refusal("role-not-pingable")
    await call.app.database.write(rows.set_call_role, guild_id, role)
    await call.app.database.write(log_setting, call, "call_role")
    await alerts(call)


async def _menu(call: Call) -> Screen:
    say, guild_id = call.say, call.interaction.guild_id
    wishes = await call.app.database.read(rows.load_wishes, call.user_id)
    blocks: list[Block] = [Text(f"### {say('button-alerts')}")]
    if guild_id:
        chosen = await call.app.database.read(rows.interests_of, guild_id, call.user_id)
        tables = [Choice(_label(say, one), value, one in chosen) for value, one in _INTERESTS.items()]
        blocks += [
            Text.of(say("alerts-tables"), _rate(say)),
            Menu(say("nothing"), custom_id("alerts-tables"), tables, many=True),
        ]
    kinds = [Choice(say(f"alerts-kind-{kind}"), kind, kind not in wishes.muted) for kind in _KINDS]
    blocks += [Text(say("alerts-kinds")), Menu(say("nothing"), custom_id("alerts-kinds"), kinds, many=True)]
    if wishes.blocked:
        label = say("button-unblock", count=len(wishes.blocked))
        blocks.append(Row([Button(label, custom_id("alerts-unblock"))]))
    if guild_id and is_manager(call):
        role = await call.app.database.read(rows.call_role, guild_id)
        roles = {0: say("alerts-no-role")} | _pingable_roles(call)
        choices = [Choice(name, str(one), one == (role or 0)) for one, name in roles.items()]
        blocks += [
            Text.of(say("alerts-role"), small(say("alerts-role-about"))),
            Menu(say("alerts-no-role"), custom_id("alerts-role"), choices[:MOST_CHOICES]),
        ]
    return Screen(blocks, owner=call.user_id)


def _pingable_roles(call: Call) -> dict[int, str]:
    """The bot does not ask to mention everybody, so it can ping only a role that anybody may."""
    roles = call.interaction.guild.roles if call.interaction.guild else ()
    return {role.id: f"@{role.name}" for role in roles if role.mentionable and not role.is_default()}


def _label(say: Voice, interest: Interest) -> str:
    return say("interest-days" if interest.over_days else "interest-live", game=say(f"game-{interest.rules}"))


def _rate(say: Voice) -> str:
    return small(say("call-rate", minutes=CALL_EVERY // MINUTE))


def _muting(wishes: Wishes, kind: Occasion, muted: bool) -> Wishes:
    others = tuple(one for one in wishes.muted if one != kind)
    return replace(wishes, muted=(*others, kind) if muted else others)


async def _change(call: Call, edit: Callable[[Wishes], Wishes]) -> None:
    await call.app.database.write(rows.update_wishes, call.user_id, edit)


async def _confirm(call: Call, *lines: str) -> None:
    await call.reply(Screen([Text.of(*lines), Row([Button(call.say("button-alerts"), custom_id("alerts"))])]))
