## The command, and making an event

name-event = event
command-event = Club nights, tournaments and leagues
name-event--new = new
command-event--new = Make one now
event-heading = Events
event-night = Club night
event-tournament = Tournament
event-league = League
event-about-night = come and go as you like, and tables form by themselves
event-about-tournament = a set number of rounds, each seated by the bot
event-about-league = a tournament over days or weeks
event-pick-open = Show an event…
event-pick-past = Show its results…
event-made = **{ $name }** is open, with room for { $most }. Tap **Join** on its card if you play too. **Organise** has its house rules, scoring and times.
event-field-name = Name
event-field-game = Game and house rules
event-field-game-note = You can change single rules afterwards, under Organise
event-field-pace = Each match
event-field-leftover = Those who do not fill a table
event-field-rounds = Rounds
event-field-seating = Seating
event-field-start = Start time ({ $zone })
event-field-start-example = 20:00, fri 8pm, every fri 20:00
event-field-start-night = Leave it empty to open now
event-field-start-note = Leave it empty to start by hand
event-every = every { $time }
event-in-person = In person, with real tiles
event-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
event-seating-meet = new opponents
event-seating-swiss = Swiss, by standing
event-final = Final table
event-leftover-wait = Wait their turn
event-leftover-fewer = Play with fewer seats
event-leftover-computers = Play with computers
button-event-past = Past events
button-event-anybody = Let anybody make events
button-event-managers = Let only managers make events
button-event-again = Back to the form

## The card

button-event-join = Join
button-event-leave = Leave
button-event-here = I'm here
button-event-start = Start
button-event-details = Details
button-event-organise = Organise
button-event-scores = Enter scores
button-event-confirm = That's right
button-event-more = More
button-event-back = Back to the menu
button-event-card = Show the event
event-starts-by-hand = It starts when an organiser taps **Start**.
event-starts = Starts { $time }, { $when }.
event-starts-weekly = Every week. The next starts { $time }, { $when }.
event-signed-up = **{ $count } signed up**, of at most { $most }
event-check-in = **Check-in** closes { $when }, or when everybody is here.
event-awaited = Not here yet: { $names }
event-round = Round { $number } of { $count }
event-round-alone = Round { $number }
event-held = **Round { $number }** is seated, and waits for an organiser.
event-match = Match { $number }
event-being-called = being called
event-to-confirm = scores to confirm
event-void = void
event-unplayed = not played
event-byes = Bye: { $names }
event-next-up = **Next up:** { $names }
event-needs = A table starts when { $count ->
    [one] one more joins
   *[other] { $count } more join
}.
event-short-table = If nobody else comes, they start { $when }.
event-last-hand-at = Last hand { $when }
event-last-hands = The hands in play are the last.
event-finished = 🏆 Won by **{ $names }**
event-cancelled = This event was cancelled.
event-too-few = This event is over. Too few came for a match to be played.
event-missed = The bot was offline at the start time, so this event was missed.
event-lost = The bot was restored from a backup older than **{ $name }**, so that event is gone. Please make it again with `/mahjong event`.
event-and-more = { $names } and { $count } more
event-more-in-details = { $count } more under Details
event-scored-paid = Scored by points as paid. Ties go to the better average place.
event-scored-places = Scored by place: { $points }. Ties go to points as paid, then the better average place.
event-byes-paid = A bye scores a table's average, which is 0.
event-byes-places = A bye scores a table's average, and a missed round scores as last.
event-final-rule = The leaders then play a final, which decides their places.
event-window-rule = Each table has { $days } d to start. Then computers replace whoever is absent. If it never plays, those who answered its call get a bye.
event-window-in-person = Each table has { $days } d to enter its scores, or else its players get a bye.
event-leftover-wait-rule = Everybody takes a turn at waiting, and last place gives way first.
event-leftover-fewer-rule = Those who do not fill a table play with fewer seats.
event-leftover-computers-rule = Those who do not fill a table play with computers.
event-note-paid = { $points } as paid
event-note-byes = { $count ->
    [one] 1 bye
   *[other] { $count } byes
}
event-note-finalist = finalist
event-note-adjusted = includes { $points }
event-note-left = left
event-page-standings = Standings
event-page-matches = Matches
event-page-acts = Changes
event-yours = You: { $text }
event-nothing-yet = Nothing yet.
event-titles = Titles
event-title = { $place ->
    [1] 🥇
    [2] 🥈
   *[3] 🥉
} { $name }
event-more-titles = { $count } more
alt-podium = The podium: the first three places, as in the standings below
picture-podium-more = { $count } more
csv-event-total = Total
csv-event-paid = As paid
csv-event-adjusted = Penalties and corrections
csv-event-matches = Matches
csv-event-byes = Byes
csv-event-round = Round { $number }
ending-event = The event ended this match as it stood.
lobby-event = The event called this table off.

## Calls and answers

event-call-check-in = **{ $name }** is starting. Tap **I'm here** to be seated. { $who }
event-call-until = Check-in closes { $when }.
event-call-bye = **{ $name }** in { $channel }: you have a bye in round { $number }. It scores a table's average, and there is nothing for you to do.
event-call-no-final = **{ $name }** in { $channel }: the leaders now play the final, so you have no more matches.
event-call-wait = **{ $name }** in { $channel }: you sit out for now, and are number { $number } in the queue. You will be called when there is a seat.
event-call-out = **{ $name }** in { $channel }: you missed or left your table, so you will not be seated again until you tap **Join**.
ready-event = { $title }: your table is ready. Tap I'm here.
notice-event-started = { $who } { $name } has started. Tap **My hand** to play.
event-call-real-tiles = Sit in this order, and the first deals. Afterwards one of you enters the scores, and another confirms them.
event-call-reminder = Time is running out for these tables to enter their scores.
event-call-confirm = { $who } { $name } entered these scores for match { $number }. Are they right?
event-joined = You are in. You will be called when it is time to play.
event-place-in-queue = Your place in the queue: **{ $place }**
event-joined-night = You are in. You will be called when a table has a seat for you.
event-left = You have left. Anything that you scored stands.
event-left-in-play = You will not be seated again. Please finish the match that you are playing: it still counts.
event-checked-in = You are checked in.
event-field-score = Won or lost, such as 12 or -8
event-reported = Entered. The scores count once somebody else at your table confirms them.
event-confirmed = Confirmed. The scores now count.

## Organising

event-pick-act = What would you like to do?
event-pick-match = Which match?
event-done = Done.
event-menu-outdated = That cannot be done any more.
event-do-close-check-in = Close check-in
event-do-close-check-in-note = Start now, with those who are here
event-do-hold = Hold the next round
event-do-hold-note = It is seated but not called: for a break, or to swap seats
event-do-release = Call the next round
event-do-release-note = Rounds follow each other by themselves again
event-do-swap = Swap seats
event-do-swap-note = Two players of the round that is being held
event-do-add = Add players
event-do-add-note = They play from the next seating on
event-do-drop = Drop players
event-do-drop-note = Their scores stand, and a computer takes any seat of theirs
event-do-substitute = Substitute a player
event-do-substitute-note = The newcomer takes over the seat and the scores
event-do-end-table = End a table
event-do-end-table-note = It ends as it stands. The hand in play does not count.
event-do-void = Void a match
event-do-void-note = Only in this event. Pick a void one to count it again.
event-do-scores = Enter or correct scores
event-do-scores-note = An organiser's scores need no confirming
event-do-adjust = Penalty or correction
event-do-adjust-note = Add or take points, with a reason
event-do-play = Name and rules
event-do-play-note = House rules, pace and hands, from the next table on
event-do-scoring = Scoring and seating
event-do-scoring-note = Place points, rounds, and those who do not fill a table
event-do-times = Times
event-do-times-note = The start, the end and time limits
event-do-repost = Post the card again
event-do-repost-note = If it has been buried
event-do-finish = Finish the event
event-do-finish-note = The hands in play are the last, and then comes the podium
event-do-cancel = Cancel the event
event-do-cancel-note = Tables end now, nobody wins, and a weekly event stops
event-ask-finish = Finish **{ $name }**? The hands in play are the last, and the standings then are final.
event-ask-cancel = Cancel **{ $name }**? Its tables end now, and nobody wins. A weekly event does not come again.
event-field-who = Who?
event-field-one = Who?
event-field-two = Which two?
event-field-old = Who leaves?
event-field-new = Who takes their place?
event-field-points = Points (minus for a penalty)
event-field-reason = Reason, which everybody sees
event-field-house-rules = House rules to change
event-field-house-rules-note = As in /mahjong new, such as birds=add4. The others stay as they are
event-field-place-points = Place points
event-field-place-points-note = From first to last, such as 4 2 1 0. Empty: points as paid
event-field-end = Last hand at ({ $zone })
event-field-end-note = Such as 23:00. Empty: when you finish it, or after an idle hour
event-field-limit-minutes = A round's limit, in minutes
event-field-limit-minutes-note = Then the hand in play is the last. Empty: no limit
event-field-limit-days = A round's limit, in days
event-field-limit-days-note = Then the hand in play is the last. Empty: no limit
event-field-window = Days that a table has to start
event-act-add = An organiser added { $name }.
event-act-drop = An organiser dropped { $name }.
event-act-substitute = { $name } took over from { $other }.
event-act-swap = { $name } and { $other } swapped seats.
event-act-end-table = An organiser ended match { $number } as it stood.
event-act-void = Match { $number } was voided, and is out of the standings.
event-act-unvoid = Match { $number } counts again.
event-act-adjust = { $name } { $points } from an organiser: { $reason }
event-act-scores = An organiser set the scores of match { $number }.
event-act-terms = An organiser changed the event's terms.

## Refusals

refusal-event-limit = This server has as many events as it may ({ $limit }). Finish or cancel one first.
refusal-event-managers-make = In this server only managers can make events.
refusal-event-organisers-only = Only the event's maker and the server's managers can do that.
refusal-event-needs-name = The event needs a name.
refusal-event-no-computers = Computers cannot play with real tiles. Choose something else for those who do not fill a table.
refusal-event-no-fewer = This game cannot be played by fewer than { $count }. Choose something else for those who do not fill a table.
refusal-event-full = This event is full: it takes { $count } entrants.
refusal-event-no-tables = This event takes only { $count } entrants, because it may have at most { $tables ->
    [one] 1 table
   *[other] { $tables } tables
} here.
refusal-event-over = This event is over.
refusal-event-started = This event has started already.
refusal-event-not-started = This event has not started.
refusal-event-too-few = It needs at least { $count } entrants to start.
refusal-event-under-way = It is under way. An organiser can still add you for the next round.
refusal-event-barred = An organiser took you out of this event, and only an organiser can add you again.
refusal-event-already-in = { $name } is in this event already.
refusal-event-not-in = You are not in this event.
refusal-event-no-entrant = { $name } is not in this event.
refusal-event-no-bots = A bot cannot take part.
refusal-event-pick-one = Pick one person in each list.
refusal-event-pick-two = Pick two players of the next round.
refusal-event-hold-first = Seats can be swapped once the next round is seated and held, which is after this one.
refusal-event-no-match = This event has no match { $number }.
refusal-event-match-over = Match { $number } is over already.
refusal-event-no-result = Match { $number } has no result.
refusal-event-needs-reason = Give points other than 0, and a reason.
refusal-event-many-acts = An event can record at most { $count } changes by its organisers.
refusal-event-number = { $label }: “{ $text }” is not a whole number from { $least } to { $most }.
refusal-event-place-points = Give { $count } place points, from first place down to last, or none.
refusal-event-rounds-played = { $count ->
    [one] 1 round has
   *[other] { $count } rounds have
} been called already.
refusal-event-not-your-table = You have no table that is waiting for those scores.
refusal-event-scores-sum = Those scores ({ $scores }) add up to { $sum }, and must add up to 0. Please enter them again.
refusal-event-scores-changed = Those scores have changed since. Please look at the latest.
refusal-event-own-scores = Somebody else at your table has to confirm your scores.
