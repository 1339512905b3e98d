## Table talk

button-talk = 💬
button-talk-aloud = 聊天
talk-open = 说一句…（每 { $seconds } 秒一句）
talk-said = 你说：{ $phrase }
remark = { $name }：{ $phrase }
phrase-hello = 👋 大家好，开打啰
phrase-hurry = ⏳ 快点啰，花都谢了
phrase-thinking = 🤔 莫催，我想一下
phrase-nice = 👍 好牌！
phrase-lucky = 🍀 手气真好
phrase-sorry = 😅 不好意思
phrase-thanks = 🙏 多谢多谢
phrase-close = 😫 就差一张！
phrase-awful = 😭 这牌没法打
phrase-laugh = 😂 哈哈哈
phrase-moment = ☕ 等一下，马上回来
phrase-good-game = 🤝 打得好，下回再来
refusal-talk-too-soon = 每 { $every } 秒只能说一句，再等 { $left } 秒。

## Whose turn is awaited

status-reserve = 等 { $name } 出牌，已在用备用时间
status-reserve-brief = 等 { $name } 出牌
status-choice-brief = 等人拿主意，最多 { $wait }
status-choice = 看有没有人要牌或亮牌，最多等 { $wait }
status-choice-days = 有人在拿主意，最多等 { $wait }（免打扰时段和请假不算在内）。
status-choice-days-brief = 有人在拿主意，限时 { $wait }
status-ready-names = 等 { $names } 准备…
button-nudge = 催牌
nudge-done = 已经催过 { $name } 了。
nudged-by = 👉 { $name } 催你出牌
call-nudged = { $name } 催你出牌 · { $table }
notice-nudge = { $who }，{ $name } 在 { $code } 号桌催你出牌。
notice-reserve = { $who }，{ $code } 号桌在等你出牌，已经在用备用时间了。
refusal-nudge-nobody = 现在没在等谁出牌，不用催。
refusal-nudge-self = 现在就是在等你出牌。
refusal-nudge-again = 已经有人催过了，每一手只能催一次。
refusal-nudge-holiday = 对方请假了，不能催。

## Timeouts

timeout-threw = ⏰ 超时了，替你打了 { $tile }
timeout-did = ⏰ 超时了，替你选了：{ $action }
timeout-warning = 再超时一次就托管了
call-timeout = 你超时了，再超时一次就托管了 · { $table }
call-away = 你已托管，正在替你出牌 · { $table }
notice-timeout = { $who }，你在 { $code } 号桌超时，已替你出牌。再超时一次就托管了。
notice-away = { $who }，你在 { $code } 号桌已托管，回来之前都自动替你出牌。

## Votes

verdict-passed = 投票通过：{ $motion }
verdict-failed = 投票没通过：{ $motion }
call-verdict = { $verdict } · { $table }
letter-vote-passed = { $code } 号桌的投票通过了。
letter-vote-failed = { $code } 号桌的投票没通过。
letter-seat-lost = 你在 { $code } 号桌（{ $channel }）一直托管，大家投票把你的座位让出去了。

## Pings

button-pings = 聊天和提醒
alerts-about = 不想要的，在下面取消勾选就行，对你所有的牌桌都有效。
alerts-none = 全都关了
alert-on = 🔔 { $alert }
alert-off = 🔕 { $alert }（已关）
alert-talk = 在手牌消息里显示聊天
alert-reserve = 用到备用时间时提醒我
alert-nudge = 别人催牌时提醒我
alert-timeout = 超时后通知我
alert-win = 替我胡牌后通知我
alert-verdict = 投票有结果时通知我
privacy-stores-company = 你关掉的提醒、请假记录，以及你在每张牌桌上说的最后一句话。
