## Standing orders

button-orders = 自动应对
button-clear-orders = 全部关闭
orders-about = 设好之后系统替你应对，大家不用等。只有你看得见。不会替你放弃胡牌或杠，也不会打精、放过精。第一项只要可能吃亏就会问你；其余各项照做不误，做大牌时也一样。
orders-on = 已开启的自动应对：{ $orders }。点 ⋯ 可修改。
orders-none = 未开启自动应对
order-clear_choices = 不吃亏的时候替我应对
order-take_wins = 能胡就胡
order-no_chows = 一律不吃
order-useful_claims_only = 吃碰没用就直接过
order-discard_draw = 摸到废牌直接打
order-discard_when_ready = 听牌后摸什么打什么
order-claim_tiles = 这些牌见了就碰或杠…
order-claim-tile = 碰或杠 { $tile }
mark-next = 下一手打 { $tile }
mark-next-empty = 预选下一手要打的牌…
mark-after-claim = 吃碰到了就打 { $tile }
mark-after-claim-empty = 先选吃碰后要打的牌…
mark-none = 到时再问我
recap-title = 你上一手之后
recap-earlier = …更早还有 { $count } 步
recap-done = ↳ *{ $why }：{ $action }*
recap-timeout = 超时
recap-away = 托管
recap-clear_choices = 不吃亏，替你应对
recap-take_wins = 能胡就胡
recap-no_chows = 一律不吃
recap-useful_claims_only = 吃碰没用
recap-discard_draw = 摸到废牌
recap-discard_when_ready = 已听牌
recap-claim_tiles = 见了就碰杠
recap-mark = 预选的牌
recap-after_claim = 吃碰时选好的牌

## Votes

vote-propose = 发起投票…
vote-line = 投票：{ $motion }（{ $ayes }/{ $needed }）
vote-called = 已发起投票，你的一票已计入。
vote-counted = 你的一票已计入。
motion-pause = 暂停牌局
motion-resume = 继续牌局
motion-end = 提前结束本场
motion-computer = 让电脑接 { $name } 的位
motion-newcomer = 让新人接 { $name } 的位
button-aye = 同意
button-no = 反对

## Leaving

leave-warning = 确定离桌？电脑会接你的位。
leave-warning-last = 桌上只剩你还在打，离桌就按现在的分数结束这一场。
leave-warning-rated = 确定离桌？电脑会接你的位，输赢仍算你的，名次记末位。
leave-done = 你已离开 { $code } 号桌。
button-quit = 确定离桌
button-try-dms = 重试私信
dms-tried = 马上再给你发一次私信。还收不到的话，请在本服务器的隐私设置里允许私信。

## A player's tables

tables-title = 你的牌桌
tables-none = 你不在任何牌桌上。到服务器里用 `/mahjong new` 开一桌吧。
tables-waiting = 在等你
tables-lobby = 还没开局
tables-more = …另有 { $count } 桌
tables-open = 查看哪一桌的手牌…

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
settings-quiet-about = 隔天慢打时，免打扰时段内不提醒、不计时，每天最多 { $hours } 小时。用本命令的选项设置；起止填同一个钟点即关闭。
