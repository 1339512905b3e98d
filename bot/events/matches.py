"""An event's matches: opening their tables, ending them, and counting what comes of them."""

from bot.events.event import SEATS_RULE, Act, Deed, EventDraft, EventMatch, Format, Leftover
from bot.events.standings import results_of
from bot.refusal import Refusal
from bot.tables.event_link import EndNow, EventLink, LastHand, MatchVoided, TableEnded, TableStarted, ToEvent
from bot.tables.gathering.arranging import open_arranged
from bot.tables.gathering.ready_check import PATIENCE, STILL_LOOKING
from bot.tables.lifecycle import DEFAULT_COMPUTER
from bot.tables.opening import Terms, new_table
from bot.tables.table import Seat
from engine.model.clock import MINUTE, PACES

LEAGUE_MISSES = 2
"""A league drops whoever misses this many matches running. Other events drop them at the first."""
ANSWER_PATIENCE = 2 * MINUTE
LAST_HAND_TURNS = 40
"""How long a last hand may take, in turns of its pace, before its table is ended as it stands."""
MOST_SCORE = 1_000_000


def open_match(draft: EventDraft, keys: list[int]) -> None:
    event, terms = draft.state, draft.state.terms
    is_short = terms.leftover is not Leftover.COMPUTERS and len(keys) >= terms.fewest_seats
    seats = len(keys) if is_short or terms.in_person else terms.seats
    match = EventMatch(len(event.matches) + 1, len(event.rounds), list(keys), seats)
    event.matches.append(match)
    if terms.in_person:
        return
    options = terms.options if seats == terms.seats else terms.options | {SEATS_RULE: seats}
    place = event.guild, event.channel, event.parent
    table_terms = Terms(*place, terms.rules, options, terms.pace, terms.hands, True, event.language)
    seated = [Seat(event.entrants[key].user) for key in keys]
    seated += [Seat(computer=DEFAULT_COMPUTER) for _ in range(seats - len(keys))]
    table = new_table(table_terms, seated, draft.now, draft.random)
    # At a club night somebody else can have a no-show's seat, so the table is formed afresh.
    fewest = len(keys) if event.is_club_night else 1
    table.event = EventLink(event.id, fewest, name=terms.name, round=match.round, is_final=event.has_final)
    match.table = table.id
    table.gathering.starts_itself = True
    here = event.user_ids([key for key in keys if event.entrants[key].seen_at >= draft.now - STILL_LOOKING])
    for key in keys:
        event.entrants[key].seen_at = 0
    patience = terms.window if terms.format is Format.LEAGUE else PATIENCE
    open_arranged(draft, table, here=here, patience=patience, in_thread=event.may_thread)


def hear(draft: EventDraft, note: ToEvent) -> None:
    event = draft.state
    match = next((one for one in event.matches if one.table == note.table), None)
    if match is None:
        return
    if isinstance(note, TableStarted):
        match.has_started, match.thread = True, note.thread
    elif isinstance(note, MatchVoided):
        set_void(draft, match, note.is_void)
    elif not match.results:
        _count(draft, match, note)


def _count(draft: EventDraft, match: EventMatch, ended: TableEnded) -> None:
    event = draft.state
    came = {seat: key for seat, key in enumerate(match.entrants) if seat in ended.came}
    stayed = [key for seat, key in came.items() if seat not in ended.forfeited]
    # Nobody has missed a table that was called off before they could answer.
    is_called_off = not match.has_started and (match.give_up_at is not None or event.cut_off_at is not None)
    if ended.scores:
        match.results, match.excused = results_of(came, ended.scores, ended.forfeited), []
    else:
        match.excused = list(match.entrants) if is_called_off else stayed
    if match.is_over:
        return
    for key in () if is_called_off else match.entrants:
        entrant = event.entrants[key]
        entrant.misses = 0 if key in stayed else entrant.misses + 1
        entrant.is_in &= entrant.misses < (LEAGUE_MISSES if event.terms.format is Format.LEAGUE else 1)
    finish(draft, match)


def finish(draft: EventDraft, match: EventMatch) -> None:
    event = draft.state
    match.is_over, match.give_up_at, match.reported, event.active_at = True, None, [], draft.now
    if event.is_club_night:
        places = {result.entrant: result.place for result in match.results}
        back = [key for key in match.entrants if event.entrants[key].is_in]
        # Last place gives way first, but not while somebody at the table has sat out less often.
        back.sort(key=lambda key: (-event.entrants[key].waits, places.get(key, 0)))
        event.queue = event.queue + back if match.results else back + event.queue
        event.card_posts += bool(match.results)


def set_void(draft: EventDraft, match: EventMatch, is_void: bool) -> None:
    if match.is_void != is_void:
        match.is_void = is_void
        draft.state.acts.append(Act(Deed.VOID if is_void else Deed.UNVOID, match=match.number))


def end_now(draft: EventDraft, match: EventMatch) -> None:
    """As it stands: the hand in play does not count."""
    if not match.table:
        _give_up(draft, match)
    elif match.give_up_at is None:
        draft.tell(match.table, EndNow())
        match.give_up_at = draft.now + ANSWER_PATIENCE


def _give_up(draft: EventDraft, match: EventMatch) -> None:
    match.excused = list(match.entrants)
    finish(draft, match)


def keep_time(draft: EventDraft) -> None:
    """Calls the last hands when a limit is reached, and ends the tables that outlast even those."""
    event = draft.state
    if event.last_hand_at and event.last_hand_at <= draft.now:
        event.last_hand_at = None
        event.cut_off_at = draft.now + LAST_HAND_TURNS * PACES[event.terms.pace].turn
        for match in event.open_matches:
            if match.table:
                draft.tell(match.table, LastHand())
    is_cut_off = event.cut_off_at is not None and event.cut_off_at <= draft.heard_until
    for match in event.open_matches:
        if match.give_up_at and match.give_up_at <= draft.heard_until:
            _give_up(draft, match)
        elif is_cut_off and match.table:
            end_now(draft, match)
    if is_cut_off or not event.open_matches:
        event.cut_off_at = None


def check_scores(match: EventMatch, scores: list[int]) -> None:
    if match.table or len(scores) != match.seats:
        raise Refusal("form-outdated")
    if sum(scores):
        raise Refusal("event-scores-sum", sum=f"{sum(scores):+}", scores=" / ".join(map(str, scores)))


def report(draft: EventDraft, key: int, number: int, scores: list[int]) -> None:
    """A player enters the scores of a match with real tiles, in place of any entered before."""
    match = _own_match(draft, key, number)
    check_scores(match, scores)
    match.reported, match.reporter, match.reports = scores, key, match.reports + 1


def confirm(draft: EventDraft, key: int, number: int, reports: int) -> None:
    match = _own_match(draft, key, number)
    if not match.reported or match.reports != reports:
        raise Refusal("event-scores-changed")
    if match.reporter == key:
        raise Refusal("event-own-scores")
    count_scores(draft, match, match.reported)


def count_scores(draft: EventDraft, match: EventMatch, scores: list[int]) -> None:
    match.results, match.excused = results_of(dict(enumerate(match.entrants)), scores), []
    if not match.is_over:
        finish(draft, match)


def _own_match(draft: EventDraft, key: int, number: int) -> EventMatch:
    match = draft.state.match_of(key)
    if match is None or match.number != number:
        raise Refusal("event-not-your-table")
    return match
