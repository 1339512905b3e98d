"""What a manager's actions share: the reason, the entry in the log, and the word to those concerned."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from bot.interactions.call import Call
from bot.interactions.managers import log_entry, managed_server
from bot.markup import timestamp
from bot.refusal import Refusal
from bot.store.letters import Letter
from bot.store.outbox import Outbox
from bot.tables.timing.quiet import after_awake
from bot.ui.forms import TextInput
from bot.ui.names import clean
from bot.ui.voice import Voice
from data.moderation.log import Deed, Details, Named, add_entry
from data.preferences import load_person, load_server

T = TypeVar("T")

LONGEST_REASON = 200
LISTED_CODES = 5


class Act:
    """One action of a manager's, inside its transaction."""

    def __init__(self, call: Call, outbox: Outbox, reason: str) -> None:
        self.guild_id = call.guild_id
        self.connection = outbox.connection
        self.outbox = outbox
        self.reason = reason
        self._call = call

    def log(
        self,
        deed: Deed,
        details: Details | None = None,
        person: Named | None = None,
        match_ids: Iterable[int] = (),
    ) -> None:
        add_entry(self.connection, log_entry(self._call, deed, details, person, self.reason), match_ids)

    def write_to(
        self, user_id: int, key: str, *, channel: int = 0, until: float | None = None, **details: str | int
    ) -> None:
        """By DM, outside their quiet hours. With DMs closed it is posted in `channel`, if one is given."""
        interaction, person = self._call.interaction, load_person(self.connection, user_id)
        server = load_server(self.connection, self.guild_id)
        name = interaction.guild.name if interaction.guild else ""
        letter = Letter(
            key=key,
            language=person.language or self._call.server_language(server),
            readers=[user_id],
            details={"server": name, "reason": self.reason, **details},
            markup={"until": timestamp(until)} if until else {},
            guild=self.guild_id,
            channel=channel,
            is_owed=True,
            send_at=after_awake(person, self.outbox.now, 0),
        )
        self.outbox.send(letter)


async def act(call: Call, work: Callable[[Act], T], *, with_reason: bool = True) -> T:
    """The change, its entry in the log and its letters are committed together, or not at all."""
    managed_server(call)
    reason = clean(call.fields.text("reason"))[:LONGEST_REASON] if with_reason else ""
    if with_reason and not reason:
        raise Refusal("reason-missing")
    return await call.app.store.write(lambda outbox: work(Act(call, outbox, reason)))


def reason_field(say: Voice, note: str) -> TextInput:
    return TextInput("reason", say("field-reason"), longest=LONGEST_REASON, note=say(note))


def concerning(codes: list[str], channel: int = 0) -> Details:
    return Details(tuple(codes[:LISTED_CODES]), len(codes), channel=channel)
