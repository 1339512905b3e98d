## What a ready hand wins on

waits-any = { $tiles } ({ $unseen } unseen)
waits-drawn = { $drawn } ({ $unseen } unseen), self-draw only
waits-mixed = { $tiles }; self-draw only: { $drawn } ({ $unseen } unseen in all)
waits-each = { $tile } ×{ $unseen }
waits-kinds = { $count } kinds
