"""Letters: messages that are sent once, notify in words, and are then forgotten.

Open one in the commit that gives cause for it: `draft.open(LETTERS, Letter(...))`.
"""

from msgspec import Struct, field, json

from bot.settings import Settings
from bot.store.activity import ActivityDraft, PlainKind, new_id
from bot.store.outcomes import Delivered, DmClosed, Outcome
from bot.store.rulings import Expel, Move
from engine.model.clock import DAY

KEPT_AFTER_SENDING = 150.0
"""A sent letter stays stored this long, so that whoever opened it can see by its id that it was sent."""
OFFER_KEPT = 30 * DAY
"""How long after its own expiry a sent letter waits to hear that its offer has ended."""


class Offer(Struct, omit_defaults=True):
    """Makes a letter stay after it is sent, so that `EndOffer` can take off the buttons that answer it."""

    answers: int = 1
    """How many of its buttons those are. They come first."""
    is_all: bool = False
    """The letter says nothing else, so it is not sent once the offer has ended."""
    ended: str = ""
    """The key of the words that stand in for the buttons."""


class EndOffer(Struct):
    key: str


class Letter(Struct, omit_defaults=True, kw_only=True):
    key: str
    """Its words in the locales. They can use `$who`, which mentions `readers`."""
    language: str
    readers: list[int]
    """In a DM there is one. In a channel they are all pinged."""
    details: dict[str, str | int] = {}
    """Texts are shown as plain text, so they can be people's names."""
    terms: dict[str, str] = {}
    """Details that are themselves keys in the locales, such as a game's name."""
    markup: dict[str, str] = {}
    """Details that the bot wrote itself, such as a timestamp or a channel's mention."""
    buttons: list[tuple[str, str]] = []
    """The key of each label, and its `custom_id`."""
    offer: Offer | None = None
    about: list[int] = []
    """Anybody else whom it names."""
    guild: int = 0
    channel: int = 0
    """Where it is posted if it is not sent by DM, or if the DM is refused."""
    by_dm: bool = True
    is_owed: bool = False
    """Its reader must be told by DM even if they are barred, or can no longer see `channel`."""
    send_at: float = 0
    """It waits until then, as for somebody's quiet hours."""
    expires_at: float = 0
    """If it has not got through by then it is dropped. By default that is a day after `send_at`."""
    is_due: bool = False
    is_sent: bool = False
    """Only of a letter with an offer. Any other is done once it is sent."""
    is_done: bool = False
    id: int = field(default_factory=new_id)
    outages_until: float = 0


class _Letters(PlainKind[Letter]):
    name = "letter"
    state_type = Letter

    async def advance(self, draft: ActivityDraft[Letter], settings: Settings) -> None:
        bring_up_to_date(draft)

    def wake_at(self, state: Letter) -> float:
        return state.expires_at if state.is_due or state.is_done else state.send_at

    def is_open(self, state: Letter) -> bool:
        return not state.is_done

    def is_expired(self, state: Letter, now: float) -> bool:
        return state.is_done and now >= state.expires_at

    def people(self, state: Letter) -> dict[int, bool]:
        return dict.fromkeys(state.about, False) | dict.fromkeys(state.readers, True)

    def own_part(self, state: Letter, user_id: int) -> object:
        is_sent = state.is_sent or state.is_done
        return {"message": state.key, "to_you": user_id in state.readers, "sent": is_sent}

    def forget(self, draft: ActivityDraft[Letter], user_id: int) -> None:
        _finish(draft)

    def expel(self, draft: ActivityDraft[Letter], ruling: Expel) -> None:
        letter = draft.state
        if letter.is_sent or (letter.is_owed and letter.by_dm):
            return
        if letter.readers == [ruling.user]:
            _finish(draft)
        else:
            letter.readers = [reader for reader in letter.readers if reader != ruling.user]

    def move(self, draft: ActivityDraft[Letter], to: Move) -> None:
        draft.state.channel = to.channel

    def lose_place(self, draft: ActivityDraft[Letter]) -> None:
        if not draft.state.by_dm:
            _finish(draft)

    def heard(self, draft: ActivityDraft[Letter], slot: str, outcome: Outcome) -> None:
        letter = draft.state
        if isinstance(outcome, DmClosed) and letter.channel and not letter.is_sent:
            letter.by_dm = False
        elif isinstance(outcome, Delivered) and letter.offer and not (letter.offer.ended or letter.is_done):
            letter.is_sent, letter.expires_at = True, letter.expires_at + OFFER_KEPT
        else:
            _finish(draft)

    def told(self, draft: ActivityDraft[Letter], note: bytes) -> None:
        letter = draft.state
        if letter.offer and not letter.is_done:
            letter.offer.ended = json.decode(note, type=EndOffer).key
            if letter.is_sent or letter.offer.is_all:
                _finish(draft)


def bring_up_to_date(draft: ActivityDraft[Letter]) -> None:
    letter = draft.state
    letter.expires_at = letter.expires_at or max(letter.send_at, draft.now) + DAY
    letter.is_due = letter.send_at <= draft.now
    if draft.now >= letter.expires_at:
        _finish(draft)


def _finish(draft: ActivityDraft[Letter]) -> None:
    if not draft.state.is_done:
        draft.state.is_done, draft.state.expires_at = True, draft.now + KEPT_AFTER_SENDING


LETTERS = _Letters()
