## What a ready hand wins on

waits-any = { $tiles }（剩 { $unseen } 張）
waits-drawn = { $drawn }（剩 { $unseen } 張），只能自摸
waits-mixed = { $tiles }；{ $drawn } 只能自摸（共剩 { $unseen } 張）
waits-each = { $tile }×{ $unseen }
waits-kinds = { $count } 種牌

## Ready hints on the panel

outlook-wins-on = 聽 { $waits }
outlook-discard = 打 { $tiles } 聽 { $waits }
outlook-or = {" 或 "}
outlook-throw-any = 點一張打出去
text-ready = { $tile }（打了聽牌）
picture-ready = 聽
doubt-picked = 打 { $tile }？

## A hint on the panel

hint-runner-up = **{ $action }**：{ $why }
coach-far-counted = 差 { $steps } 張聽牌，進張剩 { $unseen } 張

## Taking a move back

button-take-back = 悔牌
take-back-about = 悔牌會退回你的上一步，這一局不列入戰績。
take-back-done = 已悔牌。
refusal-take-back-alone = 只有一個人跟電腦練習時才能悔牌。
refusal-take-back-late = 這一步已經不能悔了。本局還沒結束的話，重新開啟 ⋯ 可以悔最近一步。

## A person's switches

settings-ready-hints-true = 聽牌提示：開
settings-ready-hints-false = 聽牌提示：關
settings-two-taps-false = 點一下就出牌
settings-two-taps-true = 先選牌，再點一下出牌
settings-prompt-messages-false = 輪到我時傳新訊息：只限慢節奏
settings-prompt-messages-true = 輪到我時傳新訊息：每次都傳

## A table's terms

term-ready_hints = 聽牌提示
term-ready_hints-true = 聽牌提示各自決定
term-ready_hints-false = 全桌關閉聽牌提示
term-more_time = 幫一位玩家加時
term-more_time-none = 大家時間一樣
term-more_time-note = 每一步的時間是別人的 { $times } 倍，慢打除外
more-time = { $name } 加時：出牌 { $turn }，吃碰 { $claim }
motion-more_time = 幫 { $name } 加時
motion-usual_time = 取消 { $name } 的加時
