"""People who walk out of a match, so that a computer takes their seat."""

from tests.support.crowd.sights import button

TAPS_BEFORE_LEAVING = 2


class Leaver:
    """Leaves each of their party's tables in mid-hand, and joins the next one."""

    def __init__(self, crowd, records, party, departures):
        self._crowd, self._records, self._party = crowd, records, party
        self._person = party.players[1].person
        self._departures = departures
        self._next_try = 0.0
        crowd.on_sight.append(lambda sight: self._note_departure(sight.table))
        crowd.chores.append(self._tend)

    def _tend(self, now):
        for table in self._party.tables:
            self._note_departure(table)
            if now >= self._next_try and (table, self._person.id) not in self._departures:
                self._next_try = now + 0.5
                taps = [tap for tap in self._crowd.taps if (tap.table, tap.user) == (table, self._person.id)]
                if len(taps) >= TAPS_BEFORE_LEAVING:
                    self._leave(table)

    def _leave(self, table):
        seen = self._person.sees(self._party.channel)
        if question := next((one for one in seen if button(one, "quit") == f"1:quit:{table}"), None):
            self._person.click(question, button(question, "quit"))
        else:
            self._person.slash(self._party.channel, "mahjong leave")

    def _note_departure(self, table):
        key = (table, self._person.id)
        if table in self._party.tables and key not in self._departures:
            snapshot = self._records.snapshot(table)
            if snapshot.hand and snapshot.table.seat_of(self._person.id) is None:
                self._departures[key] = (snapshot.hand.number, len(snapshot.hand.events))
