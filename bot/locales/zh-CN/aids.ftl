## What a ready hand wins on

waits-any = { $tiles }（剩 { $unseen } 张）
waits-drawn = { $drawn }（剩 { $unseen } 张），只能自摸
waits-mixed = { $tiles }；{ $drawn } 只能自摸（共剩 { $unseen } 张）
waits-each = { $tile }×{ $unseen }
waits-kinds = { $count } 种牌
