## The closing card

picture-closing = 大结算
picture-best-of-match = 单局最高（第 { $hand } 局）
alt-closing = 大结算：名次、总分、胡牌次数和单局最高。在 /麻将 设置 里打开文字模式，可以看文字版。
closing-record = 胡牌 { $wins } · 自摸 { $drawn } · 放炮 { $dealt }
closing-best = 单局最高：{ $name }，第 { $hand } 局 { $gain }（{ $titles }）
closing-left = 中途离桌，判负
closing-away = 一直托管，判负

## Behind a settlement's buttons

button-wall = 验牌
button-replay-hand = 回放
fair-about = 这串校验码发牌前就定了，写在大家都看得到的牌桌消息里。这局打完点 **牌谱**，就能拿到牌墙来核对。
match-going-on = 这一场还在打，下面是打完的几局：
