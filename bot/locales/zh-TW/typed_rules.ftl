error-unknown-rule = 這種麻將沒有「{ $part }」這項玩法。可以寫成 `自由飄`、`piao=free` 這樣，或是從清單裡選。
refusal-unknown-set = 沒有叫「{ $text }」的玩法。最接近的是：{ $names }。單項玩法可以寫成 `自由飄` 這樣。
