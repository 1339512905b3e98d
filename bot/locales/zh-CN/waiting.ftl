# Deadlines, pauses, and matches that end early.

deadline = { $clock }（{ $relative }）
panel-nearly-up = **{ $asking }** · ⏰ **快超时了**：{ $when }截止
panel-nearly-up-brief = ⏰ **{ $asking }** · { $when }截止
panel-due-above = { $when }截止
panel-closes-above = { $when }散桌
panel-awaited = **大家在等你回来**。{ $when }散桌。
paused-waiting = 牌局暂停，等 { $names } 回来。{ $when }散桌。
leave-warning-stopped = 大家都没在打了，现在离桌就按现在的分数结束这一场。
type-again = { $doubt }再输一遍就确认
totals-unplayed = 一局都没打完，不算输赢。
