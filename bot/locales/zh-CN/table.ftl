## The board

score = { $name } **{ $points }**
score-away = { $name }（托管）**{ $points }**
indicator-upper = 上精：正精 { $main }，副精 { $side }
indicator-lower = 下精（发牌后已算分）：正精 { $main }，副精 { $side }
button-hand = 我的手牌
button-take-seat = 坐 { $seat } 号位
board-posted = 牌桌已重新发到 { $channel }。
alt-board = 牌桌：各家打出的牌和吃碰杠。在 /麻将 设置 里打开文字模式，可以看文字版。
alt-hand = 你的手牌，顺序和下面的按钮一样。
alt-settlement = 结算图，各家亮牌。每笔输赢见下面的文字。

## Fair play

fair-first = 首局牌墙 SHA-256：`{ $commitment }`
fair-commitment = 牌墙 SHA-256：`{ $commitment }`
fair-reveal = 下面的文件是本局的牌墙、骰子和盐值，它的 SHA-256 发牌前就公布了：`{ $commitment }`
fair-next = 下局牌墙 SHA-256：`{ $commitment }`

## What the table is doing

status-turn = 轮到 { $name }
status-claims = 等一下…
status-piao = 等各家选飘…
status-between-hands = 都点 **下一局** 就开始，最多等 { $wait }。
next-noted = 已准备，下一局的手牌在私信里。
paused-away = 大家都托管了，牌局暂停。{ $when }散桌。
paused-vote = 已投票暂停，点 ⋯ 可继续。{ $when }散桌。
paused-fault = 机器人出错，牌局已暂停，进度都在。点 ⋯ 可继续或结束。{ $when }散桌。
ending-finished = 本场结束。
ending-voted = 大家同意提前结束。
ending-deserted = 人都走了，本场结束。
ending-expired = 太久没人回来，本场结束。
ending-manager = 管理员把这桌关了。
ending-unreachable = 机器人在这桌发不了消息了，本场结束，成绩保留。

## Moves

no-move = {"\u200B"}
move-dealt = 发牌
move-discarded = { $name } 打 { $tiles }
move-chow = { $name } 吃 { $tiles }
move-pung = { $name } 碰 { $tiles }
move-claimed_kong = { $name } 明杠 { $tiles }
move-added_kong = { $name } 补杠 { $tiles }
move-concealed_kong = { $name } 暗杠 { $tiles }
move-hidden_kong = { $name } 暗杠
move-adding = { $name } 要补杠 { $tiles }
move-turned_up = { $name } 开杠翻出 { $tiles }
move-declared = { $name } 起手胡：{ $hands }
move-took_last = { $name } 要了海底
move-passed_last = { $name } 不要海底
move-paid = 已算分：{ $reasons }

## Actions. A game can have its own word for one: action-<verb>-<game>.

action-discard = 打 { $tiles }
action-chow = 吃 { $tiles }
action-pung = 碰 { $tiles }
action-kong = 杠 { $tiles }
action-kong-changsha = 补张 { $tiles }
action-open_kong = 开杠 { $tiles }
action-win = 胡
action-pass = 过
action-declare = 起手胡
action-take = 要海底
action-stake = { $stake ->
    [0] 不飘
   *[other] 飘 { $stake } 分
}
action-stake-short = { $stake ->
    [0] 不飘
   *[other] 飘{ $stake }
}
run-suit-m = 万
run-suit-p = 筒
run-suit-s = 条
play-done = { $action } · { $where }

## The panel

ask-turn = 轮到你出牌
ask-claim = { $tiles } 要不要？
ask-claim-one = 要哪一张？
ask-flower = 可以胡了！
ask-win = 可以胡了！
ask-piao = 飘不飘？
ask-opening = 有起手胡！
ask-last_tile = 海底要不要？
ask-locked = 杠不杠？
doubt-win = 真的不胡？
doubt-jing = 真的要打精？
button-sure = 确定：{ $action }
button-sure-short = 确定
button-back = 我回来了
button-blank = —
button-wild = ★{ $tile }
cell-m = { $rank }万
cell-p = { $rank }筒
cell-s = { $rank }条
cell-1z = 东
cell-2z = 南
cell-3z = 西
cell-4z = 北
cell-5z = 白
cell-6z = 发
cell-7z = 中
panel-due = **{ $asking }** · { $when }截止
panel-paid = { $reasons }：你 { $change } 分
button-hint = 提示
button-more = ⋯
button-vote = 投票
button-refresh = 刷新
outlook-not-ready = 还没听牌
outlook-throw = 还没听牌，点一张打出去
outlook-piao = 飘了赢得多，输得也多
outlook-opening = 亮出来每家都给分，这局照打
panel-away = 托管中，正在替你出牌。
panel-reminder = 提醒：快超时了。
panel-expired = 太久没动了，点一下看最新的牌局。

## Notices in the channel

notice-dm-closed = { $who }，私信发不到你那里。在 { $code } 号桌请点 **我的手牌** 或用 `/麻将 手牌` 打牌，别人看不见。
notice-turn = { $who }，{ $code } 号桌轮到你了。
notice-reminder = { $who }，{ $code } 号桌快超时了。

## Text mode

text-wall = 还剩 { $left } 张牌，骰子 { $dice }。
text-points = { $points } 分
text-dealer = 庄家
text-locked = 已开杠，不能换牌
text-holds = 手牌：{ $tiles }
text-melds = 吃碰杠：{ $tiles }
text-shown = 亮过：{ $tiles }
text-discards = 打出：{ $tiles }
text-hand = **你的手牌**：{ $tiles }
text-drawn = **刚摸到**：{ $tiles }
text-wild = { $tile }（精）
meld-chow = 吃 { $source } 的 { $tiles }
meld-pung = 碰 { $source } 的 { $tiles }
meld-claimed_kong = 杠 { $source } 的 { $tiles }
meld-added_kong = 碰 { $source } 后补杠 { $tiles }
meld-concealed_kong = 暗杠 { $tiles }
meld-hidden_kong = 暗杠

## The settlement

result-drawn = 流局，没人胡。
result-self-draw = { $name } 自摸 { $tiles }
result-on-discard = { $name } 胡 { $tiles }，{ $source } 放炮
result-wild = （{ $face } 当 { $tile }）
result-birds = 抓鸟：{ $birds }
result-bird = { $tile } 中 { $name }
result-bird-missed = { $tile } 没中
payment = { $payers } { $count ->
    [1] 付给
   *[other] 各付给
} { $payee } **{ $amount }** 分
payment-from-all = { $payee } 收每家 **{ $amount }** 分
payment-to-all = { $payer } 付每家 **{ $amount }** 分
totals-running = 累计
totals-final = 总成绩
totals-line = **{ $place }** · { $name } **{ $points }**
totals-change = { $line }（本局 { $change }）
totals-rating = 等级分 { $rating }（{ $change }）
totals-provisional = 暂定等级分 { $rating }（{ $change }）
totals-practice = 练习桌，不计入排行榜。
button-next = 下一局
button-rematch = 再来一场
button-review = 复盘
button-record = 牌谱
