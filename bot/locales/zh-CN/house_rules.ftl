## What payments are for, and steps of a sum

item-opening = 起手胡
item-opening_birds = 中鸟
item-buried_jing = 埋地雷
item-look_back = 回头一笑
item-song_characters = 同一首歌（万）
item-song_dots = 同一首歌（筒）
item-song_bamboo = 同一首歌（条）
item-song_east = 同一首歌（东）
item-song_south = 同一首歌（南）
item-song_west = 同一首歌（西）
item-song_north = 同一首歌（北）
item-song_red = 同一首歌（中）
item-song_green = 同一首歌（发）
item-song_white = 同一首歌（白）
sum-dice = { $name }（骰子 { $dice }）

## At the table

move-declared-dice = { $name } 起手胡：{ $hands }，打骰抓鸟：{ $dice }
result-bird-hit = { $tile } 中
cli-score-bird-hit = 鸟 { $tile } 中了
indicator-previous = 回头一笑（发牌后已算分）：正精 { $main }，副精 { $side }
indicator-buried = 下精（地雷）：正精 { $main }，副精 { $side }
indicator-song = 同一首歌：正精 { $main }，副精 { $side }
picture-previous = 回头
picture-buried = 地雷
picture-song = 同一首歌

## Refusals

error-two-suits-with-four = 缺一门（去掉筒子）只能开二人场、三人场，四个人牌不够。请改人数，或者不打缺一门。起手胡的那一种叫“缺一色”。
error-two-starting-points = “{ $one }”和“{ $other }”各是一整套玩法，只能选一套，要改的再写在后面。
error-tile-left-out = 缺一门不用筒子，没有 { $part }。
error-needs-option = 本桌玩法用不到“{ $part }”，要先设：{ $option }。
error-dice-after-deal = 只有起手胡才打骰抓鸟，要按发牌时来算。
error-dice-count = { $seat } 号位写了 { $found } 个骰子，本桌玩法起手胡要打 { $due } 个。
error-buried-not-given = 本桌玩法在结束时算下精，要用“buried”写明是哪张。
error-record-previous-jing = 第 { $hand } 局：打回头一笑时，previous_jing 要写上一局的上精，比如 5m。

## Changsha's house rules

rule-birds-times1 = 抓一鸟，中鸟加倍
rule-birds-times2 = 抓两鸟，中鸟加倍（×2、×3）
rule-birds-times4 = 抓四鸟，中鸟加倍（×2 到 ×5）
rule-birds-times6 = 抓六鸟，中鸟加倍（×2 到 ×7）
rule-bird_points = 鸟分
rule-bird_points-1 = 一鸟一分
rule-bird_points-2 = 一鸟两分
rule-bird_hits = 中鸟方式
rule-bird_hits-from_winner = 按赢家中鸟
rule-bird_hits-from_dealer = 按庄家中鸟
rule-bird_hits-only_159 = 159 中鸟
rule-birds_never_miss = 必中鸟
rule-birds_never_miss-false = 鸟落在空位算没中
rule-birds_never_miss-true = 必中鸟：鸟不落空
rule-opening_birds = 起手胡抓鸟
rule-opening_birds-false = 起手胡不抓鸟
rule-opening_birds-true = 起手胡打骰抓鸟
rule-two_suits = 缺一门
rule-two_suits-false = 万筒条三门，108 张
rule-two_suits-true = 缺一门：去掉筒子，72 张
rule-concealed_self_draw = 门清自摸
rule-concealed_self_draw-false = 门清自摸不算大胡
rule-concealed_self_draw-true = 门清自摸算大胡

## Yongfeng's house rules

rule-lower_jing = 下精
rule-lower_jing-deal = 开局翻下精，发牌后就算分
rule-lower_jing-none = 无下精
rule-lower_jing-end = 埋地雷：下精打完才翻开算分
rule-lower_jing-song = 同一首歌：埋地雷，三门同点数都算
rule-look_back = 回头一笑
rule-look_back-false = 不带回头一笑
rule-look_back-true = 回头一笑：上一局的上精，发牌后再算一次
rule-discarder_pays_alone = 放炮谁付
rule-discarder_pays_alone-false = 放炮各家都付
rule-discarder_pays_alone-true = 放炮一家付

## Starting points

start-usual = 常规玩法
start-quick_three = 三人快打
start-quick_two = 二人快打
start-lively = 热闹玩法
start-changsha-usual = 四人，抓两鸟，四种起手胡
start-changsha-quick_three = 缺一门，必中鸟
start-changsha-quick_two = 缺一门，必中鸟
start-changsha-lively = 四鸟加倍，自由飘，起手胡全开带鸟，庄闲，假将胡，门清自摸，42 分封顶
start-yongfeng-usual = 四人，上下精都算
start-yongfeng-quick_three = 无下精
start-yongfeng-quick_two = 无下精
start-yongfeng-lively = 同一首歌，回头一笑，自由飘
