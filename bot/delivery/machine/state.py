"""All that is known about one message, and how news from outside changes it."""

import math

from msgspec import Struct
from msgspec.structs import replace

from bot.delivery.post import Post, Shown, Token
from bot.store.outcomes import Delivered, Outcome

AT_ONCE = -math.inf


class Backoff(Struct, frozen=True):
    """When something that failed may be tried again."""

    failures: int = 0
    until: float = 0
    occasion: object = None
    """The `Wanted.occasion` that failed. If it is given, the wait ends when that changes."""
    refusals: int = 0
    """Of the failures, those in which Discord said no, and was not merely failing."""

    def after_failure(self, now: float, first: float, longest: float, occasion: object = None) -> "Backoff":
        """Each failure in a row doubles the wait."""
        until = now + min(longest, first * 2 ** min(self.failures, 16))
        return Backoff(self.failures + 1, until, occasion, self.refusals + (occasion is not None))

    def given_up(self, occasion: object) -> "Backoff":
        return Backoff(self.failures + 1, math.inf, occasion)

    def until_for(self, occasion: object) -> float:
        return self.until if self.occasion in (None, occasion) else 0.0


class Attempt(Struct, frozen=True):
    """How far the sending of a new message has got."""

    is_first: bool = False
    token: Token | None = None
    """Send it as a follow-up with this."""
    has_searched: bool = False


class MessageState(Struct, frozen=True):
    post: Post = Post()
    """The only part that is stored. A restart forgets the rest, and costs at most an edit."""

    changes: int = 0
    """Counts the changes to what is wanted, so that one made during a request is not lost."""
    changed_at: float | None = None
    """Since when the message may be out of date."""
    is_tapped: bool = False
    unanswered: tuple[Token, ...] = ()
    """Of taps that wait for their first answer: the edit that shows them, or else a deferral."""
    gist: object = None
    """The `Wanted.gist` that the message now shows."""
    gist_changed_at: float = math.inf
    first_generation: int | None = None
    """The first that was wanted. A later one means that somebody asked for the message."""
    pictures_at: float = math.inf
    """When pictures that were left to lag are brought up to date."""
    recheck_at: float = math.inf
    """When to send the content again, in case an edit that timed out has landed on a newer one."""
    plain_until: float = 0
    """Until then the channel is not offered pictures."""
    must_replace: bool = False
    """Discord refused to edit this ephemeral message, so a new one must take its place."""

    attempt: Attempt = Attempt()
    must_save: bool = False
    outcomes: tuple[Outcome, ...] = ()
    """Still to be reported to the activity."""
    held_receipt: Delivered | None = None
    """Not reported while its `Leeway` lasts. After a restart the message is simply delivered again."""
    dismissals: tuple[tuple[Token, int | None], ...] = ()
    """Messages to delete through their tokens, each with its id if it is also in the trash."""

    backoff: Backoff = Backoff()
    trash_backoff: Backoff = Backoff()
    hold: Backoff = Backoff()
    """After a failure of the bot's own, such as its database's. It holds up every step."""

    def with_post(self, **changes: object) -> "MessageState":
        return replace(self, post=replace(self.post, **changes))

    def reporting(self, outcome: Outcome) -> "MessageState":
        return replace(self, outcomes=(*self.outcomes, outcome))

    def changed(self, now: float) -> "MessageState":
        """What is wanted may differ from before."""
        since = now if self.changed_at is None else self.changed_at
        return replace(self, changes=self.changes + 1, changed_at=since)

    def doubted(self, now: float) -> "MessageState":
        """The content is to be sent again, whatever the message is thought to show."""
        return self.with_post(shown=None).changed(now)

    def tapped(self, token: Token) -> "MessageState":
        """A tap brings a token, and shows that the message is there and somebody is looking."""
        backoff = replace(self.backoff, until=0)
        return replace(self.with_post(token=token), is_tapped=True, backoff=backoff, must_replace=False)

    def owing_answer(self, token: Token) -> "MessageState":
        """A tap that has had no answer yet. Its token does not work until it has."""
        return replace(self.tapped(token), unanswered=(*self.unanswered, token))

    def answered(self, token: Token | None) -> "MessageState":
        return replace(self, unanswered=tuple(one for one in self.unanswered if one != token))

    def adopting(self, message: int, token: Token, shown: Shown | None, now: float) -> "MessageState":
        """An ephemeral message that a handler sent takes the place of any earlier one."""
        old = self.post.token if self.post.message != message else None
        state = self.with_post(message=message, shown=shown).tapped(token).changed(now)
        return replace(state, must_save=True, dismissals=self.dismissals + ((old, None),) * bool(old))
