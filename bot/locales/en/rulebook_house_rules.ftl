## Examples

example-birds-times = Birds that multiply
example-bird-points = Two points a bird
example-from-dealer = Counted from the dealer
example-only-159 = Only 1, 5 and 9
example-opening-birds = An opening hand with birds
example-never-miss = Birds that never miss
example-two-suits = A void suit, with two suits
example-concealed-drawn = Concealed and self-drawn
example-concealed-fed = The same hand on a discard
example-song = The same song
example-pays-alone = The discarder pays alone
example-three-seats = Three players: a fed kong of jing
example-two-seats = Two players

## Changsha

topic-changsha-more-birds = House rules: other birds
topic-changsha-more-birds-text =
    What hits do:
    - **Add** 1 point each, or 2.
    - **Double** each time: ×2, ×4.
    - **Multiply** by one more than the hits: ×2, ×3, ×4 and so on.

    Where birds land:
    - **From the winner**, as usual.
    - **From the dealer**, whoever wins: 1, 5 and 9 are the dealer's.
    - **Only 1, 5 and 9** are hits, and they raise every payment.

    With **birds on opening hands**, each declaration rolls one die for each bird, and the dice count as birds of those numbers. They apply once to all that a player owes for it, dealer bonus included. There is still no cap or piao.
topic-changsha-small-tables = House rules: two or three players
topic-changsha-small-tables-text =
    - **Birds never miss**: count round the players who are there. With three, 1, 4 and 7 land on the seat counted from, 2, 5 and 8 on the next, and 3, 6 and 9 on the last. With two, odd numbers land on that seat and even ones on the other.
    - **Two suits**: the dots are left out, so there are 72 tiles and hands are quicker. Lacking dots earns nothing: a void suit needs a hand of one suit. Three suits and golden pair cannot happen. Four players cannot play it.
topic-changsha-concealed = House rules: concealed hands
topic-changsha-concealed-text =
    A hand is **concealed** if it has no melds but concealed kongs. Usually that earns nothing. A house rule makes it one big hand:
    - on **any win**, or
    - only on a **self-draw**, which a kong flower and the last tile are too.

    It is never counted with seven pairs, heavenly or earthly, and it does not excuse the 2-5-8 pair.

## Yongfeng

topic-yongfeng-more-jing = House rules: other jing
topic-yongfeng-more-jing-text =
    These are borrowed from Nanchang mahjong.
    - **No lower jing**: the lower tile scores nothing.
    - **Buried jing**: it stays secret, and scores when the hand ends, won or drawn, on all that each player owns then. The second roll would give its place away, so that is shown only at the end too.
    - **Same song**: as buried, but its number scores in each of the three suits. For a wind every wind scores, and for a dragon every dragon.
    - **Looking back**: the last hand's upper tile scores again on the new deal.

    Each is counted by itself, with chongguan and monopoly, so one tile may score twice. These jing are not wild, and play no part in feeding, a kong of jing or a clean sweep.
topic-yongfeng-gentler = House rules: smaller payments
topic-yongfeng-gentler-text =
    - **The discarder pays alone**: for a win on a discard, an earthly one too, only the discarder pays the win and piao, and no more than their usual share. Kongs and jing are paid as ever.

    A **cap** is the most that one player pays for a win, heavenly and earthly included. Piao, kongs and jing come on top.
topic-yongfeng-small-tables = House rules: two or three players
topic-yongfeng-small-tables-text =
    All 136 tiles are used, and whatever "all three" would pay is paid by each other player.
    - **Following the dealer** takes one discard from each player.
    - A **feeder** pays one share for each of the owner's opponents.
    - A **claimed kong of jing** costs its discarder 80 with three players, and 40 with two.
