## The closing card

picture-closing = 總結算
picture-best-of-match = 單局最高（第 { $hand } 局）
alt-closing = 總結算：名次、總分、胡牌次數和單局最高。在設定裡開啟文字模式，可以看文字版。
closing-record = 胡牌 { $wins } · 自摸 { $drawn } · 放槍 { $dealt }
closing-best = 單局最高：{ $name }，第 { $hand } 局 { $gain }（{ $titles }）
closing-left = 中途離桌，算棄權
closing-away = 代打到結束，算棄權

## Behind a settlement's buttons

button-wall = 驗牌
button-replay-hand = 重播
fair-about = 這串雜湊值發牌前就定了，寫在大家都看得到的牌桌訊息裡。本局打完後點 **牌譜**，可以拿到牌牆來核對。
match-going-on = 這一場還在打，已打完的局：
