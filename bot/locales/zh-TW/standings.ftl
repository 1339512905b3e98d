## Commands

name-leaderboard = 排行榜
command-leaderboard = 本伺服器的排行榜
name-leaderboard--game = 種類
command-leaderboard--game = 哪種麻將
name-leaderboard--by = 榜單
command-leaderboard--by = 依什麼排名
name-leaderboard--period = 時段
command-leaderboard--period = 看哪段時間
name-leaderboard--page = 頁碼
command-leaderboard--page = 第幾頁
name-profile = 戰績
command-profile = 等級分、胡牌率和胡過的大牌
name-profile--user = 牌友
command-profile--user = 看誰的，不填就是自己
name-profile--game = 種類
command-profile--game = 哪種麻將
name-history = 對局紀錄
command-history = 打過的牌，可重播、下載牌譜
name-history--user = 牌友
command-history--user = 看誰的，不填就是自己

## The leaderboard

ranking-rating = 等級分
ranking-points = 積分
ranking-wins = 勝場
ranking-biggest = 單局最高
ranking-week = 本週
ranking-month = 本月
ranking-season = 本賽季
ranking-all = 總榜
ranking-season-number = 第 { $number } 賽季
ranking-pick-measure = 排名方式…
ranking-pick-period = 時段…
ranking-pick-game = 種類…
ranking-about-rating = 依名次計算。不滿 { $matches } 場，或遇過的對手不到 { $people } 人，等級分只是暫定，排在後面。
ranking-about-points = 每一場都換算成平均一局 { $points } 分，鳥多、飄大都佔不到便宜。
ranking-about-wins = 真人對局中拿第一的場數。
ranking-about-biggest = 一局贏最多的分數，依當時那一桌的玩法算。
ranking-page = 第 { $page }/{ $pages } 頁 · 共 { $players } 人
ranking-empty = 還沒有排位對局。用 `/麻將 開桌` 開一桌，全是真人就算排位。
ranking-absent = 你還沒上榜。
ranking-settling = 等級分正在重算，可能還會變。
ranking-line = **{ $place }** · { $name } **{ $value }** · { $matches }
ranking-you = { $name }（你）
alt-leaderboard = 排行榜：{ $title }，{ $subtitle }。在 /麻將 設定 開啟文字模式可看全文。
erased-player = 匿名牌友
shared-by = { $name } 分享
button-me = 我
button-share = 分享
button-go-first = 開頭
button-go-back = 後退
button-go-on = 前進
button-go-last = 結尾

## The profile

alt-profile = 戰績卡。在 /麻將 設定 開啟文字模式可看全文。
career-provisional = 暫定
career-curve = 最近走勢
career-against = 與 { $name } 的對戰紀錄
career-rivalry = 領先 { $ahead } 場，平手 { $level } 場，落後 { $behind } 場
button-matches = 對局紀錄
refusal-no-profile-own = 你在本伺服器還沒打完過一場。用 `/麻將 開桌` 開一桌吧。
refusal-no-profile-own-game = 你在本伺服器還沒打過這種麻將。
refusal-no-profile-other = { $name } 在本伺服器還沒打完過一場。
refusal-no-profile-other-game = { $name } 在本伺服器還沒打過這種麻將。
refusal-profile-gone = 這份戰績已經不在了。

## Past matches

history-own = 你的對局
history-rated = 排位對局
history-of = { $name } 的排位對局
history-empty = 還沒有紀錄，打完一場就會列在這裡。
history-open = 查看一場…
history-stood-in = 第 { $hand } 局接手
history-won-by = 第一名：{ $names }
button-newer = 較新
button-older = 較舊
button-mine = 我的
button-server = 本伺服器
match-rating = 等級分 { $rating }（{ $change }）
match-rated = 排位
match-unplayed = 不計成績
match-practice = 練習
match-voided = 已作廢
match-cut-short = 打了 { $hands }/{ $length } 局
match-forfeited = 中途離桌或代打到結束，算最後一名
match-taken-over = { $name } 第 { $hand } 局接手
match-replay = 重播一局…
match-replay-from = 重播第 { $hand } 局及以後…
match-no-hands = 一局都沒打完就散了，沒有可重播的牌。
button-to-list = 返回
refusal-no-such-match = 這裡看不到這場對局。只有所在的伺服器和同桌的人能看。
refusal-no-finished-hand = 只有打完的牌局才能重播或下載。

## Replays and records

replay-heading = { $code } 號桌 · 第 { $hand } 局 · 第 { $step }/{ $steps } 步
replay-drew = { $name } 摸 { $tiles }
replay-replaced = { $name } 槓後補 { $tiles }
replay-jump = 跳到…
replay-all-open = 各家攤牌
replay-side = { $name } 的視角
button-to-match = 返回
record-about = 牌譜依座位記下了牌牆、每一步和每筆輸贏，可用 `majiang replay` 核對。
alt-replay-hand = 這一家的手牌。
alt-replay-end = 結算圖。在 /麻將 設定 開啟文字模式可看每筆輸贏。
