"""An event in one reader's words, a line at a time."""

from collections.abc import Sequence
from fractions import Fraction

from bot.events.event import Act, Event, EventMatch, Format
from bot.events.standings import Line
from bot.ui import terms
from bot.ui.names import escape, in_text
from bot.ui.voice import Voice
from data.matches.finished import code_of
from engine.model.clock import DAY
from render.parts.wording import signed


def points(total: Fraction | int) -> str:
    """Shared places and byes can leave a fraction."""
    if total.denominator == 1:
        return signed(int(total))
    return f"{float(total):+.2f}".rstrip("0").replace("-", "−")


class Wording:
    def __init__(self, say: Voice, event: Event) -> None:
        self.say, self.event = say, event
        names = (one.user.name if one.user else say("erased-player") for one in event.entrants.values())
        self.plain_names = dict(zip(event.entrants, say.told_apart(names), strict=True))
        """Not yet shortened or escaped."""

    def name(self, key: int) -> str:
        return in_text(self.plain_names[key])

    def names(self, keys: Sequence[int], most: int = 8) -> str:
        listed = self.say.listing(map(self.name, keys[:most]))
        return self.say("event-and-more", names=listed, count=len(keys) - most) if keys[most:] else listed

    @property
    def title(self) -> str:
        return f"### {escape(self.event.terms.name)}"

    @property
    def what(self) -> str:
        """A club night that is named "Club night" need not say so twice."""
        chosen = self.event.terms
        kind, game = self.say(f"event-{chosen.format}"), self.say(f"game-{chosen.rules}")
        return game if kind == chosen.name else f"{kind} · {game}"

    def terms(self) -> list[str]:
        say, chosen = self.say, self.event.terms
        play = say("event-in-person") if chosen.in_person else pace_words(say, chosen.pace, chosen.hands)
        parts = [f"{self.what} · {play}"]
        if not self.event.is_club_night:
            parts.append(rounds_words(say, chosen.rounds, swiss=chosen.swiss, final=chosen.final))
        unusual = terms.unusual_rules(say, chosen.game, chosen.game.read_options(chosen.options))
        return [*parts, say("clause-separator").join(unusual)[:400]]

    def small_print(self) -> list[str]:
        """How it is scored, and what becomes of those who wait or stay away."""
        say, chosen = self.say, self.event.terms
        listed = " / ".join(map(signed, chosen.place_points))
        lines = [say("event-scored-places", points=listed) if listed else say("event-scored-paid")]
        if self.event.is_club_night:
            return [*lines, say(f"event-leftover-{chosen.leftover}-rule")]
        lines.append(say("event-byes-places" if listed else "event-byes-paid"))
        if chosen.final:
            lines.append(say("event-final-rule"))
        if chosen.format is Format.LEAGUE:
            key = "event-window-in-person" if chosen.in_person else "event-window-rule"
            lines.append(say(key, days=int(chosen.window // DAY)))
        return lines

    def standing(self, line: Line, *, in_full: bool = False) -> str:
        say, notes = self.say, []
        if in_full:
            notes.append(say("picture-matches", count=len(line.places)))
            if self.event.terms.place_points:
                notes.append(say("event-note-paid", points=signed(line.paid)))
            if line.byes:
                notes.append(say("event-note-byes", count=line.byes))
        if line.final_place:
            notes.append(say("event-note-finalist"))
        if line.adjustment:
            notes.append(say("event-note-adjusted", points=signed(line.adjustment)))
        if not self.event.entrants[line.entrant].is_in and self.event.is_open:
            notes.append(say("event-note-left"))
        place = line.place if line.places or line.byes or line.adjustment else "–"
        return " · ".join([f"**{place}** {self.name(line.entrant)} **{points(line.total)}**", *notes])

    def place_in_queue(self, key: int | None) -> str:
        queue = self.event.queue
        if key is None or key not in queue or self.event.is_ending:
            return ""
        return self.say("event-place-in-queue", place=queue.index(key) + 1)

    def match_name(self, match: EventMatch) -> str:
        code = f" ({code_of(match.table)})" if match.table else ""
        return self.say("event-match", number=match.number) + code

    def match(self, match: EventMatch) -> str:
        say = self.say
        if match.results:
            ordered = sorted(match.results, key=lambda result: result.place)
            who = say.listing(f"{self.name(one.entrant)} {signed(one.score)}" for one in ordered)
        else:
            who = self.names(match.entrants)
        if match.is_over:
            state = say("event-void") if match.is_void else "" if match.results else say("event-unplayed")
        elif match.table and not match.has_started:
            state = say("event-being-called")
        else:
            state = (
                f"<#{match.thread}>" if match.thread else say("event-to-confirm") if match.reported else ""
            )
        return " · ".join(filter(None, [f"**{self.match_name(match)}** {who}", state]))

    def act(self, act: Act) -> str:
        name, other, *_ = [*map(self.name, act.entrants), "", ""]
        details = {"name": name, "other": other, "points": signed(act.points), "reason": escape(act.reason)}
        return self.say(f"event-act-{act.deed}", number=act.match, **details)


def pace_words(say: Voice, pace: str, hands: int) -> str:
    return f"{say('term-hands-count', hands=hands)} · {terms.pace_name(say, pace)}"


def rounds_words(say: Voice, rounds: int, *, swiss: bool, final: bool) -> str:
    parts = [say("event-rounds", count=rounds), seating_words(say, swiss=swiss, final=final)]
    return " · ".join(parts)


def seating_words(say: Voice, *, swiss: bool, final: bool) -> str:
    seating = say("event-seating-swiss" if swiss else "event-seating-meet")
    return f"{seating} · {say('event-final')}" if final else seating
