## The closing card

picture-closing = Final scores
picture-best-of-match = Best hand (no. { $hand })
alt-closing = The closing card: places, totals, wins and the best hand. Text mode, in /mahjong settings, tells it all in words.
closing-record = Wins { $wins } · self-draws { $drawn } · deal-ins { $dealt }
closing-best = Best hand: { $name }, { $gain } in hand { $hand } ({ $titles })
closing-left = forfeit: left
closing-away = forfeit: away

## Behind a settlement's buttons

button-wall = Fair play
button-replay-hand = Replay
fair-about = This was fixed before the deal, and is part of the board that everybody sees. Once the hand has ended, **Record** gives the wall to check against it.
match-going-on = Still being played. These hands have ended:
