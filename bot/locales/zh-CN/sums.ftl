# One term of a count of tiles. A main jing is worth 2 points, and a side jing 1.
sum-term = { $step ->
    [jing_points] { sum-term-jing }
   *[other] { $count } × { $points }
}
sum-term-jing = { $points ->
    [1] { $count } 张副精 × 1
   *[other] { $count } 张正精 × { $points }
}
cli-score-owns = { $reason }：{ $seat } 号位有 { $tiles }
picture-birds-idle = 不加分
result-bird-idle = { $tile } 落在 { $name }（不加分）
