## Invitations and calls

button-call-players = 揪人
button-invite-pick = 邀請
button-block-sender = 封鎖此人
button-block-all = 封鎖所有邀請
button-subscribe = 缺人時叫我
invite-about = 想找誰來打？
invite-sent = 已邀請：{ $who }
invite-rate = 會在頻道裡 @ 對方，在本伺服器打過牌的還會收到私訊。{ $minutes } 分鐘內最多邀請 { $count } 人，每人一次。
ping-invitation = { $sender } 找你來打{ $game }{ $speed }：{ $channel } 的 { $code } 號桌。
ping-invitation-timed = { $sender } 找你來打{ $game }{ $speed }：{ $channel } 的 { $code } 號桌。時間：{ $when }。
ping-live = （即時）
ping-days = （慢打）
call-for-now = { $short }！{ $names } 在 { $code } 號桌等人打{ $game }{ $speed }。
call-for-later = { $short }！{ $names } 約 { $when } 打{ $game }{ $speed }，{ $code } 號桌。
call-over = { $title } 不缺人了。
seated-notification = 你已在 { $title } 入座。
call-short-1-1 = 一缺一
call-short-1-2 = 一缺二
call-short-1-3 = 一缺三
call-short-2-1 = 二缺一
call-short-2-2 = 二缺二
call-short-3-1 = 三缺一
ping-over = 這桌不缺人了。
ping-rematch = { $sender } 想再來一場{ $game }：{ $channel } 的 { $code } 號桌。
call-sent = 已揪人，通知了 { $count } 位牌友。人到齊會叫你。
call-sent-role = 已揪人，@ 了本伺服器的牌友身分組。人到齊會叫你。
call-sent-nobody = 已在頻道裡揪人，不過現在沒有能通知的牌友。想找朋友，就在下面選。
call-rate = 每人 { $minutes } 分鐘內最多收到一次揪人，勿擾時段不會通知。
refusal-call-too-soon = 這桌剛揪過人，{ $when }可以再揪。
refusal-call-invite-only = 這桌僅限邀請。請點 **邀請**，或在 **座位** 裡改為自由入座。

## What a person is told of

button-alerts = 通知設定
button-calls-and-invites = 揪人和邀請
privacy-stores-gathering = 你訂閱的揪人、封鎖或剛邀請過的人，以及你自己的玩法。
button-unblock = 全部解除封鎖（{ $count } 人）
subscribed = 本伺服器有桌缺人時會叫你：**{ $tables }**。
blocked-sender = 不會再收到 { $who } 的邀請和揪人，對方不會知道。
blocked-all = 不會再收到任何邀請。
interest-live = { $game } · 即時
interest-days = { $game } · 慢打
alerts-tables = 本伺服器這些桌缺人時叫我：
alerts-kinds = 在所有伺服器接收這些通知：
alerts-kind-invitation = 邀請
alerts-kind-call = 我訂閱的揪人
alerts-kind-rematch = 再來一場
alerts-kind-reminder = 約牌提醒
alerts-kind-seat-request = 座位異動
alerts-kind-sitting-out = 活動輪空或排隊
alerts-role = 管理員：揪人時同時 @ 這個身分組。
alerts-role-about = 只列出任何人都能 @ 的身分組。@ 身分組不受勿擾時段限制。
button-call-role = 揪人時 @ 的身分組
alerts-no-role = 不 @ 身分組
refusal-role-not-pingable = 這個身分組不能被 @。請先到「伺服器設定」的「身分組」，允許任何人 @提及 它。
refusal-too-many-blocked = 最多封鎖 { $limit } 人。可以改為封鎖所有邀請。
refusal-own-invitation = 這是你自己發的邀請。

## Play now

name-now = 馬上打
command-now = 加入人最多的一桌，沒有就開一桌
name-now--game = 種類
command-now--game = 只打這種麻將
name-now--pace = 節奏
command-now--pace = 只要這種節奏
button-play-now = 馬上打
button-open-tables = 缺人的桌
now-seated = { $channel } 的 **{ $title }**
open-seats = 已有 { $seated }/{ $size } 人
open-none = 現在沒有缺人的桌。點 **馬上打** 開一桌。
open-join = 選一桌入座…

## A time to play

button-time = 約時間
time-title = 約個時間
time-day = 哪天
time-hour = 幾點
time-minute = 幾分
time-zone-note = 依 { $zone } 時間，現在是 { $time }。自己的時區可在設定裡改。
time-typed = 也可以直接輸入（以輸入的為準）
time-examples = 今晚8點、明天晚上8點半、週五20:00
time-repeat = 重複
time-once = 就這一次
time-weekly = 每週
time-now = 不約時間，到齊就開
time-at = { $when }（{ $left }）
time-every-week = 每週一次，有來的人下週保留座位。
time-read-in = 以 { $zone } 時間為準，每個人看到的是自己當地的時間。
time-cleared = 已取消約定的時間。
ping-reminder = { $channel } 的 { $code } 號桌{ $game }快開始了：{ $when }。時間到會叫你。
ping-moved = { $channel } 的 { $code } 號桌改到 { $when }。
ping-missed = 約在 { $when } 的 { $code } 號桌錯過了，當時機器人不在線上，抱歉。
lobby-missed = 機器人當時不在線上，這桌錯過了時間。

## Seats that change hands

button-sit-in = 接手電腦
button-hand-over = 找人接手
button-accept-seat = 接手
button-keep-seat = 我自己打
button-let-in = 同意
button-not-now = 先不要
seat-asked = 已詢問房主。有回覆就通知你。
seat-let-in = 已讓對方接手電腦的座位。
seat-turned-away = 電腦繼續打。
hand-over-pick = 請誰接手…
hand-over-practice = 要請誰接手你的座位？對方接手之前你照常打。
hand-over-rated = { hand-over-practice }**這是排位桌：對方接手後你算最後一名**，對方不算排位。
hand-over-offered = 已請 { $who } 來接手，在那之前你照常打。
hand-over-withdrawn = 座位還是你的。
ping-seat-offer = { $sender } 請你接手 { $channel } { $code } 號桌的{ $game }。
ping-seat-request = { $sender } 想在 { $code } 號桌接手電腦的座位。
ping-seat-over = 這則不用再回了。
ping-seat-given = 房主同意了，你已在 { $code } 號桌接手電腦的座位。
ping-seat-taken = { $sender } 已接手你在 { $code } 號桌的座位。
ping-seat-refused = { $code } 號桌暫時不換人。
refusal-seat-asked = 已經問過房主了，請等幾分鐘。
refusal-seat-change-lapsed = 這則已失效，或是不是給你的。
refusal-cannot-have-seat = 請選一位沒坐過本場其他座位、也沒被請離桌的人。
refusal-own-live-table = 你正在 { $code } 號桌打牌，請先打完或離桌。
