# Deadlines, pauses, and matches that end early.

deadline = { $clock }（{ $relative }）
panel-nearly-up = **{ $asking }** · ⏰ **快逾時了**：{ $when }截止
panel-nearly-up-brief = ⏰ **{ $asking }** · { $when }截止
panel-due-above = { $when }截止
panel-closes-above = { $when }散桌
panel-awaited = **大家在等你回來**。{ $when }散桌。
paused-waiting = 牌局暫停，等 { $names } 回來。{ $when }散桌。
leave-warning-stopped = 大家都停下了，現在離桌就依現在的分數結束這一場。
type-again = { $doubt }再輸入一次就確認
totals-unplayed = 一局都沒打完，不分輸贏，也不計分。
