"""Past matches: a list of them, and one in full."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.markup import timestamp
from bot.ui import terms
from bot.ui.blocks import MOST_CHOICES, Block, Button, Choice, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.names import LONGEST_NAME, in_text, shorten
from bot.ui.reasons import void_lines
from bot.ui.voice import Voice, small
from data.matches.finished import FinishedMatch, Participant
from data.matches.history import Entry, HistoryPage
from data.matches.ratings import RatingChange
from engine.games import GAMES
from engine.settlement import Result, net_changes
from render.parts.wording import pattern_names, signed

MOST_MENUS = 15
"""Of hands to replay. Only a table that kept dealing can have more, and its record has them all."""
SERVER = 0
"""In place of a user's id: everybody's matches."""


class Shelf(NamedTuple):
    """A page of somebody's history. Every screen that it leads to carries it, as the way back."""

    who: int
    start: int
    """0 for the newest."""


def player_name(say: Voice, match: FinishedMatch, player: Participant, longest: int = LONGEST_NAME) -> str:
    """For pictures and labels. Shortened to `longest`, it differs from every other name in the match."""

    def stored(one: Participant) -> str:
        if one.computer:
            return say("computer-name", seat=one.seat + 1)
        return say("erased-player") if one.is_erased else one.name

    everybody = sorted(match.players, key=lambda one: (one.substitute, one.seat))
    # Whoever left a seat and took one again is still one person.
    names = {_identity(one): stored(one) for one in everybody}
    return dict(zip(names, say.told_apart(names.values(), longest=longest), strict=True))[_identity(player)]


def _identity(player: Participant) -> object:
    return player.user_id or (player.seat, bool(player.computer))


def match_title(say: Voice, match: FinishedMatch) -> str:
    return f"{say(f'game-{match.rules}')} · {match.code}"


def scores_in_brief(say: Voice, match: FinishedMatch) -> str:
    """Plain text, best first."""
    return " · ".join(
        f"{shorten(player_name(say, match, player, 10), 10)} {signed(match.scores[player.seat])}"
        for player in _by_place(match)
    )


def history_screen(say: Voice, page: HistoryPage, shelf: Shelf, reader: int, *, in_server: bool) -> Screen:
    players = (one for entry in page.entries for one in entry.match.players)
    if shelf.who == reader:
        heading = say("history-own")
    elif whose := next((one for one in players if one.user_id == shelf.who), None):
        heading = say("history-of", name=in_text(whose.name))
    else:
        heading = say("history-rated")
    briefs = ["\n".join(_in_brief(say, entry, shelf.who)) for entry in page.entries]
    blocks: list[Block] = [Text.of(f"## {heading}", "\n\n".join(briefs) or say("history-empty"))]
    if page.entries:
        choices = [
            Choice(match_title(say, entry.match), str(entry.match.id), note=scores_in_brief(say, entry.match))
            for entry in page.entries
        ]
        blocks.append(Menu(say("history-open"), custom_id("history-open", *shelf), choices))
    buttons = []
    if page.newer or page.older:
        # A dead button still needs an id of its own.
        buttons += [
            Button(
                say("button-newer"), custom_id("history", shelf.who, page.newer or "-"), live=bool(page.newer)
            ),
            Button(
                say("button-older"), custom_id("history", shelf.who, page.older or "+"), live=bool(page.older)
            ),
        ]
    if in_server:
        label, other = ("button-mine", reader) if shelf.who == SERVER else ("button-server", SERVER)
        buttons.append(Button(say(label), custom_id("history", other, 0)))
    return Screen([*blocks, Row(buttons)] if buttons else blocks, owner=reader)


def match_lines(say: Voice, entry: Entry) -> list[str]:
    match = entry.match
    lines = [f"### {match_title(say, match)}", small(_circumstances(say, entry))]
    if not match.ended_at:
        return [lines[0], say("match-going-on")]
    if match.voided:
        lines += void_lines(say, entry.void_reason)
    for player in _by_place(match):
        if match.unplayed and not player.forfeited:
            continue
        line = say(
            "totals-line",
            place=match.places[player.seat],
            name=_short_name(say, match, player),
            points=signed(match.scores[player.seat]),
        )
        if change := entry.changes.get(player.user_id or 0):
            line += f" · {_rating(say, change)}"
        lines.append(line)
        if player.forfeited:
            lines.append(small(say("match-forfeited")))
        # A seat can change hands any number of times, and only its last holder is named.
        holder = match.holder(player.seat, match.length + 1)
        if holder.substitute:
            lines.append(
                small(say("match-taken-over", name=_short_name(say, match, holder), hand=holder.first_hand))
            )
    return lines


def match_screen(
    say: Voice, entry: Entry, results: Sequence[Result], shelf: Shelf, reader: int, *, may_void: bool
) -> Screen:
    match = entry.match
    game = GAMES[match.rules]
    unusual = terms.unusual_rules(say, game, game.read_options(match.options))
    blocks: list[Block] = [Text.of(*match_lines(say, entry), *(f"- {line}" for line in unusual))]
    hands = [
        Choice(say("picture-hand", number=number), str(number), note=_outcome(say, match, number, result))
        for number, result in enumerate(results, 1)
    ]
    for skipped in range(0, len(hands), MOST_CHOICES)[-MOST_MENUS:]:
        some = hands[skipped : skipped + MOST_CHOICES]
        label = say("match-replay-from", hand=skipped + 1) if skipped else say("match-replay")
        blocks.append(Menu(label, custom_id("replay-hand", match.id, *shelf, skipped), some))
    buttons = [Button(say("button-to-list"), custom_id("history", *shelf))]
    if results:
        buttons.append(Button(say("button-record"), custom_id("record", match.id)))
    else:
        blocks.append(Text(say("match-no-hands")))
    if may_void and match.voided:
        buttons.append(Button(say("button-unvoid"), custom_id("admin-unvoid", match.id)))
    elif may_void:
        buttons.append(Button(say("button-void"), custom_id("admin-void-ask", match.id), Colour.RED))
    return Screen([*blocks, Row(buttons)], owner=reader)


def _by_place(match: FinishedMatch) -> list[Participant]:
    return sorted(match.starters, key=lambda player: match.places[player.seat])


def _short_name(say: Voice, match: FinishedMatch, player: Participant) -> str:
    return in_text(player_name(say, match, player))


def _rating(say: Voice, change: RatingChange) -> str:
    return say("match-rating", rating=str(change.after), change=signed(change.after - change.before))


def _circumstances(say: Voice, entry: Entry) -> str:
    match = entry.match
    status = "voided" if match.voided else "rated" if match.rated else "practice"
    if match.unplayed and status == "practice":
        status = "unplayed"
    hands = say("term-hands-count", hands=entry.hands)
    if entry.hands < match.length:
        hands = say("match-cut-short", hands=entry.hands, length=match.length)
    return f"{timestamp(match.ended_at, 'd')} · {hands} · {say(f'match-{status}')}"


def _in_brief(say: Voice, entry: Entry, user_id: int) -> list[str]:
    match = entry.match
    title = match_title(say, match)
    lines = [f"~~{title}~~" if match.voided else f"**{title}**"]
    own = next((player for player in match.players if player.user_id == user_id), None)
    if own and own.substitute:
        lines.append(say("history-stood-in", hand=own.first_hand))
    elif match.unplayed and not (own and own.forfeited):
        lines.append(say("match-no-hands"))
    elif own:
        parts = [say("picture-place", place=match.places[own.seat]), signed(match.scores[own.seat])]
        if change := entry.changes.get(user_id):
            parts.append(_rating(say, change))
        lines.append(" · ".join(parts))
    else:
        best = [one for one in match.starters if match.places[one.seat] == min(match.places)]
        lines.append(say("history-won-by", names=say.listing(_short_name(say, match, one) for one in best)))
    return [*lines, small(_circumstances(say, entry))]


def _outcome(say: Voice, match: FinishedMatch, number: int, result: Result) -> str:
    changes = net_changes(result.payments, len(match.scores))
    wins = [
        " ".join(
            [
                shorten(player_name(say, match, match.holder(win.seat, number))),
                signed(changes[win.seat]),
                say.listing(pattern_names(win.patterns, say)),
            ]
        ).strip()
        for win in result.wins
    ]
    return " · ".join(wins) or say("picture-drawn")
