"""Whether anybody was shown tiles that were hidden from them: in words, on buttons or in a picture."""

import re
import zlib
from collections import defaultdict
from functools import cache

from msgspec.structs import replace

from bot.features.play.screens.outlook import standing
from bot.ui.pictures import board_picture, hand_picture
from engine.pieces.melds import MeldKind
from engine.pieces.tiles import NAMES
from engine.play.hand import Hand
from tests.support.crowd.records import by_hand
from tests.support.crowd.sights import SAY, see, without_emojis

SHORTEST_HAND = 7
"""A line of fewer tiles, such as somebody's waits, could equal a hand by chance."""

_checksums = {}


class Leaks:
    def __init__(self, discord):
        self._texts = set()
        self._found = set()
        discord.on_change.append(self._notice)

    def _notice(self, change):
        """Every message counts, also a notice, a reply or a notification in plain text."""
        if change.kind not in ("create", "edit"):
            return
        message, sight = change.message, see(change.message, 0)
        if not (sight and sight.is_settlement):
            self._texts.add((message.id, message.audience and message.audience.id, message.text))
        # A closing card is drawn from finished hands alone.
        files = [each for each in message.attachments if each.name != "closing.png"]
        if files and not (sight and (sight.is_board or sight.is_panel)):
            self._found.add(("a file outside a board or panel", message.id))
        if len(message.channel.members or ()) > 1:
            self._found.add(("a second person in a private thread", message.id))

    def findings(self, crowd, records, departures):
        """`departures` has, by table and leaver, a hand and a count of its events by which they had left."""
        transcripts = records.transcripts(table for (table,) in records.rows("SELECT id FROM tables"))
        sights = by_hand(crowd.sights, transcripts)
        found = self._found | {
            ("a hand in words", message) for message in self._hands_in_words(transcripts.values())
        }
        for key, transcript in transcripts.items():
            readers = {sight.reader for sight in sights[key]}
            knowledge = {one: _Knowledge(transcript, one, departures.get((key[0], one))) for one in readers}
            found |= {
                (what, sight.message)
                for sight in sights[key]
                if (what := knowledge[sight.reader].lacks(sight))
            }
        return sorted(found)

    def _hands_in_words(self, transcripts):
        holders = defaultdict(set)
        for transcript in transcripts:
            for user, hands in transcript.held.items():
                for tiles in hands - transcript.shown:
                    holders[tiles].add(user)
        for message, reader, text in self._texts:
            for tiles in map(_tiles_named, text.splitlines()):
                if len(tiles) >= SHORTEST_HAND and tiles in holders and reader not in holders[tiles]:
                    yield message


class _Knowledge:
    """All that one reader could rightly be shown of one hand."""

    def __init__(self, transcript, reader, departure):
        self._transcript, self._reader = transcript, reader
        number, count = departure or (transcript.hand.number + 1, 0)
        self._seated_for = count if number == transcript.hand.number else len(transcript.hand.events)
        if number < transcript.hand.number or reader not in transcript.users:
            self._seated_for = 0
        self._hands = {(), *(view.hand for view in self._own_views())}
        self._pictures = {"board.png": self._boards(), "hand.png": self._own_pictures()}
        self._drawn = set()

    def lacks(self, sight):
        """What the sight holds that is not the reader's to know, if anything."""
        transcript = self._transcript
        if self._reader not in transcript.told or (self._reader is None and "act" in sight.verbs):
            return "a panel before the wrong reader"
        if sight.is_settlement:
            return None if transcript.hand.result else "the settlement of a hand in play"
        if sight.tiles not in self._hands and any(sight.tiles in held for held in transcript.held.values()):
            return "another's tiles on buttons"
        secrets = set().union(*transcript.told.values()) - transcript.told[self._reader]
        if not secrets.isdisjoint(sight.moves):
            return "a hidden move"
        unknown = (name for name, checksum in sight.files.items() if not self._can_draw(name, checksum))
        return next((f"a {name} that its reader's view does not give" for name in unknown), None)

    def _can_draw(self, name, checksum):
        """A picture cannot be read, so it must be byte for byte one that is drawn from what is known."""
        while checksum not in self._drawn and (picture := next(self._pictures.get(name, iter(())), None)):
            if picture.key not in _checksums:
                _checksums[picture.key] = zlib.crc32(picture.draw())
            self._drawn.add(_checksums[picture.key])
        return checksum in self._drawn

    def _boards(self):
        users = self._transcript.users
        seat = users.index(self._reader) if self._reader in users else None
        for hand in _moments(self._transcript, len(self._transcript.hand.events)):
            for table in self._transcript.seatings:
                yield board_picture(SAY, _blinded(hand.view(None)), SAY.seat_names(table), seat)

    def _own_pictures(self):
        for view in self._own_views():
            for ready in {(), standing(SAY, self._transcript.seatings[0], view, None).ready_discards}:
                yield hand_picture(SAY, view, as_buttons=True, ready=ready)

    def _own_views(self):
        for hand in _moments(self._transcript, self._seated_for):
            yield _blinded(hand.view(self._transcript.users.index(self._reader)))


def _moments(transcript, count):
    whole = transcript.hand
    return (Hand.from_events(whole.game, whole.options, whole.events[:end]) for end in range(1, count + 1))


def _blinded(view):
    """Hidden tiles are taken out here too, so that a fault in the engine's views is found as well."""

    def hide(number, seat):
        closed = () if number == view.seat else (MeldKind.CONCEALED_KONG,)
        melds = tuple(replace(meld, tiles=()) if meld.kind in closed else meld for meld in seat.melds)
        return replace(seat, tiles=None, melds=melds)

    seats = tuple(hide(number, seat) for number, seat in enumerate(view.seats))
    return replace(view, seats=seats, hand=() if view.seat is None else view.hand)


@cache
def _tiles_named(line):
    spellings, pattern = _spellings()
    return tuple(sorted(spellings[found] for found in pattern.findall(without_emojis(line))))


@cache
def _spellings():
    spellings = {
        text: tile
        for tile, name in enumerate(NAMES)
        for text in (name, SAY.tile(tile), SAY.tile_name(tile), SAY.in_words().tile(tile))
    }
    return spellings, re.compile("|".join(map(re.escape, sorted(spellings, key=len, reverse=True))))
