## Examples

example-birds-times = 中鸟加倍
example-bird-points = 一鸟两分
example-from-dealer = 按庄家中鸟
example-only-159 = 159 中鸟
example-opening-birds = 起手胡抓鸟
example-never-miss = 必中鸟
example-two-suits = 缺一门里的缺一色
example-concealed-drawn = 门清自摸
example-concealed-fed = 同一手牌接炮
example-song = 同一首歌
example-pays-alone = 放炮一家付
example-three-seats = 三人场点杠精
example-two-seats = 二人场

## Changsha

topic-changsha-more-birds = 可选玩法：鸟的算法
topic-changsha-more-birds-text =
    中鸟怎么算：
    - **加分**：一鸟加 1 分，或者 2 分。
    - **翻倍**：每中一只翻一番，×2、×4。
    - **加倍**：每中一只多一倍，×2、×3、×4，依此类推。

    怎样算中：
    - **按赢家中鸟**：默认的数法。
    - **按庄家中鸟**：不管谁胡都从庄家数起，1、5、9 是庄家。
    - **159 中鸟**：只有 1、5、9 算中，每个输家都多付。
    - **起手胡抓鸟**：每亮一次起手胡就打骰子，抓几只鸟打几个，点数就是鸟。一次亮的起手胡连庄闲加在一起，只算一次鸟，仍然不算飘、不封顶。
topic-changsha-small-tables = 可选玩法：三人、二人场
topic-changsha-small-tables-text =
    - **必中鸟**：数鸟时跳过空位。三人场 1、4、7 是起数的那家，2、5、8 是下家，3、6、9 是上家；二人场单数是起数的那家，双数是对方。
    - **缺一门**：去掉筒子，只用 72 张，胡得更快。没有筒子不算缺一色，要起手只有一门才算；也不会有三同和金童玉女。四个人不能打。
topic-changsha-concealed = 可选玩法：门清
topic-changsha-concealed-text =
    除暗杠外没有吃碰杠，叫 **门清**。默认不算分，可以约定算一个大胡：
    - **门清**：自摸、接炮都算。
    - **门清自摸**：只有自摸才算，杠上花和海底捞月也是自摸。

    不跟七小对、天胡、地胡重复算，仍然要二五八做将。

## Yongfeng

topic-yongfeng-more-jing = 可选玩法：下精和回头一笑
topic-yongfeng-more-jing-text =
    这几种玩法借自南昌麻将。
    - **无下精**：下精不翻，也不算分。
    - **埋地雷**：下精先不翻，一局打完再翻开，按各家那时有的牌算，流局也算。第二次掷的点数能数出它在哪里，所以也要打完才公开。
    - **同一首歌**：跟埋地雷一样，但万筒条三门的这个点数都算；翻到风就四种风都算，翻到中发白就三种都算。
    - **回头一笑**：上一局的上精，按这一局起手的牌再算一次。

    每一组分开算，都有冲关和霸精，一张牌可以算几次。这些精不是万用牌，不算丢精包赔和杠精，也不影响霸胡。
topic-yongfeng-gentler = 可选玩法：一家付和封顶
topic-yongfeng-gentler-text =
    - **放炮一家付**：抓炮（地胡也算）只由放炮的人付胡牌分和飘分，只付自己那一份。杠分和精分照常算。
    - **封顶**：每家付的胡牌分不超过这个数，天胡、地胡也一样。飘分、杠分和精分另算。
topic-yongfeng-small-tables = 可选玩法：三人、二人场
topic-yongfeng-small-tables-text =
    仍然用 136 张牌，凡是“三家都付”的，改成其余每家都付。
    - **跟庄**：在座每家各打一张同样的牌就算。
    - **丢精包赔**：三人场付两份，二人场付一份。
    - **点杠精**：三人场付 80 分，二人场付 40 分。
