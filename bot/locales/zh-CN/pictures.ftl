# The board. A plate has room for about ten letters; the short forms serve when it is crowded.
picture-seat = { $number }号位
picture-dealer = 庄
picture-dealer-short = 庄
picture-piao = 飘{ $stake }
picture-piao-short = 飘{ $stake }
picture-hand = 第{ $number }局

# The number is drawn larger than the words around it.
picture-left = 余{ $count }张
picture-before-deal = 等待发牌
picture-dealt = 已发牌
picture-to-play = 出牌
picture-won = 胡牌
picture-drawn = 流局
picture-offer-discard = 打出
picture-offer-last = 海底
picture-offer-turned_up = 开杠
picture-offer-added = 补杠

# On the board each word of these two, or each Chinese character, has a line of its own.
picture-upper = 上精
picture-lower = 下精
picture-main = 正精
picture-side = 副精

# The settlement
picture-settlement = 结算
picture-self-draw = 自摸
picture-dealt-in = 放炮
picture-also-won-on = 也胡
picture-birds = 中鸟
picture-thrown = 打出
picture-small-win = 小胡
picture-total = 总分 { $points }
picture-each = 各 { $points }
picture-birds-missed = 没中
picture-wilds = 正精、副精

# The leaderboard
picture-matches = { $count }场
picture-provisional = 定级中
picture-you = 你
picture-nobody = 还没有战绩
picture-player = 牌友

# The profile
picture-rating = 等级分
picture-rank = 第{ $place }名 / { $players }人
picture-places = 名次
picture-place = 第{ $place }名
picture-win-rate = 胡牌率
picture-self-draw-rate = 自摸率
picture-deal-in-rate = 放炮率
picture-best-hand = 单局最高
picture-big-hands = 胡过的大牌
picture-best-chongguan = 最高冲关
picture-head-to-head = 交手记录：{ $name }
picture-ahead = 领先
picture-level = 打平
picture-behind = 落后
