"""From each tap in the measured window to the messages that showed it, by the server's clock."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict

from engine.text.typed_moves import format_action
from tests.support.crowd.records import by_hand
from tests.support.loopback.interactions import ANSWER_SECONDS

LONGEST_STILL = 30
"""A table that goes longer than this without a tap, a deliberate stop apart, has not kept moving."""
LONGEST_BEHIND = 15
"""A message that is behind for longer than this has dropped an update."""
_TIMED = ("own_panel", "next_player", "next_player_with_pauses", "other_panels", "onlooker_picture", "board")


class Timing:
    def __init__(self, crowd, records, pauses, began, ended):
        self._crowd, self._pauses = crowd, pauses
        self._began, self._ended, self._now = began, ended, crowd.discord.now()
        self._transcripts = records.transcripts({tap.table for tap in crowd.taps})
        self._sights = by_hand(crowd.sights, self._transcripts)
        self._taps = [tap for tap in crowd.taps if began <= tap.time < ended]
        self._waits = defaultdict(list)
        self._degraded = set()
        self._discards = self._timeouts = self._most_behind = 0

    def figures(self):
        self._time_own_panels()
        taps, readies = {}, {}
        for tap in self._crowd.taps:
            # Of two taps on one prompt the first counts, unless it only asked for the second.
            key = (tap.table, tap.offer.hand, tap.user, tap.offer.prompt, tap.move)
            if key not in taps or tap.offer.armed > taps[key].offer.armed:
                taps[key] = tap
            if tap.offer.is_next_hand:
                readies[tap.table, tap.offer.hand + 1] = tap
        for key, transcript in self._transcripts.items():
            causes = [
                taps.get((*key, one.user, one.prompt.number, format_action(one.action)))
                for one in transcript.answers
            ]
            self._time_hand(key, transcript, [readies.get(key), *causes])
        acks = [(tap.interaction.answered_at or self._now) - tap.time for tap in self._taps]
        waits = self._waits
        paused = sum(self._pauses.get(tap.interaction.id, 0) for tap in self._taps)
        return {
            "live_tables": self._kept_moving(),
            "discards_per_s": self._discards / (self._ended - self._began),
            "pause_s_per_discard": paused / self._discards,
            "timeouts": self._timeouts,
            "ack_p99_ms": percentile_ms(acks, 0.99),
            "late_acks": sum(wait > ANSWER_SECONDS for wait in acks),
            "own_panel_median_ms": percentile_ms(waits["own_panel"], 0.5),
            **{f"{name}_p99_ms": percentile_ms(waits[name], 0.99) for name in _TIMED},
            **{
                f"{name}_max_ms": percentile_ms(waits[name], 1)
                for name in ("next_player", "onlooker_picture")
            },
            "onlooker_picture_most_discards_behind": self._most_behind,
            "degraded_tables": len(self._degraded),
        }

    def _time_own_panels(self):
        panels = defaultdict(list)
        for sight in self._crowd.sights:
            if sight.is_panel:
                panels[sight.table, sight.reader].append(sight)
            needs_picture = self._began <= sight.time < self._ended and (sight.is_panel or sight.is_board)
            if needs_picture and not any(name.endswith(".png") for name in sight.files):
                self._degraded.add(sight.table)
        for tap in self._taps:
            sights = panels[tap.table, tap.user]
            later = sights[bisect_right(sights, tap.time, key=lambda sight: sight.time) :]
            self._note("own_panel", tap, next((one.time for one in later if one.offer != tap.offer), None))

    def _time_hand(self, key, transcript, causes):
        """`causes[n]` is the tap that gave the hand's nth answer; the first is the one that had it dealt."""
        sights = defaultdict(list)
        for sight in self._sights[key]:
            sights[sight.reader].append(sight)
        places = {reader: _places(sights[reader], reader, transcript, causes) for reader in transcript.lines}
        for reader in transcript.users:
            self._time_pictures(reader, sights[reader], places[reader], transcript, causes)
        for asking, tap in zip(transcript.answers, causes[1:], strict=True):
            self._timeouts += tap is None and any(
                one.offer
                and one.offer.prompt == asking.prompt.number
                and self._began <= one.time < self._ended
                for one in sights[asking.user]
            )
            if not self._counts(tap):
                continue
            self._discards += tap.move.startswith("discard")
            for reader in transcript.lines.keys() - {tap.user} if asking.made else ():
                index = bisect_left(places[reader], asking.made)
                shown = sights[reader][index].time if index < len(sights[reader]) else None
                self._note("other_panels" if reader else "board", tap, shown)
        for asking in transcript.askings.values():
            if self._counts(tap := causes[asking.after]):
                offers = (one for one in sights[asking.user] if one.offer)
                shown = next((one.time for one in offers if one.offer.prompt == asking.prompt.number), None)
                # A window can close before a prompt that could not have changed it has been shown.
                if shown or asking.action or asking.prompt in transcript.hand.prompts.values():
                    self._note("next_player", tap, shown, self._pauses.get(tap.interaction.id, 0))
                    self._waits["next_player_with_pauses"].append((shown or self._now) - tap.time)

    def _time_pictures(self, reader, sights, places, transcript, causes):
        """From each of the others' moves until the picture in this reader's panel shows it."""
        places = _picture_places(sights, places)
        moves = [
            (one, tap) for one, tap in zip(transcript.answers, causes[1:], strict=True) if tap and one.made
        ]
        discards = [tap.time for _, tap in moves if tap.move.startswith("discard")]
        for asking, tap in moves:
            if self._counts(tap) and tap.user != reader:
                index = bisect_left(places, asking.made)
                shown = sights[index].time if index < len(sights) else self._now
                self._waits["onlooker_picture"].append(shown - tap.time)
                self._most_behind = max(self._most_behind, sum(tap.time <= time < shown for time in discards))

    def _counts(self, tap):
        return tap and self._began <= tap.time < self._ended

    def _note(self, name, tap, shown, pause=0):
        """What was never shown counts as shown now, when the run is over."""
        wait = (shown or self._now) - tap.time - pause
        self._waits[name].append(wait)
        if wait > LONGEST_BEHIND or shown is None:
            self._degraded.add(tap.table)

    def _kept_moving(self):
        parties = {
            player.person.id: party for party in self._crowd.parties.values() for player in party.players
        }
        free_since, longest = defaultdict(lambda: self._began), defaultdict(float)
        for tap in self._crowd.taps:
            if tap.interaction.answer and tap.time < self._ended:
                party = parties[tap.user]
                longest[party] = max(longest[party], tap.time - free_since[party])
                free_since[party] = max(free_since[party], tap.time + self._pauses.get(tap.interaction.id, 0))
        has_tapped = {parties[tap.user] for tap in self._taps if tap.interaction.answer}
        return sum(max(longest[one], self._ended - free_since[one]) <= LONGEST_STILL for one in has_tapped)


def _places(sights, reader, transcript, causes):
    """How many of the hand's notable moves each sight has caught up with."""
    lines, places, place, picture = transcript.lines[reader], [], 0, None
    times = [tap.time if (tap := causes[answers]) else 0 for answers in transcript.made_after]
    for sight in sights:
        if sight.is_settlement:
            place = math.inf
        elif sight.offer and (asking := transcript.askings.get((reader, sight.offer.prompt))):
            place = max(place, asking.place)
        elif moves := sight.moves:
            fitting = [n + 1 for n, line in enumerate(lines) if moves[-1] in line and times[n] < sight.time]
            place = max([place, *fitting])
        elif sight.files.get("board.png") != picture:
            # A panel with no room for the moves tells them by a new picture alone.
            place = max([place, *(n + 1 for n, time in enumerate(times) if 0 < time < sight.time)])
        picture = sight.files.get("board.png")
        places.append(place)
    return places


def _picture_places(sights, places):
    """The same for the board's picture, which is as old as the first sight that had it."""
    found, last = [], None
    for sight, place in zip(sights, places, strict=True):
        # A panel without the picture tells the table in words.
        checksum = sight.files.get("board.png")
        found.append(found[-1] if checksum is not None and checksum == last else place)
        last = checksum
    return found


def percentile_ms(waits, share):
    return 1000 * sorted(waits)[math.ceil(share * len(waits)) - 1]
