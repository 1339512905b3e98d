"""All that a table does by itself: timeouts, standing orders, computers, pauses and the next deal."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from bot.tables.clocks import Veil
from bot.tables.lifecycle import close, deal, pause
from bot.tables.moves import answer
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Pause, Stage
from bot.tables.votes import count_votes
from bot.tables.waits import keep_waits
from engine.errors import Illegal
from engine.model.view import View
from engine.pieces.actions import SECRET_QUESTIONS, Action, Prompt, Question
from engine.play.orders import Ordered, follow, without_unchosen
from engine.players import PLAYERS
from engine.players.clear_choices import clear_choice

log = logging.getLogger(__name__)

TIMEOUTS_UNTIL_AWAY = 2
COMPUTER_PAUSE = 1.2
VEIL_CHANCE = 0.15
VEIL_SECONDS = (1.0, 2.4)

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
        if not table.present:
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
    if not table.announced:
        return False
    table.next_hand_at = table.next_hand_at or draft.now + table.timing.turn
    if draft.now < table.next_hand_at and not all(table.seats[number].ready for number in table.present):
        return False
    deal(draft)
    return True


def _veil(draft: Draft) -> bool:
    """Now and then holds play after a discard that nobody was asked about, so that a quick pass hides."""
    table, line = draft.table, draft.discard_line
    if line is None or len(draft.playing.story(None)) == line + 1:
        return False
    draft.discard_line = None
    if table.timing.notifies or len(table.people) < 2 or draft.random.random() >= VEIL_CHANCE:
        return False
    table.veil = Veil(line + 1, draft.now + draft.random.uniform(*VEIL_SECONDS))
    return True


async def _answer_for_person(draft: Draft, prompt: Prompt) -> bool:
    seat = draft.table.seats[prompt.seat]
    wait = seat.wait if seat.wait and seat.wait.prompt == prompt.number else None
    if ordered := await _ordered(draft, prompt.seat):
        answer(draft, prompt.seat, *ordered)
    elif seat.away:
        answer(draft, prompt.seat, prompt.default, "away")
    elif wait and wait.delivered and wait.deadline <= draft.now:
        if prompt.question is Question.TURN:
            seat.bank = 0
            seat.timeouts += 1
            seat.away = seat.timeouts >= TIMEOUTS_UNTIL_AWAY
        answer(draft, prompt.seat, prompt.default, "timeout")
    else:
        return False
    return True


async def _ordered(draft: Draft, number: int) -> Ordered | None:
    table, seat, view = draft.table, draft.table.seats[number], draft.playing.view(number)
    if table.timing.over_days:
        seat.orders = without_unchosen(seat.orders)
    ordered = follow(view, seat.orders, seat.plan)
    if ordered or seat.away or not seat.orders.clear_choices:
        return ordered
    choose = partial(clear_choice, view, seat.orders, seat.plan, last_hand=view.number == table.length)
    action = await _think(table.id, "hard", view, choose)
    return None if action is None else (action, "clear_choices")


async def _computer_answers(draft: Draft, prompt: Prompt, pauses: bool) -> bool:
    table = draft.table
    # A computer never makes anybody wait for a claim: the wait would give its hand away.
    if pauses and not table.timing.over_days and prompt.question not in {*SECRET_QUESTIONS, Question.PIAO}:
        table.computer_at = table.computer_at or draft.now + COMPUTER_PAUSE
        if draft.now < table.computer_at:
            return False
        table.computer_at = None
    level, view = table.seats[prompt.seat].computer, draft.playing.view(prompt.seat)
    assert level
    choose = partial(PLAYERS[level], view, Random(draft.random.getrandbits(64)))
    answer(draft, prompt.seat, await _think(table.id, level, view, choose) or prompt.default)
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
