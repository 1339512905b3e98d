## Table talk

button-talk = 💬
button-talk-aloud = Talk
talk-open = Say something… (once in { $seconds } s)
talk-said = You said: { $phrase }
remark = { $name }: { $phrase }
phrase-hello = 👋 Good luck, all!
phrase-hurry = ⏳ Hurry up!
phrase-thinking = 🤔 Tough one…
phrase-nice = 👍 Nice hand!
phrase-lucky = 🍀 What luck!
phrase-sorry = 😅 Sorry!
phrase-thanks = 🙏 Thank you!
phrase-close = 😫 So close!
phrase-awful = 😭 Awful tiles
phrase-laugh = 😂 Ha ha!
phrase-moment = ☕ Back in a minute
phrase-good-game = 🤝 Good game!
refusal-talk-too-soon = You can say one thing every { $every } seconds. Try again in { $left } s.

## Whose turn is awaited

status-reserve = Waiting for { $name }, on reserve time
status-reserve-brief = Waiting for { $name }
status-choice-brief = Waiting: up to { $wait }
status-choice = Waiting for anybody who has a choice: up to { $wait }
status-choice-days = Somebody has a choice to make. They have { $wait }, not counting quiet hours and holidays.
status-choice-days-brief = A choice is pending: { $wait } allowed
status-ready-names = Waiting for { $names }…
button-nudge = Nudge
nudge-done = You nudged { $name }.
nudged-by = 👉 { $name } nudges you
call-nudged = { $name } nudges you: your turn · { $table }
notice-nudge = { $who }, { $name } nudges you: your turn at table { $code }.
notice-reserve = { $who }, table { $code } is waiting for you, and your reserve time is running.
refusal-nudge-nobody = No player's turn is awaited right now.
refusal-nudge-self = It is your own turn.
refusal-nudge-again = They have been nudged already. A turn takes one nudge.
refusal-nudge-holiday = They are on holiday, and cannot be nudged.

## Timeouts

timeout-threw = ⏰ Time ran out: you threw { $tile }
timeout-did = ⏰ Time ran out: { $action }
timeout-warning = Miss one more turn and you are away
call-timeout = You missed a turn. One more makes you away · { $table }
call-away = You are away now, and moves are made for you · { $table }
notice-timeout = { $who }, you missed a turn at table { $code }, and a move was made for you. One more makes you away.
notice-away = { $who }, you are away at table { $code }, and moves are made for you until you come back.

## Votes

verdict-passed = Vote passed: { $motion }
verdict-failed = Vote failed: { $motion }
call-verdict = { $verdict } · { $table }
letter-vote-passed = Vote passed at table { $code }.
letter-vote-failed = Vote failed at table { $code }.
letter-seat-lost = You were away at table { $code } in { $channel }, and the others voted to hand your seat on.

## Pings

button-pings = Talk and pings
alerts-about = Untick in the menu what you do not want. It holds at all your tables.
alerts-none = All are off
alert-on = 🔔 { $alert }
alert-off = 🔕 { $alert } (off)
alert-talk = Table talk on my panel
alert-reserve = A ping when I am on reserve time
alert-nudge = Nudges from other players
alert-timeout = A message when I miss a turn
alert-win = A message when a hand is won for me
alert-verdict = A message with a vote's outcome
privacy-stores-company = Which pings you turned off, your holidays, and the last set phrase that you said at each table.
