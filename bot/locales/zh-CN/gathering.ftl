## Invitations and calls

button-call-players = 喊人
button-invite-pick = 邀请
button-block-sender = 屏蔽此人
button-block-all = 屏蔽所有邀请
button-subscribe = 缺人时叫我
invite-about = 想叫谁来打？
invite-sent = 已邀请：{ $who }
invite-rate = 会在频道里 @ 对方，在本服打过牌的还会收到私信。{ $minutes } 分钟内最多邀请 { $count } 人，每人一次。
ping-invitation = { $sender } 叫你来打{ $game }{ $speed }：{ $channel } 的 { $code } 号桌。
ping-invitation-timed = { $sender } 叫你来打{ $game }{ $speed }：{ $channel } 的 { $code } 号桌。时间：{ $when }。
ping-live = （实时）
ping-days = （慢打）
call-for-now = { $short }！{ $names } 在 { $code } 号桌等人打{ $game }{ $speed }。
call-for-later = { $short }！{ $names } 约 { $when } 打{ $game }{ $speed }，{ $code } 号桌。
call-over = { $title }不缺人了。
seated-notification = 你已在 { $title } 入座。
call-short-1-1 = 一缺一
call-short-1-2 = 一缺二
call-short-1-3 = 一缺三
call-short-2-1 = 二缺一
call-short-2-2 = 二缺二
call-short-3-1 = 三缺一
ping-over = 这桌不缺人了。
ping-rematch = { $sender } 想再来一场{ $game }：{ $channel } 的 { $code } 号桌。
call-sent = 已喊人，叫到 { $count } 位牌友。人齐了会叫你。
call-sent-role = 已喊人，@ 了本服的牌友身份组。人齐了会叫你。
call-sent-nobody = 已在频道里喊人，不过现在没有能叫到的牌友。想叫朋友，就在下面选。
call-rate = 每人 { $minutes } 分钟内最多被喊一次，免打扰时段不喊。
refusal-call-too-soon = 这桌刚喊过人，{ $when }可以再喊。
refusal-call-invite-only = 这桌仅限邀请。请点 **邀请**，或在 **座位** 里改为人人可坐。

## What a person is told of

button-alerts = 通知设置
button-calls-and-invites = 喊人和邀请
privacy-stores-gathering = 哪些桌缺人时要叫你，你屏蔽了谁、刚邀请过谁，还有你存的玩法。
button-unblock = 全部解除屏蔽（{ $count } 人）
subscribed = 本服这些桌缺人时会叫你：**{ $tables }**。
blocked-sender = 不会再收到 { $who } 的邀请和喊人，对方不会知道。
blocked-all = 不会再收到任何邀请。
interest-live = { $game } · 实时
interest-days = { $game } · 慢打
alerts-tables = 本服这些桌缺人时叫我：
alerts-kinds = 在所有服务器接收这些通知：
alerts-kind-invitation = 邀请
alerts-kind-call = 缺人时叫我
alerts-kind-rematch = 再来一场
alerts-kind-reminder = 约牌提醒
alerts-kind-seat-request = 座位变动
alerts-kind-sitting-out = 活动轮空或排队
alerts-role = 管理员：喊人时同时 @ 这个身份组。
alerts-role-about = 只列出人人可 @ 的身份组。@ 身份组不受免打扰时段限制。
button-call-role = 喊人时 @ 的身份组
alerts-no-role = 不 @ 身份组
refusal-role-not-pingable = 这个身份组不能被 @。请先在服务器设置里允许所有人 @ 它。
refusal-too-many-blocked = 最多屏蔽 { $limit } 人。可以改为屏蔽所有邀请。
refusal-own-invitation = 这是你自己发的邀请。

## Play now

name-now = 马上打
command-now = 哪桌人多坐哪桌，没有就新开一桌
name-now--game = 种类
command-now--game = 只打这种麻将
name-now--pace = 节奏
command-now--pace = 只要这种节奏
button-play-now = 马上打
button-open-tables = 缺人的桌
now-seated = { $channel } 的 **{ $title }**
open-seats = 已有 { $seated }/{ $size } 人
open-none = 现在没有缺人的桌。点 **马上打** 开一桌。
open-join = 选一桌入座…

## A time to play

button-time = 约时间
time-title = 约个时间
time-day = 哪天
time-hour = 几点
time-minute = 几分
time-zone-note = 按 { $zone } 时间，现在是 { $time }。自己的时区可在设置里改。
time-typed = 也可以直接写（以写的为准）
time-examples = 今晚8点、明天晚上8点半、周五20:00
time-repeat = 重复
time-once = 就这一次
time-weekly = 每周
time-now = 不约时间，人齐就开
time-at = { $when }（{ $left }）
time-every-week = 每周一次，来了的人下周留座。
time-read-in = 按 { $zone } 时间算，别人看到的是各自的当地时间。
time-cleared = 约的时间取消了。
ping-reminder = { $channel } 的 { $code } 号桌{ $game }快开始了：{ $when }。到点会叫你。
ping-moved = { $channel } 的 { $code } 号桌改到 { $when }。
ping-missed = 约在 { $when } 的 { $code } 号桌错过了，当时机器人不在线，抱歉。
lobby-missed = 机器人当时不在线，这桌错过了时间。

## Seats that change hands

button-sit-in = 我来替电脑
button-hand-over = 让座
button-accept-seat = 接手
button-keep-seat = 不让了
button-let-in = 同意
button-not-now = 先不换
seat-asked = 已经问房主了，有答复就通知你。
seat-let-in = 已让对方替下电脑。
seat-turned-away = 电脑接着打。
hand-over-pick = 把座位让给…
hand-over-practice = 把座位让给谁？对方接手之前你照常打。
hand-over-rated = { hand-over-practice }**这是排位桌：对方接手后你算最后一名**，对方不算排位。
hand-over-offered = 已请 { $who } 来接手，在那之前你照常打。
hand-over-withdrawn = 座位还是你的。
ping-seat-offer = { $sender } 请你接手 { $channel } { $code } 号桌的{ $game }。
ping-seat-request = { $sender } 想在 { $code } 号桌替下一个电脑。
ping-seat-over = 这条不用再回了。
ping-seat-given = 房主同意了，你已在 { $code } 号桌替下电脑。
ping-seat-taken = { $sender } 已接手你在 { $code } 号桌的座位。
ping-seat-refused = { $code } 号桌暂时不换人。
refusal-seat-asked = 已经问过房主了，请等几分钟。
refusal-seat-change-lapsed = 这条消息过期了，或者不是发给你的。
refusal-cannot-have-seat = 请换个人：这一场坐过别的座位、或者被请离过的人不能接手。
refusal-own-live-table = 你正在 { $code } 号桌打牌，请先打完或离桌。
