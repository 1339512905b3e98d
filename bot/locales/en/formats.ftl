## Tiles and moves as text

error-text-too-long = That is too long: { $limit } characters at most.
error-not-a-tile = “{ $part }” is not a tile. Write tiles like 5m, 123p, 5 bamboo, east or 五万, and melds like [555m].
error-not-one-tile = “{ $part }” should be exactly one tile.
error-not-a-set = “{ $part }” is not a chow, a pung or a kong.
error-not-an-action = “{ $part }” is not an action.
error-not-a-move = “{ $part }” is not a move. You can type: { $choices }
error-move-not-offered = “{ $part }” is not open to you now. You can type: { $choices }
error-ambiguous-move = “{ $part }” could mean more than one move. Type one of: { $choices }
error-ambiguous-kong = Which kong of { $tiles }? Type “open kong” to turn tiles up, or “replacement” to take one.

## Lines of JSON

error-line-too-long = The line is over { $kib } KiB.
error-not-utf-8 = The line is not UTF-8 text. Save the file as UTF-8.
error-json-too-deep = The JSON is nested too deeply.
error-json-cut-off = The JSON is cut off. Each object must be whole, on one line.
error-bad-json = The line is not valid JSON ({ $detail }). Each line must hold one object.
error-bad-field = A field is wrong: { $detail }.

## Situations to score

error-wrong-seat-count = These rules are for { $due } seats, not { $found }.
error-unknown-place = “{ $part }” is no seat. Write who fed a meld as seen from this hand: `@right`, `@across`, `@left`, or `@own` for this hand.
error-unknown-seat = There is no seat { $part }: seats count from 0 to { $last }.
error-fed-itself = Seat { $seat } cannot have fed its own meld { $part }.
error-source-without-winner = “from” names a seat, but no seat has a winning tile (“wins_on”).
error-source-is-winner = “from” names a winner. For a self-draw, leave it out.
error-winning-tiles-differ = Several winners must all win on the same tile.
error-tile-not-in-game = This game has no { $part }.
error-fifth-copy = There are only four copies of { $part }, but { $count } are given.
error-winner-hand-size = The winner in seat { $seat } has { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}. It needs 13 without the winning tile, each meld counting as three.
error-hand-too-large = Seat { $seat } has { $count } tiles. A hand holds 14 at most, each meld counting as three.

## Records

error-hand-not-finished = A hand has no record until it is over.
error-nothing-to-record = No hand was finished, so there is no record.
error-record-too-new = The record is of version { $version }, and this release reads up to version { $known }. Update majiang-bot.
error-record-impossible-scores = Hand { $hand }: “scores_before” must be { $seats } scores that add up to 0.
error-record-impossible-dealer = Hand { $hand }: seat { $seat } cannot be the dealer.
error-record-past-the-end = Hand { $hand }: the match ends with hand { $length }.
error-record-differs = Hand { $hand }: “{ $field }” is { $found } in the record, but the rules give { $due }.
error-record-wall = Hand { $hand }: the wall must be the game’s { $tiles } tiles, four of each and each with its suit, and there must be { $dice } dice.
error-record-commitment = Hand { $hand }: the wall, dice and salt do not match the commitment.
error-record-not-an-action = Hand { $hand }, action { $step }: “{ $part }” is not an action.
error-record-not-asked = Hand { $hand }, action { $step }: seat { $seat } plays “{ $part }”, but had no move to make.
error-record-illegal-action = Hand { $hand }, action { $step }: the rules do not let seat { $seat } play “{ $part }”.
error-record-unfinished = Hand { $hand }: the actions stop after { $step }, before the hand is over.
error-record-payment = Hand { $hand }, payment { $place }: the record has { $found }, but the rules give { $due }.

## The command line

cli-line-says = Line { $line }: { $text }
cli-score-error = Error. { $cause }
cli-score-no-win = No win. { $cause }
cli-score-win = Seat { $seat } wins on { $tiles } from seat { $source }
cli-score-self-draw = Seat { $seat } wins by self-draw on { $tiles }
cli-score-drawn = A drawn hand
cli-score-deal = Paid at the deal
cli-score-bird = Bird { $tile } lands on seat { $seat }
cli-score-bird-missed = Bird { $tile } misses
cli-score-payment = Seat { $payer } pays { $points } to seat { $payee }: { $reason }
cli-score-change = { $points } for seat { $seat }
cli-score-net = Net: { $changes }
cli-replay-holds = Every wall, action and payment holds. Records: { $records }. Hands: { $hands }.
cli-replay-empty = The file holds no record.
cli-replay-cannot-write = The pictures cannot be written to { $folder }: { $cause }.
cli-replay-player = Player { $number }
