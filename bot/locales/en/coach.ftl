## /mahjong analyze

name-analyze = analyze
command-analyze = Ask the coach what to discard from a hand
name-analyze--hand = hand
command-analyze--hand = 13 or 14 tiles, the drawn one last, melds in brackets: 123m 4569p 2278s [555m]
name-analyze--game = game
command-analyze--game = Which mahjong
name-analyze--jing = jing
command-analyze--jing = Yongfeng: the turned-up upper tile
name-analyze--seen = seen
command-analyze--seen = Other tiles that you can see on the table
name-analyze--house_rules = house_rules
command-analyze--house_rules = Such as birds=add4 seats=3
analysis-note = Judged as if { $rounds } turns had gone by, you were not the dealer, and nobody else had a meld.
error-analysis-hand-size = That is { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}. Give 13 or 14, each meld counting as three.
error-waits-hand-size = Waits are those of 13 tiles. Discard one first.
refusal-analyze-rated = The coach stays out of rated play. Ask again when your hand at table { $code } is over.

## Hints

hint-best = **Best: { $action }**
hint-other = **{ $action }**
hint-piao = Before the deal there is nothing to go on. Piao raises what you win and what you lose alike.
refusal-hint-rated = Hints are for practice tables only. You can review this hand once it is over.

## Reviews

review-title = Review of hand { $hand }
review-none = You had nothing to decide in this hand.
review-clean = { $decisions ->
    [one] Well played: your one decision was sound.
   *[other] Well played: all { $decisions } of your decisions were sound.
}
review-mostly = Well played on the whole: { $sound } of your { $decisions } decisions were sound.
review-lessons = Sound decisions: { $sound } of { $decisions }. Here is where you gave up most.
review-heading = **Turn { $turn }** · points given up on average: about { $points }
review-offered = On offer from { $name }: { $tiles }
review-played = You chose: **{ $action }**
review-better = The hard computer would: **{ $action }**
review-turn = Turn { $turn }
review-note = Judged by what you could see at the time, not by how the hand turned out.
refusal-review-not-yours = Only those who played this hand have a review of it.
refusal-review-unfinished = A hand can be reviewed once it has been played to its end.

## Where a hand stands

coach-then = { $action }, then discard { $tile }
coach-ready = Ready. Wins on { $waits }
coach-far = { $steps } { $steps ->
    [one] tile
   *[other] tiles
} from ready. Useful: { $tiles } ({ $unseen } unseen)
coach-any-tile = Ready. Wins on any tile, by self-draw only
coach-risk = { $line }. About { $percent }% risk of dealing in
coach-aim = { $tiles } { $tiles ->
    [one] tile
   *[other] tiles
} from { $aim }, worth about { $points } points on a self-draw

## Why the best answer is best, and what another lacks

reason-win = Take the win: playing on for more is not worth the chance of losing it.
drawback-win = Gives up a win that is worth more than the wait.
reason-declare = An opening hand is paid at once, and you still play the hand.
drawback-declare = Leaves sure points on the table.
reason-wait-for-more = Winning now pays little. Playing on for { $aim } brings about { $points } points on a self-draw, and is worth the wait.
drawback-wait-for-more = Sure, but it pays less than playing on does on average.
reason-wait-for-draw = This win pays little. A self-draw brings about { $points } points, and you have enough tiles and time left to wait for one.
drawback-wait-for-draw = Sure, but it pays less than waiting for a self-draw does on average.
reason-take-last = Your chance of winning on the last tile outweighs the risk of feeding a big hand with it.
drawback-take-last = Gives up your chance of a big win.
reason-leave-last = The last tile is unlikely to win for you, and must then be discarded: whoever wins on it has a big hand.
drawback-leave-last = Risks feeding a big hand for little in return.
reason-open-kong = Each turned-up tile is a chance of a big self-draw, which is worth being locked for.
drawback-open-kong = Gives up the chance of a big win on the turned-up tiles.
reason-kong = The kong costs the hand little, and brings an extra draw.
drawback-kong = Misses the kong's extra draw.
reason-stay-free = An open kong is unlikely to hit this wait, and would lock your hand.
drawback-stay-free = Locks the hand on a poor wait, and others may win on the turned-up tiles.
reason-keep-wild = Keep your jing: it stands for any tile, and whoever claims it takes its points.
drawback-keep-wild = Throws away a jing, and may feed its points to another player.
reason-safer = Somebody may well be ready, and this is less likely to cost you.
drawback-safer = More likely to deal into another player's hand.
reason-bigger = Heads for { $aim }, worth about { $points } points on a self-draw.
drawback-bigger = Does less for { $aim }.
reason-keep-chance = Keeps a better chance of { $aim }, worth about { $points } points on a self-draw.
drawback-keep-chance = Has less chance of { $aim }.
reason-pair = Keeps what you need for the pair.
reason-pair-changsha = Keeps what you need for the pair, which in a small hand must be 2s, 5s or 8s.
drawback-pair = Leaves you further from a pair.
drawback-pair-changsha = Leaves you further from a pair of 2s, 5s or 8s.
reason-nearer = Leaves you nearer to a win.
drawback-nearer = Leaves you further from a win.
reason-no-gain = The claim brings you no nearer to a win, and costs you a draw.
drawback-no-gain = Brings you no nearer to a win.
reason-wider = Leaves more unseen tiles that help you.
drawback-wider = Fewer unseen tiles help you.
reason-shape = What is left fits together better, for claims and for the wait that you end on.
drawback-shape = What is left fits together less well.
reason-even = It costs your hand least, though there is little to choose here.
drawback-even = About as good.
reason-slow-bigger = Slower, but worth more: it aims at { $aim }, about { $points } points on a self-draw.
drawback-slow-bigger = Quicker, but worth less: it does less for { $aim }.
reason-slow-safer = Slower, but safer: somebody may well be ready.
drawback-slow-safer = Quicker, but more likely to deal into another player's hand.
reason-slow-kong = Sets the hand back, but the kong and its extra draw make up for that.
drawback-slow-kong = Quicker, but misses the kong and its extra draw.
reason-slow-wider = Further from a win for now, but with many more tiles to build on.
drawback-slow-wider = Nearer for now, but few unseen tiles take it further.
reason-slow-shape = Fewer tiles help now, but the hand should do better from there.
drawback-slow-shape = More tiles help now, but the hand should do worse from there.
reason-slow-fed = Fewer tiles win, but more of them win on a discard too.
drawback-slow-fed = More tiles win, but fewer of them on a discard.

## What a hand can aim for

aim-any = a win
aim-plain = a plain hand
aim-all_pungs = all pungs
aim-all_melded = an all-melded hand
aim-full_flush = a full flush
aim-flush_pungs = a full flush of pungs
aim-all_258 = all 2-5-8
aim-seven_pairs = seven pairs
aim-luxury = luxury seven pairs
aim-plain_natural = a natural hand
aim-plain_wait = a wild wait
aim-small_pairs = seven pairs
aim-small_pairs_natural = natural seven pairs
aim-small_pairs_wait = seven pairs with a wild wait
aim-big_pairs = all pungs
aim-big_pairs_natural = natural all pungs
aim-big_pairs_wait = all pungs with a wild wait
aim-scattered = a scattered hand
aim-scattered_natural = a natural scattered hand
aim-seven_stars = seven stars
aim-seven_stars_natural = natural seven stars
