## /麻将 分析

name-analyze = 分析
command-analyze = 问问教练这手牌打哪张
name-analyze--hand = 手牌
command-analyze--hand = 13 或 14 张，刚摸的写最后，吃碰杠放在括号里：123万 4569筒 2278条 (555万)
name-analyze--game = 种类
command-analyze--game = 哪种麻将
name-analyze--jing = 精
command-analyze--jing = 永丰：翻出的上精
name-analyze--seen = 已见的牌
command-analyze--seen = 桌面上看得到的其他牌
name-analyze--house_rules = 玩法
command-analyze--house_rules = 如：抓四鸟 三人场
analysis-note = 按已经打了 { $rounds } 巡、你是闲家、别家都没吃碰来估算。
error-analysis-hand-size = 这里有 { $count } 张牌。请给 13 或 14 张，每组吃碰杠算三张。
error-waits-hand-size = 手里 13 张才能看听什么，请先打一张。
refusal-analyze-rated = 打排位时不能问教练。等 { $code } 号桌这一局打完再来吧。

## Hints

hint-best = **首选：{ $action }**
hint-other = **{ $action }**
hint-piao = 还没发牌，看不出好坏。飘了赢得多，输得也多。
refusal-hint-rated = 只有练习桌才有提示。这一局打完可以复盘。

## Reviews

review-title = 第 { $hand } 局复盘
review-none = 这一局你没有要自己拿主意的地方。
review-clean = 打得好：{ $decisions } 步都没问题。
review-mostly = 打得不错：{ $decisions } 步里有 { $sound } 步没问题。
review-lessons = { $decisions } 步里有 { $sound } 步没问题。最吃亏的是下面几处。
review-heading = **第 { $turn } 巡** · 平均约亏 { $points } 分
review-offered = { $name } 出的牌：{ $tiles }
review-played = 你选了：**{ $action }**
review-better = 高手电脑会选：**{ $action }**
review-turn = 第 { $turn } 巡
review-note = 只按你当时看得到的牌来评，不看最后输赢。
refusal-review-not-yours = 只有打了这一局的人才能复盘。
refusal-review-unfinished = 这一局打完才能复盘。

## Where a hand stands

coach-then = { $action }，再打 { $tile }
coach-ready = 听 { $waits }
coach-far = 差 { $steps } 张听牌。进张：{ $tiles }（剩 { $unseen } 张）
coach-any-tile = 已听牌，摸什么都胡，只能自摸
coach-risk = { $line }。放炮概率约 { $percent }%
coach-aim = { $aim }：差 { $tiles } 张胡牌，自摸约 { $points } 分

## Why the best answer is best, and what another lacks

reason-win = 能胡就胡：再等下去不划算，别家可能先胡。
drawback-win = 到手的胡不要，不划算。
reason-declare = 起手胡马上得分，这一局还照样打。
drawback-declare = 白白丢了到手的分。
reason-wait-for-more = 现在胡分太少。做{ $aim }自摸约 { $points } 分，值得等。
drawback-wait-for-more = 稳当，但平均下来不如接着做。
reason-wait-for-draw = 胡这一炮分太少。自摸约 { $points } 分，听的牌还多，也来得及等。
drawback-wait-for-draw = 稳当，但平均下来不如等自摸。
reason-take-last = 海底捞月的机会大过放海底炮的风险。
drawback-take-last = 放掉了海底捞月的机会。
reason-leave-last = 海底牌你多半胡不了，胡不了就得打出去，放炮就是大胡。
drawback-leave-last = 好处不大，还可能放海底炮。
reason-open-kong = 翻出的每一张都可能杠上花，就算之后不能换牌也值得。
drawback-open-kong = 放掉了杠上花的机会。
reason-kong = 杠了不怎么伤牌，还多摸一张。
drawback-kong = 少了杠后多摸的那一张。
reason-stay-free = 听的牌太少，开杠很难开到，之后还不能换牌。
drawback-stay-free = 听口不好又不能再换牌，还可能放杠上炮。
reason-keep-wild = 精要留着：能当任何牌，被人吃碰还要送精分。
drawback-keep-wild = 把精打掉了，还可能给别家送精分。
reason-safer = 别家可能已经听牌，这样打安全些。
drawback-safer = 更容易放炮。
reason-bigger = 往{ $aim }做，自摸约 { $points } 分。
drawback-bigger = 不好做{ $aim }了。
reason-keep-chance = 更有机会做成{ $aim }，自摸约 { $points } 分。
drawback-keep-chance = 做成{ $aim }的机会小些。
reason-pair = 留住了做将的牌。
reason-pair-changsha = 留住了做将的牌：小胡要二五八做将。
drawback-pair = 将更难凑了。
drawback-pair-changsha = 二五八的将更难凑了。
reason-nearer = 这样离胡牌更近。
drawback-nearer = 离胡牌远了一步。
reason-no-gain = 要了这张牌也没有更快，还少摸一张。
drawback-no-gain = 要了也没有更快。
reason-wider = 进张更多。
drawback-wider = 进张少些。
reason-shape = 留下的搭子更好，容易吃碰，听口也更好。
drawback-shape = 留下的搭子差些。
reason-even = 这样最不伤牌，不过几种打法差别不大。
drawback-even = 也差不多。
reason-slow-bigger = 慢一点，但牌更大：做{ $aim }，自摸约 { $points } 分。
drawback-slow-bigger = 快一点，但牌小：不好做{ $aim }了。
reason-slow-safer = 慢一点，但安全些：别家可能已经听牌。
drawback-slow-safer = 快一点，但更容易放炮。
reason-slow-kong = 杠了牌会慢一点，但有杠又多摸一张，划得来。
drawback-slow-kong = 快一点，但没了杠，也少摸一张。
reason-slow-wider = 暂时退一步，但进张多得多。
drawback-slow-wider = 眼下近一步，但进张太少。
reason-slow-shape = 眼下进张少些，但后面更好打。
drawback-slow-shape = 眼下进张多些，但后面不好打。
reason-slow-fed = 听的牌少些，但别人打了能胡的更多。
drawback-slow-fed = 听的牌多些，但别人打了能胡的更少。

## What a hand can aim for

aim-any = 胡牌
aim-plain = 平胡
aim-all_pungs = 碰碰胡
aim-all_melded = 全求人
aim-full_flush = 清一色
aim-flush_pungs = 清一色碰碰胡
aim-all_258 = 将将胡
aim-seven_pairs = 七小对
aim-luxury = 豪华七小对
aim-plain_natural = 无精平胡
aim-plain_wait = 精钓
aim-small_pairs = 小七对
aim-small_pairs_natural = 无精小七对
aim-small_pairs_wait = 小七对精钓
aim-big_pairs = 大七对
aim-big_pairs_natural = 无精大七对
aim-big_pairs_wait = 大七对精钓
aim-scattered = 十三烂
aim-scattered_natural = 无精十三烂
aim-seven_stars = 七星十三烂
aim-seven_stars_natural = 无精七星十三烂
