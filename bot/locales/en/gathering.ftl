## Invitations and calls

button-call-players = Call players
button-invite-pick = Invite
button-block-sender = Block sender
button-block-all = Block all
button-subscribe = Tell me of tables
invite-about = Whom would you like at the table?
invite-sent = Invited: { $who }
invite-rate = Each is mentioned here, and gets a DM if they have played in this server. In { $minutes } minutes you reach up to { $count } people, each once.
ping-invitation = { $sender } invites you to { $game }{ $speed }, table { $code } in { $channel }.
ping-invitation-timed = { $sender } invites you to { $game }{ $speed }, table { $code } in { $channel }. It is set for { $when }.
ping-live = {" "}(live)
ping-days = {" "}(over days)
call-for-now = { $short }! { $game }{ $speed } with { $names }, at table { $code }.
call-for-later = { $short } for { $when }! { $game }{ $speed } with { $names }, at table { $code }.
call-over = { $title } needs no more players.
seated-notification = You have a seat at { $title }.
call-short-1-1 = One more player wanted
call-short-1-2 = Two more players wanted
call-short-1-3 = Three more players wanted
call-short-2-1 = One more player wanted
call-short-2-2 = Two more players wanted
call-short-3-1 = One more player wanted
ping-over = This table needs no more players.
ping-rematch = { $sender } wants a rematch: { $game }, table { $code } in { $channel }.
call-sent = The call is posted, and pinged { $count ->
    [one] 1 person
   *[other] { $count } people
}. You will be called when the table is full.
call-sent-role = The call is posted, and pinged this server's role for players. You will be called when the table is full.
call-sent-nobody = The call is posted, but nobody who asked to hear of such tables can be pinged now. Pick friends to invite below.
call-rate = Calls ping a person at most once in { $minutes } minutes, and never in their quiet hours.
refusal-call-too-soon = This table has just called for players. It can call again { $when }.
refusal-call-invite-only = This table is by invitation only. Tap **Invite**, or open it to all under **Seats**.

## What a person is told of

button-alerts = Notifications
button-calls-and-invites = Calls and invites
privacy-stores-gathering = The tables that you asked to hear of, whom you blocked or just invited, and your own house rules.
button-unblock = Unblock everybody ({ $count })
subscribed = You will be pinged when a table in this server calls for players: **{ $tables }**.
blocked-sender = Nothing from { $who } will reach you any more. They are not told.
blocked-all = You will get no more invitations.
interest-live = { $game }, live
interest-days = { $game }, over days
alerts-tables = Ping me when these tables in this server call for players:
alerts-kinds = In every server, tell me of:
alerts-kind-invitation = Invitations
alerts-kind-call = Calls that I asked for
alerts-kind-rematch = Rematches
alerts-kind-reminder = Reminders of a set time
alerts-kind-seat-request = News of seats
alerts-kind-sitting-out = Byes and waiting at events
alerts-role = For managers: calls for players also ping this role.
alerts-role-about = Only roles that anybody may mention are listed. Quiet hours cannot hold for a role.
button-call-role = Role to ping for players
alerts-no-role = No role
refusal-role-not-pingable = That role cannot be mentioned. Allow anybody to mention it in the server's settings.
refusal-too-many-blocked = You have blocked { $limit } people, which is the most. You can block all invitations instead.
refusal-own-invitation = That is your own invitation.

## Play now

name-now = now
command-now = Sit down at the fullest open table, or open one
name-now--game = game
command-now--game = Only this mahjong
name-now--pace = pace
command-now--pace = Only this pace
button-play-now = Play now
button-open-tables = Open tables
now-seated = **{ $title }** in { $channel }
open-seats = { $seated } of { $size } seated
open-none = No table is looking for players. **Play now** opens one.
open-join = Join a table…

## A time to play

button-time = Time
time-title = A time to play
time-day = Day
time-hour = Hour
time-minute = Minute
time-zone-note = In { $zone }, where it is now { $time }. Set your own zone in /mahjong settings.
time-typed = Or type it, in place of the menus
time-examples = 20:30, fri 8pm, in 2 hours
time-repeat = How often
time-once = Once
time-weekly = Every week
time-now = No set time: start when it is full
time-at = { $when } ({ $left })
time-every-week = Every week. Whoever comes keeps their seat.
time-read-in = Read as a time in { $zone }, and shown to everybody in their own.
time-cleared = The table has no set time any more.
ping-reminder = { $game } at table { $code } in { $channel } is soon: { $when }. You will be called then.
ping-moved = Table { $code } in { $channel } is now set for { $when }.
ping-missed = Table { $code }, set for { $when }, was missed because the bot was not running. Sorry.
lobby-missed = This table's time was missed, because the bot was not running.

## Seats that change hands

button-sit-in = Sit in
button-hand-over = Give seat
button-accept-seat = Take the seat
button-keep-seat = Keep my seat
button-let-in = Let them in
button-not-now = Not now
seat-asked = The host has been asked. You will be told what they say.
seat-let-in = They have the computer's seat.
seat-turned-away = The computer plays on.
hand-over-pick = Give my seat to…
hand-over-practice = Whom would you like to give your seat to? You play on until they take it.
hand-over-rated = { hand-over-practice } **This match is rated: once they do, you are placed last**, and they are not rated.
hand-over-offered = Your seat is offered to { $who }. You play on until they take it.
hand-over-withdrawn = You keep your seat.
ping-seat-offer = { $sender } offers you their seat at { $game }, table { $code } in { $channel }.
ping-seat-request = { $sender } would like to take a computer's seat at table { $code }.
ping-seat-over = This needs no answer any more.
ping-seat-given = You have a computer's seat at table { $code }.
ping-seat-taken = { $sender } has taken your seat at table { $code }.
ping-seat-refused = Table { $code } plays on as it is for now.
refusal-seat-asked = The host has been asked already. Give them a few minutes.
refusal-seat-change-lapsed = That is no longer open, or was meant for somebody else.
refusal-cannot-have-seat = Pick a person who has had no other seat in this match, and was not removed from it.
refusal-own-live-table = You are playing at table { $code }. Finish there or leave it first.
