## Hands that ended while somebody was not looking

won-by-orders = 這局自動操作幫你胡了！
won-unattended = 你不在的時候，這局幫你胡了！
letter-won = { $code } 號桌第 { $hand } 局幫你胡了！
digest-title = 這段時間打完的局
digest-hand = 第 { $hand } 局：{ $outcome } · 你 **{ $change }**
digest-earlier = 第 { $first } 至 { $last } 局：你 **{ $change }**，詳見 ⋯ → 前幾局。
outcome-self-draw = { $name } 自摸
outcome-on-discard = { $name } 胡牌，{ $source } 放槍
outcome-drawn = 流局
announced-hand = 第 { $hand } 局：{ $outcome }
button-past-hands = 前幾局

## A player's tables

hand-count = 第 { $hand }/{ $hands } 局
hand-count-endless = 第 { $hand } 局
score-holiday = { $name }（請假）**{ $points }**
tables-next = 還有 { $count } 桌在等你，最急的是：
button-next-table = 去下一桌

## Quiet hours

quiet-offer = 這一桌要打好幾天，半夜也可能輪到你。設好 **勿擾時段**，那段時間不計時，也不會提醒你。
button-quiet = 勿擾時段
quiet-zone = 你在哪裡？
quiet-zone-example = 城市或時區：台北、多倫多、GMT+8
quiet-from = 從幾點
quiet-until = 到幾點

## Holidays

button-holiday = 請假
holiday-about = 請假期間，你在所有慢打的牌桌上都不計時，也不會收到提醒。同桌的人看得到你請到哪一天。想出牌還是可以出。聯賽的牌桌照常計時。
holiday-left = 還能請 { $left } 天（任意十二個月內共 { $limit } 天），未滿一天以一天計。
holiday-take = 從現在起請假…
holiday-days = { $days } 天
holiday-on = **你已請假到 { $when }。**
holiday-line = 🌴 { $name } 請假到 { $when }
button-holiday-end = 現在銷假
refusal-holiday-already = 你已經在請假了，先銷假再請。
refusal-holiday-too-long = 一年 { $limit } 天假，你只剩 { $left } 天了。

## A table that keeps dealing

lobby-endless = 不限局數，喊停為止 · { $pace }（{ $times }）
hands-endless = 不限局數
button-last-hand = 最後一局
last-hand-question = 再打完一局就結束？正在打的這局就是最後一局；兩局之間喊停，就是下一局。
last-hand-line = 第 { $hand } 局是最後一局。
refusal-last-hand-known = 這一桌已經定好最後一局了。
letter-not-dealt-in = { $code } 號桌那局打完時你還沒回來，就沒再發牌給你。座位先由電腦接手，想回來可以到 { $channel } 的牌桌上入座。
