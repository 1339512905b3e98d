## Tiles and moves as text

error-text-too-long = 太長了，最多 { $limit } 個字。
error-not-a-tile = 看不懂「{ $part }」是什麼牌。可以寫成 五萬、123筒、5s、紅中；吃碰槓的牌寫成 [555萬]。
error-not-one-tile = 「{ $part }」應該正好是一張牌。
error-not-a-set = 「{ $part }」不是順子、刻子，也不是槓。
error-not-an-action = 「{ $part }」不是有效的操作。
error-not-a-move = 看不懂「{ $part }」。可以寫 打五萬、吃 34萬、碰、槓、胡、過。現在可選：{ $choices }
error-move-not-offered = 現在不能「{ $part }」。可選：{ $choices }
error-ambiguous-move = 「{ $part }」不只一種打法，請寫明：{ $choices }
error-ambiguous-kong = { $tiles } 是開槓還是補張？請寫「開槓」或「補張」。

## Lines of JSON

error-line-too-long = 這一行超過了 { $kib } KiB。
error-not-utf-8 = 這一行不是 UTF-8 文字，請把檔案存成 UTF-8。
error-json-too-deep = JSON 的層級太深。
error-json-cut-off = JSON 不完整：每個物件都要完整地寫在一行裡。
error-bad-json = 這一行不是有效的 JSON：{ $detail }。每行只能寫一個物件。
error-bad-field = 欄位有誤：{ $detail }。

## Situations to score

error-wrong-seat-count = 這套規則是 { $due } 人玩的，不是 { $found } 人。
error-unknown-place = 沒有「{ $part }」這一家。吃碰槓的來源從本家看，寫成 `@下家`、`@對家`、`@上家` 或 `@本家`。
error-unknown-seat = 沒有 { $part } 號座位：座位從 0 數到 { $last }。
error-fed-itself = { $part } 不可能是 { $seat } 號座位自己打給自己的。
error-source-without-winner = 寫了誰放槍（from），卻沒寫誰胡哪張（wins_on）。
error-source-is-winner = 放槍的人（from）不能同時胡牌。自摸就不用填。
error-winning-tiles-differ = 一炮多響，胡的必須是同一張牌。
error-tile-not-in-game = 這種麻將裡沒有 { $part } 這張牌。
error-fifth-copy = { $part } 一共只有四張，這裡卻有 { $count } 張。
error-winner-hand-size = { $seat } 號座位胡牌，手裡卻是 { $count } 張。不算胡的那張應是 13 張，吃碰槓每組算三張。
error-hand-too-large = { $seat } 號座位有 { $count } 張牌。一手最多 14 張，吃碰槓每組算三張。

## Records

error-hand-not-finished = 這一局還沒打完，打完才有牌譜。
error-nothing-to-record = 一局都沒打完，沒有牌譜。
error-record-too-new = 牌譜是第 { $version } 版的，本程式只支援到第 { $known } 版，請更新 majiang-bot。
error-record-impossible-scores = 第 { $hand } 局：scores_before 應是 { $seats } 個分數，加起來為 0。
error-record-impossible-dealer = 第 { $hand } 局：{ $seat } 號座位不可能坐莊。
error-record-past-the-end = 第 { $hand } 局：這場只打 { $length } 局。
error-record-differs = 第 { $hand } 局：牌譜裡 { $field } 是 { $found }，依規則應是 { $due }。
error-record-wall = 第 { $hand } 局：牌牆應是 { $tiles } 張，每種四張、每張都寫花色，骰子應有 { $dice } 個點數。
error-record-commitment = 第 { $hand } 局：牌牆、骰子和鹽值與發牌前公布的 SHA-256 對不上。
error-record-not-an-action = 第 { $hand } 局第 { $step } 步：「{ $part }」不是有效的操作。
error-record-not-asked = 第 { $hand } 局第 { $step } 步：沒輪到 { $seat } 號座位，卻記了「{ $part }」。
error-record-illegal-action = 第 { $hand } 局第 { $step } 步：依規則 { $seat } 號座位不能「{ $part }」。
error-record-unfinished = 第 { $hand } 局：只記到第 { $step } 步，這一局還沒打完。
error-record-payment = 第 { $hand } 局第 { $place } 筆：牌譜記的是 { $found }，依規則應是 { $due }。

## The command line

cli-line-says = 第 { $line } 行：{ $text }
cli-score-error = 發生錯誤。{ $cause }
cli-score-no-win = 不能胡。{ $cause }
cli-score-win = { $seat } 號位胡 { $tiles }，{ $source } 號位放槍
cli-score-self-draw = { $seat } 號位自摸 { $tiles }
cli-score-drawn = 流局
cli-score-deal = 起手結算
cli-score-bird = 鳥 { $tile } 中 { $seat } 號位
cli-score-bird-missed = 鳥 { $tile } 沒中
cli-score-payment = { $payer } 號位付給 { $payee } 號位 { $points } 分：{ $reason }
cli-score-change = { $seat } 號位 { $points }
cli-score-net = 合計：{ $changes }
cli-replay-holds = { $records } 份牌譜共 { $hands } 局，牌牆、每一步和每筆分都核對無誤。
cli-replay-empty = 檔案裡沒有牌譜。
cli-replay-cannot-write = 無法把圖片寫入 { $folder }：{ $cause }。
cli-replay-player = 玩家 { $number }
