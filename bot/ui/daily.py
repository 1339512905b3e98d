"""A daily hand's result, and a collection's entries, in words. None of it names a tile."""

from datetime import date

from babel import Locale
from babel.dates import format_skeleton

from bot.ui.blocks import Choice, Menu
from bot.ui.voice import Voice
from data.daily.boards import Summary
from data.standings.collections import FEATS
from engine.games import GAMES
from engine.teaching.daily import Score
from render.parts.wording import signed


def date_in_words(say: Voice, day: date, skeleton: str = "MMMd") -> str:
    return format_skeleton(skeleton, day, locale=Locale.parse(say.words.language, sep="-"))


def daily_title(say: Voice, rules: str, day: date) -> str:
    return say("daily-title", game=say(f"game-{rules}"), date=date_in_words(say, day))


def score_in_words(say: Voice, score: Score) -> str:
    return say("daily-won" if score.won else "daily-not-won", points=signed(score.points), turns=score.turns)


def summary_lines(say: Voice, summary: Summary, name: str, *, with_streak: bool = True) -> list[str]:
    lines = [
        say("labelled", label=f"**{name}**", text=score_in_words(say, summary.score)),
        say("labelled", label=say("daily-par"), text=score_in_words(say, summary.par)),
    ]
    notes = [say("daily-place", place=summary.place, players=summary.players)] if summary.place else []
    if not summary.is_ranked:
        notes.append(say("daily-unranked"))
    if with_streak and summary.streak:
        notes.append(say("daily-streak", days=summary.streak))
    return [*lines, " · ".join(notes)]


def game_menu(say: Voice, shown: str, identity: str) -> Menu:
    choices = [Choice(say(f"game-{rules}"), rules, rules == shown) for rules in GAMES]
    return Menu(say("ranking-pick-game"), identity, choices)


def collected_name(say: Voice, name: str) -> str:
    return say(f"feat-{name}" if name in FEATS else f"item-{name}")
