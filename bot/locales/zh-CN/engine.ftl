## Games

game-changsha = 长沙麻将
game-yongfeng = 永丰冲关

## What payments are for

item-win = 胡牌
item-piao = 飘分
item-following = 跟庄
item-exposed_kong = 明杠
item-concealed_kong = 暗杠
item-jing_kong = 杠精
item-fed_jing_kong = 杠精（点杠）
item-upper_jing = 上精
item-lower_jing = 下精

## Steps of a sum

item-small_win = 小胡
item-small_self_draw = 小胡自摸
item-big_win = 大胡
item-big_count = 叠加
item-dealer_bonus = 庄闲
item-birds = 中鸟
item-cap = 封顶
item-winner_piao = 赢家飘
item-payer_piao = 输家飘
item-self_draw = 自摸
item-discarder = 放炮
item-dealer = 庄家
item-natural_bonus = 无精加分
item-jing_points = 精分
item-chongguan = 冲关
item-monopoly = 霸精
item-feeding = 丢精包赔

## Patterns

item-all_pungs = 碰碰胡
item-full_flush = 清一色
item-all_258 = 将将胡
item-seven_pairs = 七小对
item-luxury = 豪华七小对
item-all_melded = 全求人
item-kong_flower = 杠上花
item-kong_shot = 杠上炮
item-robbed_kong = 抢杠胡
item-last_tile = 海底捞月
item-last_tile_shot = 海底炮
item-heavenly = 天胡
item-earthly = 地胡
item-concealed = 门清
item-plain = 平胡
item-small_pairs = 小七对
item-big_pairs = 大七对
item-scattered = 十三烂
item-seven_stars = 七星十三烂
item-natural = 无精
item-wild_wait = 精钓
item-kong_replacement = 杠开
item-clean_sweep = 霸胡

## Opening hands

item-four_alike = 四喜
item-no_258 = 板板胡
item-void_suit = 缺一色
item-two_triplets = 六六顺
item-three_steps = 节节高
item-three_suits = 三同
item-golden_pair = 金童玉女
item-lone_five = 一枝花
item-late_four_alike = 中途四喜
item-late_two_triplets = 中途六六顺

## Why a hand that looks ready cannot win

obstacle-missed-win = 漏胡：摸牌之前不能胡别人的牌。
obstacle-no-258-pair = 小胡要二五八做将。
obstacle-small-self-draw-only = 本桌小胡只能自摸。
obstacle-wild-wait = 精钓：摸什么都胡，但不能抓炮。
obstacle-plain-with-wild = 有精平胡只能自摸，不能抓炮。
obstacle-discarded-jing = 别人打的精只算本牌，不能当万用牌。

## Refused moves

error-not-asked = 现在还轮不到你。
error-stale-prompt = 慢了一步，牌已经打过去了。
error-illegal-action = 按规则现在不能这样打。

## Wins that are none

error-no-shape = 这手牌还没成胡。
error-no-258-pair = 不是大胡，就要二五八做将。
error-small-self-draw-only = 按本桌玩法，小胡只能自摸。
error-wild-wait = 精钓只能自摸，不能抓炮。
error-plain-with-wild = 有精平胡不能抓炮。
error-not-the-dealers-tile = 天胡只能是庄家，地胡只能胡庄家打的第一张牌。

## Situations that contradict the game

error-not-in-this-game = 这种麻将没有“{ $part }”。
error-too-many-birds = 鸟太多了：本桌玩法只抓 { $most } 只。
error-birds-after-last-tile = 海底胡不另外抓鸟，海底牌就是鸟。
error-robbed-nobody = 抢杠胡要写明抢的是哪一家。
error-several-self-draws = 一炮多响要写明是哪一家放炮。
error-winner-at-deal = 刚发完牌只算起手的分，还没有人胡牌。
error-too-many-winning-tiles = 胡的牌太多了：这里最多 { $most } 张。
error-jing-not-given = 要写明翻出的精。
error-replacement-from-a-seat = 杠开算自摸，没有人放炮。
error-one-winner-only = 这种麻将没有一炮多响，只能一家胡。
error-fourth-main-jing = { $part } 已经翻出一张做精，各家最多还有三张。

## Refused options

error-unknown-game = 没有“{ $part }”这种麻将。可选：{ $choices }。
error-unknown-option = 这种麻将没有“{ $part }”这个选项。可选：{ $choices }。
error-bad-option = 选项 { $option } 不能是 { $part }。可选：{ $choices }。
error-bad-option-number = 选项 { $option } 不能是 { $part }。请填正整数，或者 none。
error-option-needs-list = 选项 { $option } 要填名称列表。
error-option-needs-value = “{ $part }”没有填值。选项要写成 名称=值。

## House rules

rule-seats = 人数
rule-seats-4 = 四人场
rule-seats-3 = 三人场
rule-seats-2 = 二人场
rule-kong_tiles = 开杠张数
rule-kong_tiles-2 = 开杠翻两张
rule-kong_tiles-4 = 开杠翻四张
rule-open_flips = 全开放
rule-open_flips-false = 开杠翻出的牌只能胡
rule-open_flips-true = 全开放：开杠翻出的牌可以吃、碰、杠
rule-birds = 抓鸟
rule-birds-add2 = 抓两鸟，中鸟加分
rule-birds-add4 = 抓四鸟，中鸟加分
rule-birds-add6 = 抓六鸟，中鸟加分
rule-birds-double1 = 抓一鸟，中鸟翻倍
rule-birds-double2 = 抓两鸟，中鸟翻倍
rule-birds-none = 不抓鸟
rule-piao = 飘分
rule-piao-none = 不飘
rule-piao-1 = 固定飘 1 分
rule-piao-2 = 固定飘 2 分
rule-piao-3 = 固定飘 3 分
rule-piao-free = 每局发牌前自由选飘
rule-concealed = 门清
rule-concealed-false = 门清不算大胡
rule-concealed-true = 门清算大胡
rule-opening = 起手胡
rule-opening-four_alike = 四喜：起手四张一样的牌
rule-opening-no_258 = 板板胡：起手没有二五八
rule-opening-void_suit = 缺一色：起手缺一门
rule-opening-two_triplets = 六六顺：起手两个刻子
rule-opening-three_steps = 节节高：起手同一门三连对
rule-opening-three_suits = 三同：起手万筒条同点数各一对
rule-opening-golden_pair = 金童玉女：起手一对二筒、一对二条
rule-opening-lone_five = 一枝花：某一门只有一张五，或将牌只有一张五
rule-opening-late_four_alike = 中途四喜：中途摸齐四张一样的牌
rule-opening-late_two_triplets = 中途六六顺：中途摸成两个暗刻
rule-dealer_bonus = 庄闲
rule-dealer_bonus-false = 不分庄闲
rule-dealer_bonus-true = 分庄闲：庄家输赢多一分
rule-any_pair = 假将胡
rule-any_pair-false = 开杠、抢杠、海底也要二五八做将
rule-any_pair-true = 假将胡：开杠、抢杠、海底不要二五八做将
rule-small_self_draw_only = 小胡接炮
rule-small_self_draw_only-false = 小胡可以接炮
rule-small_self_draw_only-true = 小胡只能自摸
rule-cap = 封顶
rule-cap-none = 不封顶
rule-cap-number = 胡牌 { $value } 分封顶，飘分等另算
rule-wild_wait_stacks = 精钓
rule-wild_wait_stacks-true = 精钓 ×4，自摸再 ×2
rule-wild_wait_stacks-false = 精钓 ×4，不再算自摸
rule-all_pay_bonus = 无精加分
rule-all_pay_bonus-false = 无精抓炮，加的 5 分只由放炮的人付
rule-all_pay_bonus-true = 无精抓炮，加的 5 分各家都付
rule-sweep_doubles_bonus = 霸胡
rule-sweep_doubles_bonus-true = 霸胡连无精的 5 分一起翻倍
rule-sweep_doubles_bonus-false = 霸胡翻倍，无精的 5 分不翻

## majiang simulate

cli-simulate-unknown-player = 没有“{ $part }”这种电脑玩家。可选：{ $choices }。
cli-simulate-player-count = --players 写了 { $given } 个，但这桌有 { $seats } 个座位。玩法允许的话，可以用 --option seats=N 改人数。
cli-simulate-cannot-write = 牌谱写不进 { $file }：{ $cause }。
cli-simulate-playing = 对局中
cli-simulate-summary = { $game }：共 { $hands } 局，流局 { $drawn } 局，每秒 { $speed } 局。
cli-simulate-player = 玩家
cli-simulate-wins = 胡牌
cli-simulate-points = 每局得分
cli-simulate-interval = 95% 区间

## Tiles

tile-1m = 一万
tile-2m = 二万
tile-3m = 三万
tile-4m = 四万
tile-5m = 五万
tile-6m = 六万
tile-7m = 七万
tile-8m = 八万
tile-9m = 九万
tile-1p = 一筒
tile-2p = 二筒
tile-3p = 三筒
tile-4p = 四筒
tile-5p = 五筒
tile-6p = 六筒
tile-7p = 七筒
tile-8p = 八筒
tile-9p = 九筒
tile-1s = 一条
tile-2s = 二条
tile-3s = 三条
tile-4s = 四条
tile-5s = 五条
tile-6s = 六条
tile-7s = 七条
tile-8s = 八条
tile-9s = 九条
tile-1z = 东风
tile-2z = 南风
tile-3z = 西风
tile-4z = 北风
tile-5z = 白板
tile-6z = 发财
tile-7z = 红中

## Tiles on buttons

tile-short-1m = 一万
tile-short-2m = 二万
tile-short-3m = 三万
tile-short-4m = 四万
tile-short-5m = 五万
tile-short-6m = 六万
tile-short-7m = 七万
tile-short-8m = 八万
tile-short-9m = 九万
tile-short-1p = 一筒
tile-short-2p = 二筒
tile-short-3p = 三筒
tile-short-4p = 四筒
tile-short-5p = 五筒
tile-short-6p = 六筒
tile-short-7p = 七筒
tile-short-8p = 八筒
tile-short-9p = 九筒
tile-short-1s = 一条
tile-short-2s = 二条
tile-short-3s = 三条
tile-short-4s = 四条
tile-short-5s = 五条
tile-short-6s = 六条
tile-short-7s = 七条
tile-short-8s = 八条
tile-short-9s = 九条
tile-short-1z = 东风
tile-short-2z = 南风
tile-short-3z = 西风
tile-short-4z = 北风
tile-short-5z = 白板
tile-short-6z = 发财
tile-short-7z = 红中
