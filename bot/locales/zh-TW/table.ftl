## The board

score = { $name } **{ $points }**
score-away = { $name }（代打中）**{ $points }**
indicator-upper = 上精：正精 { $main }，副精 { $side }
indicator-lower = 下精（發牌時已算分）：正精 { $main }，副精 { $side }
button-hand = 我的手牌
button-take-seat = 接手 { $seat } 號位
board-posted = 已在 { $channel } 重新貼出。
alt-board = 牌桌：各家打出的牌和吃碰槓。在 /麻將 設定 開啟文字模式可看全文。
alt-hand = 你的手牌，與下方按鈕一一對應。
alt-settlement = 結算圖，各家亮牌。每筆輸贏見下方文字。

## Fair play

fair-first = 首局牌牆 SHA-256：`{ $commitment }`
fair-commitment = 牌牆 SHA-256：`{ $commitment }`
fair-reveal = 下方檔案是本局的牌牆、骰子和鹽值，其 SHA-256 發牌前已公布：`{ $commitment }`
fair-next = 下局牌牆 SHA-256：`{ $commitment }`

## What the table is doing

status-turn = 輪到 { $name }
status-claims = 請稍等…
status-piao = 各家選飄中…
status-between-hands = 大家都點 **下一局** 就開始，最多等 { $wait }。
next-noted = 準備好了，下一局的手牌會私訊給你。
paused-away = 大家都不在，牌局暫停。{ $when }散桌。
paused-vote = 已投票暫停，點 ⋯ 可繼續。{ $when }散桌。
paused-fault = 機器人出了問題，牌局已暫停，進度都還在。點 ⋯ 可繼續或結束。{ $when }散桌。
ending-finished = 本場結束。
ending-voted = 大家同意提前結束。
ending-deserted = 人都走了，本場結束。
ending-expired = 太久沒人回來，本場結束。
ending-manager = 管理員關閉了這桌。
ending-unreachable = 機器人已無法在這桌發言，本場結束，戰績保留。

## Moves

no-move = {"\u200B"}
move-dealt = 發牌
move-discarded = { $name } 打 { $tiles }
move-chow = { $name } 吃 { $tiles }
move-pung = { $name } 碰 { $tiles }
move-claimed_kong = { $name } 明槓 { $tiles }
move-added_kong = { $name } 加槓 { $tiles }
move-concealed_kong = { $name } 暗槓 { $tiles }
move-hidden_kong = { $name } 暗槓
move-adding = { $name } 要加槓 { $tiles }
move-turned_up = { $name } 開槓翻出 { $tiles }
move-declared = { $name } 起手胡：{ $hands }
move-took_last = { $name } 要了海底
move-passed_last = { $name } 不要海底
move-paid = 已結算：{ $reasons }

## Actions. A game can have its own word for one: action-<verb>-<game>.

action-discard = 打 { $tiles }
action-chow = 吃 { $tiles }
action-pung = 碰 { $tiles }
action-kong = 槓 { $tiles }
action-kong-changsha = 補張 { $tiles }
action-open_kong = 開槓 { $tiles }
action-win = 胡
action-pass = 過
action-declare = 起手胡
action-take = 要海底
action-stake = { $stake ->
    [0] 不飄
   *[other] 飄 { $stake } 分
}
action-stake-short = { $stake ->
    [0] 不飄
   *[other] 飄{ $stake }
}
run-suit-m = 萬
run-suit-p = 筒
run-suit-s = 條
play-done = { $action } · { $where }

## The panel

ask-turn = 輪到你出牌
ask-claim = { $tiles } 要不要？
ask-claim-one = 要哪一張？
ask-flower = 可以胡了！
ask-win = 可以胡了！
ask-piao = 飄不飄？
ask-opening = 有起手胡！
ask-last_tile = 海底要不要？
ask-locked = 槓不槓？
doubt-win = 真的不胡？
doubt-jing = 真的要打精？
button-sure = 確定：{ $action }
button-sure-short = 確定
button-back = 我回來了
button-blank = —
button-wild = ★{ $tile }
cell-m = { $rank }萬
cell-p = { $rank }筒
cell-s = { $rank }條
cell-1z = 東
cell-2z = 南
cell-3z = 西
cell-4z = 北
cell-5z = 白
cell-6z = 發
cell-7z = 中
panel-due = **{ $asking }** · { $when }截止
panel-paid = { $reasons }：你 { $change } 分
button-hint = 提示
button-more = ⋯
button-vote = 投票
button-refresh = 重新整理
outlook-not-ready = 還沒聽牌
outlook-throw = 還沒聽牌，點一張打出去
outlook-piao = 飄了贏得多，輸得也多
outlook-opening = 亮牌就能跟每家收分，這局照打
panel-away = 代打中，系統正在幫你出牌。
panel-reminder = 提醒：快逾時了。
panel-expired = 這個畫面已停止更新，點一下就能看最新的牌局。

## Notices in the channel

notice-dm-closed = { $who }，私訊傳不到你那裡。{ $code } 號桌請點 **我的手牌** 或用 `/麻將 手牌` 打牌，只有你看得到。
notice-turn = { $who }，{ $code } 號桌輪到你了。
notice-reminder = { $who }，{ $code } 號桌快逾時了。

## Text mode

text-wall = 剩 { $left } 張，骰子 { $dice }。
text-points = { $points } 分
text-dealer = 莊家
text-locked = 已開槓，不能換牌
text-holds = 手牌：{ $tiles }
text-melds = 吃碰槓：{ $tiles }
text-shown = 亮過：{ $tiles }
text-discards = 打出：{ $tiles }
text-hand = **你的手牌**：{ $tiles }
text-drawn = **剛摸到**：{ $tiles }
text-wild = { $tile }（精）
meld-chow = 吃 { $source } 的 { $tiles }
meld-pung = 碰 { $source } 的 { $tiles }
meld-claimed_kong = 槓 { $source } 的 { $tiles }
meld-added_kong = 碰 { $source } 後加槓 { $tiles }
meld-concealed_kong = 暗槓 { $tiles }
meld-hidden_kong = 暗槓

## The settlement

result-drawn = 流局，沒人胡。
result-self-draw = { $name } 自摸 { $tiles }
result-on-discard = { $name } 胡 { $tiles }，{ $source } 放槍
result-wild = （{ $face } 當 { $tile }）
result-birds = 抓鳥：{ $birds }
result-bird = { $tile } 中 { $name }
result-bird-missed = { $tile } 沒中
payment = { $payers } { $count ->
    [1] 付給
   *[other] 各付給
} { $payee } **{ $amount }** 分
payment-from-all = { $payee } 跟每家收 **{ $amount }** 分
payment-to-all = { $payer } 付給每家 **{ $amount }** 分
totals-running = 累計
totals-final = 總成績
totals-line = **{ $place }** · { $name } **{ $points }**
totals-change = { $line }（本局 { $change }）
totals-rating = 等級分 { $rating }（{ $change }）
totals-provisional = 暫定等級分 { $rating }（{ $change }）
totals-practice = 練習桌，不計入排行榜。
button-next = 下一局
button-rematch = 再來一場
button-review = 覆盤
button-record = 牌譜
