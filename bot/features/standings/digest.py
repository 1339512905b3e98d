"""The weekly digest: each Monday morning, last week's best in a channel that a manager chose."""

from datetime import datetime, time, timedelta
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.delivery.plan import Means, Plan, messages_of
from bot.features.standings.champions import champions
from bot.settings import Settings
from bot.store.activity import ActivityDraft, PlainKind, Snapshot
from bot.store.letters import LETTERS, Letter
from bot.ui.blocks import custom_id
from bot.ui.voice import Voice
from data.matches.periods import span_at, time_zone
from data.preferences import load_server
from data.standings.totals import games_played

POSTED_AT = time(9)


class Digest(Struct):
    id: int
    guild: int
    channel: int
    language: str
    """Discord's for the server. One that the managers chose goes first."""
    due_at: float = 0
    is_on: bool = True
    outages_until: float = 0


class _Digests(PlainKind[Digest]):
    name = "digest"
    state_type = Digest

    def wake_at(self, state: Digest) -> float:
        return state.due_at if state.is_on else state.outages_until

    def is_open(self, state: Digest) -> bool:
        return state.is_on

    def is_expired(self, state: Digest, now: float) -> bool:
        return not state.is_on

    def people(self, state: Digest) -> dict[int, bool]:
        return {}

    def lose_place(self, draft: ActivityDraft[Digest]) -> None:
        draft.state.is_on = False

    def has_more_to_save(self, before: Snapshot[Digest], draft: ActivityDraft[Digest]) -> bool:
        return draft.state.is_on and draft.state.due_at <= draft.now

    def save(
        self,
        connection: Connection,
        before: Snapshot[Digest] | None,
        draft: ActivityDraft[Digest],
        settings: Settings,
    ) -> None:
        """The work is done here because it reads the standings. After any downtime there is one digest."""
        digest = draft.state
        if digest.due_at > draft.now or not digest.is_on:
            return
        if before and (letter := _letter(connection, digest, draft.now)):
            draft.open(LETTERS, letter)
        digest.due_at = _next_monday(draft.now, time_zone(connection, digest.guild))


def _letter(connection: Connection, digest: Digest, now: float) -> Letter | None:
    language = load_server(connection, digest.guild).language or digest.language
    lines, named = champions(connection, Voice.for_everybody(language, {}), digest.guild, "last-week", now)
    if not lines:
        return None
    board = f"{games_played(connection, digest.guild)[0]} points last-week 0"
    return Letter(
        key="digest",
        language=language,
        readers=[],
        about=named,
        markup={"champions": lines},
        buttons=[("button-whole-board", custom_id("ranking", board, 1))],
        guild=digest.guild,
        channel=digest.channel,
        by_dm=False,
        send_at=now,
    )


def _next_monday(now: float, zone: ZoneInfo) -> float:
    monday = datetime.fromtimestamp(span_at("week", now, zone).start, zone).date()
    due = (datetime.combine(monday + timedelta(weeks=weeks), POSTED_AT, zone).timestamp() for weeks in (0, 1))
    return next(at for at in due if at > now)


DIGESTS = _Digests()


@messages_of(DIGESTS)
def plan(snapshot: Snapshot[Digest], means: Means) -> Plan:
    """Each digest is a letter."""
    return Plan({})
