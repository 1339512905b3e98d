## The closing card

picture-closing = 總結算
picture-best-of-match = 最佳牌（第 { $hand } 局）
alt-closing = 總結算：名次、總分、胡牌次數和最佳牌。在設定裡開啟文字模式，可以看文字版。
closing-record = 胡牌 { $wins } · 自摸 { $drawn } · 放炮 { $dealt }
closing-best = 最佳牌：{ $name }，第 { $hand } 局 { $gain }（{ $titles }）
closing-left = 中途離桌，判負
closing-away = 託管未歸，判負

## Behind a settlement's buttons

button-wall = 驗牌
button-replay-hand = 重播
fair-about = 這串值發牌前就定了，寫在人人可見的牌桌訊息裡。本局打完後點**牌譜**，可以拿到牌牆來核對。
match-going-on = 這一場還在打，已打完的局：
