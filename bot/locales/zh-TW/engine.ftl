## Games

game-changsha = 長沙麻將
game-yongfeng = 永豐衝關

## What payments are for

item-win = 胡牌
item-piao = 飄分
item-following = 跟莊
item-exposed_kong = 明槓
item-concealed_kong = 暗槓
item-jing_kong = 槓精
item-fed_jing_kong = 槓精（點槓）
item-upper_jing = 上精
item-lower_jing = 下精

## Steps of a sum

item-small_win = 小胡
item-small_self_draw = 小胡自摸
item-big_win = 大胡
item-big_count = 疊加
item-dealer_bonus = 莊閒
item-birds = 中鳥
item-cap = 封頂
item-winner_piao = 贏家飄
item-payer_piao = 輸家飄
item-self_draw = 自摸
item-discarder = 放槍
item-dealer = 莊家
item-natural_bonus = 無精加分
item-jing_points = 精分
item-chongguan = 衝關
item-monopoly = 霸精
item-feeding = 丟精包賠

## Patterns

item-all_pungs = 碰碰胡
item-full_flush = 清一色
item-all_258 = 將將胡
item-seven_pairs = 七小對
item-luxury = 豪華七小對
item-all_melded = 全求人
item-kong_flower = 槓上花
item-kong_shot = 槓上炮
item-robbed_kong = 搶槓胡
item-last_tile = 海底撈月
item-last_tile_shot = 海底炮
item-heavenly = 天胡
item-earthly = 地胡
item-concealed = 門清
item-plain = 平胡
item-small_pairs = 小七對
item-big_pairs = 大七對
item-scattered = 十三爛
item-seven_stars = 七星十三爛
item-natural = 無精
item-wild_wait = 精釣
item-kong_replacement = 槓開
item-clean_sweep = 霸胡

## Opening hands

item-four_alike = 四喜
item-no_258 = 板板胡
item-void_suit = 缺一色
item-two_triplets = 六六順
item-three_steps = 節節高
item-three_suits = 三同
item-golden_pair = 金童玉女
item-lone_five = 一枝花
item-late_four_alike = 中途四喜
item-late_two_triplets = 中途六六順

## Why a hand that looks ready cannot win

obstacle-missed-win = 過水：摸牌之前不能胡別人的牌。
obstacle-no-258-pair = 小胡要二五八做將。
obstacle-small-self-draw-only = 本桌小胡只能自摸。
obstacle-wild-wait = 精釣：摸什麼都胡，但不能胡別人的。
obstacle-plain-with-wild = 有精平胡只能自摸，不能胡別人的。
obstacle-discarded-jing = 別人打出的精只能當原本的牌，不能當萬用牌。

## Refused moves

error-not-asked = 現在還輪不到你。
error-stale-prompt = 牌局已經往下進行了，這一步不算。
error-illegal-action = 依規則現在不能這樣打。

## Wins that are none

error-no-shape = 這手牌沒有湊成胡牌的牌型。
error-no-258-pair = 不是大胡牌型，就要二五八做將。
error-small-self-draw-only = 依本桌規則，小胡只能自摸。
error-wild-wait = 精釣只能自摸，不能胡別人的。
error-plain-with-wild = 有精平胡只能自摸，不能胡別人的。
error-not-the-dealers-tile = 天胡只能是莊家，地胡只能胡莊家打的第一張牌。

## Situations that contradict the game

error-not-in-this-game = 這種麻將沒有「{ $part }」。
error-too-many-birds = 鳥太多了：本桌規則只抓 { $most } 隻。
error-birds-after-last-tile = 海底胡不另外抓鳥，海底牌就是鳥。
error-robbed-nobody = 搶槓胡要寫明搶的是哪一家。
error-several-self-draws = 一炮多響要寫明是哪一家放槍。
error-winner-at-deal = 發牌時只算起手的分，不能有人胡牌。
error-too-many-winning-tiles = 胡的牌太多了：這裡最多 { $most } 張。
error-jing-not-given = 要寫明翻出的精。
error-replacement-from-a-seat = 槓開算自摸，沒有人放槍。
error-one-winner-only = 這種麻將沒有一炮多響，只能一家胡。
error-fourth-main-jing = { $part } 已經翻出一張做精，各家最多還有三張。

## Refused options

error-unknown-game = 沒有「{ $part }」這種麻將。可選：{ $choices }。
error-unknown-option = 這種麻將沒有「{ $part }」這個選項。可選：{ $choices }。
error-bad-option = 選項 { $option } 不能是 { $part }。可選：{ $choices }。
error-bad-option-number = 選項 { $option } 不能是 { $part }。請填正整數，或是 none。
error-option-needs-list = 選項 { $option } 要填名稱清單。
error-option-needs-value = 「{ $part }」沒有填值。選項要寫成 名稱=值。

## House rules

rule-seats = 人數
rule-seats-4 = 四人桌
rule-seats-3 = 三人桌
rule-seats-2 = 兩人桌
rule-kong_tiles = 開槓張數
rule-kong_tiles-2 = 開槓翻兩張
rule-kong_tiles-4 = 開槓翻四張
rule-open_flips = 全開放
rule-open_flips-false = 開槓翻出的牌只能胡
rule-open_flips-true = 全開放：開槓翻出的牌可以吃、碰、槓
rule-birds = 抓鳥
rule-birds-add2 = 抓兩鳥，中鳥加分
rule-birds-add4 = 抓四鳥，中鳥加分
rule-birds-add6 = 抓六鳥，中鳥加分
rule-birds-double1 = 抓一鳥，中鳥翻倍
rule-birds-double2 = 抓兩鳥，中鳥翻倍
rule-birds-none = 不抓鳥
rule-piao = 飄分
rule-piao-none = 不飄
rule-piao-1 = 固定飄 1 分
rule-piao-2 = 固定飄 2 分
rule-piao-3 = 固定飄 3 分
rule-piao-free = 每局發牌前自由選飄
rule-concealed = 門清
rule-concealed-false = 門清不算大胡
rule-concealed-true = 門清算大胡
rule-opening = 起手胡
rule-opening-four_alike = 四喜：起手四張一樣的牌
rule-opening-no_258 = 板板胡：起手沒有二五八
rule-opening-void_suit = 缺一色：起手缺一門
rule-opening-two_triplets = 六六順：起手兩個刻子
rule-opening-three_steps = 節節高：起手同一門三連對
rule-opening-three_suits = 三同：起手萬筒條同點數各一對
rule-opening-golden_pair = 金童玉女：起手一對二筒、一對二條
rule-opening-lone_five = 一枝花：某一門只有一張五，或將牌只有一張五
rule-opening-late_four_alike = 中途四喜：中途摸齊四張一樣的牌
rule-opening-late_two_triplets = 中途六六順：中途摸成兩個暗刻
rule-dealer_bonus = 莊閒
rule-dealer_bonus-false = 不分莊閒
rule-dealer_bonus-true = 分莊閒：莊家輸贏多一分
rule-any_pair = 假將胡
rule-any_pair-false = 開槓、搶槓、海底也要二五八做將
rule-any_pair-true = 假將胡：開槓、搶槓、海底不用二五八做將
rule-small_self_draw_only = 小胡限自摸
rule-small_self_draw_only-false = 小胡可以胡別人的
rule-small_self_draw_only-true = 小胡只能自摸
rule-cap = 封頂
rule-cap-none = 不封頂
rule-cap-number = 胡牌 { $value } 分封頂，飄分等另算
rule-wild_wait_stacks = 精釣
rule-wild_wait_stacks-true = 精釣 ×4，自摸再 ×2
rule-wild_wait_stacks-false = 精釣 ×4，不再算自摸
rule-all_pay_bonus = 無精加分
rule-all_pay_bonus-false = 無精胡別人的，加的 5 分只由放槍的人付
rule-all_pay_bonus-true = 無精胡別人的，加的 5 分各家都付
rule-sweep_doubles_bonus = 霸胡
rule-sweep_doubles_bonus-true = 霸胡連無精的 5 分一起翻倍
rule-sweep_doubles_bonus-false = 霸胡翻倍，無精的 5 分不翻

## majiang simulate

cli-simulate-unknown-player = 沒有「{ $part }」這種電腦玩家。可選：{ $choices }。
cli-simulate-player-count = --players 寫了 { $given } 個，但這桌有 { $seats } 個座位。玩法允許的話，可以用 --option seats=N 改人數。
cli-simulate-cannot-write = 無法把牌譜寫入 { $file }：{ $cause }。
cli-simulate-playing = 對局中
cli-simulate-summary = { $game }：共 { $hands } 局，流局 { $drawn } 局，每秒 { $speed } 局。
cli-simulate-player = 玩家
cli-simulate-wins = 胡牌
cli-simulate-points = 每局得分
cli-simulate-interval = 95% 區間

## Tiles

tile-1m = 一萬
tile-2m = 二萬
tile-3m = 三萬
tile-4m = 四萬
tile-5m = 五萬
tile-6m = 六萬
tile-7m = 七萬
tile-8m = 八萬
tile-9m = 九萬
tile-1p = 一筒
tile-2p = 二筒
tile-3p = 三筒
tile-4p = 四筒
tile-5p = 五筒
tile-6p = 六筒
tile-7p = 七筒
tile-8p = 八筒
tile-9p = 九筒
tile-1s = 一條
tile-2s = 二條
tile-3s = 三條
tile-4s = 四條
tile-5s = 五條
tile-6s = 六條
tile-7s = 七條
tile-8s = 八條
tile-9s = 九條
tile-1z = 東風
tile-2z = 南風
tile-3z = 西風
tile-4z = 北風
tile-5z = 白板
tile-6z = 發財
tile-7z = 紅中

## Tiles on buttons

tile-short-1m = 一萬
tile-short-2m = 二萬
tile-short-3m = 三萬
tile-short-4m = 四萬
tile-short-5m = 五萬
tile-short-6m = 六萬
tile-short-7m = 七萬
tile-short-8m = 八萬
tile-short-9m = 九萬
tile-short-1p = 一筒
tile-short-2p = 二筒
tile-short-3p = 三筒
tile-short-4p = 四筒
tile-short-5p = 五筒
tile-short-6p = 六筒
tile-short-7p = 七筒
tile-short-8p = 八筒
tile-short-9p = 九筒
tile-short-1s = 一條
tile-short-2s = 二條
tile-short-3s = 三條
tile-short-4s = 四條
tile-short-5s = 五條
tile-short-6s = 六條
tile-short-7s = 七條
tile-short-8s = 八條
tile-short-9s = 九條
tile-short-1z = 東風
tile-short-2z = 南風
tile-short-3z = 西風
tile-short-4z = 北風
tile-short-5z = 白板
tile-short-6z = 發財
tile-short-7z = 紅中
