## Commands

name-leaderboard = 排行榜
command-leaderboard = 本服的排行榜
name-leaderboard--game = 种类
command-leaderboard--game = 哪种麻将
name-leaderboard--by = 榜单
command-leaderboard--by = 按什么排
name-leaderboard--period = 时段
command-leaderboard--period = 看哪段时间
name-leaderboard--page = 页码
command-leaderboard--page = 第几页
name-profile = 战绩
command-profile = 等级分、胡牌率和胡过的大牌
name-profile--user = 牌友
command-profile--user = 看谁的，不填就是自己
name-profile--game = 种类
command-profile--game = 哪种麻将
name-history = 对局记录
command-history = 打过的牌，可回放、下载牌谱
name-history--user = 牌友
command-history--user = 看谁的，不填就是自己

## The leaderboard

ranking-rating = 等级分
ranking-points = 积分
ranking-wins = 胜场
ranking-biggest = 单局最高
ranking-week = 本周
ranking-month = 本月
ranking-season = 本赛季
ranking-all = 总榜
ranking-season-number = 第 { $number } 赛季
ranking-pick-measure = 按什么排…
ranking-pick-period = 时段…
ranking-pick-game = 种类…
ranking-about-rating = 按名次算。不满 { $matches } 场，或者交过手的不到 { $people } 人，算定级中，排在后面。
ranking-about-points = 每场按平均一局 { $points } 分折算，鸟多、飘大都不占便宜。
ranking-about-wins = 排位里拿第一名的场数。
ranking-about-biggest = 一局最多赢了多少分，按当时那桌的玩法算。
ranking-page = 第 { $page }/{ $pages } 页 · 共 { $players } 人
ranking-empty = 还没有人打过排位。用 `/麻将 开桌` 开一桌，全是真人就算排位。
ranking-absent = 你还没上这个榜。
ranking-settling = 等级分正在重算，可能还会变。
ranking-line = **{ $place }** · { $name } **{ $value }** · { $matches }
ranking-you = { $name }（你）
alt-leaderboard = 排行榜：{ $title }，{ $subtitle }。在 /麻将 设置 里打开文字模式，可以看文字版。
erased-player = 匿名牌友
shared-by = { $name } 分享
button-me = 我
button-share = 分享
button-go-first = 开头
button-go-back = 后退
button-go-on = 前进
button-go-last = 结尾

## The profile

alt-profile = 战绩卡。在 /麻将 设置 里打开文字模式，可以看文字版。
career-provisional = 定级中
career-curve = 最近走势
career-against = 与 { $name } 交手
career-rivalry = 领先 { $ahead } 场，打平 { $level } 场，落后 { $behind } 场
button-matches = 对局记录
refusal-no-profile-own = 你在本服还没打完过一场。用 `/麻将 开桌` 开一桌吧。
refusal-no-profile-own-game = 你在本服还没打过这种麻将。
refusal-no-profile-other = { $name } 在本服还没打完过一场。
refusal-no-profile-other-game = { $name } 在本服还没打过这种麻将。
refusal-profile-gone = 这份战绩已经不在了。

## Past matches

history-own = 你的对局
history-rated = 排位对局
history-of = { $name } 的排位对局
history-empty = 还没有记录，打完一场就会列在这里。
history-open = 看哪一场…
history-stood-in = 第 { $hand } 局接手
history-won-by = 第一名：{ $names }
button-newer = 较新
button-older = 较早
button-mine = 我的
button-server = 本服
match-rating = 等级分 { $rating }（{ $change }）
match-rated = 排位
match-unplayed = 不计成绩
match-practice = 练习
match-voided = 已作废
match-cut-short = 打了 { $hands }/{ $length } 局
match-forfeited = 中途离桌或托管到最后，算最后一名
match-taken-over = { $name } 第 { $hand } 局接手
match-replay = 回放一局…
match-replay-from = 回放第 { $hand } 局及以后…
match-no-hands = 一局都没打完就散了，没有可回放的牌。
button-to-list = 返回
refusal-no-such-match = 这里看不到这场对局，只有那个服务器的人和同桌的人能看。
refusal-no-finished-hand = 这一局要打完才能回放或下载。

## Replays and records

replay-heading = { $code } 号桌 · 第 { $hand } 局 · 第 { $step }/{ $steps } 步
replay-drew = { $name } 摸 { $tiles }
replay-replaced = { $name } 杠后补 { $tiles }
replay-jump = 跳到…
replay-all-open = 各家明牌
replay-side = { $name } 的视角
button-to-match = 返回
record-about = 牌谱按座位记下了牌墙、每一步和每笔输赢，可以用 `majiang replay` 核对。
alt-replay-hand = 这一家的手牌。
alt-replay-end = 结算图。在 /麻将 设置 里打开文字模式，可以看每笔输赢。
