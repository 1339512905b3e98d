## The lobby card

table-title = { $game } · { $code } 号桌
table-where = { $code } 号桌 · { $channel }
lobby-summary = { $hands } 局 · { $pace }（{ $times }）
lobby-invite-only = 仅限邀请。
lobby-rated = 排位桌：本场计入排行榜。
lobby-practice = 练习桌：本场不计入排行榜。
lobby-practice-unless-full = 空位由电脑补上。有电脑算练习，全是真人才算排位。
lobby-joined = 已入座。手牌会私信发给你；收不到私信，就点牌桌上的 **我的手牌**。
lobby-seated = 你已在 { $channel } 的 **{ $title }** 入座。开局后手牌就显示在这里。
lobby-started = 已开局。
lobby-in-thread = 牌局在 { $thread } 进行。
lobby-cancelled = 这桌已解散。
lobby-expired = 一直没人开局，这桌散了。用 `/麻将 开桌` 再开一桌吧。
lobby-manager = 管理员把这桌关了。
lobby-unreachable = 机器人在那个频道发不了消息，这桌散了。
new-opened = { $code } 号桌开好了，人齐自动开局。想现在就跟电脑打，点 **开局**。
rematch-joined = 再来一场！你已在 { $channel } 的 { $code } 号桌入座。
button-join = 入座
button-leave = 离桌
button-start = 开局
button-add-computer = 加电脑
button-house-rules = 玩法
button-seats = 座位

## Seats

computer-name = 电脑 { $seat }
seat-computer = { $name }（{ $level }）
seat-host = { $name }（房主）
seat-empty = *空位*
seats-remove = 请人离桌…
seats-invite = 邀请牌友…
level-easy = 新手
level-normal = 普通
level-hard = 高手
level-easy-note = 经常打错牌
level-normal-note = 打法稳当，胡得快
level-hard-note = 会做大牌，也会防炮
button-invite-only = 改为仅限邀请
button-open-to-all = 改为人人可坐
button-cancel-table = 解散

## Terms

rules-topic = 要改哪一项？
rules-choose = 请选择…
term-pace = 节奏
term-hands = 局数
term-practice = 排位或练习
term-language = 牌桌语言
term-hands-count = { $hands } 局
term-rated = 排位（要全是真人）
term-unrated = 练习，可看提示
language-name = 简体中文
pace-fast = 快速
pace-normal = 正常
pace-relaxed = 悠闲
pace-async = 慢打，每步 { $hours } 小时
pace-times = 出牌 { $turn }，吃碰 { $claim }
pace-bank = { $times }，每局备用 { $bank }
span-seconds = { $count } 秒
span-minutes = { $count } 分钟
span-hours = { $count } 小时
span-hours-minutes = { $hours } 小时 { $minutes } 分

## Joining words

labelled = { $label }：{ $text }
list-separator = 、
clause-separator = ；
sum-separator = ，
nothing = 无
