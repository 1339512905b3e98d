## Games

game-changsha = Changsha mahjong
game-yongfeng = Yongfeng chongguan

## What payments are for

item-win = Win
item-piao = Piao
item-following = Following the dealer
item-exposed_kong = Exposed kong
item-concealed_kong = Concealed kong
item-jing_kong = Kong of jing
item-fed_jing_kong = Kong of jing, from a discard
item-upper_jing = Upper jing
item-lower_jing = Lower jing

## Steps of a sum

item-small_win = Small win
item-small_self_draw = Small self-draw
item-big_win = Big win
item-big_count = Stacked
item-dealer_bonus = Dealer
item-birds = Birds
item-cap = Cap
item-winner_piao = Winner's piao
item-payer_piao = Payer's piao
item-self_draw = Self-draw
item-discarder = Discarder
item-dealer = Dealer
item-natural_bonus = Natural bonus
item-jing_points = Jing points
item-chongguan = Chongguan
item-monopoly = Monopoly
item-feeding = Feeding

## Patterns

item-all_pungs = All pungs
item-full_flush = Full flush
item-all_258 = All 2-5-8
item-seven_pairs = Seven pairs
item-luxury = Luxury seven pairs
item-all_melded = All melded
item-kong_flower = Kong flower
item-kong_shot = Kong shot
item-robbed_kong = Robbed kong
item-last_tile = Last tile
item-last_tile_shot = Last-tile shot
item-heavenly = Heavenly
item-earthly = Earthly
item-concealed = Concealed
item-plain = Plain
item-small_pairs = Seven pairs
item-big_pairs = All pungs
item-scattered = Scattered
item-seven_stars = Seven stars
item-natural = Natural
item-wild_wait = Wild wait
item-kong_replacement = Win after a kong
item-clean_sweep = Clean sweep

## Opening hands

item-four_alike = Four alike
item-no_258 = No 2-5-8
item-void_suit = Void suit
item-two_triplets = Two triplets
item-three_steps = Three steps
item-three_suits = Three suits
item-golden_pair = Golden pair
item-lone_five = Lone five
item-late_four_alike = Late four alike
item-late_two_triplets = Late two triplets

## Why a hand that looks ready cannot win

obstacle-missed-win = You passed a win: no win on others' tiles until you draw.
obstacle-no-258-pair = A small win needs a pair of 2s, 5s or 8s.
obstacle-small-self-draw-only = At this table a small win must be self-drawn.
obstacle-wild-wait = Wild wait: any draw wins, but no discard does.
obstacle-plain-with-wild = A plain hand that uses a wild must be self-drawn.
obstacle-discarded-jing = Another seat's jing is only its face, not a wild.

## Refused moves

error-not-asked = Nothing is being asked of you just now.
error-stale-prompt = Play has moved on since then.
error-illegal-action = The rules do not allow that move now.

## Wins that are none

error-no-shape = These tiles make no winning shape.
error-no-258-pair = Four sets need a pair of 2s, 5s or 8s, unless they make a big shape.
error-small-self-draw-only = With these house rules a small win must be self-drawn.
error-wild-wait = A hand in a wild wait can win only by self-draw.
error-plain-with-wild = A plain hand that uses a wild cannot win on a discard.
error-not-the-dealers-tile = A heavenly win is the dealer's own, and an earthly win is on the dealer's discard.

## Situations that contradict the game

error-not-in-this-game = This game has no “{ $part }”.
error-too-many-birds = Too many birds: these house rules draw { $most }.
error-birds-after-last-tile = No birds are drawn after the last tile: it is itself the one bird.
error-robbed-nobody = A robbed kong needs the seat that it was robbed from.
error-several-self-draws = Several seats can win only on another seat's tile: say whose.
error-winner-at-deal = The deal has no winner: it settles only what is paid before play.
error-too-many-winning-tiles = Too many winning tiles: at most { $most } here.
error-jing-not-given = The turned-up jing must be given.
error-replacement-from-a-seat = A win on a replacement tile is a self-draw, so it comes from no other seat.
error-one-winner-only = This game has only one winner in a hand.
error-fourth-main-jing = There would be a fifth { $part }, since one is turned up as the jing.

## Refused options

error-unknown-game = There is no game “{ $part }”. Choose from: { $choices }.
error-unknown-option = This game has no option “{ $part }”. It has: { $choices }.
error-bad-option = The option { $option } cannot be { $part }. Choose from: { $choices }.
error-bad-option-number = The option { $option } cannot be { $part }. Give a whole number from 1, or none.
error-option-needs-list = The option { $option } takes a list of names.
error-option-needs-value = “{ $part }” has no value. Write an option as name=value.

## House rules

rule-seats = Players
rule-seats-4 = Four players
rule-seats-3 = Three players
rule-seats-2 = Two players
rule-kong_tiles = Open kong
rule-kong_tiles-2 = An open kong turns up two tiles
rule-kong_tiles-4 = An open kong turns up four tiles
rule-open_flips = Turned-up tiles
rule-open_flips-false = Turned-up tiles can be claimed only to win
rule-open_flips-true = Turned-up tiles can also be claimed for a chow, pung or kong
rule-birds = Birds
rule-birds-add2 = Two birds, each hit adds to the win
rule-birds-add4 = Four birds, each hit adds to the win
rule-birds-add6 = Six birds, each hit adds to the win
rule-birds-double1 = One bird, a hit doubles the win
rule-birds-double2 = Two birds, each hit doubles the win
rule-birds-none = No birds
rule-piao = Piao (side stake)
rule-piao-none = No side stake (piao)
rule-piao-1 = Everybody stakes 1 point of piao
rule-piao-2 = Everybody stakes 2 points of piao
rule-piao-3 = Everybody stakes 3 points of piao
rule-piao-free = Each player picks a side stake (piao) before every deal
rule-concealed = Concealed hand
rule-concealed-false = A concealed hand earns nothing extra
rule-concealed-true = A concealed hand is a big win
rule-opening = Opening hands
rule-opening-four_alike = Four alike: dealt all four of a tile
rule-opening-no_258 = No 2-5-8: dealt no 2, 5 or 8
rule-opening-void_suit = Void suit: dealt nothing of one suit
rule-opening-two_triplets = Two triplets: dealt three each of two tiles
rule-opening-three_steps = Three steps: dealt three pairs in a row in one suit
rule-opening-three_suits = Three suits: dealt a pair of one number in every suit
rule-opening-golden_pair = Golden pair: dealt pairs of 2 dots and 2 bamboo
rule-opening-lone_five = Lone five: a 5 is the only tile of its suit, or the only 2-5-8
rule-opening-late_four_alike = Late four alike: draw the fourth of a tile in your hand
rule-opening-late_two_triplets = Late two triplets: draw into a second concealed triplet
rule-dealer_bonus = Dealer bonus
rule-dealer_bonus-false = The dealer pays and is paid like anyone else
rule-dealer_bonus-true = The dealer pays and is paid one point more
rule-any_pair = Any pair
rule-any_pair-false = Kong and last-tile wins need the 2-5-8 pair too
rule-any_pair-true = Any pair will do on a turned-up tile, a robbed kong or the last tile
rule-small_self_draw_only = Small wins
rule-small_self_draw_only-false = A small win can be made on a discard
rule-small_self_draw_only-true = A small win must be self-drawn
rule-cap = Cap
rule-cap-none = No cap on a win
rule-cap-number = A win costs each payer at most { $value }, piao aside
rule-wild_wait_stacks = Wild wait
rule-wild_wait_stacks-true = A wild wait's ×4 comes on top of the self-draw's ×2
rule-wild_wait_stacks-false = A wild wait's ×4 replaces the self-draw's ×2
rule-all_pay_bonus = Natural bonus
rule-all_pay_bonus-false = On a discard, only the discarder pays a natural hand's +5
rule-all_pay_bonus-true = On a discard, every other seat pays a natural hand's +5
rule-sweep_doubles_bonus = Clean sweep
rule-sweep_doubles_bonus-true = A clean sweep doubles the natural hand's +5 too
rule-sweep_doubles_bonus-false = A clean sweep does not double the natural hand's +5

## majiang simulate

cli-simulate-unknown-player = There is no player “{ $part }”. Choose from: { $choices }.
cli-simulate-player-count = --players names { $given }, but the table has { $seats } seats. Where a game allows other sizes, use --option seats=N.
cli-simulate-cannot-write = Cannot write the records to { $file }: { $cause }.
cli-simulate-playing = Playing
cli-simulate-summary = { $game }. Hands: { $hands }, drawn: { $drawn }, hands a second: { $speed }.
cli-simulate-player = Player
cli-simulate-wins = Wins
cli-simulate-points = Points a hand
cli-simulate-interval = 95% interval

## Tiles

tile-1m = 1 character
tile-2m = 2 characters
tile-3m = 3 characters
tile-4m = 4 characters
tile-5m = 5 characters
tile-6m = 6 characters
tile-7m = 7 characters
tile-8m = 8 characters
tile-9m = 9 characters
tile-1p = 1 dot
tile-2p = 2 dots
tile-3p = 3 dots
tile-4p = 4 dots
tile-5p = 5 dots
tile-6p = 6 dots
tile-7p = 7 dots
tile-8p = 8 dots
tile-9p = 9 dots
tile-1s = 1 bamboo
tile-2s = 2 bamboo
tile-3s = 3 bamboo
tile-4s = 4 bamboo
tile-5s = 5 bamboo
tile-6s = 6 bamboo
tile-7s = 7 bamboo
tile-8s = 8 bamboo
tile-9s = 9 bamboo
tile-1z = East wind
tile-2z = South wind
tile-3z = West wind
tile-4z = North wind
tile-5z = White dragon
tile-6z = Green dragon
tile-7z = Red dragon

## Tiles on buttons

tile-short-1m = 1 chr
tile-short-2m = 2 chr
tile-short-3m = 3 chr
tile-short-4m = 4 chr
tile-short-5m = 5 chr
tile-short-6m = 6 chr
tile-short-7m = 7 chr
tile-short-8m = 8 chr
tile-short-9m = 9 chr
tile-short-1p = 1 dot
tile-short-2p = 2 dot
tile-short-3p = 3 dot
tile-short-4p = 4 dot
tile-short-5p = 5 dot
tile-short-6p = 6 dot
tile-short-7p = 7 dot
tile-short-8p = 8 dot
tile-short-9p = 9 dot
tile-short-1s = 1 bam
tile-short-2s = 2 bam
tile-short-3s = 3 bam
tile-short-4s = 4 bam
tile-short-5s = 5 bam
tile-short-6s = 6 bam
tile-short-7s = 7 bam
tile-short-8s = 8 bam
tile-short-9s = 9 bam
tile-short-1z = East
tile-short-2z = South
tile-short-3z = West
tile-short-4z = North
tile-short-5z = White
tile-short-6z = Green
tile-short-7z = Red
