## Table talk

button-talk = 💬
button-talk-aloud = 聊天
talk-open = 說一句…（每 { $seconds } 秒一句）
talk-said = 你說：{ $phrase }
remark = { $name }：{ $phrase }
phrase-hello = 👋 大家好，請多指教
phrase-hurry = ⏳ 快一點啦
phrase-thinking = 🤔 讓我想一下
phrase-nice = 👍 好牌！
phrase-lucky = 🍀 手氣真旺
phrase-sorry = 😅 不好意思啦
phrase-thanks = 🙏 謝啦
phrase-close = 😫 就差一張！
phrase-awful = 😭 牌也太爛了
phrase-laugh = 😂 哈哈哈
phrase-moment = ☕ 等我一下，馬上回來
phrase-good-game = 🤝 打得好，下次再約
refusal-talk-too-soon = 每 { $every } 秒只能說一句，再等 { $left } 秒。

## Whose turn is awaited

status-reserve = 等 { $name } 出牌，已在用備用時間
status-reserve-brief = 等 { $name } 出牌
status-choice-brief = 等人決定，最多 { $wait }
status-choice = 看有沒有人要牌或亮牌，最多等 { $wait }
status-choice-days = 有人在做決定，最多等 { $wait }（勿擾時段和請假不算在內）。
status-choice-days-brief = 有人在做決定，限時 { $wait }
status-ready-names = 等 { $names } 準備…
button-nudge = 催牌
nudge-done = 已經催過 { $name } 了。
nudged-by = 👉 { $name } 催你出牌
call-nudged = { $name } 催你出牌 · { $table }
notice-nudge = { $who }，{ $name } 在 { $code } 號桌催你出牌。
notice-reserve = { $who }，{ $code } 號桌在等你出牌，已經在用備用時間了。
refusal-nudge-nobody = 現在沒輪到哪位玩家出牌，不用催。
refusal-nudge-self = 現在輪到的就是你。
refusal-nudge-again = 已經有人催過了，每次出牌只能催一次。
refusal-nudge-holiday = 對方請假了，不能催。

## Timeouts

timeout-threw = ⏰ 逾時了，幫你打了{ $tile }
timeout-did = ⏰ 逾時了，幫你選了：{ $action }
timeout-warning = 再逾時一次就改由系統代打
call-timeout = 你逾時了，再一次就改由系統代打 · { $table }
call-away = 你的牌已改由系統代打 · { $table }
notice-timeout = { $who }，你在 { $code } 號桌逾時，已幫你出牌。再逾時一次就改由系統代打。
notice-away = { $who }，你在 { $code } 號桌的牌已改由系統代打，直到你回來。

## Votes

verdict-passed = 投票通過：{ $motion }
verdict-failed = 投票沒通過：{ $motion }
call-verdict = { $verdict } · { $table }
letter-vote-passed = { $code } 號桌的投票通過了。
letter-vote-failed = { $code } 號桌的投票沒通過。
letter-seat-lost = 你在 { $code } 號桌（{ $channel }）一直沒回來，大家投票把你的座位讓出去了。

## Pings

button-pings = 聊天和提醒
alerts-about = 不想要的，在下面取消勾選就好，對你所有的牌桌都有效。
alerts-none = 全都關了
alert-on = 🔔 { $alert }
alert-off = 🔕 { $alert }（已關）
alert-talk = 在我的面板上顯示聊天
alert-reserve = 用到備用時間時提醒我
alert-nudge = 別人催牌
alert-timeout = 逾時後通知我
alert-win = 幫我胡牌後通知我
alert-verdict = 投票有結果時通知我
privacy-stores-company = 你關掉的提醒、請假紀錄，以及你在每張牌桌上說的最後一句話。
