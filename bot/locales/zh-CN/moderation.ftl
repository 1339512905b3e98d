## The overview

button-order = 成员管理
button-order-back = 返回
order-about = 选一个人，可以禁赛、请离牌桌、从榜上隐藏、作废对局，或者和另一位牌友对比。
order-pick = 选一位成员…
order-pick-marked = 已禁赛或已隐藏的人…
order-pick-latest = 最近打过的人…
mark-barred = 禁赛中
mark-hidden = 已隐藏
rated-seats-about = 以后新开的桌，人数不够的只算练习：
rated-seats-2 = 二人场也算排位
rated-seats-3 = 三人场、四人场算排位
rated-seats-4 = 只有四人场算排位

## One person

button-manage = 管理
person-free = 没有禁赛，也没有从榜上隐藏。
person-barred = **永久禁赛**。
person-barred-until = **禁赛**到 { $until }。
person-hidden = 已从排行榜上**隐藏**。
person-still-playing = 正在打的还能打完，除非你请对方离桌。
reason-line = 理由：{ $reason }
button-bar = 禁赛…
button-unbar = 解除禁赛…
button-hide = 隐藏…
button-show = 恢复上榜…
button-void-since = 作废对局…
unseat-pick = 请人离桌…
unseat-all-lobbies = 所有还没开局的桌
unseat-lobby = 还没开局：座位空出来
unseat-match = 正在打：按中途离桌算
form-bar = 禁赛
form-unbar = 解除禁赛
form-hide = 从排行榜上隐藏
form-show = 恢复上榜
form-unseat = 请人离桌
field-bar-length = 禁多久
field-bar-note = 立即退出还没开局的桌和已报名的活动，也不能再加入。
bar-days = { $days } 天
bar-for-good = 永久
field-reason = 理由
field-reason-person = 会告诉本人，并记入管理日志。
field-reason-seat = 会告诉本人；对方关了私信的话，就发在牌桌的频道里。
field-reason-match = 会告诉同桌的人，大家在对局记录里也看得到。
refusal-reason-missing = 请写个理由，当事人会看到。

## Voiding

form-void = 作废这一场
form-unvoid = 撤销作废
form-void-since = 作废这个人的对局
field-since = 从哪天起
field-since-note = 年-月-日，按服务器时区。下一步再确认。
void-since-question = **把 { $name } 从 { $date } 起打完的 { $count } 场排位全部作废？** 同桌所有人的成绩都不再算。之后可以在管理日志里撤销。
button-unvoid = 撤销作废…
admin-unvoided = { $code } 号桌的这一场重新计分了。
admin-voided-many = 已作废 { $count } 场，并通知同桌的人。可以在管理日志里撤销。
admin-unvoided-many = { $count } 场重新计分了。
match-void-mark = **已作废**：管理员裁定这一场不算。
refusal-not-a-date = “{ $text }”不是日期。请写年-月-日，比如 2026-03-15。
refusal-nothing-since = 从那天起，这个人没有可作废的排位对局。
refusal-not-void = 这一场没有作废，照常计分。
refusal-match-unreadable = { $code } 号桌的牌谱读不出来，没法重新计分。什么都没改。

## What people are told

told-barred = 你已被“{ $server }”的管理员永久禁赛。理由：{ $reason }
told-barred-until = 你已被“{ $server }”的管理员禁赛，到 { $until } 为止。理由：{ $reason }
told-unbarred = 你又可以在“{ $server }”打牌了。理由：{ $reason }
told-hidden = “{ $server }”的管理员把你从排行榜上隐藏了。理由：{ $reason }
told-shown = 你已回到“{ $server }”的排行榜上。理由：{ $reason }
told-unseated = “{ $server }”的管理员请你离开了 { $codes } 号桌。理由：{ $reason }
told-void = “{ $server }”的管理员作废了你{ $count ->
    [1] 在 { $code } 号桌的那一场
   *[other] 的 { $count } 场对局，最近一场在 { $code } 号桌
}。等级分和排行榜会重算。理由：{ $reason }
told-unvoid = “{ $server }”的管理员撤销了作废，你{ $count ->
    [1] 在 { $code } 号桌的那一场
   *[other] 的 { $count } 场对局（最近一场在 { $code } 号桌）
}重新计分。理由：{ $reason }

## Two people side by side

compare-pick = 和另一位牌友对比…
compare-together = 同桌打过的排位：**{ $count }** 场
compare-matches = 共 { $matches } 场，其中同桌 { $together } 场，{ $ahead } 场名次在前。
compare-into-other = 给 { $name } 放炮：{ $rate }
compare-into-rest = 给其他人放炮：{ $rate }
compare-rate = **{ $share }**（{ $chances } 次里 { $count } 次）
compare-no-hands = 没打过
compare-latest = 最近同桌
compare-about = 每一局、每一个对手算一次放炮机会，统计各自和同桌的最近 { $most } 场。手气和人数都会带来很大差别，光凭数字说明不了问题。

## Moving

button-move = 搬桌
move-about = 先选搬什么，再选搬到哪里。牌照常打。
move-from = 从哪个频道…
move-to = 搬到…
move-count = 正在打的有 { $count } 个
move-everything = { $channel } 里的全部
move-deleted-channel = 已删除的频道或旧子区
moved = 已搬到 { $channel }，共 { $count } 个。
refusal-nothing-to-move = 没有可以搬的牌桌或活动。
refusal-cannot-move-there = 牌桌只能搬到文字频道，或语音频道的聊天区。
refusal-permissions-there = 没搬成。机器人在那个频道缺少权限：{ $missing }。

## The log

button-log = 日志
button-log-export = 导出
log-title = 管理日志
log-empty = 还没有记录。
log-undo-count = 这 { $count } 场将重新计入成绩。
log-undo = 撤销作废…
log-exported = 管理日志，按时间先后排列。
log-bar = 将 { $name } 永久禁赛
log-bar-until = 将 { $name } 禁赛到 { $until }
log-unbar = 解除 { $name } 的禁赛
log-hide = 把 { $name } 从榜上隐藏
log-show = 让 { $name } 恢复上榜
log-unseat = 请 { $name } 离开 { $codes }
log-void = 作废 { $codes }
log-void-person = 作废 { $name } 的 { $count } 场：{ $codes }
log-unvoid = 撤销作废 { $codes }
log-move = 把 { $codes } 搬到 { $channel }
log-close = 关闭 { $codes }
log-season = 开始第 { $count } 赛季
log-export = 导出成绩
log-setting = 修改{ $setting }
log-setting-rules = 默认种类
log-setting-pace = 默认节奏
log-setting-language = 语言
log-setting-options = 默认玩法
log-setting-presets = 另存的玩法
log-setting-channels = 可开桌的频道
log-setting-fewest_rated_seats = 排位的最少人数
log-setting-only_managers_make_events = 谁能办活动
log-setting-daily_post = 每日推送
log-setting-zone = 时区
log-setting-digest = 每周战报
log-setting-call_role = 喊人时通知的身份组
csv-time = 时间
csv-manager = 管理员
csv-manager-id = 管理员 ID
csv-deed = 操作
csv-reason = 理由

## Privacy

privacy-erase-bars = 服务器的管理日志里不再有你的名字。禁赛仍然有效，只保留你 ID 的哈希值。
