## Tiles and moves as text

error-text-too-long = 太长了，最多 { $limit } 个字。
error-not-a-tile = 看不懂“{ $part }”是什么牌。可以写成 五万、123筒、5s、红中；吃碰杠的牌写成 [555万]。
error-not-one-tile = “{ $part }”这里只能写一张牌。
error-not-a-set = “{ $part }”不是顺子、刻子，也不是杠。
error-not-an-action = 没有“{ $part }”这种打法。
error-not-a-move = 看不懂“{ $part }”。可以写 打五万、吃 34万、碰、杠、胡、过。现在可选：{ $choices }
error-move-not-offered = 现在不能“{ $part }”。可选：{ $choices }
error-ambiguous-move = “{ $part }”不止一种打法，请写明：{ $choices }
error-ambiguous-kong = { $tiles } 是开杠还是补张？请写“开杠”或“补张”。

## Lines of JSON

error-line-too-long = 这一行超过了 { $kib } KiB。
error-not-utf-8 = 这一行不是 UTF-8 文本，请把文件存为 UTF-8。
error-json-too-deep = JSON 嵌套太深。
error-json-cut-off = JSON 不完整：每个对象都要完整地写在一行里。
error-bad-json = 这一行不是有效的 JSON：{ $detail }。每行只能写一个对象。
error-bad-field = 有字段不对：{ $detail }。

## Situations to score

error-wrong-seat-count = 这套玩法是 { $due } 个人打的，不是 { $found } 个人。
error-unknown-place = 没有“{ $part }”这一家。吃碰杠是谁打的，从本家看，写成 `@下家`、`@对家`、`@上家` 或 `@本家`。
error-unknown-seat = 没有 { $part } 号位：座位从 0 数到 { $last }。
error-fed-itself = { $part } 不可能是 { $seat } 号位自己打给自己的。
error-source-without-winner = 写了谁放炮（from），却没写谁胡哪张（wins_on）。
error-source-is-winner = 放炮的人（from）不能同时胡牌。自摸就不用填。
error-winning-tiles-differ = 一炮多响，胡的必须是同一张牌。
error-tile-not-in-game = 这种麻将里没有 { $part } 这张牌。
error-fifth-copy = { $part } 一共只有四张，这里却有 { $count } 张。
error-winner-hand-size = { $seat } 号位胡牌，手里却是 { $count } 张。不算胡的那张应是 13 张，吃碰杠每组算三张。
error-hand-too-large = { $seat } 号位有 { $count } 张牌。一手最多 14 张，吃碰杠每组算三张。

## Records

error-hand-not-finished = 这一局还没打完，打完才有牌谱。
error-nothing-to-record = 一局都没打完，没有牌谱。
error-record-too-new = 牌谱是第 { $version } 版的，本程序只认到第 { $known } 版，请升级 majiang-bot。
error-record-impossible-scores = 第 { $hand } 局：scores_before 应是 { $seats } 个分数，加起来为 0。
error-record-impossible-dealer = 第 { $hand } 局：{ $seat } 号位不可能坐庄。
error-record-past-the-end = 第 { $hand } 局：这场只打 { $length } 局。
error-record-differs = 第 { $hand } 局：牌谱里 { $field } 是 { $found }，按规则应是 { $due }。
error-record-wall = 第 { $hand } 局：牌墙应是 { $tiles } 张，每种四张、每张都写花色，骰子应有 { $dice } 个点数。
error-record-commitment = 第 { $hand } 局：牌墙、骰子和盐值与发牌前公布的 SHA-256 对不上。
error-record-not-an-action = 第 { $hand } 局第 { $step } 步：没有“{ $part }”这种打法。
error-record-not-asked = 第 { $hand } 局第 { $step } 步：没轮到 { $seat } 号位，却记了“{ $part }”。
error-record-illegal-action = 第 { $hand } 局第 { $step } 步：按规则 { $seat } 号位不能“{ $part }”。
error-record-unfinished = 第 { $hand } 局：只记到第 { $step } 步，这一局还没打完。
error-record-payment = 第 { $hand } 局第 { $place } 笔：牌谱记的是 { $found }，按规则应是 { $due }。

## The command line

cli-line-says = 第 { $line } 行：{ $text }
cli-score-error = 出错。{ $cause }
cli-score-no-win = 不能胡。{ $cause }
cli-score-win = { $seat } 号位胡 { $tiles }，{ $source } 号位放炮
cli-score-self-draw = { $seat } 号位自摸 { $tiles }
cli-score-drawn = 流局
cli-score-deal = 起手结算
cli-score-bird = 鸟 { $tile } 中 { $seat } 号位
cli-score-bird-missed = 鸟 { $tile } 没中
cli-score-payment = { $payer } 号位付给 { $payee } 号位 { $points } 分：{ $reason }
cli-score-change = { $seat } 号位 { $points }
cli-score-net = 合计：{ $changes }
cli-replay-holds = { $records } 份牌谱共 { $hands } 局，牌墙、每一步和每笔分都核对无误。
cli-replay-empty = 文件里没有牌谱。
cli-replay-cannot-write = 图片写不进 { $folder }：{ $cause }。
cli-replay-player = 玩家 { $number }
