## A full table starts

ready-full = { $title }人齐了，点“我来了”就开局。
ready-time = { $title }到点了，点“我来了”就开局。
ready-deadline = 还没到的人，座位{ $when }让出来。
ready-called-off = { $title }不打了。后面的安排到 { $channel } 看。
ready-deadline-arranged = 还没到的人，{ $when }由电脑顶上。
ready-awaited = { $name } · *还没到*
ready-elsewhere = 你正在 { $code } 号桌打牌，一个人不能同时打两桌。打完或离桌后，再点 **我来了**。
notice-started = { $who } { $code } 号桌开局了，点 **我的手牌** 开打。
lobby-starts-itself = 人齐自动开局。
button-here = 我来了
button-cannot-play = 来不了
button-leave-other = 离开 { $code } 号桌
button-start-by-hand = 改为手动开局
button-start-when-full = 改为人齐就开
refusal-table-arranged = 这桌的人和玩法是事先排好的，大家都点了 **我来了** 就开局。
refusal-playing-elsewhere = { $name } 正在别的桌打牌，不能同时打两桌。
ready-noted = 收到，人都到了就开局。
lobby-starts-by-hand = 人齐后要点 **开局** 才开始。
lobby-starts-when-here = 大家都点了 **我来了** 就开局。
lobby-starts-later = 入座就是报名：提前 { $minutes } 分钟提醒，到点叫你。
ping-seat-lost = { $channel } 的 { $code } 号桌没等到你，座位让出去了，不算输。
