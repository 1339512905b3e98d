## Around the text. In a text, a line may not begin with an asterisk, a bracket or a full stop.

rulebook-topics = Go to a topic…
rulebook-examples = Another example…
rulebook-example = Example: { $title }
rulebook-or = Or: { $others }
rulebook-table-note = Bold marks what differs from the usual rules.
button-this-table = This table
button-games = Games
example-seats = Play runs { $order }, and A deals
example-seat-0 = A
example-seat-1 = B
example-seat-2 = C
example-seat-3 = D

## Examples that are not named after an item of a settlement

example-two-flowers = Both turned-up tiles win
example-stacked = A big shape and a big event
example-every-step = Every step at once
example-birds-add = Birds that add
example-birds-double = Birds that double
example-two-winners = Two winners on one tile
example-two-openings = Two opening hands at once
example-jing-at-face = Natural, with jing as themselves
example-natural-on-discard = A natural hand on a discard
example-wild-on-discard = All pungs with a wild, on a discard

## Both games

topic-house-rules = House rules
topic-house-rules-text = The host chooses these before a match. Bold is the usual choice. At a table, `/mahjong rules` shows what was chosen there.

## Changsha

topic-changsha-tiles = Tiles and the deal
topic-changsha-tiles-text =
    Changsha is played with 108 tiles: **characters**, **dots** and **bamboo**, numbered 1 to 9, four of each. There are no winds or dragons. Four play, or by house rule three or two.

    The shuffled tiles form the **wall**, and two dice choose where it is opened. Everybody gets 13 tiles. The **dealer** gets a 14th and plays first, without drawing.

    The aim is to be first to complete a hand, usually **four sets and a pair**. A set is a **run** (three in a row in one suit), a **triplet** (three alike) or a **kong** (four alike).
topic-changsha-turns = Turns and claims
topic-changsha-turns-text =
    Play passes to the right. On your turn, draw a tile; then win, make a kong, or discard.

    Anybody else may **claim** the discard. From strongest to weakest:
    1. **Win**: it completes your hand. Several players may win on one tile, and each is paid.
    2. **Kong**: you hold three like it.
    3. **Pung**: you hold two like it.
    4. **Chow**: it makes a run, and you are the next to play.

    The strongest claim made gets the tile, however late it comes. A claimed set lies face up as a **meld**. After a chow or pung you make a kong or discard any tile, and play goes on from you.

    Once the wall is empty, a tile can be claimed only to win.
topic-changsha-winning = Winning, and the 2-5-8 pair
topic-changsha-winning-text =
    You win on a tile that you draw (a **self-draw**) or on another player's.

    An ordinary hand is four sets and **a pair of 2s, 5s or 8s**. That is a **small win**: 1 point from the discarder, or 2 from everybody on a self-draw. A house rule may allow it by self-draw only.

    You never have to win. But if you let a win on another player's tile go by, you have a **missed win**: you cannot win on anybody's tile until you next take one from the wall. A chow or pung does not lift this. Passing up a self-draw costs nothing.
topic-changsha-shapes = Big hands: shapes
topic-changsha-shapes-text =
    These need no 2-5-8 pair. Each counts as one **big hand**, worth 6, and they add up.
    - **All pungs**: four triplets or kongs, and any pair.
    - **Full flush**: a single suit throughout. Seven pairs will do too.
    - **All 2-5-8**: nothing but 2s, 5s and 8s, melds included. No sets are needed.
    - **Seven pairs**: with no melds. Four alike serve as two pairs, and each such four is one more big hand, **luxury**.
    - **All melded**: four melds, concealed kongs among them, and any pair. It may be self-drawn.
topic-changsha-kongs = Kongs
topic-changsha-kongs-text =
    A kong is four alike, and serves as one set. It earns no points itself.
    - **Concealed**: all four are in your hand. Others see only their backs.
    - **Claimed**: you hold three, and take another player's tile.
    - **Added**: you put the fourth on your own pung. Anybody who can win on that tile may **rob** it first; you pay as a discarder, and keep the pung.

    Concealed and added kongs can be made on any turn of yours, even straight after a claim or another kong.

    A kong is made in one of two ways. With a **replacement** (the Kong button) you take one tile from the back of the wall, unseen, and carry on; winning with it earns only a self-draw. The other way is the **open kong**. Either needs enough tiles left in the wall.
topic-changsha-open-kong = The open kong
topic-changsha-open-kong-text =
    Your hand must be **ready** once the kong is set aside: one tile from a win, and not a tile of which you hold all four. Two tiles (by house rule, four) are turned up from the back of the wall.
    1. If one completes your hand you may win, alone, as a self-draw: a **kong flower**.
    2. If not, everybody whom one completes may win, and you pay: a **kong shot**.
    3. By house rule, one player may then chow, pung or kong one of them. On the same tile the stronger claim goes first; otherwise, the player nearest after you.
    4. The rest become your discards.

    Every turned-up tile that completes a hand is one big hand. Its shapes count once, for the best tile.

    From then on you are **locked**: whatever you draw is thrown for you. You may still win, make another open kong, and take the last tile, but nothing else.
topic-changsha-last-tile = The last tile
topic-changsha-last-tile-text =
    The wall's last tile is offered face down: to the player due to draw, and then round the table until somebody takes it.
    - If it completes the taker's hand, that is a **last tile** win, paid as a self-draw.
    - If not, it is discarded at once, and anybody else may win on it, even one who passed: a **last-tile shot**.

    Either is one big hand, and the tile itself is the only bird. If nobody wins, or nobody takes it, the hand is **drawn**. A kong that empties the wall leaves no last tile.
topic-changsha-events = Big hands: events
topic-changsha-events-text =
    Each adds one big hand to a hand that wins anyway, so without a big shape the 2-5-8 pair is still needed.
    - **Kong flower** or **kong shot**: one for each turned-up tile that wins.
    - **Robbed kong**.
    - **Last tile** or **last-tile shot**.
    - **Heavenly**: the dealer's first 14 tiles win. Paid as a self-draw.
    - **Earthly**: a win on the dealer's first discard, with no kong before it.
    - **Concealed**, by house rule: no melds but concealed kongs. It is not counted with seven pairs, heavenly or earthly.

    With the house rule **any pair**, the first three of these need no 2-5-8 pair, and nor does being ready for an open kong.
topic-changsha-payment = Working out a payment
topic-changsha-payment-text =
    On a self-draw everybody pays. Otherwise only the player who gave the tile does. Work out each payment by itself:
    1. Start with **6 for each big hand**. With none, start with 2 on a self-draw and 1 on a discard.
    2. With the **dealer bonus**, add 1 if either of the two is the dealer.
    3. Count the **birds** on either of the two. Add 1 for each or, by house rule, add 2, double, or multiply.
    4. If the table has a **cap**, cut the sum down to it.
    5. Add the **piao** of both.

    Piao is a side stake, by house rule: the same for all, or 0 to 3, chosen by each player before the deal.
topic-changsha-birds = Birds
topic-changsha-birds-text =
    After a win, two tiles are drawn from the wall as **birds**, or as many as are left. House rules may draw none, one, four or six. Each lands on a player by its number:
    - **1, 5, 9**: the winner
    - **2, 6**: the next player
    - **3, 7**: the one after
    - **4, 8**: the last

    With several winners, count from the player who pays. With three players 4 and 8 miss; with two, so do 3 and 7.

    A bird on the winner raises every payment, and one on a payer raises only that payer's.
topic-changsha-openings = Opening hands
topic-changsha-openings-text =
    Some deals pay before play begins. You may declare all of yours or none, and declaring shows the tiles. The dealer's 14th counts.
    - **Four alike**: all four of a tile. Each such four counts.
    - **No 2-5-8**: not one 2, 5 or 8. Shows the whole hand.
    - **Void suit**: a suit is missing. Shows the whole hand.
    - **Two triplets**: at least three each of two tiles.

    Each is worth **2 from everybody**, with the dealer bonus if that is in play, but no piao or cap, and birds only by house rule. The hand is then played as usual, and the points stand however it ends.
topic-changsha-more-openings = More opening hands
topic-changsha-more-openings-text =
    House rules may add these. They pay the same.
    - **Three steps**: pairs of three numbers in a row in one suit.
    - **Three suits**: a pair of the same number in every suit.
    - **Golden pair**: a pair of 2 dots and a pair of 2 bamboo.
    - **Lone five**: a 5 is your only tile of its suit, or your only 2, 5 or 8. Shows the whole hand.

    Two come in mid-play, and are declared straight after the draw or not at all, never when locked or on the last tile:
    - **Late four alike**: you draw the fourth of a tile in your hand.
    - **Late two triplets**: you draw into a second concealed triplet, and neither was part of a declared two triplets or four alike.

    Only the fours alike can count more than once in a hand.
topic-changsha-match = The next hand
topic-changsha-match-text =
    The first dealer is chosen by lot. After that the deal goes to:
    - the winner;
    - with several winners, the player who paid them;
    - after a drawn hand, whoever took the wall's final tile or, if all passed it, whoever was asked first.

    The lobby sets the number of hands. After the last, the highest total wins.

## Yongfeng

topic-yongfeng-tiles = Tiles and the deal
topic-yongfeng-tiles-text =
    Four play, or by house rule three or two, with 136 tiles, four of each: **characters**, **dots** and **bamboo**, numbered 1 to 9, and the **honours**, which are four winds (East, South, West, North) and three dragons (Red, Green, White).

    The shuffled tiles form the **wall**, two tiles high. Two rolls of two dice choose where it is opened. Everybody gets 13 tiles. The **dealer** gets a 14th and plays first, without drawing.

    The aim is to be first to complete a hand, usually **four sets and a pair**. A set is a **run** (three in a row in one suit), a **triplet** (three alike) or a **kong** (four alike).
topic-yongfeng-jing = Jing: the wild tiles
topic-yongfeng-jing-text =
    The second roll also picks a stack near the back of the wall, and both its tiles are turned up. Each names two kinds: its own is the **main jing**, and the next is the **side jing**.
    -# After 9 comes 1. Winds go East, South, West, North, East. Dragons go Red, Green, White, Red.

    The **upper** tile gives this hand's jing, marked ★. It is never drawn, so seven are in play. In your concealed hand a jing is **wild**: it stands for any tile, even a fifth copy. In a meld, or as another player's discard, it is only itself.

    The **lower** tile's jing are not wild. They score once, straight after the deal, and the tiles that score are shown. The tile itself can still be drawn. House rules may drop them, or keep them secret until the end.
topic-yongfeng-turns = Turns and claims
topic-yongfeng-turns-text =
    Play passes to the right. On your turn, draw a tile; then win, make a kong, or discard any tile, even a jing.

    Anybody else may **claim** the discard. From strongest to weakest:
    1. **Win**. Only one player wins: of those who claim it, the nearest after the discarder.
    2. **Kong** or **pung**: you hold three or two like it.
    3. **Chow**: it makes a run, and you are the next to play.

    The strongest claim made gets the tile, however late it comes. A claimed set lies face up as a **meld**, and a jing cannot fill in for a tile of it. After a chow or pung you make a kong or discard. Once the wall is empty, a tile can be claimed only to win.

    Honours make runs too, claimed or not: **any three different winds, or the three dragons**.
topic-yongfeng-shapes = Winning shapes
topic-yongfeng-shapes-text =
    Each shape has a value, from which a payment starts.
    - **Plain, 1**: four sets and any pair.
    - **Seven pairs, 2**: with no melds. Four alike serve as two pairs.
    - **All pungs, 4**: four triplets or kongs, and a pair.
    - **Scattered, 2**: no melds, no two alike, and within a suit no two closer than 1 and 4. There must be such a place for each wild.
    - **Seven stars, 4**: scattered, with all seven honours really there. Wilds may fill only the suits.

    Shapes do not add up. A hand that can be read in several ways is paid for the best.
topic-yongfeng-natural = Natural hands and the clean sweep
topic-yongfeng-natural-text =
    A hand is **natural** if it makes its shape with every tile as itself. It may hold jing, as long as none is used as a wild, and what you discarded does not matter. A natural hand is **doubled, and earns 5 more**.

    It is a **clean sweep** if, besides, no other player owns a jing, not even among their discards. That **doubles** the payment again.
topic-yongfeng-wild-wait = The wild wait
topic-yongfeng-wild-wait-text =
    If you have four sets or six pairs and **a jing to spare**, whatever you draw makes the pair. That is a **wild wait**, and it pays **four times** as much. Other jing may help to make the sets.

    The price is that you cannot win on a discard at all, not even on the same jing.

    Scattered hands and seven stars have no wild wait. A wild wait is natural too if every tile ends up as itself.
topic-yongfeng-discards = Winning on a discard
topic-yongfeng-discards-text =
    All three pay for a win on a discard too, and the discarder pays double. But:
    - A **plain** hand must be natural. The other shapes may use wilds.
    - A hand in a **wild wait** cannot win this way.
    - A discarded jing is only itself, though it then scores for you.

    You never have to win. But if you let a win on a discard go by, you have a **missed win**: you cannot win on any discard until you next take a tile from the wall. Passing up a self-draw (a win on your own draw) costs nothing.
topic-yongfeng-payment = Working out a payment
topic-yongfeng-payment-text =
    For each of the three payers, in this order:
    1. Start with the **shape's value**.
    2. **×2** if natural, **×4** for a wild wait, **×2** for a win on a kong's replacement tile.
    3. **×2** on a self-draw, or if this payer threw the tile.
    4. **×2** when the dealer pays or is paid.
    5. **+5** if natural: from everybody on a self-draw, otherwise from the discarder only.
    6. **×2** for a clean sweep.
    -# House rules may drop the self-draw's ×2 from a wild wait, make all three pay the 5, add the 5 after the sweep, cap the sum, or leave it to the discarder alone.

    Jing points, kongs and **piao** are paid beside this, and the dealer does not double them. Piao is a side stake of 0 to 5, by house rule, chosen before the deal: each payer adds their own and the winner's.
topic-yongfeng-jing-points = Jing points and chongguan
topic-yongfeng-jing-points-text =
    Jing score twice a hand, for everybody: the lower ones as it starts, and the upper ones as it ends, even with no winner.
    1. Count **2 for each main jing and 1 for each side jing** that you own: in your hand, melds and unclaimed discards, and the tile that you won on.
    2. **Chongguan**: from 5 points, they are worth points × (points − 3). So 5 pays 10, 6 pays 18, 7 pays 28, 8 pays 40, 9 pays 54 and 10 pays 70.
    3. **Monopoly**: double it if nobody else owns any.
    4. Each of the others pays you that much.

    There is one exception, **feeding**. If you reach chongguan and claimed a discarded jing for a meld, whoever threw it pays all three shares. If several did, the latest pays.
topic-yongfeng-kongs = Kongs
topic-yongfeng-kongs-text =
    A kong is four alike, and serves as one set. You take a replacement from the back of the wall, so a tile must be left; a win on it is a self-draw. Kongs cannot be robbed.
    - **Claimed** (your three and a discard) or **added** (the fourth on your pung): **1** from everybody.
    - **Concealed** (all four in your hand, shown as backs): **2** from everybody.

    Added and concealed kongs can be made on any turn of yours. Kongs are paid at the end, whoever wins, but not if the hand is drawn.

    A **kong of jing** is paid instead **40** by everybody or, if claimed, **120** by the discarder alone, even in a drawn hand. Its tiles earn jing points too, and a claimed one counts as feeding.
topic-yongfeng-first = The first round
topic-yongfeng-first-text =
    Two wins pay a flat **20** from each player in place of the usual sum, or **40** from a wild wait:
    - **Heavenly**: the dealer's first 14 tiles win. It is a wild wait if taking some tile away leaves one.
    - **Earthly**: a win on the dealer's first discard, with no kong before it. Here a plain hand may use wilds, and a wild wait may win.

    Jing points, kongs and piao are still paid.

    If all three answer the dealer's first discard with the same tile, before anybody melds, that is **following the dealer**: the dealer at once pays everybody **5**, and play goes on.
topic-yongfeng-match = Drawn hands and the next hand
topic-yongfeng-match-text =
    If the wall runs out and nobody wins, the hand is **drawn**. Jing points and kongs of jing are still paid, and what was paid earlier stands. Other kongs and piao are not.

    The first seat deals first. A dealer who wins deals again; otherwise the deal passes to the right.

    The lobby sets the number of hands. After the last, the highest total wins.
