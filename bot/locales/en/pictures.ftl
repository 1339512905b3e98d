# The board. A plate has room for about ten letters; the short forms serve when it is crowded.
picture-seat = Seat { $number }
picture-dealer = Dealer
picture-dealer-short = D
picture-piao = Piao { $stake }
picture-piao-short = P{ $stake }
picture-hand = Hand { $number }

# The number is drawn larger than the words around it.
picture-left = { $count } left
picture-before-deal = Before the deal
picture-dealt = Tiles dealt
picture-to-play = to play
picture-won = won
picture-drawn = Drawn hand
picture-offer-discard = discarded
picture-offer-last = last tile
picture-offer-turned_up = turned up
picture-offer-added = adds

# On the board each word of these two, or each Chinese character, has a line of its own.
picture-upper = Upper jing
picture-lower = Lower jing
picture-main = main
picture-side = side

# The settlement
picture-settlement = Settlement
picture-self-draw = Self-draw
picture-dealt-in = dealt in
picture-also-won-on = Also on
picture-birds = { $count ->
    [one] Bird
   *[other] Birds
}
picture-thrown = Discarded
picture-small-win = Small win
picture-total = Total { $points }
picture-each = { $points } each
picture-birds-missed = Missed
picture-wilds = Main and side jing

# The leaderboard
picture-matches = { $count ->
    [one] 1 match
   *[other] { $count } matches
}
picture-provisional = new
picture-you = you
picture-nobody = Nobody has played yet
picture-player = Player

# The profile
picture-rating = Rating
picture-rank = No. { $place } of { $players }
picture-places = Places
picture-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
picture-win-rate = Hands won
picture-self-draw-rate = Self-drawn
picture-deal-in-rate = Dealt in
picture-best-hand = Best hand
picture-big-hands = Big hands collected
picture-best-chongguan = Best chongguan
picture-head-to-head = Head to head with { $name }
picture-ahead = Ahead
picture-level = Level
picture-behind = Behind
