## Standing orders

button-orders = Standing orders
button-clear-orders = Turn all off
orders-about = Orders answer for you, so that the table need not wait. Only you see them. They never cost you a win, a kong or a jing. The first asks whenever something is at stake. The others do just what they say, even with a big hand in reach.
orders-on = Your standing orders: { $orders }. Change them in the ⋯ menu.
orders-none = No standing orders
order-clear_choices = Answer for me when it costs me nothing
order-take_wins = Always take a win
order-no_chows = Never ask me about chows
order-useful_claims_only = Ask only about claims that help
order-discard_draw = Discard my draw when nothing is better
order-discard_when_ready = When ready, discard what I draw
order-claim_tiles = Always pung or kong these…
order-claim-tile = Pung or kong { $tile }
mark-next = Next turn, throw { $tile }
mark-next-empty = Mark a tile to throw next…
mark-after-claim = If I get it, throw { $tile }
mark-after-claim-empty = First pick what to throw…
mark-none = Ask me
recap-title = Since your last move
recap-earlier = { $count ->
    [one] …1 earlier move
   *[other] …{ $count } earlier moves
}
recap-done = ↳ *{ $why }: { $action }*
recap-timeout = Your time ran out
recap-away = While you were away
recap-clear_choices = A clear choice
recap-take_wins = Your order to win
recap-no_chows = Your order on chows
recap-useful_claims_only = The claim would not help
recap-discard_draw = Your draw did not help
recap-discard_when_ready = You are ready
recap-claim_tiles = Your order on this tile
recap-mark = Your marked tile
recap-after_claim = As you said with your claim

## Votes

vote-propose = Call a vote…
vote-line = Vote: { $motion } ({ $ayes } of { $needed })
vote-called = The vote is open, and yours is counted.
vote-counted = Your vote is counted.
motion-pause = Pause the table
motion-resume = Resume play
motion-end = End the match now
motion-computer = Give { $name }'s seat to a computer
motion-newcomer = Let a newcomer take { $name }'s seat
button-aye = Yes
button-no = No

## Leaving

leave-warning = Leave this match? A computer takes over your seat.
leave-warning-last = You are the last one playing, so leaving ends the match as it stands.
leave-warning-rated = Leave this match? A computer takes over; you keep the seat's points and are rated last.
leave-done = You have left table { $code }.
button-quit = Leave the match
button-try-dms = Try DMs again
dms-tried = I will try a DM now. If none comes, allow direct messages in this server's privacy settings.

## A player's tables

tables-title = Your tables
tables-none = You are at no table. Open one with `/mahjong new` in a server.
tables-waiting = Waiting for you
tables-lobby = Not started yet
tables-more = …and { $count } more
tables-open = Show my hand at…

## Settings

settings-title = Your settings
settings-text-false = Show pictures
settings-text-true = Text mode: no pictures
settings-language-none = Language: as in Discord
settings-marks-none = Corner numbers: automatic
settings-marks-true = Corner numbers: on
settings-marks-false = Corner numbers: off
settings-zone = Time zone: { $zone }
settings-quiet = Quiet hours: { $start } to { $end }
settings-quiet-none = Quiet hours: none
settings-quiet-about = In games played over days, your clock stands still and no notice comes in your quiet hours, { $hours } hours a day at most. Set them with this command's options; the same hour twice turns them off.
