## The closing card

picture-closing = 大结算
picture-best-of-match = 最佳牌（第 { $hand } 局）
alt-closing = 大结算：名次、总分、胡牌次数和最佳牌。在设置里打开文字模式，可以看文字版。
closing-record = 胡牌 { $wins } · 自摸 { $drawn } · 放炮 { $dealt }
closing-best = 最佳牌：{ $name }，第 { $hand } 局 { $gain }（{ $titles }）
closing-left = 中途离桌，判负
closing-away = 托管未归，判负

## Behind a settlement's buttons

button-wall = 验牌
button-replay-hand = 回放
fair-about = 这串值发牌前就定了，写在人人可见的牌桌消息里。本局打完后点**牌谱**，可以拿到牌墙来核对。
match-going-on = 这一场还在打，已打完的局：
