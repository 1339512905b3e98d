# How a seat lies from the reader's. A plate has room for about six letters.
picture-seat-own = You
picture-seat-right = Right
picture-seat-across = Across
picture-seat-left = Left
text-seat = { $name } ({ $relation })
text-claimed = { $tile } (claimed)
text-just-drawn = { $tile } (just drawn)
rule-mark_drawn = Just-drawn discards
rule-mark_drawn-false = All discards look alike
rule-mark_drawn-true = A discard that was the tile just drawn is greyed
