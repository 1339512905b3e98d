## Commands

name-admin = 管理
command-admin = 服务器管理员专用
name-admin-settings = 设置
command-admin-settings = 默认设置、频道和时区；禁赛、搬桌、管理日志
name-admin-settings--time_zone = 时区
command-admin-settings--time_zone = 周榜、月榜按哪个时区或城市的时间算
name-admin-house_rules = 玩法
command-admin-house_rules = 设默认玩法，或者另存几套
name-admin-house_rules--name = 名称
command-admin-house_rules--name = 给这套玩法起个名字，或者选一套来改
name-admin-house_rules--game = 种类
command-admin-house_rules--game = 哪种麻将
name-admin-house_rules--rules = 规则
command-admin-house_rules--rules = 如：封顶30；也可以用菜单改
name-admin-season = 新赛季
command-admin-season = 开始新赛季，旧赛季保留
name-admin-close = 关桌
command-admin-close = 关掉一桌
name-admin-close--table = 牌桌
command-admin-close--table = 哪一桌
name-admin-void = 作废
command-admin-void = 作废一场排位，不再计入等级分和排行榜
name-admin-void--match = 对局
command-admin-void--match = 桌号，或导出表里的对局编号
name-admin-export = 导出
command-admin-export = 把成绩导出为 Excel 能打开的 CSV
name-admin-export--season = 赛季
command-admin-export--season = 只导出第几赛季
refusal-managers-only = 有“管理服务器”权限的人才能操作。

## Confirming

button-never-mind = 取消
nothing-changed = 已取消，什么都没改。

## Settings

admin-title = 本服的设置
admin-defaults = 新开的桌默认这样打，房主可以改。
admin-default-rules = 种类
admin-default-pace = 节奏
admin-default-language = 语言
admin-by-discord = 跟随服务器
admin-channels-any = 任何频道都能开桌。
admin-channels-some = 只有这些频道及其子区能开桌：
admin-channels-gone = 原来选的频道都不在了，现在哪里都开不了桌，请重新选。
admin-channels-pick = 选能开桌的频道…
admin-zone = 周榜、月榜按 { $zone } 时间，零点换榜。
admin-zone-how = 在 `/麻将 管理 设置` 的“时区”里改。
button-admin-settings = 设置

## House rules

admin-default-set = 默认：{ $game }
admin-default-about = 想另存一套玩法，用 `/麻将 管理 玩法`，在“名称”里起个名字。
admin-set-about = 用 `/麻将 开桌` 开桌时，在“玩法”里选“{ $name }”。
admin-delete-question = 删除玩法“{ $name }”？已经开的桌照常打。
button-delete-set = 删除
refusal-no-such-set = 这套玩法已经不在了。
refusal-set-name-empty = 名称里没有能显示的字。
refusal-too-many-sets = 一个服务器最多存 { $limit } 套玩法，请先删掉一套。

## Seasons

admin-season-question = 现在开始第 { $number } 赛季？赛季榜从头排起，第 { $old } 赛季仍可在 `/麻将 排行榜` 查看，等级分不清零。开始后不能撤回。
button-season = 开始第 { $number } 赛季
admin-season-begun = 第 { $number } 赛季开始了，第 { $old } 赛季保留在 `/麻将 排行榜`。
refusal-season-outdated = 这个赛季已经开始了，没有再开新的。
refusal-no-such-season = 没有这个赛季，现在是第 { $present } 赛季。

## Closing a table

admin-close-which = 要关哪一桌？
admin-close-more = 还有更多牌桌，可在“牌桌”选项里输入桌号。
admin-close-lobby = 这桌还没开局，要关掉吗？
admin-close-practice = 要关掉这桌吗？这场练习就不打了。
admin-close-rated = 要关掉这桌吗？本场按现在的分数算排位，没打完的那局不算。之后还可以作废。
button-close-table = 关桌
admin-closed = { $code } 号桌已经关了。
refusal-no-open-table = 本服现在没有开着的桌。

## Voiding a match

admin-void-which = 要作废哪一场？最近的排在前面。
admin-void-question = **作废这一场？** 等级分和排行榜会重算，就当没打过。会通知同桌的人，之后可以撤销。
button-void = 作废
admin-voided = { $code } 号桌的这一场已作废，记录里仍能看到，但不再计分。
refusal-already-void = 这一场已经作废了。
refusal-nothing-to-void = 本服没有可作废的排位对局。
refusal-unknown-match = “{ $text }”不是本服的排位对局，或者已经作废。

## The export

admin-exported = { $parts ->
    [1] 成绩表，每场每人一行。
   *[other] 成绩表，第 { $part }/{ $parts } 份。
}
csv-table = 桌号
csv-match = 对局编号
csv-ended = 结束时间
csv-season = 赛季
csv-game = 种类
csv-status = 类型
csv-seat = 座位
csv-player = 牌友
csv-user = 用户 ID
csv-role = 参与情况
csv-score = 得分
csv-place = 名次
csv-points = 排行榜积分
csv-rating-before = 赛前等级分
csv-rating-after = 赛后等级分
csv-rated = 排位
csv-practice = 练习
csv-voided = 已作废
csv-played = 打完
csv-forfeited = 中途离桌
csv-substitute = 中途接手
csv-erased = （已删除）
