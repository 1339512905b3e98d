"""Finished matches in the club's server, stored directly or played in a tap or two."""

import itertools

from data.matches.finished import Participant
from tests.data.playing import record

AWKWARD_NAMES = [
    "@everyone",
    "`**x**`",
    "[a](http://b)",
    "<@1>",
    "🀄" * 32,
    "مرحبا بالعالم",
    "喆𠮷한",
    "*_" * 16,
]
HEAVENLY = "123m456m789m123p55s"

_ids = itertools.count(2**51, 33_333)


async def store(club, people, scores=(), played=None, **more):
    """`people` are by seat: the club's, bare ids, or participants. Gives the match's id."""
    players = [
        Participant(seat, one.name, one.id) if hasattr(one, "member") else one
        for seat, one in enumerate(people)
    ]
    fields = {"match_id": next(_ids), "guild_id": club.guild.id, "at": club.now()} | more
    await club.app.database.write(record, users=players, scores=scores, played=played, **fields)
    return fields["match_id"]


async def won_by_first(club, *people, hands=1, **options):
    """A real table at which the first person has just won the first hand."""
    table = await club.table(*people, hands=hands, hands_dealt=[HEAVENLY], **options)
    await table.finish_hand()
    return table


async def in_words(person, name, /, **options):
    """What a command shows in text mode."""
    await person.command("settings", text_mode=True)
    return await person.command(name, **options)


async def ranking(person, **options):
    """The rows of a leaderboard, without their markup."""
    text = (await in_words(person, "leaderboard", **options)).text
    return [line.replace("**", "") for line in text.split("\n") if line.startswith("**")]


async def choose(person, seen, verb, label):
    """Picks from a menu by what the choice says."""
    (value,) = [value for value, text in seen.choices(verb).items() if text == label]
    return await person.pick(seen, verb, value)


def other_server(club, person, **member):
    """The person as a member of a second server, and its channel."""
    guild = club.env.create_guild("Elsewhere")
    roles = [guild.create_role("Boss", **member)] if member else []
    return type(person)(club, guild.add_member(person.member.user, roles=roles)), guild.create_text_channel(
        "a"
    )
