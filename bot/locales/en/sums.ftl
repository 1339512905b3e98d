# One term of a count of tiles. A main jing is worth 2 points, and a side jing 1.
sum-term = { $step ->
    [jing_points] { sum-term-jing }
   *[other] { $count } × { $points }
}
sum-term-jing = { $points ->
    [1] { $count } side × 1
   *[other] { $count } main × { $points }
}
cli-score-owns = { $reason }: seat { $seat } owns { $tiles }
picture-birds-idle = No effect
result-bird-idle = { $tile } on { $name } (no effect)
