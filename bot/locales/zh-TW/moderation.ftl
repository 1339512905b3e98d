## The overview

button-order = 成員管理
button-order-back = 返回
order-about = 選一個人，可以禁賽、請對方離桌、從榜上隱藏、作廢對局，或是和另一位牌友比較。
order-pick = 任何成員…
order-pick-marked = 已禁賽或已隱藏的人…
order-pick-latest = 最近打過的人…
mark-barred = 禁賽中
mark-hidden = 已隱藏
rated-seats-about = 之後新開的桌，人數不夠的只算練習：
rated-seats-2 = 兩人以上算排位
rated-seats-3 = 三人以上算排位
rated-seats-4 = 只有四人桌算排位

## One person

button-manage = 管理
person-free = 可以正常打牌，也沒有從榜上隱藏。
person-barred = **永久禁賽**。
person-barred-until = **禁賽**到 { $until }。
person-hidden = 已從排行榜上**隱藏**。
person-still-playing = 正在打的對局還能打完，除非你請對方離桌。
reason-line = 理由：{ $reason }
button-bar = 禁賽…
button-unbar = 解除禁賽…
button-hide = 隱藏…
button-show = 恢復上榜…
button-void-since = 作廢對局…
unseat-pick = 請對方離桌…
unseat-all-lobbies = 所有還沒開局的桌
unseat-lobby = 還沒開局：座位空出來
unseat-match = 正在打：視為中途離桌
form-bar = 禁賽
form-unbar = 解除禁賽
form-hide = 從排行榜上隱藏
form-show = 恢復上榜
form-unseat = 請對方離桌
field-bar-length = 禁多久
field-bar-note = 立刻退出還沒開局的桌和已報名的活動，也不能再加入。
bar-days = { $days } 天
bar-for-good = 永久
field-reason = 理由
field-reason-person = 會告訴本人，並記入管理紀錄。
field-reason-seat = 會告訴本人；對方關閉私訊的話，就發在牌桌的頻道裡。
field-reason-match = 會告訴同桌的人，大家在對局紀錄裡也看得到。
refusal-reason-missing = 請寫個理由，當事人會看到。

## Voiding

form-void = 作廢這一場
form-unvoid = 取消作廢
form-void-since = 作廢此人的對局
field-since = 從哪天起
field-since-note = 年-月-日，依伺服器時區。下一步再確認。
void-since-question = **把 { $name } 從 { $date } 起打完的 { $count } 場排位全部作廢？** 同桌所有人的成績都不再算。之後可以在管理紀錄裡取消。
button-unvoid = 取消作廢…
admin-unvoided = { $code } 號桌的這一場重新計分了。
admin-voided-many = 已作廢 { $count } 場，並通知同桌的人。可以在管理紀錄裡取消。
admin-unvoided-many = { $count } 場重新計分了。
match-void-mark = **已作廢**：管理員裁定這一場不算。
refusal-not-a-date = 「{ $text }」不是日期。請寫年-月-日，例如 2026-03-15。
refusal-nothing-since = 從那天起，此人沒有還在計分的排位對局。
refusal-not-void = 已經在計分了。
refusal-match-unreadable = { $code } 號桌的牌譜讀不出來，無法重新計分。沒有任何變更。

## What people are told

told-barred = 你已被「{ $server }」的管理員永久禁賽。理由：{ $reason }
told-barred-until = 你已被「{ $server }」的管理員禁賽，到 { $until } 為止。理由：{ $reason }
told-unbarred = 你又可以在「{ $server }」打牌了。理由：{ $reason }
told-hidden = 「{ $server }」的管理員把你從排行榜上隱藏了。理由：{ $reason }
told-shown = 你已回到「{ $server }」的排行榜上。理由：{ $reason }
told-unseated = 「{ $server }」的管理員請你離開了 { $codes } 號桌。理由：{ $reason }
told-void = 「{ $server }」的管理員作廢了你{ $count ->
    [1] 在 { $code } 號桌的那一場
   *[other] 的 { $count } 場對局，最近一場在 { $code } 號桌
}。等級分和排行榜會重算。理由：{ $reason }
told-unvoid = 「{ $server }」的管理員取消了作廢，你{ $count ->
    [1] 在 { $code } 號桌的那一場
   *[other] 的 { $count } 場對局（最近一場在 { $code } 號桌）
}重新計分。理由：{ $reason }

## Two people side by side

compare-pick = 和另一位牌友比較…
compare-together = 同桌打過的排位：**{ $count }** 場
compare-matches = 共 { $matches } 場，其中同桌 { $together } 場，{ $ahead } 場名次在前。
compare-into-other = 放槍給 { $name }：{ $rate }
compare-into-rest = 放槍給其他人：{ $rate }
compare-rate = **{ $share }**（{ $chances } 次裡 { $count } 次）
compare-no-hands = 沒打過
compare-latest = 最近同桌
compare-about = 每一局、每一個對手算一次放槍機會，統計各自和同桌的最近 { $most } 場。手氣和人數都會造成很大差異，光憑數字不能證明什麼。

## Moving

button-move = 搬桌
move-about = 先選要搬什麼，再選搬到哪裡。牌照常打。
move-from = 從哪個頻道…
move-to = 搬到…
move-count = { $count } 個進行中
move-everything = { $channel } 裡的全部
move-deleted-channel = 已刪除的頻道或舊討論串
moved = 已把 { $count } 個搬到 { $channel }。
refusal-nothing-to-move = 沒有可以搬的牌桌或活動。
refusal-cannot-move-there = 牌桌只能搬到文字頻道，或語音頻道的聊天室。
refusal-permissions-there = 沒有搬。機器人在那個頻道缺少權限：{ $missing }。

## The log

button-log = 紀錄
button-log-export = 匯出
log-title = 管理紀錄
log-empty = 還沒有紀錄。
log-undo-count = 這 { $count } 場將重新計入成績。
log-undo = 取消作廢…
log-exported = 管理紀錄，依時間先後排列。
log-bar = 將 { $name } 永久禁賽
log-bar-until = 將 { $name } 禁賽到 { $until }
log-unbar = 解除 { $name } 的禁賽
log-hide = 把 { $name } 從榜上隱藏
log-show = 讓 { $name } 恢復上榜
log-unseat = 請 { $name } 離開 { $codes }
log-void = 作廢 { $codes }
log-void-person = 作廢 { $name } 的 { $count } 場：{ $codes }
log-unvoid = 取消作廢 { $codes }
log-move = 把 { $codes } 搬到 { $channel }
log-close = 關閉 { $codes }
log-season = 開始第 { $count } 賽季
log-export = 匯出成績
log-setting = 修改{ $setting }
log-setting-rules = 預設種類
log-setting-pace = 預設節奏
log-setting-language = 語言
log-setting-options = 預設玩法
log-setting-presets = 已命名的玩法
log-setting-channels = 可開桌的頻道
log-setting-fewest_rated_seats = 排位的最少人數
log-setting-only_managers_make_events = 誰能辦活動
log-setting-daily_post = 每日貼文
log-setting-zone = 時區
log-setting-digest = 每週戰報
log-setting-call_role = 揪人時 @ 的身分組
csv-time = 時間
csv-manager = 管理員
csv-manager-id = 管理員 ID
csv-deed = 操作
csv-reason = 理由

## Privacy

privacy-erase-bars = 伺服器的管理紀錄裡不再有你的名字。禁賽仍然有效，只保留你 ID 的雜湊值。
