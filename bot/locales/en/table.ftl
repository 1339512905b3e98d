## The board

score = { $name } **{ $points }**
score-away = { $name } (away) **{ $points }**
indicator-upper = Wild jing: main { $main }, side { $side }
indicator-lower = Lower jing, paid at the deal: main { $main }, side { $side }
button-hand = My hand
button-take-seat = Take seat { $seat }
board-posted = Posted again in { $channel }.
alt-board = The table: each seat's discards and melds. Text mode, in /mahjong settings, tells it all in words.
alt-hand = Your hand. Its tiles are the buttons below.
alt-settlement = The settlement, with all hands turned up. The text below gives each payment.

## Fair play

fair-first = First wall, SHA-256: `{ $commitment }`
fair-commitment = Wall, SHA-256: `{ $commitment }`
fair-reveal = The file below is this hand's wall, dice and salt. Its SHA-256 was shown before the deal: `{ $commitment }`
fair-next = Next wall, SHA-256: `{ $commitment }`

## What the table is doing

status-turn = { $name } to play
status-claims = Play goes on in a moment…
status-piao = Players are choosing their piao…
status-between-hands = The next hand starts when everybody has tapped **Next hand**, or after { $wait }.
next-noted = You are ready. The next hand comes by DM.
paused-away = Paused, since everybody is away. The table closes { $when }.
paused-vote = Paused by vote. Resume it in the ⋯ menu. The table closes { $when }.
paused-fault = Paused by a fault; nothing is lost. Resume or end it in the ⋯ menu. It closes { $when }.
ending-finished = The match is over.
ending-voted = The players ended the match.
ending-deserted = The match ended when its last player left.
ending-expired = The match ended, since nobody came back to it.
ending-manager = A server manager closed the table.
ending-unreachable = The match ended because the bot could no longer reach the table. Its results are kept.

## Moves

no-move = {"\u200B"}
move-dealt = The tiles are dealt
move-discarded = { $name } threw { $tiles }
move-chow = { $name } chowed { $tiles }
move-pung = { $name } punged { $tiles }
move-claimed_kong = { $name } claimed a kong of { $tiles }
move-added_kong = { $name } made a kong of { $tiles }
move-concealed_kong = { $name } hid a kong of { $tiles }
move-hidden_kong = { $name } made a concealed kong
move-adding = { $name } adds { $tiles } to a pung
move-turned_up = { $name } turned up { $tiles }
move-declared = { $name } declared: { $hands }
move-took_last = { $name } took the last tile
move-passed_last = { $name } passed the last tile
move-paid = Paid: { $reasons }

## Actions. A game can have its own word for one: action-<verb>-<game>.

action-discard = Discard { $tiles }
action-chow = Chow { $tiles }
action-pung = Pung { $tiles }
action-kong = Kong { $tiles }
action-kong-changsha = Kong { $tiles }
action-open_kong = Open kong { $tiles }
action-win = Win
action-pass = Pass
action-declare = Declare
action-take = Take it
action-stake = { $stake ->
    [0] No piao
   *[other] Piao { $stake }
}
action-stake-short = { $stake ->
    [0] No piao
   *[other] { $stake }
}
run-suit-m = {" chr"}
run-suit-p = {" dot"}
run-suit-s = {" bam"}
play-done = { $action } · { $where }

## The panel

ask-turn = Your turn
ask-claim = Claim { $tiles }?
ask-claim-one = Claim one?
ask-flower = You can win!
ask-win = You can win!
ask-piao = Stake piao?
ask-opening = Opening hand!
ask-last_tile = Take the last tile?
ask-locked = Kong or pass?
doubt-win = Skip the win?
doubt-jing = Throw a jing?
button-sure = Yes: { $action }
button-sure-short = Yes
button-back = I'm back
button-blank = —
button-wild = ★{ $tile }
cell-m = { $rank }萬
cell-p = { $rank }●
cell-s = { $rank }‖
cell-1z = E
cell-2z = S
cell-3z = W
cell-4z = N
cell-5z = Wh
cell-6z = Gr
cell-7z = Red
panel-due = **{ $asking }** · due { $when }
panel-paid = { $reasons }: { $change } for you
button-hint = Hint
button-more = ⋯
button-vote = Vote
button-refresh = Refresh
outlook-not-ready = Your hand is not ready yet
outlook-throw = Tap a tile below to throw it
outlook-piao = A side stake: win more, or lose more
outlook-opening = Show the tiles, and everybody pays you
panel-away = You are away, and moves are made for you.
panel-reminder = Reminder: your time is running out.
panel-expired = This panel has gone to sleep. Tap to see the table as it is now.

## Notices in the channel

notice-dm-closed = { $who }, my DMs do not reach you. At table { $code }, play with **My hand** or `/mahjong hand`: only you see it.
notice-turn = { $who }, your turn at table { $code }.
notice-reminder = { $who }, your time at table { $code } is running out.

## Text mode

text-wall = { $left ->
    [one] 1 tile
   *[other] { $left } tiles
} left. Dice: { $dice }.
text-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
text-dealer = dealer
text-locked = locked
text-holds = Hand: { $tiles }
text-melds = Melds: { $tiles }
text-shown = Shown: { $tiles }
text-discards = Discards: { $tiles }
text-hand = **Your hand:** { $tiles }
text-drawn = **You drew:** { $tiles }
text-wild = { $tile } (jing)
meld-chow = chow of { $tiles } from { $source }
meld-pung = pung of { $tiles } from { $source }
meld-claimed_kong = kong of { $tiles } from { $source }
meld-added_kong = added kong of { $tiles } from { $source }
meld-concealed_kong = concealed kong of { $tiles }
meld-hidden_kong = a concealed kong

## The settlement

result-drawn = A drawn hand: nobody won.
result-self-draw = { $name } wins by self-draw on { $tiles }
result-on-discard = { $name } wins on { $tiles } from { $source }
result-wild = ({ $face } as { $tile })
result-birds = Birds: { $birds }
result-bird = { $tile } on { $name }
result-bird-missed = { $tile } missed
payment = { $payee } gets **{ $amount }** from { $count ->
    [one] { $payers }
   *[other] each of { $payers }
}
payment-from-all = { $payee } gets **{ $amount }** from each
payment-to-all = { $payer } pays **{ $amount }** to each
totals-running = Totals
totals-final = Final scores
totals-line = **{ $place }** · { $name } **{ $points }**
totals-change = { $line } ({ $change } this hand)
totals-rating = rating { $rating } ({ $change })
totals-provisional = provisional rating { $rating } ({ $change })
totals-practice = Practice: no leaderboard moves.
button-next = Next hand
button-rematch = Rematch
button-review = Review
button-record = Record
