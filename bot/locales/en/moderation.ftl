## The overview

button-order = Keep order
button-order-back = Back
order-about = Pick somebody to bar, unseat or hide them, to void their matches, or to compare them with another player.
order-pick = Any member…
order-pick-marked = Barred or hidden…
order-pick-latest = Latest players…
mark-barred = barred
mark-hidden = hidden
rated-seats-about = Smaller tables that open from now on are practice:
rated-seats-2 = Rated with 2 seats or more
rated-seats-3 = Rated with 3 seats or more
rated-seats-4 = Rated only with 4 seats

## One person

button-manage = Manage
person-free = May play, and is not hidden from the boards.
person-barred = **Barred** for good.
person-barred-until = **Barred** until { $until }.
person-hidden = **Hidden** from the boards.
person-still-playing = They can finish a running match, unless you take their seat.
reason-line = Reason: { $reason }
button-bar = Bar…
button-unbar = Lift the bar…
button-hide = Hide…
button-show = Unhide…
button-void-since = Void matches…
unseat-pick = Take them from a seat…
unseat-all-lobbies = All their lobbies
unseat-lobby = Not started: the seat becomes free
unseat-match = Running: it counts as their leaving
form-bar = Bar from playing
form-unbar = Lift the bar
form-hide = Hide from the boards
form-show = Put back on the boards
form-unseat = Take from their seat
field-bar-length = For how long
field-bar-note = They leave their lobbies and events at once, and can join none.
bar-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
bar-for-good = For good
field-reason = Reason
field-reason-person = They are told this, and it goes in the log.
field-reason-seat = They are told this, in the table's channel if their DMs are closed.
field-reason-match = The players are told this, and everybody can see it on the match.
refusal-reason-missing = Give a reason: those concerned are told it.

## Voiding

form-void = Void this match
form-unvoid = Reverse the void
form-void-since = Void their matches
field-since = From this day on
field-since-note = Year-month-day, in the server's time zone. You confirm next.
void-since-question = **Void { $count ->
    [one] the one rated match
   *[other] all { $count } rated matches
} that { $name } has finished since { $date }?** They then count for none of their players. The log can reverse this.
button-unvoid = Reverse the void…
admin-unvoided = The match of table { $code } counts again.
admin-voided-many = { $count ->
    [one] 1 match is void, and its players are told.
   *[other] { $count } matches are void, and their players are told.
} The log can reverse this.
admin-unvoided-many = { $count ->
    [one] 1 match counts again.
   *[other] { $count } matches count again.
}
match-void-mark = **Void:** a manager has ruled that this match does not count.
refusal-not-a-date = “{ $text }” is no date. Write year-month-day, such as 2026-03-15.
refusal-nothing-since = They have finished no rated match since that day that still counts.
refusal-not-void = That counts already.
refusal-match-unreadable = The hands of table { $code } cannot be read, so it cannot count again. Nothing was changed.

## What people are told

told-barred = The managers of { $server } have barred you from playing there. Reason: { $reason }
told-barred-until = The managers of { $server } have barred you from playing there until { $until }. Reason: { $reason }
told-unbarred = You may play in { $server } again. Reason: { $reason }
told-hidden = The managers of { $server } have taken you off its boards. Reason: { $reason }
told-shown = You are back on the boards of { $server }. Reason: { $reason }
told-unseated = A manager of { $server } has taken you from your seat at { $codes }. Reason: { $reason }
told-void = A manager of { $server } has voided { $count ->
    [one] your match at table { $code }
   *[other] { $count } of your matches, the latest at table { $code }
}. Ratings and boards are worked out again. Reason: { $reason }
told-unvoid = A manager of { $server } has reversed a void: { $count ->
    [one] your match at table { $code } counts
   *[other] { $count } of your matches, the latest at table { $code }, count
} again. Reason: { $reason }

## Two people side by side

compare-pick = Compare with another player…
compare-together = Rated matches together: **{ $count }**
compare-matches = { $together } of their { $matches } matches; ahead in { $ahead }.
compare-into-other = Dealt into { $name }: { $rate }
compare-into-rest = Into anybody else: { $rate }
compare-rate = **{ $share }** ({ $count } of { $chances })
compare-no-hands = no hands
compare-latest = Latest together
compare-about = Each opponent in each hand is one chance to deal in, over the last { $most } matches of each and of both. Luck and small tables make large differences: figures alone prove nothing.

## Moving

button-move = Move tables
move-about = Choose what to move, and then where to. Play goes on meanwhile.
move-from = From which channel…
move-to = Move to…
move-count = { $count } open
move-everything = Everything in { $channel }
move-deleted-channel = a deleted channel or old thread
moved = Moved to { $channel }: { $count }.
refusal-nothing-to-move = There is no open table or event to move.
refusal-cannot-move-there = A table needs a text channel, or a voice channel's chat.
refusal-permissions-there = Nothing was moved. In that channel the bot lacks: { $missing }.

## The log

button-log = Log
button-log-export = Export
log-title = What managers did
log-empty = Nothing yet.
log-undo-count = { $count ->
    [one] One match
   *[other] { $count } matches
} will count again.
log-undo = Reverse a void…
log-exported = What managers did, oldest first.
log-bar = Barred { $name } for good
log-bar-until = Barred { $name } until { $until }
log-unbar = Lifted the bar on { $name }
log-hide = Hid { $name } from the boards
log-show = Put { $name } back on the boards
log-unseat = Took { $name } from { $codes }
log-void = Voided { $codes }
log-void-person = Voided { $count } of { $name }'s matches: { $codes }
log-unvoid = Let { $codes } count again
log-move = Moved { $codes } to { $channel }
log-close = Closed { $codes }
log-season = Started season { $count }
log-export = Exported the results
log-setting = Changed { $setting }
log-setting-rules = the default game
log-setting-pace = the default pace
log-setting-language = the language
log-setting-options = the default house rules
log-setting-presets = the named house rules
log-setting-channels = the channels for tables
log-setting-fewest_rated_seats = the fewest rated seats
log-setting-only_managers_make_events = who may make events
log-setting-daily_post = the daily hand's post
log-setting-zone = the time zone
log-setting-digest = the weekly digest
log-setting-call_role = the role that calls ping
csv-time = Time
csv-manager = Manager
csv-manager-id = Manager's id
csv-deed = Action
csv-reason = Reason

## Privacy

privacy-erase-bars = Managers' logs no longer name you. A bar on you stays, as a hash of your id.
