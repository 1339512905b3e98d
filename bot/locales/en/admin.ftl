## Commands

name-admin = admin
command-admin = For those who manage this server
name-admin-settings = settings
command-admin-settings = Defaults, channels and time zone; bars, moving tables, the log
name-admin-settings--time_zone = time_zone
command-admin-settings--time_zone = The zone or city in which weeks and months turn
name-admin-house_rules = house_rules
command-admin-house_rules = Default house rules, and named sets of them
name-admin-house_rules--name = name
command-admin-house_rules--name = A named set to make or change
name-admin-house_rules--game = game
command-admin-house_rules--game = Which mahjong
name-admin-house_rules--rules = rules
command-admin-house_rules--rules = Such as cap=30. The menus can set them too
name-admin-season = season
command-admin-season = Start a new season, and keep the old one
name-admin-close = close
command-admin-close = Close a table
name-admin-close--table = table
command-admin-close--table = Which table
name-admin-void = void
command-admin-void = Take a rated match out of all ratings and boards
name-admin-void--match = match
command-admin-void--match = Its table's code, or its id in the export
name-admin-export = export
command-admin-export = Download the results as CSV for Excel
name-admin-export--season = season
command-admin-export--season = Only this season, by its number
refusal-managers-only = Only those with the Manage Server permission can do that.

## Confirming

button-never-mind = Cancel
nothing-changed = Nothing was changed.

## Settings

admin-title = This server's settings
admin-defaults = New tables start with these. A host can still change them.
admin-default-rules = Game
admin-default-pace = Pace
admin-default-language = Language
admin-by-discord = the server's
admin-channels-any = Tables may open in any channel.
admin-channels-some = Tables may open only in these channels and their threads:
admin-channels-gone = The chosen channels are gone, so no table can open. Pick another.
admin-channels-pick = Only in these channels…
admin-zone = Weeks and months turn at midnight in { $zone }.
admin-zone-how = Change it with `/mahjong admin settings time_zone`.
button-admin-settings = Settings

## House rules

admin-default-set = Default: { $game }
admin-default-about = For a named set, use `/mahjong admin house_rules name`.
admin-set-about = Players pick “{ $name }” under `house_rules` in `/mahjong new`.
admin-delete-question = Delete the house rules “{ $name }”? Tables that use them play on.
button-delete-set = Delete
refusal-no-such-set = That set of house rules no longer exists.
refusal-set-name-empty = That name has nothing in it that can be read.
refusal-too-many-sets = A server can have { $limit } named sets. Delete one first.

## Seasons

admin-season-question = Start season { $number } now? Its boards begin empty, and season { $old } stays in `/mahjong leaderboard`. Ratings carry on. This cannot be undone.
button-season = Start season { $number }
admin-season-begun = Season { $number } has begun. Season { $old } is kept in `/mahjong leaderboard`.
refusal-season-outdated = That season has begun already, so no other was started.
refusal-no-such-season = There is no such season: the present one is season { $present }.

## Closing a table

admin-close-which = Which table do you want to close?
admin-close-more = There are more: name one with the `table` option.
admin-close-lobby = Close this table? It has not started.
admin-close-practice = Close this table? Its practice match ends as it stands.
admin-close-rated = Close this table? Its match is rated as it stands, without the unfinished hand. You can void it afterwards.
button-close-table = Close the table
admin-closed = Table { $code } is closed.
refusal-no-open-table = No table is open in this server.

## Voiding a match

admin-void-which = Which match do you want to void? The latest come first.
admin-void-question = **Void this match?** Ratings and boards will be as if it had never been played. Its players are told, and it can be reversed.
button-void = Void
admin-voided = The match of table { $code } is void. It stays in the history, marked, and counts for nothing.
refusal-already-void = That match is void already.
refusal-nothing-to-void = This server has no rated match to void.
refusal-unknown-match = “{ $text }” is no rated match of this server, or it is void already.

## The export

admin-exported = { $parts ->
    [one] The results, a line for each player in each match.
   *[other] The results, part { $part } of { $parts }.
}
csv-table = Table
csv-match = Match
csv-ended = Ended
csv-season = Season
csv-game = Game
csv-status = Status
csv-seat = Seat
csv-player = Player
csv-user = User id
csv-role = Role
csv-score = Score
csv-place = Place
csv-points = Board points
csv-rating-before = Rating before
csv-rating-after = Rating after
csv-rated = rated
csv-practice = practice
csv-voided = voided
csv-played = played
csv-forfeited = forfeited
csv-substitute = substitute
csv-erased = (erased)
