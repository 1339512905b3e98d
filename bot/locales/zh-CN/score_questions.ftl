## Asked before a sum is given

score-none = 没有
score-no-more = 就这些
score-anyway = 不管它，直接算
score-ask-birds = **抓到了什么鸟？** 这个玩法抓 { $count } 个鸟。请逐个点鸟牌的点数，花色不用管。
score-birds-so-far = 已选：{ $ranks }
score-ask-jing = **其他三家各有几张精？** 手里的、吃碰杠的、打出去的都算。
score-ask-jing-dealt = **其他三家起手各有几张精？**
score-ask-jing-melds = 杠和谁丢的精也影响算分。有的话请重发命令，填在下家、对家或上家里，例如 `[9999筒@上家]`。
score-ask-unused = **下面这些不影响算分，是不是写错了？** 写错了请重发命令。
score-unused-tiles = { $who }手里的 { $tiles }，这一局不算分。
score-unused-four = { $who }手里的 { $tiles } 是散牌。如果是杠，请写 `暗杠{ $kong }` 或 `明杠{ $kong }`。
score-unused-meld = { $who }吃碰杠的 { $tiles }，这一局不算分。
score-unused-whole-hand = { $who }的整手牌，只有一起胡了才算分：请选上“一炮多响”。
score-unused-discards = { $who }打出的 { $tiles }：打出去的牌只有精才算分。
score-unused-birds = 鸟牌 { $tiles }：有人胡牌才算鸟。
score-unused-piao = 飘分只在胡牌的人和付分的人之间算。

## Said under the sum

score-bird-suits = 鸟牌没写花色，显示的花色是代填的：算鸟只看点数。
score-left-out = 按没有精、也没有杠来算的：{ $who }。

## What the tiles rule out

error-melds-too-early = 刚发完牌，或者天胡、地胡的时候，还没有人吃碰杠。请改“特殊情况”，或者去掉牌外面的括号。
error-discards-too-early = 刚发完牌，或者天胡、地胡的时候，之前没有人打过牌，也不会有跟庄。请去掉“打出的精”和“跟庄”，或者改“特殊情况”。
error-no-kong-given = 胡杠后的牌，得先有杠，可是该杠牌的那一家没有杠。请把杠写在括号里，例如 `[5555万]`。
error-no-pung-to-rob = 抢杠抢的是第四张{ $part }，另外三张应该是被抢的那一家碰的，跟给出的牌对不上。
error-kong-feeder-not-given = { $part }的杠是谁打的？这会影响算分。点杠写成 `[5555万@上家]`，碰后补杠写成 `[555+5万@上家]`。
