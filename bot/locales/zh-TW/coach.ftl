## /mahjong analyze

name-analyze = 分析
command-analyze = 問問教練這手牌打哪張
name-analyze--hand = 手牌
command-analyze--hand = 13 或 14 張，剛摸的寫最後，吃碰槓放在括號裡：123萬 4569筒 2278條 (555萬)
name-analyze--game = 種類
command-analyze--game = 哪種麻將
name-analyze--jing = 精
command-analyze--jing = 永豐：翻出的上精
name-analyze--seen = 已見的牌
command-analyze--seen = 桌面上看得到的其他牌
name-analyze--house_rules = 玩法
command-analyze--house_rules = 例如 birds=add4 seats=3
analysis-note = 這是假設已經打了 { $rounds } 巡、你是閒家、別家都沒吃碰來估的。
error-analysis-hand-size = 這裡有 { $count } 張牌。請給 13 或 14 張，每組吃碰槓算三張。
error-waits-hand-size = 聽什麼牌要看 13 張，請先打一張。
refusal-analyze-rated = 排位對局中不能請教練。等 { $code } 號桌這一局打完再來吧。

## Hints

hint-best = **首選：{ $action }**
hint-other = **{ $action }**
hint-piao = 還沒發牌，看不出好壞。飄了贏得多，輸得也多。
refusal-hint-rated = 只有練習桌才有提示。這一局打完可以覆盤。

## Reviews

review-title = 第 { $hand } 局覆盤
review-none = 這一局沒有輪到你做選擇。
review-clean = 打得好：{ $decisions } 次選擇都沒問題。
review-mostly = 整體打得不錯：{ $decisions } 次選擇裡有 { $sound } 次沒問題。
review-lessons = { $decisions } 次選擇裡有 { $sound } 次沒問題。下面是最吃虧的地方。
review-heading = **第 { $turn } 巡** · 平均約虧 { $points } 分
review-offered = { $name } 出的牌：{ $tiles }
review-played = 你的選擇：**{ $action }**
review-better = 高手電腦會：**{ $action }**
review-turn = 第 { $turn } 巡
review-note = 只看你當時看得到的牌來評，不看最後輸贏。
refusal-review-not-yours = 只有打了這一局的人才能覆盤。
refusal-review-unfinished = 這一局打完才能覆盤。

## Where a hand stands

coach-then = { $action }，再打 { $tile }
coach-ready = 聽 { $waits }
coach-far = 差 { $steps } 張聽牌。進張：{ $tiles }（剩 { $unseen } 張）
coach-any-tile = 已聽牌，摸什麼都胡，只能自摸
coach-risk = { $line }。放槍機率約 { $percent }%
coach-aim = { $aim }：差 { $tiles } 張胡牌，自摸約 { $points } 分

## Why the best answer is best, and what another lacks

reason-win = 能胡就胡：再等下去不划算，別家可能先胡。
drawback-win = 能胡卻不胡，不划算。
reason-declare = 起手胡馬上得分，這一局還照樣打。
drawback-declare = 白白丟了到手的分。
reason-wait-for-more = 現在胡分太少。做{ $aim }自摸約 { $points } 分，值得等。
drawback-wait-for-more = 比較穩，但平均下來不如繼續做牌。
reason-wait-for-draw = 胡這張的分太少。自摸約 { $points } 分，聽的牌還很多，也來得及等。
drawback-wait-for-draw = 比較穩，但平均下來不如等自摸。
reason-take-last = 海底撈月的機會大過放海底炮的風險。
drawback-take-last = 放掉了海底撈月的機會。
reason-leave-last = 海底牌你多半胡不了，胡不了就得打出去，放槍就是大胡。
drawback-leave-last = 好處不大，還可能放海底炮。
reason-open-kong = 翻出的每一張都可能槓上花，就算之後不能換牌也值得。
drawback-open-kong = 放掉了槓上花的機會。
reason-kong = 槓了不太影響牌型，還能多摸一張。
drawback-kong = 少了槓後多摸的那一張。
reason-stay-free = 聽的牌太少，開槓很難開到，之後還不能換牌。
drawback-stay-free = 聽得不好又不能再換牌，還可能放槓上炮。
reason-keep-wild = 精要留著：能當任何牌，被人吃碰還要送精分。
drawback-keep-wild = 把精打掉了，還可能給別家送精分。
reason-safer = 別家可能已經聽牌，這樣打比較安全。
drawback-safer = 更容易放槍。
reason-bigger = 往{ $aim }做，自摸約 { $points } 分。
drawback-bigger = 比較難做{ $aim }。
reason-keep-chance = 更有機會做成{ $aim }，自摸約 { $points } 分。
drawback-keep-chance = 做成{ $aim }的機會比較小。
reason-pair = 留住了做將的牌。
reason-pair-changsha = 留住了做將的牌：小胡要二五八做將。
drawback-pair = 將更難湊了。
drawback-pair-changsha = 二五八的將更難湊了。
reason-nearer = 這樣離胡牌更近。
drawback-nearer = 離胡牌遠了一步。
reason-no-gain = 要了這張牌也沒有更快，還少摸一張。
drawback-no-gain = 並沒有離胡牌更近。
reason-wider = 進張更多。
drawback-wider = 進張比較少。
reason-shape = 留下的搭子比較好，容易吃碰，也聽得比較漂亮。
drawback-shape = 留下的搭子比較差。
reason-even = 這樣最不影響牌型，不過幾種打法差不多。
drawback-even = 差不多一樣好。
reason-slow-bigger = 慢一點，但牌比較大：做{ $aim }，自摸約 { $points } 分。
drawback-slow-bigger = 快一點，但牌比較小：不好做{ $aim }了。
reason-slow-safer = 慢一點，但比較安全：別家可能已經聽牌。
drawback-slow-safer = 快一點，但比較容易放槍。
reason-slow-kong = 槓了牌會慢一點，但有槓又多摸一張，划得來。
drawback-slow-kong = 快一點，但沒了槓，也少摸一張。
reason-slow-wider = 暫時退一步，但進張多很多。
drawback-slow-wider = 目前近一步，但進張太少。
reason-slow-shape = 目前進張比較少，但後面比較好打。
drawback-slow-shape = 目前進張比較多，但後面不好打。
reason-slow-fed = 聽的牌比較少，但能胡別家的比較多。
drawback-slow-fed = 聽的牌比較多，但能胡別家的比較少。

## What a hand can aim for

aim-any = 胡牌
aim-plain = 平胡
aim-all_pungs = 碰碰胡
aim-all_melded = 全求人
aim-full_flush = 清一色
aim-flush_pungs = 清一色碰碰胡
aim-all_258 = 將將胡
aim-seven_pairs = 七小對
aim-luxury = 豪華七小對
aim-plain_natural = 無精平胡
aim-plain_wait = 精釣
aim-small_pairs = 小七對
aim-small_pairs_natural = 無精小七對
aim-small_pairs_wait = 小七對精釣
aim-big_pairs = 大七對
aim-big_pairs_natural = 無精大七對
aim-big_pairs_wait = 大七對精釣
aim-scattered = 十三爛
aim-scattered_natural = 無精十三爛
aim-seven_stars = 七星十三爛
aim-seven_stars_natural = 無精七星十三爛
