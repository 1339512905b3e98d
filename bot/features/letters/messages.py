"""A letter's one message."""

from functools import partial

from bot.delivery.limiter import Urgency
from bot.delivery.plan import Audience, Means, Plan, Wanted, dm_slot, messages_of
from bot.markup import mentions
from bot.store.activity import Snapshot
from bot.store.letters import LETTERS, Letter
from bot.ui.blocks import Block, Button, Colour, Row, Screen, Text
from bot.ui.names import escape
from bot.ui.voice import Voice, small


@messages_of(LETTERS)
def plan(snapshot: Snapshot[Letter], means: Means) -> Plan:
    letter = snapshot.state
    has_offer_ended = letter.offer is not None and letter.offer.ended
    if (letter.is_done and not has_offer_ended) or not letter.is_due:
        return Plan({})
    say = means.voice(letter.language)
    wanted = partial(
        Wanted,
        build=partial(_screen, say, letter),
        notification=partial(_text, say, letter),
        keep=True,
        once=True,
        receipt=True,
    )
    if letter.is_sent or letter.is_done:
        wanted = partial(wanted, urgency=Urgency.CHORE, edit_only=True, receipt=None)
    if letter.by_dm:
        return Plan({dm_slot(letter.readers[0]): wanted(Audience.DM, letter.readers[0])})
    return Plan({"channel": wanted(Audience.CHANNEL, letter.channel)})


def _text(say: Voice, letter: Letter) -> str:
    details = {name: escape(one) if isinstance(one, str) else one for name, one in letter.details.items()}
    details |= {name: say(key) for name, key in letter.terms.items()}
    who = mentions(letter.readers)
    text = say(letter.key, who=who, **details, **letter.markup)
    return text if letter.by_dm or who in text else f"{who} {text}"


def _screen(say: Voice, letter: Letter) -> Screen:
    blocks: list[Block] = [Text(_text(say, letter))]
    buttons = [
        Button(say(label), identity, Colour.GREY if number else Colour.BLUE)
        for number, (label, identity) in enumerate(letter.buttons)
    ]
    if letter.offer and letter.offer.ended:
        blocks.append(Text(small(say(letter.offer.ended))))
        del buttons[: letter.offer.answers]
    if buttons:
        blocks.append(Row(buttons))
    if letter.by_dm:
        return Screen(blocks, owner=letter.readers[0])
    return Screen(blocks, pings=letter.readers)
