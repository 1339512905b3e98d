## Time zones

zone-clock = 当地现在是{ $time }。
zone-unknown = 找不到时区“{ $text }”。你那边现在几点？
zone-ambiguous = “{ $text }”不止一个时区。你那边现在几点？
zone-pick-how = 几个地方时间一样时，选夏令时也跟你那边一样的。

## A time to play

refusal-time-unknown = 看不懂“{ $text }”是什么时间。可以写成 `20:30`、`今晚8点`、`周五晚上8点半`、`两小时后`。
refusal-time-no-hour = “{ $text }”几点？请加上钟点，例如 `20:30` 或 `晚上8点`。
refusal-time-past = “{ $text }”已经过了。要约以后的，请写上哪天，例如 `明晚8点`、`周五20:30`。
refusal-time-too-far = “{ $text }”太远了，最多提前 { $days } 天约。
refusal-time-ambiguous = “{ $text }”是指哪个时间：{ $choices }？
refusal-time-no-such-day = 日历上没有“{ $text }”这一天。
refusal-time-skipped = 那天改夏令时，钟往前拨，没有“{ $text }”这个时间。请提前或推后一小时。
refusal-time-twice = 那天夏令时结束，钟往回拨，“{ $text }”会出现两次。请提前或推后一小时。
