"""Voiding matches, one or all of a person's from a date on, and letting them count again."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection

from discord.app_commands import Range

from bot.events.kind import tell_of_void
from bot.features.admin import screens
from bot.features.admin.deeds import Act, act, concerning, reason_field
from bot.features.admin.people import named
from bot.features.history.screens import scores_in_brief
from bot.interactions.call import Call
from bot.interactions.managers import ADMIN, managed_server
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.store.rulings import MarkVoid
from bot.ui.blocks import MOST_CHOICES, Button, Row, Screen, Text, custom_id, saying
from bot.ui.confirmation import before_form, confirmation
from bot.ui.forms import Form, TextInput
from bot.ui.names import in_text
from data.activities import channel_of
from data.matches.finished import FinishedMatch
from data.matches.history import entry_of, find_matches, matches_since
from data.matches.periods import time_zone
from data.matches.storage import is_readable, load_match
from data.moderation.log import Deed, Named, still_voided_by
from data.standings.voiding import set_void, settle_some_ratings

_DATE = re.compile(r"(\d{4}) *[-/.年] *(\d{1,2}) *[-/.月] *(\d{1,2}) *[日号號]?")


async def suggest_matches(call: Call, typed: str) -> list[tuple[str, str]]:
    found = await call.app.database.query(find_matches, managed_server(call), typed, MOST_CHOICES)
    return [(f"{match.code} · {scores_in_brief(call.say, match)}", str(match.id)) for match in found]


@command("void", parent=ADMIN, suggest={"match": suggest_matches})
async def void_command(call: Call, match: Range[str, 1, 100] | None = None) -> None:
    code = (match or "").partition(" · ")[0]  # Discord at times sends a suggestion's label.
    found = await call.app.database.query(find_matches, managed_server(call), code, MOST_CHOICES)
    if not found:
        raise Refusal("unknown-match", text=match[:40]) if match else Refusal("nothing-to-void")
    if len(found) == 1:
        await ask_to_void(call, found[0].id)
    else:
        await call.reply(screens.voidable_matches(call.say, found))


@button("admin-void-pick")
async def pick_to_void(call: Call) -> None:
    managed_server(call)
    await ask_to_void(call, whole_number(call.value))


@button("admin-void-ask")
async def ask_to_void(call: Call, match_id: int) -> None:
    (match,) = await call.app.database.query(_changeable, managed_server(call), [match_id], True)
    await call.update(screens.voiding(call.say, await call.app.database.query(entry_of, match)))


@button("admin-void")
async def ask_why_void(call: Call, match_id: int) -> None:
    await call.app.database.read(_changeable, managed_server(call), [match_id], True)
    await _ask_why(call, "form-void", custom_id("admin-void-set", match_id, 1))


@button("admin-unvoid")
async def ask_why_count(call: Call, match_id: int) -> None:
    await call.app.database.read(_changeable, managed_server(call), [match_id], False)
    await _ask_why(call, "form-unvoid", custom_id("admin-void-set", match_id, 0))


@button("admin-void-set")
async def set_one(call: Call, match_id: int, is_void: int) -> None:
    (match,) = await _set_void(call, [match_id], bool(is_void))
    text = Text(call.say("admin-voided" if is_void else "admin-unvoided", code=match.code))
    undo = Row([Button(call.say("button-unvoid"), custom_id("admin-unvoid", match_id))])
    await call.update(Screen([text, undo] if is_void else [text]))


@button("admin-since-ask")
async def ask_for_date(call: Call, user_id: int) -> None:
    say, zone = call.say, await call.app.database.read(time_zone, managed_server(call))
    today = datetime.fromtimestamp(call.now, zone).date().isoformat()
    date = TextInput("date", say("field-since"), today, longest=20, note=say("field-since-note"))
    await call.ask(Form(say("form-void-since"), custom_id("admin-since", user_id), [date]))


@button("admin-since")
async def confirm_since(call: Call, user_id: int) -> None:
    person, typed, say = await named(call, user_id), call.fields.text("date"), call.say
    zone = await call.app.database.read(time_zone, call.guild_id)
    parts = _DATE.fullmatch(unicodedata.normalize("NFKC", typed))
    try:
        year, month, day = map(int, parts.groups() if parts else ())
        midnight = datetime(year, month, day, tzinfo=zone)
    except ValueError:
        raise Refusal("not-a-date", text=typed) from None
    since = max(0, int(midnight.timestamp()))
    count = len(await _since(call, user_id, since))
    question = say("void-since-question", name=in_text(person.name), count=count, date=f"{midnight.date()}")
    identity = custom_id("admin-since-why", user_id, since)
    await call.update(confirmation(say, question, say("button-void"), identity))


@button("admin-since-why")
async def ask_why_since(call: Call, user_id: int, since: int) -> None:
    await _ask_why(call, "form-void-since", custom_id("admin-since-void", user_id, since))


@button("admin-since-void")
async def void_since(call: Call, user_id: int, since: int) -> None:
    person = await named(call, user_id)
    matches = await _set_void(call, await _since(call, user_id, since), True, person)
    log = Row([Button(call.say("button-log"), custom_id("admin-log", 1))])
    await call.update(Screen([Text(call.say("admin-voided-many", count=len(matches))), log]))


@button("admin-undo-ask")
async def ask_to_undo(call: Call) -> None:
    say, entry_id = call.say, whole_number(call.value)
    match_ids = await call.app.database.query(still_voided_by, managed_server(call), entry_id)
    if not match_ids:
        raise Refusal("not-void")
    picked, identity = say("log-undo-count", count=len(match_ids)), custom_id("admin-undo-why", entry_id)
    await call.update(before_form(say, picked, say("form-unvoid"), identity, custom_id("admin-log", 1)))


@button("admin-undo-why")
async def ask_why_undo(call: Call, entry_id: int) -> None:
    await _ask_why(call, "form-unvoid", custom_id("admin-undo", entry_id))


@button("admin-undo")
async def undo_entry(call: Call, entry_id: int) -> None:
    match_ids = await call.app.database.query(still_voided_by, managed_server(call), entry_id)
    if not match_ids:
        raise Refusal("not-void")
    await _set_void(call, match_ids, False)
    await call.update(saying(call.say("admin-unvoided-many", count=len(match_ids))))


async def _ask_why(call: Call, title: str, identity: str) -> None:
    managed_server(call)
    await call.ask(Form(call.say(title), identity, [reason_field(call.say, "field-reason-match")]))


async def _since(call: Call, user_id: int, since: int) -> list[int]:
    if match_ids := await call.app.database.query(matches_since, call.guild_id, user_id, since):
        return match_ids
    raise Refusal("nothing-since")


async def _set_void(
    call: Call, match_ids: Sequence[int], is_void: bool, person: Named | None = None
) -> list[FinishedMatch]:
    database = call.app.database
    for match in await database.query(_changeable, managed_server(call), match_ids, is_void):
        if not (is_void or await database.query(is_readable, match)):
            raise Refusal("match-unreadable", code=match.code)

    def work(one: Act) -> list[FinishedMatch]:
        matches = _changeable(one.connection, one.guild_id, match_ids, is_void)
        set_void(one.connection, match_ids, is_void)
        details = concerning([match.code for match in matches])
        one.log(Deed.VOID if is_void else Deed.UNVOID, details, person, match_ids)
        for match in matches:
            one.outbox.tell(match.id, MarkVoid(one.reason if is_void else None))
            tell_of_void(one.connection, match.id, call.now, is_void=is_void)
        _tell_players(
            one, matches, "told-void" if is_void else "told-unvoid", call.interaction.channel_id or 0
        )
        return matches

    matches = await act(call, work)
    call.app.scheduler.work_through(settle_some_ratings)
    return matches


def _tell_players(one: Act, matches: Sequence[FinishedMatch], key: str, here: int) -> None:
    """Each gets one letter, however many of the matches were theirs."""
    played = defaultdict(list)
    for match in matches:
        for user_id in {player.user_id for player in match.players if player.user_id}:
            played[user_id].append(match)
    for user_id, own in played.items():
        channel = channel_of(one.connection, own[-1].id) or here
        one.write_to(user_id, key, channel=channel, count=len(own), code=own[-1].code)


def _changeable(
    connection: Connection, guild_id: int, match_ids: Sequence[int], to_void: bool
) -> list[FinishedMatch]:
    matches = []
    for match_id in match_ids:
        match = load_match(connection, match_id)
        if match is None or match.guild_id != guild_id:
            raise Refusal("no-such-match")
        if match.voided == to_void:
            raise Refusal("already-void" if to_void else "not-void")
        matches.append(match)
    return matches
