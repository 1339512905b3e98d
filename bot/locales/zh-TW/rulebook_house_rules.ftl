## Examples

example-birds-times = 中鳥加倍
example-bird-points = 一鳥兩分
example-from-dealer = 按莊家中鳥
example-only-159 = 159 中鳥
example-opening-birds = 起手胡抓鳥
example-never-miss = 必中鳥
example-two-suits = 缺一門裡的缺一色
example-concealed-drawn = 門清自摸
example-concealed-fed = 同一手牌，胡別人的
example-song = 同一首歌
example-pays-alone = 放槍一家付
example-three-seats = 三人桌點槓精
example-two-seats = 兩人桌

## Changsha

topic-changsha-more-birds = 可選玩法：鳥的算法
topic-changsha-more-birds-text =
    中鳥怎麼算：
    - **加分**：一鳥加 1 分，或是 2 分。
    - **翻倍**：每中一隻就乘 2，×2、×4。
    - **加倍**：每中一隻多一倍，×2、×3、×4，依此類推。

    怎樣算中：
    - **按贏家中鳥**：預設的數法。
    - **按莊家中鳥**：不管誰胡都從莊家數起，1、5、9 是莊家。
    - **159 中鳥**：只有 1、5、9 算中，每個輸家都多付。
    - **起手胡抓鳥**：每亮一次起手胡就擲骰子，抓幾隻鳥擲幾顆，點數就是鳥。一次亮的起手胡連莊閒加在一起，只算一次鳥，仍然不算飄、不封頂。
topic-changsha-small-tables = 可選玩法：三人桌、兩人桌
topic-changsha-small-tables-text =
    - **必中鳥**：數鳥時跳過空位。三人桌 1、4、7 是起數的那家，2、5、8 是下家，3、6、9 是上家；兩人桌單數是起數的那家，雙數是對方。
    - **缺一門**：拿掉筒子，只用 72 張，胡得更快。沒有筒子不算缺一色，要起手只有一門才算；也不會有三同和金童玉女。四個人不能打。
topic-changsha-concealed = 可選玩法：門清
topic-changsha-concealed-text =
    除暗槓外沒有吃碰槓，叫 **門清**。預設不算分，可以約定算一個大胡：
    - **門清**：自摸、胡別人的都算。
    - **門清自摸**：只有自摸才算，槓上花和海底撈月也是自摸。

    不跟七小對、天胡、地胡重複算，仍然要二五八做將。

## Yongfeng

topic-yongfeng-more-jing = 可選玩法：下精和回頭一笑
topic-yongfeng-more-jing-text =
    這幾種玩法借自南昌麻將。
    - **無下精**：下精不翻，也不算分。
    - **埋地雷**：下精先不翻，一局打完再翻開，依各家那時有的牌算，流局也算。第二次擲的點數能數出它在哪裡，所以也是打完才公開。
    - **同一首歌**：跟埋地雷一樣，但萬筒條三門的這個點數都算；翻到風就四種風都算，翻到中發白就三種都算。
    - **回頭一笑**：上一局的上精，依這一局起手的牌再算一次。

    每一組分開算，都有衝關和霸精，一張牌可以算幾次。這些精不是萬用牌，不算丟精包賠和槓精，也不影響霸胡。
topic-yongfeng-gentler = 可選玩法：一家付和封頂
topic-yongfeng-gentler-text =
    - **放槍一家付**：胡別人的牌（地胡也算）只由放槍的人付胡牌分和飄分，只付自己那一份。槓分和精分照常算。
    - **封頂**：每家付的胡牌分不超過這個數，天胡、地胡也一樣。飄分、槓分和精分另算。
topic-yongfeng-small-tables = 可選玩法：三人桌、兩人桌
topic-yongfeng-small-tables-text =
    仍然用 136 張牌，凡是「三家都付」的，改成其餘每家都付。
    - **跟莊**：在座每家各打一張同樣的牌就算。
    - **丟精包賠**：三人桌付兩份，兩人桌付一份。
    - **點槓精**：三人桌付 80 分，兩人桌付 40 分。
