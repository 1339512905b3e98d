"""Whether the messages on the server are those that the database calls for, and no others."""

import difflib
import re
import zlib
from collections import Counter, defaultdict

from bot.delivery.plan import Audience, Means
from bot.features.lobby.table_messages import plan
from bot.tables.table import Ending
from bot.ui.blocks import Picture
from tests.support import limits
from tests.support.crowd.sights import see

_ANNOUNCEMENT = re.compile(r"<#(\d+)>\nHand (\d+):")
_LETTER = re.compile(r"You won hand \d+ at table|You did not answer the call to table")
"""A letter is forgotten once it is sent, so the database cannot call for it. It must not come twice."""


class Inspection:
    def __init__(self, discord, records):
        self._discord, self._records = discord, records
        self._checksums = {}

    def wrong_messages(self):
        due, optional, settled, private = self._due()
        wrong, announced = [], self._earlier_announcements()
        for channel in self._discord.channels.values():
            missing, extra, letters = due[channel.id], [], set()
            for message in channel.messages.values():
                sight = see(message, 0)
                if message.only_for:
                    # One never edited may have been sent just before a kill, and no bot could find it.
                    screens = sight and message.edits and private.get((sight.table, sight.reader))
                    if screens and not self._shows(message, screens):
                        wrong.append(f"a stale ephemeral panel:\n{_difference(message, [screens])}")
                elif screens := next((one for one in missing if self._shows(message, one)), None):
                    missing.remove(screens)
                elif sight and sight.is_board and sight.is_settlement and settled[sight.table, sight.hand]:
                    settled[sight.table, sight.hand] -= 1
                elif (found := _ANNOUNCEMENT.search(message.text)) and found.groups() in announced:
                    announced.remove(found.groups())
                elif _LETTER.search(message.text) and message.text not in letters:
                    letters.add(message.text)
                else:
                    extra.append(f"stale or doubled:\n{_difference(message, missing)}")
            missing = [one for one in missing if one not in optional]
            # A stale message is one fault, though it is both extra and missing.
            wrong += extra + [f"missing:\n{_words(one[0].spell())}" for one in missing[len(extra) :]]
        return wrong + [f"missing: the settlement of {hand}" for hand in +settled]

    def _earlier_announcements(self):
        """By thread and hand: the results that stay in a thread's parent channel, once each."""
        tables = (snapshot.table for snapshot in self._records.snapshots() if snapshot.table.thread)
        return {
            (str(table.thread), str(number))
            for table in tables
            for number in range(1, table.match.played + (table.ending not in (None, Ending.FINISHED)))
        }

    def _due(self):
        """The screens by channel, those that may be absent, earlier settlements, and ephemeral panels."""
        due, optional, settled, private = defaultdict(list), [], Counter(), {}
        emojis = self._records.emojis()
        for snapshot in self._records.snapshots():
            settled.update(
                (snapshot.table.id, n) for n in range(1, snapshot.hand.number if snapshot.hand else 0)
            )
            in_words = plan(snapshot, Means(emojis, pictures=False)).messages
            for slot, wanted in plan(snapshot, Means(emojis)).messages.items():
                # On a machine that is busy enough, the bot sheds pictures.
                screens = (wanted.build(), in_words[slot].build())
                if wanted.edit_only and slot.startswith("advice"):
                    optional.append(screens)  # At a slow pace it is first posted on its player's turn.
                if wanted.audience is Audience.EPHEMERAL:
                    if self._discord.users[wanted.address].dms_closed:
                        private[snapshot.table.id, wanted.address] = screens
                elif wanted.audience is Audience.DM:
                    due[self._discord.users[wanted.address].dm.id].append(screens)
                else:
                    due[wanted.address].append(screens)
        return due, optional, settled, private

    def _shows(self, message, screens):
        return any(self._is_alike(message, screen) for screen in screens)

    def _is_alike(self, message, screen):
        if _words(message.components) != _words(screen.spell()):
            return False
        checksums = {each.name: each.crc32 for each in message.attachments}
        return checksums.keys() == {file.name for file in screen.files} and all(
            file.may_lag or checksums[file.name] == self._checksum(file)
            for file in screen.files
            if isinstance(file, Picture)
        )

    def _checksum(self, picture):
        if picture.key not in self._checksums:
            self._checksums[picture.key] = zlib.crc32(picture.draw())
        return self._checksums[picture.key]


def _difference(message, candidates):
    """Its first line, and how it differs from the nearest of the screens that it could have been."""

    def lines(components):
        return [line for part in _words(components) for line in (part[0] or str(part[1:])).splitlines()]

    shown = lines(message.components)
    differences = [
        [line for line in difflib.ndiff(shown, lines(screen.spell())) if line[0] in "+-"]
        for screens in candidates
        for screen in screens
    ]
    nearest = min(differences, key=len, default=shown[1:]) or ["its files differ"]
    return "\n".join([message.text.partition("\n")[0], *nearest])


def _words(components):
    return [
        (each.get("content"), each.get("custom_id"), each.get("disabled")) for each in limits.walk(components)
    ]
