"""The coach's hints, reviews and analyses in words."""

from collections.abc import Sequence

from bot.ui.blocks import Block, Button, Colour, Row, Screen, Text, custom_id
from bot.ui.names import escape, shorten
from bot.ui.pictures import board_picture, hand_picture
from bot.ui.story import action_label
from bot.ui.transcript import hand_lines, indicator_lines, table_lines
from bot.ui.voice import Voice, small
from bot.ui.waits import waits_in_words
from engine.games import GAMES
from engine.model.unseen import turns_played
from engine.model.view import View
from engine.pieces.actions import DECLARE, TAKE, WIN, Question, Verb
from engine.teaching.coach.analysis import ROUNDS_GONE, Analysis
from engine.teaching.coach.hints import Tip
from engine.teaching.coach.options import Option, Progress, Prospect, Reason, Why
from engine.teaching.coach.review import Mistake, Review

MOST_USEFUL = 12
"""More kinds than this are not listed."""
_MOST_USEFUL_IN_HINT = 6
_MOST_AIMS = 3
_NOTABLE_RISK = 5


def hint_text(say: Voice, view: View, tips: Sequence[Tip]) -> str:
    """Short enough for the room that the board has on a panel."""
    if not tips:
        return say("hint-piao")
    best, *others = tips
    reasons = [tip.reason for tip in tips]
    lines = [
        say("hint-best", action=_action(say, view, best.option)),
        small(_why(say, view, "reason", best.reason)),
        _leaves(say, view, best.option, reasons, _MOST_USEFUL_IN_HINT),
    ]
    for tip in others:
        action, why = _action(say, view, tip.option), _why(say, view, "drawback", tip.reason)
        lines += [
            small(say("hint-runner-up", action=action, why=why)),
            _leaves(say, view, tip.option, reasons, 0),
        ]
    return Text.of(*lines).text


def analysis_screen(say: Voice, analysis: Analysis, reader: int) -> Screen:
    view, progress = analysis.view, analysis.progress
    blocks: list[Block] = [Text.of(f"### {say(f'game-{view.rules}')}", *indicator_lines(say, view))]
    if say.text_mode:
        melds = "; ".join(say.tiles(sorted(meld.tiles)) for meld in view.seats[0].melds)
        blocks.append(Text.of(*hand_lines(say, view), melds and say("text-melds", tiles=melds)))
    else:
        blocks.append(hand_picture(say, view))
    if progress:
        aims = [one for one in progress.prospects if one.value > 0.25 * progress.prospects[0].value]
        lines = [f"- {say('coach-aim', **_aim(say, aim))}" for aim in aims[:_MOST_AIMS]]
        blocks.append(Text.of(_progress(say, view, progress), *lines))
    blocks += _tips(say, view, analysis.tips)
    return Screen([*blocks, Text(small(say("analysis-note", rounds=ROUNDS_GONE)))], reader)


def review_screen(
    say: Voice, review: Review, page: int, at: tuple[int, int], names: Sequence[str], reader: int
) -> Screen:
    """`at` is the table and the hand's number."""
    verdict = "lessons" if review.mistakes else "clean" if review.decisions else "none"
    summary = say(f"review-{verdict}", sound=review.sound, decisions=review.decisions)
    if review.mistakes and review.sound >= 0.8 * review.decisions:
        summary = say("review-mostly", sound=review.sound, decisions=review.decisions)
    blocks: list[Block] = [Text.of(f"### {say('review-title', hand=at[1])}", summary)]
    if review.mistakes:
        blocks += _mistake(say, review.mistakes[page], names)
    blocks.append(Text(small(say("review-note"))))
    if len(review.mistakes) > 1:
        buttons = [
            Button(
                say("review-turn", turn=_turn(mistake.view)),
                custom_id("review-page", *at, index),
                Colour.BLUE if index == page else Colour.GREY,
                live=index != page,
            )
            for index, mistake in enumerate(review.mistakes)
        ]
        blocks.append(Row(buttons))
    return Screen(blocks, reader)


def _mistake(say: Voice, mistake: Mistake, names: Sequence[str]) -> list[Block]:
    view, played, better = mistake.view, mistake.played, mistake.better
    assert view.prompt
    short = [escape(shorten(name)) for name in names]
    heading = say("review-heading", turn=_turn(view), points=f"{mistake.cost:.1f}")
    if view.prompt.question is Question.CLAIM and view.latest:
        offered = say("review-offered", name=short[view.latest.seat], tiles=say.tiles(view.latest.tiles))
    else:
        offered = ""
    position: list[Block] = (
        [Text.of(*table_lines(say, view, short, view.seat), *hand_lines(say, view))]
        if say.text_mode
        else [board_picture(say, view, names, view.seat), hand_picture(say, view)]
    )
    verdict = Text.of(
        say("review-played", action=_action(say, view, played)),
        _leaves(say, view, played, [mistake.reason]),
        say("review-better", action=_action(say, view, better)),
        _leaves(say, view, better, [mistake.reason]),
        _why(say, view, "reason", mistake.reason),
    )
    return [Text.of(heading, offered), *position, verdict]


def _turn(view: View) -> int:
    return 1 + turns_played(view) // len(view.seats)


def _tips(say: Voice, view: View, tips: Sequence[Tip]) -> list[Text]:
    return [
        Text.of(
            say("hint-other" if place else "hint-best", action=_action(say, view, tip.option)),
            _why(say, view, "drawback" if place else "reason", tip.reason),
            _leaves(say, view, tip.option, [one.reason for one in tips]),
        )
        for place, tip in enumerate(tips)
    ]


def _action(say: Voice, view: View, option: Option) -> str:
    label = action_label(say, view.rules, option.action)
    if option.action.verb in (Verb.CHOW, Verb.PUNG) and option.discard is not None:
        return say("coach-then", action=label, tile=say.tile_name(option.discard))
    return label


def _leaves(
    say: Voice, view: View, option: Option, reasons: Sequence[Reason], most: int = MOST_USEFUL
) -> str | None:
    """Even a small risk is given if one of the `reasons` beside it speaks of safety."""
    assert view.prompt
    if option.action in (WIN, DECLARE, TAKE) or view.prompt.question in (
        Question.OPENING,
        Question.LAST_TILE,
    ):
        return None
    line = _progress(say, view, option.after, most)
    is_about_safety = any(reason.why in (Why.SAFER, Why.SLOW_SAFER) for reason in reasons)
    if option.discard is not None and (is_about_safety or option.risk_percent >= _NOTABLE_RISK):
        line = say("coach-risk", line=line, percent=option.risk_percent)
    return small(line)


def _progress(say: Voice, view: View, progress: Progress, most: int = MOST_USEFUL) -> str:
    useful, waits = progress.useful, progress.waits
    if len(waits) == GAMES[view.rules].kinds and not progress.unseen_on_discards:
        return say("coach-any-tile")
    if progress.distance == 1:
        return say("coach-ready", waits=waits_in_words(say, waits, max(most, _MOST_USEFUL_IN_HINT)))
    key = "coach-far" if 0 < len(useful) <= most else "coach-far-counted"
    return say(key, steps=progress.distance - 1, tiles=say.tiles(useful), unseen=progress.unseen)


def _why(say: Voice, view: View, side: str, reason: Reason) -> str:
    key = f"{side}-{reason.why}"
    own_word = f"{key}-{view.rules}"
    details = _aim(say, reason.aim) if reason.aim else {}
    return say(own_word if own_word in say.words else key, **details)


def _aim(say: Voice, aim: Prospect) -> dict[str, str | int]:
    return {"aim": say(f"aim-{aim.name}"), "points": round(aim.pays), "tiles": aim.distance}
