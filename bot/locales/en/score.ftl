## The command

name-score = score
command-score = Settle a hand that was played with real tiles
name-score--game = game
command-score--game = Which mahjong
name-score--hand = hand
command-score--hand = The winner's tiles, melds in brackets: 123m 456p 789s 2s [555m]
name-score--winning_tile = winning_tile
command-score--winning_tile = The tile won on, or all that an open kong turned up
name-score--discarder = discarder
command-score--discarder = Who threw it, seen from the winner. Leave out for a self-draw
name-score--dealer = dealer
command-score--dealer = Who dealt, seen from the winner
name-score--birds = birds
command-score--birds = Changsha: the birds drawn, such as 1m 6s
name-score--jing = jing
command-score--jing = Yongfeng: the turned-up upper tile
name-score--occasion = occasion
command-score--occasion = Anything special about how the hand ended
name-score--piao = piao
command-score--piao = One stake for all, or each seat's from the winner on: 1 0 2 0
name-score--house_rules = house_rules
command-score--house_rules = Such as birds=add4 seats=3
name-score--right = right
command-score--right = The next player's jing, held or thrown, and kongs: 7z [9999s@left]
name-score--across = across
command-score--across = The same for the player across
name-score--left = left
command-score--left = The same for the player on the left
name-score--thrown = thrown
command-score--thrown = Jing that the winner discarded
name-score--also_won = also_won
command-score--also_won = Changsha: the other whole hands given won on this tile too
name-score--followed = followed
command-score--followed = Yongfeng: everybody copied the dealer's first discard
score-self-draw = Nobody: self-draw
occasion-kong = On a kong's tiles
occasion-rob = Robbed a kong
occasion-last = On the last tile
occasion-first = Heavenly or earthly
occasion-deal = At the deal: opening hands or lower jing
occasion-drawn = Nobody won

## Seats, as seen from the hand that is scored

place-own = This hand
place-right = Right
place-across = Across
place-left = Left

## The answer

score-usual = The usual house rules
score-feeders = A meld with no `@` counts as fed by nobody, and such a kong as concealed. Where it matters, write the claimed tile first and then who threw it: `[5555m@left]`.
worked-deal = Paid at the deal
worked-holds = { $name } has { $tiles }
worked-net = In all: { $changes }

## What is wrong. One that is named after an engine error is said in that error's place.

refusal-score-no-win = { $who } does not win. { $reason }
refusal-score-which-tile = Which tile won? Give `winning_tile`, or choose an `occasion` without a winner.
refusal-score-which-dealer = Who dealt? It changes these payments, so give `dealer`.
refusal-score-tile-not-in-hand = The hand has all 14 tiles, but the winning tile “{ $text }” is not among its loose ones.
refusal-score-nobody-won = That occasion has no winner, so leave out `winning_tile`, `discarder` and `also_won`.
refusal-score-nobody-else = Who else won? Give their 13 tiles, without the winning one, as `right`, `across` or `left`.
refusal-score-nobody-across = With three players nobody sits across: the others are right and left.
refusal-score-whole-hands = At the deal, give each hand whole: what a hand lacks is paid for too.
refusal-score-piao = “{ $text }” is no piao. Give one number for everybody, or { $seats } in playing order from this hand, such as 1 0 2 0.
refusal-score-fed-itself = { $who } cannot have fed its own meld { $part }. Name the feeder as seen from the hand being scored, such as `@left`.
refusal-score-winner-hand-size = { $who } has { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}, but needs 13 and the winning tile. Put each chow, pung and kong in brackets, such as `[5555m]`: it counts as three.
refusal-score-hand-too-large = { $who } has { $count } tiles, and a hand holds 14 at most. Put each kong in brackets: it counts as three.
refusal-score-source-is-winner = The discarder cannot also be a winner.
refusal-score-jing-not-given = Give `jing`: the turned-up upper tile, or at the deal the lower one.
refusal-score-too-many-birds = Too many birds: these house rules draw { $most }. Change that with `house_rules`, such as `birds=add4`.
refusal-score-robbed-nobody = Whose kong was robbed? Give that player as `discarder`.
refusal-score-several-self-draws = Several players can win only on somebody's tile: give `discarder`.
refusal-score-not-in-this-game = This game has no { $part }. Is `game` the right one?
score-field-jing = jing
score-field-birds = birds
score-field-followed = following the dealer
score-field-rob = robbing a kong
score-field-last = bonus for the last tile
