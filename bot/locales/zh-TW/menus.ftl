## Standing orders

button-orders = 自動操作
button-clear-orders = 全部關閉
orders-about = 設好之後系統會幫你操作，大家不用等。只有你看得到。不會幫你放棄胡牌或槓，也不會打掉精、放過精。第一項只要可能吃虧就會問你；其他各項一律照做，做大牌時也一樣。
orders-on = 已開啟的自動操作：{ $orders }。點 ⋯ 可修改。
orders-none = 未開啟自動操作
order-clear_choices = 不會吃虧就幫我決定
order-take_wins = 能胡就胡
order-no_chows = 一律不吃
order-useful_claims_only = 吃碰沒用就直接過
order-discard_draw = 摸到廢牌直接打
order-discard_when_ready = 聽牌後摸什麼打什麼
order-claim_tiles = 這些牌一出就碰或槓…
order-claim-tile = 碰或槓 { $tile }
mark-next = 下一巡打 { $tile }
mark-next-empty = 先選好下一巡要打的牌…
mark-after-claim = 有吃碰到就打 { $tile }
mark-after-claim-empty = 先選吃碰後要打的牌…
mark-none = 到時候再問我
recap-title = 你上次動作之後
recap-earlier = …前面還有 { $count } 步
recap-done = ↳ *{ $why }：{ $action }*
recap-timeout = 逾時
recap-away = 代打
recap-clear_choices = 不會吃虧，幫你決定
recap-take_wins = 能胡就胡
recap-no_chows = 一律不吃
recap-useful_claims_only = 吃碰沒用
recap-discard_draw = 摸到廢牌
recap-discard_when_ready = 已聽牌
recap-claim_tiles = 一出就碰槓
recap-mark = 先選好的牌
recap-after_claim = 吃碰時選好的牌

## Votes

vote-propose = 發起投票…
vote-line = 投票：{ $motion }（{ $ayes }/{ $needed }）
vote-called = 已發起投票，你這一票也算進去了。
vote-counted = 已收到你這一票。
motion-pause = 暫停牌局
motion-resume = 繼續牌局
motion-end = 提前結束本場
motion-computer = 讓電腦接手 { $name } 的座位
motion-newcomer = 開放別人接手 { $name } 的座位
button-aye = 同意
button-no = 反對

## Leaving

leave-warning = 確定要離桌？電腦會接手你的座位。
leave-warning-last = 桌上只剩你還在打，離桌就依現在的分數結束這一場。
leave-warning-rated = 確定要離桌？電腦會接手你的座位，輸贏還是算你的，名次算最後一名。
leave-done = 你已離開 { $code } 號桌。
button-quit = 確定離桌
button-try-dms = 重試私訊
dms-tried = 馬上再私訊你一次。還是收不到的話，請到這個伺服器的「隱私設定」開啟「私人訊息」。

## A player's tables

tables-title = 你的牌桌
tables-none = 你不在任何牌桌上。到伺服器裡用 `/麻將 開桌` 開一桌吧。
tables-waiting = 在等你
tables-lobby = 還沒開局
tables-more = …另有 { $count } 桌
tables-open = 查看哪一桌的手牌…

## Settings

settings-title = 個人設定
settings-text-false = 顯示圖片
settings-text-true = 文字模式：不傳圖片
settings-language-none = 語言：跟 Discord 一樣
settings-marks-none = 牌角數字：依語言而定
settings-marks-true = 牌角數字：顯示
settings-marks-false = 牌角數字：不顯示
settings-zone = 時區：{ $zone }
settings-quiet = 勿擾時段：{ $start } 至 { $end }
settings-quiet-none = 勿擾時段：未設定
settings-quiet-about = 慢打的牌桌在勿擾時段內不提醒、不計時，每天最多 { $hours } 小時。可以用這個指令的選項設定；開始和結束填同一個時間就是關閉。
