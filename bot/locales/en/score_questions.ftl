## Asked before a sum is given

score-none = None
score-no-more = That's all
score-anyway = Score it without
score-ask-birds = **Which birds were drawn?** These house rules draw { $count }. Tap the number on each: its suit does not matter.
score-birds-so-far = So far: { $ranks }
score-ask-jing = **Which jing did the others own?** Count those that they held, melded or threw.
score-ask-jing-dealt = **Which jing were the others dealt?**
score-ask-jing-melds = Kongs count too, and so does who fed a jing. For those, send the command again with `right`, `across` or `left`, such as `[9999p@left]`.
score-ask-unused = **This would change nothing. Did you mean something else?** If so, send the command again.
score-unused-tiles = { $who } holds { $tiles }, which scores nothing in this hand.
score-unused-four = { $who } holds { $tiles }, loose. If it is a kong, write `concealed kong { $kong }` or `exposed kong { $kong }`.
score-unused-meld = { $who } has a meld of { $tiles }, which scores nothing in this hand.
score-unused-whole-hand = { $who } has a whole hand, which counts only if it won too: set `also_won`.
score-unused-discards = { $who } threw { $tiles }, but only jing count when thrown.
score-unused-birds = The birds { $tiles } count only when somebody wins.
score-unused-piao = Piao is paid only between a winner and those who pay the winner.

## Said under the sum

score-bird-suits = The birds were given without suits, so those shown are stand-ins: only the numbers count.
score-left-out = Counted as having no jing and no kong: { $who }.

## What the tiles rule out

error-melds-too-early = Nobody has a meld yet at the deal, or in a heavenly or earthly win. Change the `occasion`, or take the tiles out of their brackets.
error-discards-too-early = At the deal, or in a heavenly or earthly win, nobody has thrown a tile before or followed the dealer. Leave out `thrown` and `followed`, or change the `occasion`.
error-no-kong-given = A win on a kong's tiles needs a kong, and the hand that would have made it has none. Write it in brackets, such as `[5555m]`.
error-no-pung-to-rob = A robbed { $part } is the fourth: the other three are in the discarder's pung. The tiles given have it otherwise.
error-kong-feeder-not-given = Who fed the kong of { $part }? It changes these payments. Write `[5555m@left]` for one claimed whole, or `[555+5m@left]` for one added to a pung.

## Asked only under some house rules

score-ask-dice = **{ $who } has an opening hand. What did its dice show?** These house rules roll { $count } for birds. Tap each.
score-ask-dealer = **Who dealt?** It changes these payments.
score-ask-buried = **Which was the lower tile?** These house rules turn it up and score it when the hand ends.
score-ask-previous_jing = **Which was the last hand's upper tile?** These house rules score it again at this deal.
score-first-hand = This is the first hand
score-suit-m = Characters
score-suit-p = Dots
score-suit-s = Bamboo
score-suit-z = Winds and dragons
score-ask-each-jing = **Who owned which of these tiles?** Pick them one at a time, leaving out those that you typed.
score-own-thrown = Thrown by this hand
score-undo = Undo
score-unused-jing = The lower tile { $tiles }: under these house rules it is not paid at the deal.
