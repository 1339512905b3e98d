# The board. A plate has room for about ten letters; the short forms serve when it is crowded.
picture-seat = { $number }號位
picture-dealer = 莊
picture-dealer-short = 莊
picture-piao = 飄{ $stake }
picture-piao-short = 飄{ $stake }
picture-hand = 第{ $number }局

# The number is drawn larger than the words around it.
picture-left = 剩{ $count }張
picture-before-deal = 等待發牌
picture-dealt = 已發牌
picture-to-play = 出牌
picture-won = 胡牌
picture-drawn = 流局
picture-offer-discard = 打出
picture-offer-last = 海底
picture-offer-turned_up = 開槓
picture-offer-added = 加槓

# On the board each word of these two, or each Chinese character, has a line of its own.
picture-upper = 上精
picture-lower = 下精
picture-main = 正精
picture-side = 副精

# The settlement
picture-settlement = 結算
picture-self-draw = 自摸
picture-dealt-in = 放槍
picture-also-won-on = 也胡
picture-birds = 中鳥
picture-thrown = 打出
picture-small-win = 小胡
picture-total = 總分 { $points }
picture-each = 各 { $points }
picture-birds-missed = 沒中
picture-wilds = 正精、副精

# The leaderboard
picture-matches = { $count }場
picture-provisional = 暫定
picture-you = 你
picture-nobody = 還沒有戰績
picture-player = 玩家

# The profile
picture-rating = 等級分
picture-rank = 第{ $place }名 / { $players }人
picture-places = 名次
picture-place = 第{ $place }名
picture-win-rate = 胡牌率
picture-self-draw-rate = 自摸率
picture-deal-in-rate = 放槍率
picture-best-hand = 單局最高
picture-big-hands = 胡過的大牌
picture-best-chongguan = 最高衝關
picture-head-to-head = 對戰紀錄：{ $name }
picture-ahead = 領先
picture-level = 平手
picture-behind = 落後
