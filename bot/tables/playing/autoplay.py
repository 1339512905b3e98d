"""All that a table does by itself: timeouts, standing orders, computers, pauses and the next deal."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from bot.tables.lifecycle import close, deal, pause
from bot.tables.news.stored import Alert
from bot.tables.playing.endless import planned_hands, release_the_away
from bot.tables.playing.moves import answer
from bot.tables.playing.votes import count_votes
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Pause, Stage
from bot.tables.timing.absence import can_play, excuse_if_all_stopped
from bot.tables.timing.alerts import wants
from bot.tables.timing.stored import Veil
from bot.tables.timing.waits import DELIVERY_ALLOWANCE, keep_waits, nudge
from engine.errors import Illegal
from engine.model.view import View
from engine.pieces.actions import SECRET_QUESTIONS, Action, Prompt, Question
from engine.play.orders import Ordered, follow, without_unchosen
from engine.players import PLAYERS
from engine.players.clear_choices import clear_choice
from engine.teaching.daily import luck_for

log = logging.getLogger(__name__)

TIMEOUTS_UNTIL_AWAY = 2
COMPUTER_PAUSE = 1.2
VEIL_SHARE = 0.035
"""Of the time that play takes, how much goes on veils after discards."""
VEIL_SECONDS_A_DEAL = 1.0
"""On average."""
VEIL_CHANCE = 0.25
"""The most that it can be, however slowly people play."""
QUICKEST_TURN = 2.0

_thinker = ThreadPoolExecutor(1, "computers")


async def advance(draft: Draft, *, pauses: bool) -> None:
    """Plays on until a person, or a time still to come, is needed."""
    table = draft.table
    if draft.now >= table.expires_at:
        close(draft, Ending.EXPIRED)
    if table.veil and table.veil.until <= draft.now:
        table.veil = None
    while table.stage is Stage.PLAYING:
        count_votes(draft)
        if table.stage is not Stage.PLAYING or table.paused or table.veil:
            break
        excuse_if_all_stopped(table)
        if not can_play(table):
            for seat in table.seats:
                seat.away |= seat.is_awaited and seat.timeouts > 0
            pause(draft, Pause.AWAY)
        elif not await _step(draft, pauses):
            break
    keep_waits(draft)


async def _step(draft: Draft, pauses: bool) -> bool:
    hand = draft.playing
    if hand.result:
        return _between_hands(draft)
    if pauses and _veil(draft):
        return False
    for prompt in list(hand.prompts.values()):
        if draft.table.seats[prompt.seat].computer:
            if await _computer_answers(draft, prompt, pauses):
                return True
        elif await _answer_for_person(draft, prompt):
            return True
    return False


def _between_hands(draft: Draft) -> bool:
    table = draft.table
    if not (table.announced or table.has_no_channel or table.is_solo):
        return False
    table.next_hand_at = table.next_hand_at or draft.now + table.timing_of(*table.seats).turn
    if draft.now < table.next_hand_at and not all(table.seats[number].ready for number in table.present):
        return False
    release_the_away(draft)
    if not table.ending:
        deal(draft)
    return True


def _veil(draft: Draft) -> bool:
    """Now and then holds play where nobody has a claim or an opening hand, so that a stop proves neither."""
    table, hand, line = draft.table, draft.playing, draft.discard_line
    if table.timing.over_days or len(table.people) < 2:
        return False
    if table.is_new_hand and hand.view(None).dice:
        table.is_new_hand, table.veil_drawn_at = False, draft.now
        is_stopped = any(prompt.question is Question.OPENING for prompt in hand.prompts.values())
        if table.game.has_openings(hand.options) and not is_stopped:
            _draw_veil(draft, len(hand.story(None)), Question.OPENING, VEIL_SECONDS_A_DEAL)
    elif line is not None and len(hand.story(None)) > line + 1:
        played = min(max(draft.now - table.veil_drawn_at, QUICKEST_TURN), table.timing.turn)
        draft.discard_line, table.veil_drawn_at = None, draft.now
        _draw_veil(draft, line + 1, Question.CLAIM, played * VEIL_SHARE)
    return table.veil is not None


def _draw_veil(draft: Draft, lines: int, like: Question, budget: float) -> None:
    """A veil may last as long as any answer can, a timeout included. On average it costs `budget` seconds."""
    longest = draft.table.timing_of(*draft.table.seats).allowance(like, bank=0) + DELIVERY_ALLOWANCE
    seconds = min(draft.random.uniform(1, 1.15 * longest), longest)
    if draft.random.random() < min(budget / seconds, VEIL_CHANCE):
        draft.table.veil = Veil(lines, draft.now + seconds)


async def _answer_for_person(draft: Draft, prompt: Prompt) -> bool:
    seat = draft.table.seats[prompt.seat]
    wait = seat.wait if seat.wait and seat.wait.prompt == prompt.number else None
    if ordered := await _ordered(draft, prompt.seat):
        answer(draft, prompt.seat, *ordered)
    elif seat.away:
        answer(draft, prompt.seat, prompt.default, "away")
    elif wait and wait.delivered and wait.deadline <= draft.heard_until:
        # To pause over a secret question would tell who had been asked.
        if seat.is_awaited and prompt.question not in SECRET_QUESTIONS:
            seat.away = True
            return True
        if prompt.question is Question.TURN:
            seat.bank = 0
            seat.timeouts += 1
            seat.away = seat.timeouts >= TIMEOUTS_UNTIL_AWAY
            if wants(seat, Alert.TIMEOUT):
                nudge(draft, [prompt.seat])
        answer(draft, prompt.seat, prompt.default, "timeout")
    else:
        return False
    return True


async def _ordered(draft: Draft, number: int) -> Ordered | None:
    table, seat, view = draft.table, draft.table.seats[number], draft.playing.view(number)
    if table.daily:
        return None
    if table.timing.over_days:
        seat.orders = without_unchosen(seat.orders)
    ordered = follow(view, seat.orders, seat.plan)
    if ordered or seat.away or not seat.orders.clear_choices:
        return ordered
    choose = partial(
        clear_choice, view, seat.orders, seat.plan, last_hand=view.number == planned_hands(table)
    )
    action = await _think(table.id, "hard", view, choose)
    return None if action is None else (action, "clear_choices")


async def _computer_answers(draft: Draft, prompt: Prompt, pauses: bool) -> bool:
    table = draft.table
    is_unhurried = pauses and not (table.timing.over_days or table.daily)
    # A computer never makes anybody wait for a claim: the wait would give its hand away.
    if is_unhurried and prompt.question not in {*SECRET_QUESTIONS, Question.PIAO}:
        table.computer_at = table.computer_at or draft.now + COMPUTER_PAUSE
        if draft.now < table.computer_at:
            return False
        table.computer_at = None
    level, view = table.seats[prompt.seat].computer, draft.playing.view(prompt.seat)
    assert level
    luck = luck_for(draft.playing, prompt) if table.daily else Random(draft.random.getrandbits(64))
    choose = partial(PLAYERS[level], view, luck)
    answer(draft, prompt.seat, await _think(table.id, level, view, choose) or prompt.default, "computer")
    return True


async def _think(table_id: int, level: str, view: View, choose: Callable[[], Action | None]) -> Action | None:
    """Off the event loop. A computer that fails gives no answer, so that the table plays on."""
    assert view.prompt
    try:
        action = await asyncio.get_running_loop().run_in_executor(_thinker, choose)
        if action is not None and action not in view.prompt.actions:
            raise Illegal("illegal-action")
    except Exception as error:
        # Only the kind of error is logged: its message might quote the computer's tiles.
        log.error("Table %d: the %s computer raised %s", table_id, level, type(error).__name__)
        return None
    return action
