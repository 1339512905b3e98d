"""Holds all that people were ever shown, and all that they tapped, against the final record."""

from collections import Counter, defaultdict

from msgspec import json

from engine.model.events import Answered
from engine.pieces.actions import Question
from engine.play.orders import STARTING_ORDERS, Plan
from engine.players.clear_choices import clear_choice
from engine.settlement import net_changes
from engine.text.typed_moves import format_action
from tests.support.crowd.records import by_hand

FIGURES = (
    "moves",
    "computer_moves",
    "hands",
    "fair_timeouts",
    "lost_actions",
    "double_settlements",
    "unfair_timeouts",
)


class Audit:
    def __init__(self, crowd, records, downtimes):
        self._crowd, self._records, self._downtimes = crowd, records, downtimes
        self._transcripts = records.transcripts(table for (table,) in records.rows("SELECT id FROM tables"))
        self._sights = by_hand(crowd.sights, self._transcripts)
        self._tapped = {
            (tap.table, tap.offer.hand, tap.user, tap.offer.prompt, tap.move)
            for tap in crowd.taps
            if (tap.was_connected or tap.interaction.answer) and not tap.was_refused
        }
        self._tried = {
            (tap.table, tap.offer.hand, tap.user, tap.offer.prompt, tap.move) for tap in crowd.taps
        }
        self._found = {name: {} for name in FIGURES}

    def findings(self):
        for key in self._sights.keys() - self._transcripts.keys():
            self._note("lost_actions", "a hand that was never stored", key)
        for key, transcript in self._transcripts.items():
            self._check_shown(key, transcript)
            self._check_answers(key, transcript)
            if transcript.hand.result:
                self._note("hands", key)
                announced = {one.message for one in self._sights[key] if one.is_board and one.is_settlement}
                if len(announced) != 1:
                    self._note("double_settlements", f"announced {len(announced)} times", key)
        self._check_counting()
        return {name: list(found) for name, found in self._found.items()}

    def _note(self, figure, *what):
        self._found[figure][what] = None

    def _check_shown(self, key, transcript):
        offers = defaultdict(list)
        for sight in self._sights[key]:
            if sight.reader not in transcript.told:
                continue  # It is counted as a leak.
            for line in set(sight.moves) - transcript.told[sight.reader]:
                self._note("lost_actions", key, line)
            if sight.tiles not in transcript.held[sight.reader]:
                self._note("lost_actions", key, sight.reader, sight.tiles)
            if sight.is_settlement and not transcript.hand.result:
                self._note("lost_actions", key, "the settlement")
            offer, earlier = sight.offer and sight.offer[:2], offers[sight.message]
            if offer and offer in earlier and offer != earlier[-1]:
                self._note("lost_actions", key, sight.reader, f"{offer} was asked again")
            earlier.append(offer)

    def _check_answers(self, key, transcript):
        causes = [event.by for event in transcript.hand.events if isinstance(event, Answered)]
        for asking, (view, action), by in zip(
            transcript.answers, transcript.hand.decisions(), causes, strict=True
        ):
            at = (*key, asking.user, asking.prompt.number)
            ordered = transcript.table.timing.over_days and clear_choice(view, STARTING_ORDERS, Plan())
            # A move is stored before it is answered, so a tap that never got an answer may have counted.
            if (*at, format_action(action)) in (self._tapped if by else self._tried):
                self._note("moves", at)
            elif ordered == action:
                continue
            elif transcript.table.seat_of(asking.user) is None:
                self._note("computer_moves", at)
            elif not self._crowd.players[asking.user].person.dms_closed:
                self._judge_timeout(at, asking, transcript.table.timing, by)

    def _judge_timeout(self, at, asking, pace, by):
        """Fair if the prompt stood in its panel for the whole allowance while the bot was running."""
        panel = [sight for sight in self._sights[at[:2]] if sight.reader == asking.user]
        showing = [index for index, one in enumerate(panel) if one.offer and one.offer.prompt == at[-1]]
        if not showing:
            if not any("back" in sight.verbs for sight in panel):
                self._note("unfair_timeouts", at, "never shown")
            return
        began = panel[showing[0]].time
        ended = panel[showing[-1] + 1].time if panel[showing[-1] + 1 :] else self._crowd.discord.now()
        down = sum(max(0, min(ended, up) - max(began, killed)) for killed, up in self._downtimes)
        allowed = pace.claim if asking.prompt.question is not Question.TURN else pace.turn
        had = ended - began - down
        self._note("fair_timeouts" if had >= allowed else "unfair_timeouts", at, f"{by} after {had:.1f} s")

    def _check_counting(self):
        """Each hand's payments reach its match's scores, and each match its players' standings, once."""
        totals, matches = {}, Counter()
        for (table, _), transcript in self._transcripts.items():
            if result := transcript.hand.result:
                changes = net_changes(result.payments, len(transcript.table.seats))
                totals[table] = [a + b for a, b in zip(totals.get(table, [0] * 4), changes, strict=True)]
        for table, scores in totals.items():
            state = self._records.snapshot(table).table
            stored = self._records.rows("SELECT scores FROM matches WHERE id = ?", table)
            counted = [list(state.match.scores), *(json.decode(row[0]) for row in stored)]
            if counted != [scores] * (2 if state.ending else 1):
                self._note("double_settlements", "counted wrongly", table)
            if state.ending and not state.practice:
                matches.update(self._transcripts[table, 1].users)
        query = """SELECT user_id, sum(matches) FROM standings JOIN members ON id = member_id
            WHERE period = 'all' GROUP BY user_id"""
        standings = dict(self._records.rows(query))
        for user in standings.keys() | matches.keys():
            if standings.get(user) != matches.get(user):
                self._note("double_settlements", "wrong standings", user)
