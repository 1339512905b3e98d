## The command

name-score = 算分
command-score = 幫實體牌局的一手牌算分
name-score--game = 種類
command-score--game = 哪種麻將
name-score--hand = 手牌
command-score--hand = 贏家的牌，吃碰槓放在括號裡：123萬 456筒 789條 2條 (555萬)
name-score--winning_tile = 胡哪張
command-score--winning_tile = 胡的那張；開槓就填翻出的全部
name-score--discarder = 誰放炮
command-score--discarder = 放槍的是贏家的哪一家；自摸不用填
name-score--dealer = 誰坐莊
command-score--dealer = 從贏家看是哪一家
name-score--birds = 鳥
command-score--birds = 長沙：抓到的鳥，例如 1萬 6條
name-score--jing = 精
command-score--jing = 永豐：翻出的上精
name-score--occasion = 特殊情況
command-score--occasion = 槓上花、海底、流局等
name-score--piao = 飄
command-score--piao = 一個數是每家都飄；或從贏家起依序填：1 0 2 0
name-score--house_rules = 玩法
command-score--house_rules = 例如 birds=add4 seats=3
name-score--right = 下家
command-score--right = 下家的精（打出的也算）和槓：紅中 (9999條@上家)
name-score--across = 對家
command-score--across = 對家的精和槓
name-score--left = 上家
command-score--left = 上家的精和槓
name-score--thrown = 打出的精
command-score--thrown = 贏家自己打出去的精
name-score--also_won = 一炮多響
command-score--also_won = 長沙：填了整手牌的其他家也胡這張
name-score--followed = 跟莊
command-score--followed = 永豐：每家都跟了莊家的第一張
score-self-draw = 自摸
occasion-kong = 槓上花、槓上炮、槓開
occasion-rob = 搶槓胡
occasion-last = 海底
occasion-first = 天胡、地胡
occasion-deal = 起手胡、下精
occasion-drawn = 流局

## Seats, as seen from the hand that is scored

place-own = 本家
place-right = 下家
place-across = 對家
place-left = 上家

## The answer

score-usual = 預設玩法
score-feeders = 沒寫 `@` 的吃碰不算是誰打的，沒寫的槓當暗槓算。會影響算分的話，把別人打的那張寫在最前面，再寫是誰打的：`(5555萬@上家)`。
worked-deal = 發完牌就算的分
worked-holds = { $name }有 { $tiles }
worked-net = 合計：{ $changes }

## What is wrong. One that is named after an engine error is said in that error's place.

refusal-score-no-win = { $who }胡不了。{ $reason }
refusal-score-which-tile = 胡的是哪張？請填「胡哪張」；沒人胡就在「特殊情況」裡選流局或起手胡。
refusal-score-which-dealer = 這手牌的分跟莊家有關，請填「誰坐莊」。
refusal-score-tile-not-in-hand = 手牌已經有 14 張，可是括號外面沒有胡的那張「{ $text }」。
refusal-score-nobody-won = 這種情況沒有人胡牌，「胡哪張」「誰放炮」和「一炮多響」都不用填。
refusal-score-nobody-else = 還有誰胡？請把那一家的 13 張牌（不含胡的那張）填在「下家」「對家」或「上家」裡。
refusal-score-nobody-across = 三人桌沒有對家，只有上家和下家。
refusal-score-whole-hands = 算起手胡要填整手牌：缺什麼牌也會算分。
refusal-score-piao = 看不懂飄分「{ $text }」。填一個數是每家都飄；或是從本家起依出牌順序填 { $seats } 個數，例如 1 0 2 0。
refusal-score-fed-itself = { $part } 不可能是{ $who }自己打給自己的。來源一律從本家看，例如 `@上家`。
refusal-score-winner-hand-size = { $who }有 { $count } 張牌，應該是 13 張再加胡的那張。吃碰槓的牌請放在括號裡，例如 `(5555萬)`，每組算三張。
refusal-score-hand-too-large = { $who }有 { $count } 張牌，最多只能有 14 張。槓請放在括號裡，每組算三張。
refusal-score-source-is-winner = 放槍的人不能同時胡牌。
refusal-score-jing-not-given = 請填「精」：翻出的上精；算下精時填下精。
refusal-score-too-many-birds = 鳥太多了：這種玩法只抓 { $most } 隻。可以在「玩法」裡改，例如 `birds=add4`。
refusal-score-robbed-nobody = 搶的是誰的槓？請填在「誰放炮」裡。
refusal-score-several-self-draws = 一炮多響要填「誰放炮」。
refusal-score-not-in-this-game = 這種麻將沒有{ $part }，「種類」選對了嗎？
score-field-jing = 精
score-field-birds = 抓鳥
score-field-followed = 跟莊
score-field-rob = 搶槓胡
score-field-last = 海底加分
