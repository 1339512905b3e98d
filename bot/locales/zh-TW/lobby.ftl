## The lobby card

table-title = { $game } · { $code } 號桌
table-where = { $code } 號桌 · { $channel }
lobby-summary = { $hands } 局 · { $pace }（{ $times }）
lobby-invite-only = 僅限受邀的人入座。
lobby-rated = 排位桌：本場計入排行榜。
lobby-practice = 練習桌：本場不計入排行榜。
lobby-practice-unless-full = 空位由電腦補上。有電腦算練習，全是真人才算排位。
lobby-joined = 已入座。手牌會私訊給你；收不到私訊的話，就點牌桌上的 **我的手牌**。
lobby-seated = 你已在 { $channel } 的 **{ $title }** 入座。開局後手牌就顯示在這裡。
lobby-started = 已開局。
lobby-in-thread = 牌局在 { $thread } 進行。
lobby-cancelled = 這桌已解散。
lobby-expired = 一直沒人開局，這桌已解散。用 `/麻將 開桌` 再開一桌。
lobby-manager = 管理員關閉了這桌。
lobby-unreachable = 機器人無法在該頻道發言，這桌已關閉。
new-opened = { $code } 號桌開好了，人到齊就自動開局。想現在就跟電腦打，點 **開局**。
rematch-joined = 已在 { $channel } 的 { $code } 號桌入座，再來一場。
button-join = 入座
button-leave = 離桌
button-start = 開局
button-add-computer = 加電腦
button-house-rules = 玩法
button-seats = 座位

## Seats

computer-name = 電腦 { $seat }
seat-computer = { $name }（{ $level }）
seat-host = { $name }（房主）
seat-empty = *空位*
seats-remove = 請人離桌…
seats-invite = 邀請牌友…
level-easy = 新手
level-normal = 普通
level-hard = 高手
level-easy-note = 會犯新手常犯的錯
level-normal-note = 打得穩，胡得快
level-hard-note = 會做大牌，也會防守
button-invite-only = 改為僅限邀請
button-open-to-all = 改為自由入座
button-cancel-table = 解散

## Terms

rules-topic = 要改哪一項？
rules-choose = 請選擇…
term-pace = 節奏
term-hands = 局數
term-practice = 排位或練習
term-language = 牌桌語言
term-hands-count = { $hands } 局
term-rated = 排位（沒有電腦時）
term-unrated = 練習，可看提示
language-name = 繁體中文
pace-fast = 快速
pace-normal = 標準
pace-relaxed = 悠閒
pace-async = 慢打，每步 { $hours } 小時
pace-times = 出牌 { $turn }，吃碰 { $claim }
pace-bank = { $times }，每局備用 { $bank }
span-seconds = { $count } 秒
span-minutes = { $count } 分鐘
span-hours = { $count } 小時
span-hours-minutes = { $hours } 小時 { $minutes } 分

## Joining words

labelled = { $label }：{ $text }
list-separator = 、
clause-separator = ；
sum-separator = ，
nothing = 無
