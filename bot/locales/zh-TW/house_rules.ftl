## What payments are for, and steps of a sum

item-opening = 起手胡
item-opening_birds = 中鳥
item-buried_jing = 埋地雷
item-look_back = 回頭一笑
item-song_characters = 同一首歌（萬）
item-song_dots = 同一首歌（筒）
item-song_bamboo = 同一首歌（條）
item-song_east = 同一首歌（東）
item-song_south = 同一首歌（南）
item-song_west = 同一首歌（西）
item-song_north = 同一首歌（北）
item-song_red = 同一首歌（中）
item-song_green = 同一首歌（發）
item-song_white = 同一首歌（白）
sum-dice = { $name }（骰子 { $dice }）

## At the table

move-declared-dice = { $name } 起手胡：{ $hands }，擲骰抓鳥：{ $dice }
result-bird-hit = { $tile } 中
cli-score-bird-hit = 鳥 { $tile } 中了
indicator-previous = 回頭一笑（發牌時已算分）：正精 { $main }，副精 { $side }
indicator-buried = 下精（地雷）：正精 { $main }，副精 { $side }
indicator-song = 同一首歌：正精 { $main }，副精 { $side }
picture-previous = 回頭
picture-buried = 地雷
picture-song = 同一首歌

## Refusals

error-two-suits-with-four = 缺一門（拿掉筒子）只能兩人或三人打，四個人牌不夠。請改人數，或是不打缺一門。起手胡的那一種叫「缺一色」。
error-two-starting-points = 「{ $one }」和「{ $other }」各是一整套規則，只能選一套，後面再加要改的規則。
error-tile-left-out = 缺一門不用筒子，沒有 { $part }。
error-needs-option = 本桌規則用不到「{ $part }」，要先設定：{ $option }。
error-dice-after-deal = 只有起手胡才擲骰抓鳥，要在發牌時算。
error-dice-count = { $seat } 號位寫了 { $found } 顆骰子，本桌規則起手胡要擲 { $due } 顆。
error-buried-not-given = 本桌規則在結束時算下精，要用「buried」寫明是哪張。
error-record-previous-jing = 第 { $hand } 局：打回頭一笑時，previous_jing 要寫上一局的上精，例如 5m。

## Changsha's house rules

rule-birds-times1 = 抓一鳥，中鳥加倍
rule-birds-times2 = 抓兩鳥，中鳥加倍（×2、×3）
rule-birds-times4 = 抓四鳥，中鳥加倍（×2 到 ×5）
rule-birds-times6 = 抓六鳥，中鳥加倍（×2 到 ×7）
rule-bird_points = 鳥分
rule-bird_points-1 = 一鳥一分
rule-bird_points-2 = 一鳥兩分
rule-bird_hits = 中鳥方式
rule-bird_hits-from_winner = 按贏家中鳥
rule-bird_hits-from_dealer = 按莊家中鳥
rule-bird_hits-only_159 = 159 中鳥
rule-birds_never_miss = 必中鳥
rule-birds_never_miss-false = 鳥落在空位算沒中
rule-birds_never_miss-true = 必中鳥：鳥不落空
rule-opening_birds = 起手胡抓鳥
rule-opening_birds-false = 起手胡不抓鳥
rule-opening_birds-true = 起手胡擲骰抓鳥
rule-two_suits = 缺一門
rule-two_suits-false = 萬筒條三門，108 張
rule-two_suits-true = 缺一門：拿掉筒子，72 張
rule-concealed_self_draw = 門清自摸
rule-concealed_self_draw-false = 門清自摸不算大胡
rule-concealed_self_draw-true = 門清自摸算大胡

## Yongfeng's house rules

rule-lower_jing = 下精
rule-lower_jing-deal = 開局翻下精，發牌後就算分
rule-lower_jing-none = 無下精
rule-lower_jing-end = 埋地雷：下精打完才翻開算分
rule-lower_jing-song = 同一首歌：埋地雷，三門同點數都算
rule-look_back = 回頭一笑
rule-look_back-false = 不玩回頭一笑
rule-look_back-true = 回頭一笑：上一局的上精，發牌後再算一次
rule-discarder_pays_alone = 放槍誰付
rule-discarder_pays_alone-false = 放槍各家都付
rule-discarder_pays_alone-true = 放槍一家付

## Starting points

start-usual = 一般玩法
start-quick_three = 三人快打
start-quick_two = 二人快打
start-lively = 熱鬧玩法
start-changsha-usual = 四人，抓兩鳥，四種起手胡
start-changsha-quick_three = 缺一門，必中鳥
start-changsha-quick_two = 缺一門，必中鳥
start-changsha-lively = 四鳥加倍，自由飄，起手胡全開並抓鳥，莊閒，假將胡，門清自摸，42 分封頂
start-yongfeng-usual = 四人，上下精都算
start-yongfeng-quick_three = 無下精
start-yongfeng-quick_two = 無下精
start-yongfeng-lively = 同一首歌，回頭一笑，自由飄
