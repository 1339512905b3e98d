"""What shows that a hand was dealt fairly.

A wall's commitment is in the id of a public button, so everybody is given the same one, and an old
settlement goes on showing what was promised for the hand after it.
"""

import re

from bot.features.history.finding import finished_hand, played_match, record_file
from bot.features.history.screens import match_title
from bot.interactions.call import Call
from bot.interactions.router import button
from bot.refusal import Refusal
from bot.ui.blocks import Block, Download, Screen, Text
from bot.ui.voice import small
from data.matches.storage import load_hands


@button("wall")
async def wall(call: Call, table_id: int, commitment: str) -> None:
    promise = call.say("fair-commitment", commitment=_checked(commitment))
    await call.reply(Screen([Text.of(promise, small(call.say("fair-about")))]))


@button("proof")
async def proof(call: Call, match_id: int, number: int, following: str) -> None:
    say, entry = call.say, await played_match(call, match_id)
    shuffle = (await finished_hand(call, entry, number)).shuffle
    heading = f"**{match_title(say, entry.match)} · {say('picture-hand', number=number)}**"
    blocks: list[Block] = [
        Text.of(heading, say("fair-reveal", commitment=shuffle.commitment)),
        Download(f"hand-{number}-wall.txt", shuffle.reveal.encode()),
    ]
    if following:
        blocks.append(Text(say("fair-next", commitment=_checked(following))))
    record = record_file(entry, await call.app.database.query(load_hands, entry.match))
    await call.reply(Screen([*blocks, Text(small(say("record-about"))), record]))


def _checked(commitment: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", commitment):
        raise Refusal("unknown-button")
    return commitment
