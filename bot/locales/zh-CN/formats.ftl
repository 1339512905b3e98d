## Tiles and moves as text

error-text-too-long = 太长了，最多 { $limit } 个字。
error-not-a-tile = 看不懂“{ $part }”是什么牌。可以写成 五万、123筒、5s、红中；吃碰杠的牌写成 [555m@2]。
error-not-one-tile = “{ $part }”应该正好是一张牌。
error-not-a-set = “{ $part }”不是顺子、刻子，也不是杠。
error-not-an-action = “{ $part }”不是有效的操作。
error-not-a-move = 看不懂“{ $part }”。可以写 打五万、吃 34万、碰、杠、胡、过。现在可选：{ $choices }
error-move-not-offered = 现在不能“{ $part }”。可选：{ $choices }
error-ambiguous-move = “{ $part }”不止一种打法，请写明：{ $choices }
error-ambiguous-kong = { $tiles } 是开杠还是补张？请写“开杠”或“补张”。
