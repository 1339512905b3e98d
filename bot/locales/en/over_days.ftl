## Hands that ended while somebody was not looking

won-by-orders = Your standing orders won this hand for you!
won-unattended = This hand was won for you while you were gone!
letter-won = You won hand { $hand } at table { $code }! The win was taken for you.
digest-title = Hands that ended meanwhile
digest-hand = Hand { $hand }: { $outcome } · you **{ $change }**
digest-earlier = Hands { $first } to { $last }: you **{ $change }**. Each is under ⋯ → Past hands.
outcome-self-draw = { $name } won by self-draw
outcome-on-discard = { $name } won from { $source }
outcome-drawn = nobody won
announced-hand = Hand { $hand }: { $outcome }
button-past-hands = Past hands

## A player's tables

hand-count = hand { $hand } of { $hands }
hand-count-endless = hand { $hand }
score-holiday = { $name } (on holiday) **{ $points }**
tables-next = { $count ->
    [one] Another table is waiting for you:
   *[other] { $count } more tables are waiting for you. The most pressing:
}
button-next-table = Next table

## Quiet hours

quiet-offer = This table is played over days, so your turn may come at night. In your **quiet hours** your clock stands still and nothing pings you.
button-quiet = Quiet hours
quiet-zone = Where are you?
quiet-zone-example = A city or a time zone: Toronto, CET, GMT+8
quiet-from = From
quiet-until = Until

## Holidays

button-holiday = Holiday
holiday-about = On holiday your clocks stand still at every table played over days, and nothing pings you there. The others see until when. You can still move if you like. A league's tables do not stop.
holiday-left = Days left: { $left }, of { $limit } in any twelve months. A day that has begun counts whole.
holiday-take = Start a holiday now, for…
holiday-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
holiday-on = **You are on holiday until { $when }.**
holiday-line = 🌴 { $name } is on holiday until { $when }
button-holiday-end = End it now
refusal-holiday-already = You are on holiday already. End that one first.
refusal-holiday-too-long = You have { $left } of your { $limit } days of holiday left.

## A table that keeps dealing

lobby-endless = Hand after hand, until you stop · { $pace } ({ $times })
hands-endless = Until we stop
button-last-hand = Last hand
last-hand-question = Stop after one more result? The hand being played is then the last, or between hands the next one.
last-hand-line = Hand { $hand } is the last.
refusal-last-hand-known = This table knows its last hand already.
letter-not-dealt-in = You were away when the hand ended at table { $code }, so you were not dealt in again. A computer has your seat, and you can take it back on the board in { $channel }.
