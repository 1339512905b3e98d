## What payments are for, and steps of a sum

item-opening = Opening hand
item-opening_birds = Birds
item-buried_jing = Buried jing
item-look_back = Looking back
item-song_characters = Song: characters
item-song_dots = Song: dots
item-song_bamboo = Song: bamboo
item-song_east = Song: East
item-song_south = Song: South
item-song_west = Song: West
item-song_north = Song: North
item-song_red = Song: Red
item-song_green = Song: Green
item-song_white = Song: White
sum-dice = { $name } (dice { $dice })

## At the table

move-declared-dice = { $name } declared: { $hands }. Dice for birds: { $dice }
result-bird-hit = { $tile } hit
cli-score-bird-hit = Bird { $tile } is a hit
indicator-previous = The last hand's jing, paid at the deal: main { $main }, side { $side }
indicator-buried = Buried jing: main { $main }, side { $side }
indicator-song = The same song: main { $main }, side { $side }
picture-previous = Look back
picture-buried = Buried jing
picture-song = Same song

## Refusals

error-two-suits-with-four = Two suits leave too few tiles for four players. Play with two or three, or keep the dots.
error-two-starting-points = “{ $one }” and “{ $other }” each set every rule. Pick one, and add the rules that you want changed.
error-tile-left-out = There is no { $part } in a game of two suits: the dots are left out.
error-needs-option = “{ $part }” counts only under other house rules: { $option }.
error-dice-after-deal = Dice are rolled only for opening hands, which are settled with the deal.
error-dice-count = Seat { $seat } has { $found ->
    [one] 1 die
   *[other] { $found } dice
}, but these house rules roll { $due } for an opening hand.
error-buried-not-given = These house rules score the lower tile when the hand ends: give it as “buried”.
error-record-previous-jing = Hand { $hand }: with look_back, previous_jing must name the previous hand’s upper tile, such as 5m.

## Changsha's house rules

rule-birds-times1 = One bird, a hit makes the win ×2
rule-birds-times2 = Two birds, hits make the win ×2, ×3
rule-birds-times4 = Four birds, hits make the win ×2, ×3 … ×5
rule-birds-times6 = Six birds, hits make the win ×2, ×3 … ×7
rule-bird_points = Points for a bird
rule-bird_points-1 = A bird that hits adds 1 point
rule-bird_points-2 = A bird that hits adds 2 points
rule-bird_hits = Where birds land
rule-bird_hits-from_winner = Birds are counted from the winner
rule-bird_hits-from_dealer = Birds are counted from the dealer
rule-bird_hits-only_159 = Only 1, 5 and 9 are hits, for every payer
rule-birds_never_miss = Birds never miss
rule-birds_never_miss-false = A bird on an empty side of the table misses
rule-birds_never_miss-true = Every bird lands on a player
rule-opening_birds = Birds on opening hands
rule-opening_birds-false = Opening hands are paid without birds
rule-opening_birds-true = Opening hands roll dice for birds
rule-two_suits = Two suits
rule-two_suits-false = All three suits, 108 tiles
rule-two_suits-true = Two suits: no dots, 72 tiles
rule-concealed_self_draw = Concealed self-draw
rule-concealed_self_draw-false = A concealed self-draw earns nothing extra
rule-concealed_self_draw-true = A concealed hand is a big win if self-drawn

## Yongfeng's house rules

rule-lower_jing = Lower jing
rule-lower_jing-deal = The lower jing is paid at the deal
rule-lower_jing-none = No lower jing
rule-lower_jing-end = Buried jing: the lower jing is secret, and paid at the end
rule-lower_jing-song = Same song: a buried jing, paid in every suit
rule-look_back = Looking back
rule-look_back-false = The last hand's jing is not paid again
rule-look_back-true = Looking back: the last hand's jing is paid again at the deal
rule-discarder_pays_alone = Who pays for a discard
rule-discarder_pays_alone-false = Every other seat pays for a win on a discard
rule-discarder_pays_alone-true = Only the discarder pays for a win on a discard

## Starting points

start-usual = Usual rules
start-quick_three = Quick game for three
start-quick_two = Quick game for two
start-lively = Lively game
start-changsha-usual = Four players, two birds, four opening hands
start-changsha-quick_three = No dots, and birds never miss
start-changsha-quick_two = No dots, and birds never miss
start-changsha-lively = Four birds that multiply, piao, all opening hands and more, capped at 42
start-yongfeng-usual = Four players, upper and lower jing
start-yongfeng-quick_three = No lower jing
start-yongfeng-quick_two = No lower jing
start-yongfeng-lively = Same song, looking back and piao
