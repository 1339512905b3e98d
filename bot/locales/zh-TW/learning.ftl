## Commands

name-help = 幫助
command-help = 這個機器人能做什麼，怎麼開始
name-learn = 教學
command-learn = 幾分鐘學會打牌，只有你看得到
name-learn--game = 種類
command-learn--game = 學哪種麻將
name-rules = 規則
command-rules = 查規則和範例，或是看本桌玩法
name-rules--game = 種類
command-rules--game = 哪種麻將

## Help. A line may not begin with an asterisk, a bracket or a full stop.

help =
    ### 長沙麻將 · 永豐衝關
    沒打過？點 **教學**。會打就點 **開桌**：朋友入座，空位由電腦補上，手牌會私訊給你。

    輸入 `/麻將`，再選：
    `馬上打` 找一桌坐下
    `開桌` 自己選玩法
    `活動` 牌友聚會、比賽
    `每日一局` `解題` 自己練
    `手牌` `看桌` 再顯示一次
    `出牌` 用打字的
    `我的牌桌` `離桌`
    `教學` `規則`
    `分析` 這手牌打哪張
    `算分` 打實體麻將時用
    `排行榜`
    `戰績` `對局紀錄`
    `設定` 語言、文字模式
    `隱私` 下載或刪除你的資料
    `管理` 伺服器管理員專用
    -# Discord 是英文介面的話，請輸入 `/mahjong`。
    -# 分數只是分數，不能買，也不能兌換。
greeting = 大家好！我這裡可以打長沙麻將和永豐衝關。用 `/麻將 開桌` 開一桌，用 `/麻將 幫助` 看怎麼玩（英文介面請輸入 `/mahjong`）。
play-in-a-server = 這裡是跟電腦打。想跟朋友打，請到伺服器裡用 `/麻將 開桌` 開一桌。
choose-learn =
    ### 新手教學
    帶你打兩局。別人看不到，不計時，點錯也沒關係。
choose-rules = ### 規則
about-changsha = 湖南打法：只有萬筒條，節奏快，胡了還要抓鳥。新手先學這個。
about-yongfeng = 江西打法：有字牌，翻出的精是萬用牌，精多了就衝關。
page-of = { $game } · { $page }/{ $pages }
button-help = 說明
button-learn = 教學
button-rules = 規則
button-play = 開桌
button-page-back = 上一頁
button-page-next = 下一頁

## Lessons: what both games share

lesson-discard = 點下面的「{ $tile }」，把它打出去。
lesson-and = { $some }、{ $last }
lesson-or = { $some }或{ $last }
lesson-tap = 點「{ $action }」。
lesson-done = 學到這裡就能上桌了。跟電腦打的時候，不確定就點 **提示**。
lesson-suits =
    ### 認牌
    牌分 **萬**、**筒**、**條** 三門，每門從一到九，一條畫的是一隻鳥。每種牌都有四張。
lesson-goal =
    ### 怎樣算胡
    像這樣先湊齊 **四組牌加一對將**（將也叫眼）就胡了。一組牌可以是：
    - **順子**：同一門相連的三張；
    - **刻子**：三張一樣的。

    手牌平常是 13 張（不是 16 張），第 14 張就是胡的那張。
lesson-draw = 上面是牌桌，下面是你的手牌。每一巡摸一張、打一張。你摸到 { $drawn }，正好湊成順子。再打掉一張湊不起來的孤張。
lesson-chow = { $who } 打了 { $latest }，正好補進你四筒、六筒的中洞。拿別人打的牌湊順子叫 **吃**，只能吃上家。
lesson-after-chow = 吃來的順子擺在桌上，不能再拆。吃牌就等於這一巡摸過牌了，所以接著要打一張。
lesson-pung = { $who } 打了 { $latest }，你手裡有一對。拿別人打的牌湊刻子叫 **碰**，誰打的都能碰。
lesson-after-pung = 三組牌加一對將了！打掉最後一張孤張，就只差一張，這叫 **聽牌**。

## Lessons: Changsha

lesson-win = 你的三條、四條聽 { $waits }，{ $who } 正好打出 { $latest }。誰打的都能胡。
lesson-small-win =
    ### 胡了！
    這是 **小胡**：放槍的人付 1 分；要是自摸，三家各付 2 分。誰胡誰坐莊，下一局來看長沙麻將的特色。
lesson-generals = 你坐莊，起手 14 張。長沙麻將的小胡要 **二五八做將**，這對 { $drawn } 要留好。
lesson-wrong-pair = 加上 { $latest } 也是四組加一對，卻不能胡：那樣是三萬做將。留著八條做將，等 { $waits }。
lesson-open-kong = 摸到第四張 { $drawn }，可以 **槓**。聽牌了就能拚一下 **開槓**：翻兩張，哪張能胡都算。沒翻中，就不能再換牌了。
lesson-flower = 翻出 { $latest }，有一張正是你要的。這叫 **槓上花**，是大胡。
lesson-birds =
    ### 大胡！
    大胡 6 分，自摸三家都付。胡了再 **抓鳥** 兩隻：1、5、9 落在贏家，三家都多付 1 分；2、6 落在下家，3、7 落在對家，4、8 落在上家，落在誰家誰多付 1 分。

## Lessons: Yongfeng

lesson-honours =
    ### 字牌
    永豐麻將還有七種 **字牌**：東、南、西、北，紅中、發財、白板。
lesson-wild = 你本來聽二、五條，可是摸到的 { $drawn } 帶 ★，是 **精**。牌桌上標著本局的兩種精：{ $wilds }。精在手裡是 **萬用牌**，當什麼都行。
lesson-wild-win =
    ### 胡了！
    不管怎麼胡，三家都要付。平胡 1 分，自摸翻倍，莊家再翻倍。
    精另外算分：**正精** 2 分，**副精** 1 分，三家都付。別家一張精也沒有，你是霸精，再翻倍。下一局來看衝關。
lesson-lower-jing = 輪到你坐莊，起手 14 張。翻出的另一張是 **下精**，不能當萬用牌，但發完牌馬上算分：你的九條已經進帳了。
lesson-honour-run = 永豐的 **字牌也能湊順子**：任意三種風，或是中發白。{ $who } 打了 { $latest }，你手裡有東風、西風。
lesson-keep-jing = 本局的精是 { $wilds }，你這兩張正好當原本的牌排在順子裡。不靠萬用牌就胡叫 **無精**（精還原），分數高很多；平胡也要無精才能胡別人的。
lesson-natural = 摸到 { $drawn }，第三張精，也正好當原本的牌用：一二三筒、三四五筒。胡了，還是精還原。
lesson-chongguan =
    ### 精還原，還衝關了！
    無精翻倍再加 5 分；莊家胡，三家都翻倍。
    你的精一共 5 分，滿 5 分就 **衝關**：5 分算 10，6 分算 18，7 分算 28。沒胡的人，手裡的精也照樣算分。

## Lessons: a tap that was not the one taught

slip = ↩ { $why }
slip-set = { $tile } 別打：{ $held } 已經是一組牌了。
slip-pair = { $tile } 別打：這是你的將，胡牌少不了一對將。
slip-part = { $tile } 別打：{ $held } 再來一張 { $missing } 就成一組。
slip-spare = 好眼力：{ $tile } 也是孤張，真的上桌時先打它也可以。等一下就輪到它。
slip-wild = { $tile } 是精，當什麼都行，打出去還可能被別人吃碰，不到萬不得已不要打。
slip-pass-for-chow = 點「過」，這張牌就沒了。它正好湊成你的順子，值得吃。
slip-pass-for-pung = 點「過」，這張牌就沒了。它正好湊成你的刻子，外面只剩最後一張了。
slip-pass-for-win = 點「過」就過水了，下次摸牌之前，別人打的牌都不能胡。
slip-discard-for-win = 你的牌已經齊了，打 { $tile } 等於不胡。
slip-pung-for-pass = 碰了 { $tile }，你就沒有二五八做將了，也沒有離胡牌更近。
slip-discard-for-open_kong = 打 { $tile }，這一巡就過去了，白白少了兩次胡牌的機會。
slip-kong-for-open_kong = 補張是比較穩的打法：只補一張，以後還能換牌。開槓能翻兩張，胡了還是大胡。
