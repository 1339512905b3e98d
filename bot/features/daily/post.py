"""A server's daily post: each morning an invitation, with yesterday's best."""

from datetime import date, datetime, time
from functools import partial
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from msgspec import Struct, field

from bot.delivery.limiter import Urgency
from bot.delivery.plan import Audience, Means, Plan, Wanted, messages_of
from bot.features.daily.screens import invitation
from bot.refusal import Refusal
from bot.settings import Settings
from bot.store.activity import ActivityDraft, PlainKind, Snapshot, new_id
from bot.store.outcomes import ChannelGone, Outcome
from data.activities import activities_in
from data.daily.boards import Row, board
from data.daily.deals import ONE_DAY, date_in
from data.matches.periods import time_zone
from data.preferences import load_server
from engine.games import GAMES
from engine.model.clock import HOUR

MORNING = time(9)


class DailyPost(Struct, omit_defaults=True, kw_only=True):
    guild: int
    channel: int
    language: str
    day: date | None = None
    """That of the latest post."""
    best: dict[str, Row] = {}
    """By game, of the date before."""
    next_at: float = 0
    """When the next post is due or, once it is stopped, when it is deleted."""
    is_due: bool = False
    is_stopped: bool = False
    id: int = field(default_factory=new_id)
    outages_until: float = 0


class _DailyPosts(PlainKind[DailyPost]):
    name = "daily-post"
    state_type = DailyPost

    async def advance(self, draft: ActivityDraft[DailyPost], settings: Settings) -> None:
        draft.state.is_due = not draft.state.is_stopped and draft.state.next_at <= draft.now

    def save(
        self,
        connection: Connection,
        before: Snapshot[DailyPost] | None,
        draft: ActivityDraft[DailyPost],
        settings: Settings,
    ) -> None:
        """A post is made up here, since it needs the boards and the server's present settings."""
        post = draft.state
        if before is None and activities_in(connection, self.name, post.guild):
            raise Refusal("daily-post-running")
        if not post.is_due:
            return
        zone = time_zone(connection, post.guild)
        today = date_in(zone, draft.now)
        post.is_due, post.next_at = False, _morning_after(today, zone)
        # A change of time zone can bring a date round again.
        if post.day is None or today > post.day:
            post.day, yesterday = today, today - ONE_DAY
            post.language = load_server(connection, post.guild).language or post.language
            boards = {rules: board(connection, post.guild, rules, yesterday, yesterday) for rules in GAMES}
            post.best = {rules: rows[0] for rules, rows in boards.items() if rows}

    def wake_at(self, state: DailyPost) -> float:
        return state.next_at

    def is_open(self, state: DailyPost) -> bool:
        return not state.is_stopped

    def is_expired(self, state: DailyPost, now: float) -> bool:
        return state.is_stopped and state.next_at <= now

    def people(self, state: DailyPost) -> dict[int, bool]:
        return {row.user_id: False for row in state.best.values()}

    def own_part(self, state: DailyPost, user_id: int) -> object:
        return {"named_as_best_in": [rules for rules, row in state.best.items() if row.user_id == user_id]}

    def forget(self, draft: ActivityDraft[DailyPost], user_id: int) -> None:
        draft.state.best = {rules: row for rules, row in draft.state.best.items() if row.user_id != user_id}

    def heard(self, draft: ActivityDraft[DailyPost], slot: str, outcome: Outcome) -> None:
        if isinstance(outcome, ChannelGone):
            stop(draft)

    def lose_place(self, draft: ActivityDraft[DailyPost]) -> None:
        stop(draft)


def stop(draft: ActivityDraft[DailyPost]) -> None:
    draft.state.is_stopped, draft.state.best, draft.state.next_at = True, {}, draft.now + HOUR


def _morning_after(day: date, zone: ZoneInfo) -> float:
    return datetime.combine(day + ONE_DAY, MORNING, zone).timestamp()


DAILY_POSTS = _DailyPosts()


@messages_of(DAILY_POSTS)
def plan(snapshot: Snapshot[DailyPost], means: Means) -> Plan:
    post = snapshot.state
    if post.is_stopped or post.day is None:
        return Plan({})
    screen = partial(invitation, means.voice(post.language), post.day, post.best)
    wanted = Wanted(Audience.CHANNEL, post.channel, screen, Urgency.CHORE, keep=True, once=True)
    return Plan({f"post {post.day}": wanted})
