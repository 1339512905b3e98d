## Commands

name-help = help
command-help = What this bot does, and how to begin
name-learn = learn
command-learn = Learn to play in a few minutes, privately
name-learn--game = game
command-learn--game = Which mahjong to learn
name-rules = rules
command-rules = The rules with examples, or your table's house rules
name-rules--game = game
command-rules--game = Which mahjong

## Help. A line may not begin with an asterisk, a bracket or a full stop.

help =
    ### Changsha and Yongfeng mahjong
    New to it? Tap **Learn**. Or tap **Play** to open a table: friends join, computers fill the empty seats, and your hand comes by DM.

    Type `/mahjong` and then:
    `now` find a table
    `new` open a table, with house rules
    `event` club nights, tournaments
    `daily` `puzzle` on your own
    `hand` `board` show them again
    `play` type a move
    `tables` `leave` your tables
    `learn` `rules` how to play
    `analyze` what to discard
    `score` settle a hand of real tiles
    `leaderboard` `profile` `history`
    `settings` language, text mode
    `privacy` get or erase your data
    `admin` for server managers
    -# Points have no value: nothing is bought or cashed.
greeting = Hello! I host Changsha and Yongfeng mahjong. `/mahjong new` opens a table, and `/mahjong help` tells the rest.
play-in-a-server = Here you play against computers. For friends, use `/mahjong new` in a server.
choose-learn =
    ### Learn to play
    Two short hands with a guide. Nobody else sees them, there is no clock, and no tap can go wrong.
choose-rules = ### The rules
about-changsha = From Hunan: three suits, quick hands and lucky “birds”. The easier one to start with.
about-yongfeng = From Jiangxi: winds and dragons too, wild tiles, and scores that snowball.
page-of = { $game } · { $page } of { $pages }
button-help = Help
button-learn = Learn
button-rules = Rules
button-play = Play
button-page-back = Back
button-page-next = Next

## Lessons: what both games share

lesson-discard = Tap “{ $tile }” to discard it.
lesson-and = { $some } and { $last }
lesson-or = { $some } or { $last }
lesson-tap = Tap “{ $action }”.
lesson-done = That is all you need. At a table with computers, **Hint** helps.
lesson-suits =
    ### The tiles
    There are three suits, numbered 1 to 9, with four of every tile:
    - **characters**: chr, or 萬
    - **dots**: dot, or ●
    - **bamboo**: bam, or ‖. Its 1 is a bird.
lesson-goal =
    ### The goal
    You hold 13 tiles, and win when a 14th makes **four sets and a pair**, like these. A set is:
    - a **run**: three in a row in one suit
    - or a **triplet**: three alike
lesson-draw = Each turn you draw a tile and throw one. You drew { $drawn }, which makes a run. Now throw a tile that fits nothing.
lesson-chow = The thrown { $latest } fits your 4 and 6. Taking it for a run is a **chow**, allowed only from the player just before you.
lesson-after-chow = The run now lies face up for good. A claim takes the place of your draw, so you still discard.
lesson-pung = Here comes { $latest }, and you hold two. Taking it for a triplet is a **pung**, allowed from anybody, even out of turn.
lesson-after-pung = Three sets and a pair! Throw your last loose tile and you are **ready**: one tile away from winning.

## Lessons: Changsha

lesson-win = Your 3-4 was waiting on { $waits }, and { $who } threw one. You may win on anybody's discard.
lesson-small-win =
    ### Your first win!
    That was a **small win**: 1 point from whoever threw the tile. Draw it yourself, and all three pay 2.

    Next: what is special in Changsha.
lesson-generals = The winner deals, and starts with 14. An ordinary hand's **pair must be 2s, 5s or 8s**, so look after your two { $drawn }.
lesson-wrong-pair = The thrown { $latest } seems to win, but your pair would be 3s, so there is no Win. Keep the 8s, and wait for { $waits }.
lesson-open-kong = Four alike are a **kong**. When ready, you may risk an **open kong**: turn up two tiles, and win on either.
lesson-flower = You turned up { $latest }: a **kong flower**, a big win! Had both missed, your hand would be locked as it is.
lesson-birds =
    ### A big win!
    It is worth 6 from all three. Then two **birds** were drawn:
    - 1, 5, 9 land on the winner, and everybody pays 1 more.
    - 2, 6 land on the next player, 3, 7 opposite, and 4, 8 on the last. That player pays 1 more.

## Lessons: Yongfeng

lesson-honours =
    ### Winds and dragons
    Yongfeng has seven more tiles, the **honours**:
    - the **winds**: East, South, West and North (E, S, W, N)
    - the **dragons**: Red, Green and White
lesson-wild = You needed a 2 or 5 of bamboo, but drew a **jing** (★), a wild that stands for any tile. This hand's jing are { $wilds }.
lesson-wild-win =
    ### Your first win!
    All three pay for every win. This one is 1, doubled as you drew it yourself, and again for the dealer.

    Jing score too: 2 for a **main** jing, 1 for a **side** jing. Nobody else had any, which doubled yours.
lesson-lower-jing = You deal, so you start with 14. The **lower jing** is not wild, but pays at the deal: your 9 of bamboo just earned points.
lesson-honour-run = **Honours make runs** too: any three different winds, or the three dragons. You hold East and West, and here is { $latest }.
lesson-keep-jing = Your two ★ fit as themselves. A hand with no wild in use is **natural**. Only then can an ordinary hand win on a discard.
lesson-natural = You drew a third jing, and it too fits as itself: 1-2-3 and 3-4-5. The hand is complete and natural, which pays far more.
lesson-chongguan =
    ### Natural, and chongguan!
    A natural hand is doubled, and earns 5 more.

    Your jing came to 5 points. From 5 they snowball, which is **chongguan**: 5 pays 10, 6 pays 18, 7 pays 28. Even losers collect for their jing.

## Lessons: a tap that was not the one taught

slip = ↩ { $why }
slip-set = Keep { $tile }: it is part of a finished set, { $held }.
slip-pair = Keep { $tile }: it is half of your pair, and a winning hand needs one.
slip-part = Keep { $tile }: with { $missing }, your { $held } would make a set.
slip-spare = Well spotted: { $tile } fits nothing either, and would do in a real game. Its turn comes soon.
slip-wild = { $tile } is a jing. It can stand for any tile, and another player could claim it, so it is the last tile to throw.
slip-pass-for-chow = Pass lets the tile go for good. It finishes a run of yours, so it is worth taking.
slip-pass-for-pung = Pass lets the tile go for good. It makes your two a triplet, and only one more is left.
slip-pass-for-win = Pass gives up the win, and then you could not win on a discard until your next draw.
slip-discard-for-win = Your hand is already complete. Throwing { $tile } would give up the win.
slip-pung-for-pass = A pung would use up your { $tile }, your only pair of 2s, 5s or 8s, and leave you no nearer a win.
slip-discard-for-open_kong = Throwing { $tile } would end your turn, and waste two extra chances to win.
slip-kong-for-open_kong = That is the safe kong: one new tile, and no risk. An open kong tries two, for a big win.
