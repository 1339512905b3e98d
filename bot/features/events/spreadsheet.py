"""An event's whole table as CSV."""

from bot.events.event import Event
from bot.events.standings import standings
from bot.ui.blocks import Download
from bot.ui.voice import Voice
from data.csv_files import as_text, csv_files

_COLUMNS = ("place", "player", "event-total", "event-paid", "event-adjusted", "event-matches", "event-byes")


def spreadsheet(say: Voice, event: Event) -> Download:
    """A line for each entrant, which ends with their score in each round, or in each of their matches."""
    scores: dict[int, dict[int, int | str]] = {key: {} for key in event.entrants}
    for match in event.matches:
        for result in match.results:
            own = scores[result.entrant]
            own[match.round or len(own) + 1] = say("csv-voided") if match.is_void else result.score
    numbers = range(1, 1 + max((max(own) for own in scores.values() if own), default=0))
    each = "event-match" if event.is_club_night else "csv-event-round"
    rows = []
    columns = [*(say(f"csv-{column}") for column in _COLUMNS), *(say(each, number=n) for n in numbers)]
    for line in standings(event):
        user = event.entrants[line.entrant].user
        name = as_text(user.name) if user else say("csv-erased")
        total = int(line.total) if line.total.denominator == 1 else round(float(line.total), 2)
        figures = total, line.paid, line.adjustment, len(line.places), line.byes
        rows.append([line.place, name, *figures, *map(scores[line.entrant].get, numbers)])
    (whole,) = csv_files(columns, rows)
    return Download("standings.csv", whole)
