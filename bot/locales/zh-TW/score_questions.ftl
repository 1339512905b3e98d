## Asked before a sum is given

score-none = 沒有
score-no-more = 就這些
score-anyway = 不管它，直接算
score-ask-birds = **抓到了什麼鳥？** 這個玩法抓 { $count } 隻鳥。請逐一點選鳥牌的點數，花色不用管。
score-birds-so-far = 已選：{ $ranks }
score-ask-jing = **其他幾家各有幾張精？** 手裡的、吃碰槓的、打出去的都算。
score-ask-jing-dealt = **其他幾家起手各有幾張精？**
score-ask-jing-melds = 槓和誰丟的精也影響算分。有的話請重新輸入指令，填在下家、對家或上家裡，例如 `[9999筒@上家]`。
score-ask-unused = **下面這些不影響算分，是不是寫錯了？** 寫錯了請重新輸入指令。
score-unused-tiles = { $who }手裡的 { $tiles }，這一局不算分。
score-unused-four = { $who }手裡的 { $tiles } 是散牌。如果是槓，請寫 `暗槓{ $kong }` 或 `明槓{ $kong }`。
score-unused-meld = { $who }吃碰槓的 { $tiles }，這一局不算分。
score-unused-whole-hand = { $who }的整手牌，只有一起胡了才算分：請開啟「一炮多響」選項。
score-unused-discards = { $who }打出的 { $tiles }：打出去的牌只有精才算分。
score-unused-birds = 鳥牌 { $tiles }：有人胡牌才算鳥。
score-unused-piao = 飄分只在胡牌的人和付分的人之間算。

## Said under the sum

score-bird-suits = 鳥牌沒寫花色，顯示的花色是代填的：算鳥只看點數。
score-left-out = 當作沒有精、也沒有槓來算的：{ $who }。

## What the tiles rule out

error-melds-too-early = 剛發完牌，或是天胡、地胡的時候，還沒有人吃碰槓。請改「特殊情況」，或是拿掉牌外面的括號。
error-discards-too-early = 剛發完牌，或是天胡、地胡的時候，之前沒有人打過牌，也不會有跟莊。請拿掉「打出的精」和「跟莊」，或是改「特殊情況」。
error-no-kong-given = 胡槓後的牌，要先有槓，可是該槓牌的那一家沒有槓。請把槓寫在括號裡，例如 `[5555萬]`。
error-no-pung-to-rob = 搶槓搶的是第四張{ $part }，另外三張應該是被搶的那一家碰的，跟給的牌對不上。
error-kong-feeder-not-given = { $part }的槓是誰打的？這會影響算分。點槓寫成 `[5555萬@上家]`，碰後加槓寫成 `[555+5萬@上家]`。

## Asked only under some house rules

score-ask-dice = **{ $who }有起手胡，骰子擲出幾點？** 這個玩法擲 { $count } 顆骰子當鳥，請逐一點選。
score-ask-dealer = **誰坐莊？** 這會影響算分。
score-ask-buried = **下精翻出來是哪張？** 這個玩法打完才翻下精算分。
score-ask-previous_jing = **上一局的上精是哪張？** 回頭一笑要在發牌後再算一次。
score-first-hand = 這是第一局
score-suit-m = 萬
score-suit-p = 筒
score-suit-s = 條
score-suit-z = 字牌
score-ask-each-jing = **下面這些精，各家有哪些？** 一張一張選，指令裡已經寫了的不用再選。
score-own-thrown = 本家打出的
score-undo = 復原
score-unused-jing = 下精 { $tiles }：這個玩法發牌時不算下精。
