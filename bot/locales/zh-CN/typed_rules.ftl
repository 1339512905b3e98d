error-unknown-rule = 这种麻将没有“{ $part }”这条玩法。可以写成 `自由飘`、`piao=free` 这样，或者从列表里选。
refusal-unknown-set = 没有叫“{ $text }”的玩法。最接近的是：{ $names }。单条玩法可以写成 `自由飘` 这样。
