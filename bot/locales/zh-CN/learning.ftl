## Commands

name-help = 帮助
command-help = 有哪些命令，怎么开始打
name-learn = 教学
command-learn = 几分钟学会打牌，只有你看得见
name-learn--game = 种类
command-learn--game = 学哪种麻将
name-rules = 规则
command-rules = 查规则和例牌，或者看本桌玩法
name-rules--game = 种类
command-rules--game = 哪种麻将

## Help. A line may not begin with an asterisk, a bracket or a full stop.

help =
    ### 长沙麻将 · 永丰冲关
    没打过？点 **教学**。会打就点 **开桌**：朋友入座，空位由电脑补上，手牌私信发给你。

    输入 `/麻将`，再选：
    `马上打` 找一桌坐下
    `开桌` 自己开，玩法随你选
    `活动` 聚会、比赛、联赛
    `每日一局` `做题` 一个人练
    `手牌` `看桌` 重新发出来
    `出牌` 打字出牌
    `我的牌桌` `离桌`
    `教学` `规则` 怎么打
    `分析` 这手牌打哪张
    `算分` 给线下打的牌算分
    `排行榜` `战绩` `对局记录`
    `设置` 语言、文字模式
    `隐私` 下载或删除你的数据
    `管理` 管理员专用
    -# Discord 是英文界面的话，请输入 `/mahjong`。
    -# 分数只是分数，不能买，也不能兑换。
greeting = 大家好！我这里可以打长沙麻将和永丰冲关。`/麻将 开桌` 开桌，`/麻将 帮助` 看怎么玩（英文界面是 `/mahjong`）。
play-in-a-server = 这里是跟电脑打。想跟朋友打，请到服务器里用 `/麻将 开桌` 开桌。
choose-learn =
    ### 新手教学
    带你打两小局。别人看不见，不计时，点错也没关系。
choose-rules = ### 规则
about-changsha = 湖南打法：只有万筒条，节奏快，胡了还要抓鸟。新手先学这个。
about-yongfeng = 江西打法：带字牌，翻精当万用牌，精多了就冲关。
page-of = { $game } · { $page }/{ $pages }
button-help = 帮助
button-learn = 教学
button-rules = 规则
button-play = 开桌
button-page-back = 上一页
button-page-next = 下一页

## Lessons: what both games share

lesson-discard = 点下面的“{ $tile }”，把它打出去。
lesson-and = { $some }、{ $last }
lesson-or = { $some }或{ $last }
lesson-tap = 点“{ $action }”。
lesson-done = 学到这里就能上桌了。跟电脑打的时候，拿不准就点 **提示**。
lesson-suits =
    ### 认牌
    牌分 **万**、**筒**、**条** 三门，每门从一到九，一条画的是一只鸟。每种牌都有四张。
lesson-goal =
    ### 怎样算胡
    像这样先凑齐 **四组牌加一对将** 就胡了。一组牌可以是：
    - **顺子**：同一门相连的三张；
    - **刻子**：三张一样的。

    手里平时是 13 张，第 14 张就是胡的那张。
lesson-draw = 上面是牌桌，下面是你的手牌。每一轮摸一张、打一张。你摸到 { $drawn }，正好凑成顺子。再打掉一张不挨不靠的。
lesson-chow = { $who } 打了 { $latest }，正好卡在你的四筒、六筒中间。拿别人打的牌凑顺子叫 **吃**，只能吃上家。
lesson-after-chow = 吃来的顺子摆在桌上，不能再拆。吃了牌就不摸了，直接打一张。
lesson-pung = { $who } 打了 { $latest }，你手里有一对。拿别人打的牌凑刻子叫 **碰**，谁打的都能碰。
lesson-after-pung = 三组牌加一对将了！打掉最后一张孤张，就只差一张，这叫 **听牌**。

## Lessons: Changsha

lesson-win = 你的三条、四条听 { $waits }，{ $who } 正好打出 { $latest }。谁打的都能胡。
lesson-small-win =
    ### 开胡了！
    这是 **小胡**：放炮的人付 1 分；要是自摸，三家各付 2 分。谁胡谁坐庄，下一局来看长沙麻将的特色。
lesson-generals = 你坐庄，起手 14 张。长沙麻将的小胡要 **二五八做将**，这对 { $drawn } 要留好。
lesson-wrong-pair = 加上 { $latest } 也是四组加一对，却不能胡：那样是三万做将。留着八条做将，等 { $waits }。
lesson-open-kong = 摸到第四张 { $drawn }，可以 **杠**。听了牌就能搏一把 **开杠**：翻两张，哪张能胡都算。没翻中，就不能再换牌了。
lesson-flower = 翻出 { $latest }，有一张正是你要的。这叫 **杠上花**，是大胡。
lesson-birds =
    ### 大胡！
    大胡 6 分，自摸三家都付。胡了再 **抓鸟** 两只：1、5、9 落在赢家，三家都多付 1 分；2、6 落在下家，3、7 落在对家，4、8 落在上家，落在谁家谁多付 1 分。

## Lessons: Yongfeng

lesson-honours =
    ### 字牌
    永丰冲关还有七种 **字牌**：东、南、西、北，红中、发财、白板。
lesson-wild = 你本来听二、五条，可是摸到的 { $drawn } 带 ★，是 **精**。牌桌上标着本局的两种精：{ $wilds }。精在手里是 **万用牌**，当什么都行。
lesson-wild-win =
    ### 开胡了！
    不管怎么胡，三家都要付。平胡 1 分，自摸翻倍，庄家再翻倍。
    精另外算分：**正精** 2 分，**副精** 1 分，三家都付。别家一张精也没有，你是霸精，再翻倍。下一局来看冲关。
lesson-lower-jing = 轮到你坐庄，起手 14 张。翻出的另一张是 **下精**，不能当万用牌，但发完牌马上算分：你的九条已经进账了。
lesson-honour-run = 永丰的 **字牌也能成顺**：任意三种风，或者中发白。{ $who } 打了 { $latest }，你手里有东风、西风。
lesson-keep-jing = 本局的精是 { $wilds }，你这两张正好按本牌排在顺子里。不靠万用牌成胡叫 **无精**（精还原），分高得多；平胡也只有无精才能抓炮。
lesson-natural = 摸到 { $drawn }，第三张精，也正好当本牌用：一二三筒、三四五筒。胡了，还是精还原。
lesson-chongguan =
    ### 精还原，还冲了关！
    无精翻倍再加 5 分；庄家胡，三家都翻倍。
    你的精一共 5 分，满 5 分就 **冲关**：5 分算 10，6 分算 18，7 分算 28。没胡的人，手里的精也照样算分。

## Lessons: a tap that was not the one taught

slip = ↩ { $why }
slip-set = { $tile } 别打：{ $held } 已经是一组牌了。
slip-pair = { $tile } 别打：这是你的将，胡牌少不了一对将。
slip-part = { $tile } 别打：{ $held } 再来一张 { $missing } 就成一组。
slip-spare = 好眼力：{ $tile } 也是孤张，真打起来先打它也行。等一下就轮到它。
slip-wild = { $tile } 是精，当什么都行，打出去还可能被别人吃碰，不到万不得已不要打。
slip-pass-for-chow = 点“过”，这张牌就没了。它正好凑成你的顺子，值得吃。
slip-pass-for-pung = 点“过”，这张牌就没了。它正好凑成你的刻子，外面只剩最后一张了。
slip-pass-for-win = 点“过”就是漏胡，再摸牌之前，别人打的牌都不能胡。
slip-discard-for-win = 你的牌已经齐了，打 { $tile } 等于不胡。
slip-pung-for-pass = 碰了 { $tile }，你就没有二五八做将了，离胡牌一点也没近。
slip-discard-for-open_kong = 打 { $tile }，这一轮就过去了，白白少了两次胡牌的机会。
slip-kong-for-open_kong = 补张是稳当的打法：只补一张，以后还能换牌。开杠能翻两张，胡了还是大胡。
