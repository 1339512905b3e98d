## The command

name-score = 算分
command-score = 给线下打的一手牌算分
name-score--game = 种类
command-score--game = 哪种麻将
name-score--hand = 手牌
command-score--hand = 赢家的牌，吃碰杠放在括号里：123万 456筒 789条 2条 (555万)
name-score--winning_tile = 胡哪张
command-score--winning_tile = 胡的那张；开杠就填翻出的全部
name-score--discarder = 谁放炮
command-score--discarder = 赢家的哪一家放的炮；自摸不用填
name-score--dealer = 谁坐庄
command-score--dealer = 庄家是赢家本人，还是赢家的哪一家
name-score--birds = 鸟
command-score--birds = 长沙：抓到的鸟，如 1万 6条
name-score--jing = 精
command-score--jing = 永丰：翻出的上精
name-score--occasion = 特殊情况
command-score--occasion = 杠上花、海底、流局等
name-score--piao = 飘
command-score--piao = 都飘一样就填一个数；不一样就从赢家起依次填：1 0 2 0
name-score--house_rules = 玩法
command-score--house_rules = 如：抓四鸟 三人场
name-score--right = 下家
command-score--right = 下家的精（打出的也算）和杠：红中 (9999条@上家)
name-score--across = 对家
command-score--across = 对家的精和杠
name-score--left = 上家
command-score--left = 上家的精和杠
name-score--thrown = 打出的精
command-score--thrown = 赢家自己打出去的精
name-score--also_won = 一炮多响
command-score--also_won = 长沙：填了整手牌的那几家也胡这张
name-score--followed = 跟庄
command-score--followed = 永丰：每家都跟了庄家的第一张
score-self-draw = 自摸
occasion-kong = 杠上花、杠上炮、杠开
occasion-rob = 抢杠胡
occasion-last = 海底
occasion-first = 天胡、地胡
occasion-deal = 起手胡、下精
occasion-drawn = 流局

## Seats, as seen from the hand that is scored

place-own = 本家
place-right = 下家
place-across = 对家
place-left = 上家

## The answer

score-usual = 默认玩法
score-feeders = 没写 `@` 的吃碰，不管是谁打的；没写 `@` 的杠，按暗杠算。会影响算分的话，把别人打的那张写在最前面，再写是谁打的：`(5555万@上家)`。
worked-deal = 发完牌就算的分
worked-holds = { $name }有 { $tiles }
worked-net = 合计：{ $changes }

## What is wrong. One that is named after an engine error is said in that error's place.

refusal-score-no-win = { $who }胡不了。{ $reason }
refusal-score-which-tile = 胡的是哪张？请填“胡哪张”；没人胡就在“特殊情况”里选流局或起手胡。
refusal-score-which-dealer = 这手牌的分跟庄家有关，请填“谁坐庄”。
refusal-score-tile-not-in-hand = 手牌已经有 14 张，可是括号外面没有胡的那张“{ $text }”。
refusal-score-nobody-won = 这种情况没有人胡牌，“胡哪张”“谁放炮”和“一炮多响”都不用填。
refusal-score-nobody-else = 还有谁胡？请把那一家的 13 张牌（不含胡的那张）填在“下家”“对家”或“上家”里。
refusal-score-nobody-across = 三人场没有对家，只有上家和下家。
refusal-score-whole-hands = 算起手胡要填整手牌：缺一色、板板胡得看整手才知道。
refusal-score-piao = 看不懂飘分“{ $text }”。填一个数是每家都飘；或者从本家起按出牌顺序填 { $seats } 个数，如 1 0 2 0。
refusal-score-fed-itself = { $part } 不可能是{ $who }自己打给自己的。谁打的一律从本家看，如 `@上家`。
refusal-score-winner-hand-size = { $who }有 { $count } 张牌，应该是 13 张再加胡的那张。吃碰杠的牌请放在括号里，如 `(5555万)`，每组算三张。
refusal-score-hand-too-large = { $who }有 { $count } 张牌，最多只能有 14 张。杠请放在括号里，每组算三张。
refusal-score-source-is-winner = 放炮的人不能同时胡牌。
refusal-score-jing-not-given = 请填“精”：翻出的上精；算下精时填下精。
refusal-score-too-many-birds = 鸟太多了：这种玩法只抓 { $most } 只。可以在“玩法”里改，如 `抓四鸟`。
refusal-score-robbed-nobody = 抢的是谁的杠？请填在“谁放炮”里。
refusal-score-several-self-draws = 一炮多响要填“谁放炮”。
refusal-score-not-in-this-game = 这种麻将没有{ $part }，“种类”选对了吗？
score-field-jing = 精
score-field-birds = 抓鸟
score-field-followed = 跟庄
score-field-rob = 抢杠胡
score-field-last = 海底加分
