## A full table starts

ready-full = { $title } 人到齊了，點「我來了」就開打。
ready-time = { $title } 時間到了，點「我來了」就開打。
ready-deadline = 沒回應的人，座位{ $when }讓出來。
ready-called-off = { $title }不打了。後續安排請到 { $channel } 看。
ready-deadline-arranged = 沒回應的人，座位{ $when }由電腦代打。
ready-awaited = { $name } · *等回應*
ready-elsewhere = 你正在 { $code } 號桌打牌，一個人不能同時打兩桌。打完或離桌後，再點 **我來了**。
notice-started = { $who } { $code } 號桌開局了，點 **我的手牌** 開打。
lobby-starts-itself = 人到齊就自動開局。
button-here = 我來了
button-cannot-play = 不能來
button-leave-other = 離開 { $code } 號桌
button-start-by-hand = 改為手動開局
button-start-when-full = 改為到齊就開
refusal-table-arranged = 這桌的人和玩法是事先排好的，大家都點了 **我來了** 就開局。
refusal-playing-elsewhere = { $name } 正在別桌打牌，不能同時打兩桌。
ready-noted = 收到。人到齊、大家都回應了就開局。
lobby-starts-by-hand = 人到齊後要點 **開局** 才開始。
lobby-starts-when-here = 大家都回應了就開局。
lobby-starts-later = 入座就是報名：提前 { $minutes } 分鐘提醒，時間到會叫你。
ping-seat-lost = { $channel } 的 { $code } 號桌叫你沒回應，座位已讓出，不算輸。
