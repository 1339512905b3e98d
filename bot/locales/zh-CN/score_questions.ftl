## Asked before a sum is given

score-none = 没有
score-no-more = 就这些
score-anyway = 不管它，直接算
score-ask-birds = **抓到了什么鸟？** 这个玩法抓 { $count } 只鸟。一只一只选点数，花色不用管。
score-birds-so-far = 已选：{ $ranks }
score-ask-jing = **其他几家各有几张精？** 手里的、吃碰杠的、打出去的都算。
score-ask-jing-dealt = **其他几家起手各有几张精？**
score-ask-jing-melds = 杠和谁打的精也影响算分。有的话请重发命令，填在下家、对家或上家里，例如 `[9999筒@上家]`。
score-ask-unused = **下面这些不影响算分，是不是写错了？** 写错了请重发命令。
score-unused-tiles = { $who }手里的 { $tiles }，这一局不算分。
score-unused-four = { $who }手里的 { $tiles } 是散牌。如果是杠，请写 `暗杠{ $kong }` 或 `明杠{ $kong }`。
score-unused-meld = { $who }吃碰杠的 { $tiles }，这一局不算分。
score-unused-whole-hand = { $who }的整手牌，只有一起胡了才算分：请选上“一炮多响”。
score-unused-discards = { $who }打出的 { $tiles }：打出去的牌只有精才算分。
score-unused-birds = 鸟 { $tiles }：有人胡牌才算鸟。
score-unused-piao = 飘分只在胡牌的人和付分的人之间算。

## Said under the sum

score-bird-suits = 鸟没写花色，这里的花色是随便配的：算鸟只看点数。
score-left-out = { $who }按没有精、没有杠算。

## What the tiles rule out

error-melds-too-early = 刚发完牌，或者天胡、地胡的时候，还没有人吃碰杠。请改“特殊情况”，或者去掉牌外面的括号。
error-discards-too-early = 刚发完牌，或者天胡、地胡的时候，之前没有人打过牌，也不会有跟庄。请去掉“打出的精”和“跟庄”，或者改“特殊情况”。
error-no-kong-given = 杠上花、杠上炮、杠开都得先有杠，可是那一家的牌里没有杠。请把杠写在括号里，例如 `[5555万]`。
error-no-pung-to-rob = 抢杠抢的是第四张{ $part }，另外三张应该是被抢的那一家碰的，跟给出的牌对不上。
error-kong-feeder-not-given = { $part }的杠是谁打的？这会影响算分。点杠写成 `[5555万@上家]`，碰后补杠写成 `[555+5万@上家]`。

## Asked only under some house rules

score-ask-dice = **{ $who }有起手胡，骰子打了几点？** 这个玩法打 { $count } 个骰子当鸟，一个一个选。
score-ask-dealer = **谁坐庄？** 这会影响算分。
score-ask-buried = **下精翻出来是哪张？** 这个玩法打完才翻下精算分。
score-ask-previous_jing = **上一局的上精是哪张？** 回头一笑要在发牌后再算一次。
score-first-hand = 这是第一局
score-suit-m = 万
score-suit-p = 筒
score-suit-s = 条
score-suit-z = 字牌
score-ask-each-jing = **下面这些精，各家有哪些？** 一张一张选，命令里已经写了的不用再选。
score-own-thrown = 本家打出的
score-undo = 撤销
score-unused-jing = 下精 { $tiles }：这个玩法发牌时不算下精。
