## Hands that ended while somebody was not looking

won-by-orders = 自动操作替你胡了这一局！
won-unattended = 你不在的时候，这局替你胡了！
letter-won = { $code } 号桌第 { $hand } 局替你胡了！
digest-title = 你不在时打完的几局
digest-hand = 第 { $hand } 局：{ $outcome } · 你 **{ $change }**
digest-earlier = 第 { $first } 至 { $last } 局：你 **{ $change }**，详见 ⋯ → 前几局。
outcome-self-draw = { $name } 自摸
outcome-on-discard = { $name } 胡牌，{ $source }放炮
outcome-drawn = 流局
announced-hand = 第 { $hand } 局：{ $outcome }
button-past-hands = 前几局

## A player's tables

hand-count = 第 { $hand }/{ $hands } 局
hand-count-endless = 第 { $hand } 局
score-holiday = { $name }（请假）**{ $points }**
tables-next = 还有 { $count } 桌在等你，最急的是：
button-next-table = 去下一桌

## Quiet hours

quiet-offer = 这一桌要打好几天，半夜也可能轮到你。设好**免打扰时段**，那段时间不计时，也不会提醒你。
button-quiet = 免打扰时段
quiet-zone = 你在哪里？
quiet-zone-example = 城市或时区：长沙、多伦多、东八区
quiet-from = 从几点
quiet-until = 到几点

## Holidays

button-holiday = 请假
holiday-about = 请假期间，你所有慢打的桌都不计时，也不会提醒你。同桌能看到你请到哪天。想出牌照样可以出。联赛的桌照常计时。
holiday-left = 还能请 { $left } 天（每十二个月 { $limit } 天），不满一天按一天算。
holiday-take = 从现在起请假…
holiday-days = { $days } 天
holiday-on = **你已请假到 { $when }。**
holiday-line = 🌴 { $name } 请假到 { $when }
button-holiday-end = 现在销假
refusal-holiday-already = 你已经在请假了，先销假再请。
refusal-holiday-too-long = 一年 { $limit } 天假，你只剩 { $left } 天了。

## A table that keeps dealing

lobby-endless = 不限局数，叫停为止 · { $pace }（{ $times }）
hands-endless = 不限局数
button-last-hand = 最后一局
last-hand-question = 再打一局就散？正在打的话，这局就是最后一局；刚打完一局的话，就再打下一局。
last-hand-line = 第 { $hand } 局是最后一局。
refusal-last-hand-known = 这一桌已经定好最后一局了。
letter-not-dealt-in = { $code } 号桌那局打完时你还在托管，就没再给你发牌。座位先由电脑坐着，想回来可以到 { $channel } 的牌桌上入座。
