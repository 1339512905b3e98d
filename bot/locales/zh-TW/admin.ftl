## Commands

name-admin = 管理
command-admin = 伺服器管理員專用
name-admin-settings = 設定
command-admin-settings = 預設值、頻道和時區；禁賽、搬桌、管理紀錄
name-admin-settings--time_zone = 時區
command-admin-settings--time_zone = 週榜、月榜要用哪個時區或城市的時間
name-admin-house_rules = 玩法
command-admin-house_rules = 預設玩法，以及取了名字的玩法
name-admin-house_rules--name = 名稱
command-admin-house_rules--name = 要新增或修改的玩法名稱
name-admin-house_rules--game = 種類
command-admin-house_rules--game = 哪種麻將
name-admin-house_rules--rules = 規則
command-admin-house_rules--rules = 例如 cap=30；也可以用選單改
name-admin-season = 新賽季
command-admin-season = 開始新賽季，舊賽季保留
name-admin-close = 關桌
command-admin-close = 關閉一張牌桌
name-admin-close--table = 牌桌
command-admin-close--table = 哪一桌
name-admin-void = 作廢
command-admin-void = 作廢一場排位，不再計入等級分和排行榜
name-admin-void--match = 對局
command-admin-void--match = 桌號，或匯出檔裡的對局編號
name-admin-export = 匯出
command-admin-export = 把成績匯出為 Excel 能開啟的 CSV
name-admin-export--season = 賽季
command-admin-export--season = 只匯出第幾賽季
refusal-managers-only = 有「管理伺服器」權限的人才能這樣做。

## Confirming

button-never-mind = 取消
nothing-changed = 已取消，什麼都沒改。

## Settings

admin-title = 本伺服器的設定
admin-defaults = 新開的桌預設如下，房主可以另選。
admin-default-rules = 種類
admin-default-pace = 節奏
admin-default-language = 語言
admin-by-discord = 跟伺服器一樣
admin-channels-any = 任何頻道都能開桌。
admin-channels-some = 只有這些頻道及其討論串能開桌：
admin-channels-gone = 原本指定的頻道都不在了，現在沒有地方能開桌，請重新選。
admin-channels-pick = 只允許這些頻道開桌…
admin-zone = 週榜、月榜以 { $zone } 的午夜為分界。
admin-zone-how = 用 `/麻將 管理 設定` 的「時區」修改。
button-admin-settings = 設定

## House rules

admin-default-set = 預設：{ $game }
admin-default-about = 想另存一組玩法，用 `/麻將 管理 玩法` 填一個「名稱」。
admin-set-about = 用 `/麻將 開桌` 時，在「玩法」裡選「{ $name }」。
admin-delete-question = 刪除玩法「{ $name }」？已經開的桌照常打。
button-delete-set = 刪除
refusal-no-such-set = 這組玩法已經不在了。
refusal-set-name-empty = 名稱裡沒有能顯示的字。
refusal-too-many-sets = 一個伺服器最多存 { $limit } 組玩法，請先刪掉一組。

## Seasons

admin-season-question = 現在開始第 { $number } 賽季？賽季排行榜會從頭算起，第 { $old } 賽季還是可以在 `/麻將 排行榜` 查看，等級分不會歸零。開始後無法復原。
button-season = 開始第 { $number } 賽季
admin-season-begun = 第 { $number } 賽季開始了，第 { $old } 賽季保留在 `/麻將 排行榜`。
refusal-season-outdated = 這個賽季已經開始了，沒有再開新的。
refusal-no-such-season = 沒有這個賽季，現在是第 { $present } 賽季。

## Closing a table

admin-close-which = 要關哪一桌？
admin-close-more = 還有更多牌桌，可在「牌桌」選項裡輸入桌號。
admin-close-lobby = 關閉這桌？還沒開局。
admin-close-practice = 關閉這桌？這場練習就此結束。
admin-close-rated = 關閉這桌？本場依現有成績計入排位，沒打完的一局不算。之後可以作廢。
button-close-table = 關桌
admin-closed = { $code } 號桌已關閉。
refusal-no-open-table = 本伺服器現在沒有開著的桌。

## Voiding a match

admin-void-which = 要作廢哪一場？最近的排在前面。
admin-void-question = **作廢這一場？** 等級分和排行榜會重算，就當沒打過。會通知同桌的人，之後可以取消。
button-void = 作廢
admin-voided = { $code } 號桌的這一場已作廢，紀錄裡仍能看到，但不再計分。
refusal-already-void = 這一場已經作廢了。
refusal-nothing-to-void = 本伺服器沒有可作廢的排位對局。
refusal-unknown-match = 「{ $text }」不是本伺服器的排位對局，或是已經作廢。

## The export

admin-exported = { $parts ->
    [1] 成績表，每場每人一列。
   *[other] 成績表，第 { $part }/{ $parts } 份。
}
csv-table = 桌號
csv-match = 對局編號
csv-ended = 結束時間
csv-season = 賽季
csv-game = 種類
csv-status = 類型
csv-seat = 座位
csv-player = 牌友
csv-user = 使用者 ID
csv-role = 參與情況
csv-score = 得分
csv-place = 名次
csv-points = 排行榜積分
csv-rating-before = 賽前等級分
csv-rating-after = 賽後等級分
csv-rated = 排位
csv-practice = 練習
csv-voided = 已作廢
csv-played = 打完全場
csv-forfeited = 中途離桌
csv-substitute = 中途接手
csv-erased = （已刪除）
