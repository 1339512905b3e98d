## What a ready hand wins on

waits-any = { $tiles }（剩 { $unseen } 张）
waits-drawn = { $drawn }（剩 { $unseen } 张），只能自摸
waits-mixed = { $tiles }；{ $drawn } 只能自摸（共剩 { $unseen } 张）
waits-each = { $tile }×{ $unseen }
waits-kinds = { $count } 种牌

## Ready hints on the panel

outlook-wins-on = 听 { $waits }
outlook-discard = 打 { $tiles } 听 { $waits }
outlook-or = {" 或 "}
outlook-throw-any = 点一张打出去
text-ready = { $tile }（打了听牌）
picture-ready = 听
doubt-picked = 打 { $tile }？

## A hint on the panel

hint-runner-up = **{ $action }**：{ $why }
coach-far-counted = 差 { $steps } 张听牌，进张剩 { $unseen } 张

## Taking a move back

button-take-back = 悔牌
take-back-about = 悔牌会退回你的上一步，这一局不计入战绩。
take-back-done = 已悔牌。
refusal-take-back-alone = 只有一个人跟电脑练习时才能悔牌。
refusal-take-back-late = 这一步已经悔不了了。本局还没结束的话，重新打开 ⋯ 可以悔最近一步。

## A person's switches

settings-ready-hints-true = 听牌提示：开
settings-ready-hints-false = 听牌提示：关
settings-two-taps-false = 点一下就出牌
settings-two-taps-true = 先选牌，再点一下出牌
settings-prompt-messages-false = 轮到我时发新消息：慢的桌才发
settings-prompt-messages-true = 轮到我时发新消息：每次都发

## A table's terms

term-ready_hints = 听牌提示
term-ready_hints-true = 听牌提示各人自选
term-ready_hints-false = 全桌关闭听牌提示
term-more_time = 给一个人加时
term-more_time-none = 大家时间一样
term-more_time-note = 每一步的时间是别人的 { $times } 倍，慢打除外
more-time = { $name } 加时：出牌 { $turn }，吃碰 { $claim }
motion-more_time = 给 { $name } 加时
motion-usual_time = 取消 { $name } 的加时
