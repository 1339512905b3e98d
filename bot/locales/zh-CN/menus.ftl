## Standing orders

button-orders = 自动操作
button-clear-orders = 全部关闭
orders-about = 设好以后自动替你打，大家不用等，别人也看不到。不会替你漏胡、漏杠，不会打精，也不会放过精。第一项只要可能吃亏就会问你；其他几项设了就照办，做大牌时也一样。
orders-on = 自动操作：{ $orders }。点 ⋯ 可以改。
orders-none = 没开自动操作
order-clear_choices = 不吃亏就替我打
order-take_wins = 能胡就胡
order-no_chows = 不吃牌
order-useful_claims_only = 没用的吃碰直接过
order-discard_draw = 摸到废牌直接打
order-discard_when_ready = 听牌后摸什么打什么
order-claim_tiles = 这些牌见了就碰、杠…
order-claim-tile = 碰或杠 { $tile }
mark-next = 下一手打 { $tile }
mark-next-empty = 先选好下一手打哪张…
mark-after-claim = 吃碰到了就打 { $tile }
mark-after-claim-empty = 先选好吃碰后打哪张…
mark-none = 到时再问我
recap-title = 你上一手之后
recap-earlier = …前面还有 { $count } 步
recap-done = ↳ *{ $why }：{ $action }*
recap-timeout = 超时
recap-away = 托管
recap-clear_choices = 不吃亏，替你打了
recap-take_wins = 能胡就胡
recap-no_chows = 不吃牌
recap-useful_claims_only = 吃碰没用
recap-discard_draw = 摸到废牌
recap-discard_when_ready = 已听牌
recap-claim_tiles = 见了就碰杠
recap-mark = 事先选好的
recap-after_claim = 吃碰时选好的

## Votes

vote-propose = 发起投票…
vote-line = 投票：{ $motion }（{ $ayes }/{ $needed }）
vote-called = 投票开始了，已经算上你一票。
vote-counted = 已投票。
motion-pause = 暂停牌局
motion-resume = 继续牌局
motion-end = 提前结束本场
motion-computer = { $name } 的座位让电脑接手
motion-newcomer = { $name } 的座位让别人接手
button-aye = 同意
button-no = 反对

## Leaving

leave-warning = 确定离桌？电脑会替你打。
leave-warning-last = 桌上只剩你还在打，离桌就按现在的分数结束这一场。
leave-warning-rated = 确定离桌？电脑会替你打，输赢还是算你的，名次算最后一名。
leave-done = 你已离开 { $code } 号桌。
button-quit = 确定离桌
button-try-dms = 再发一次私信
dms-tried = 马上再给你发一次私信。还收不到的话，请在本服的隐私设置里允许私信。

## A player's tables

tables-title = 你的牌桌
tables-none = 你现在没有在打的桌。到服务器里用 `/麻将 开桌` 开一桌吧。
tables-waiting = 在等你
tables-lobby = 还没开局
tables-more = …另有 { $count } 桌
tables-open = 看哪一桌的手牌…

## Settings

settings-title = 个人设置
settings-text-false = 显示图片
settings-text-true = 文字模式：不发图片
settings-language-none = 语言：跟随 Discord
settings-marks-none = 牌角数字：跟随语言
settings-marks-true = 牌角数字：显示
settings-marks-false = 牌角数字：不显示
settings-zone = 时区：{ $zone }
settings-quiet = 免打扰：{ $start } 至 { $end }
settings-quiet-none = 免打扰：未设置
settings-quiet-about = 慢打的桌，免打扰时段内不提醒、不计时，每天最多 { $hours } 小时。开始和结束填同一个钟点就是关掉。
