## Tiles and moves as text

error-text-too-long = 太長了，最多 { $limit } 個字。
error-not-a-tile = 看不懂「{ $part }」是什麼牌。可以寫成 五萬、123筒、5s、紅中；吃碰槓的牌寫成 [555m@2]。
error-not-one-tile = 「{ $part }」應該正好是一張牌。
error-not-a-set = 「{ $part }」不是順子、刻子，也不是槓。
error-not-an-action = 「{ $part }」不是有效的操作。
error-not-a-move = 看不懂「{ $part }」。可以寫 打五萬、吃 34萬、碰、槓、胡、過。現在可選：{ $choices }
error-move-not-offered = 現在不能「{ $part }」。可選：{ $choices }
error-ambiguous-move = 「{ $part }」不只一種打法，請寫明：{ $choices }
error-ambiguous-kong = { $tiles } 是開槓還是補張？請寫「開槓」或「補張」。
