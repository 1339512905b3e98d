## Time zones

zone-clock = 當地現在是{ $time }。
zone-unknown = 找不到時區「{ $text }」。那邊現在幾點？
zone-ambiguous = 「{ $text }」對應不只一個時區。那邊現在幾點？
zone-pick-how = 幾個地方時間一樣時，請選日光節約時間也跟你那邊一樣的。

## A time to play

refusal-time-unknown = 看不懂「{ $text }」是什麼時間。可以寫成 `20:30`、`今晚8點`、`週五晚上8點半`、`兩小時後`。
refusal-time-no-hour = 「{ $text }」幾點？請加上時間，例如 `20:30` 或 `晚上8點`。
refusal-time-past = 「{ $text }」已經過了。要約之後的，請寫上哪一天，例如 `明晚8點`、`週五20:30`。
refusal-time-too-far = 「{ $text }」太遠了，最多提前 { $days } 天約。
refusal-time-ambiguous = 「{ $text }」有不只一種解讀，是哪一個：{ $choices }？
refusal-time-no-such-day = 日曆上沒有「{ $text }」這一天。
refusal-time-skipped = 那天日光節約時間開始，時鐘往前調，沒有「{ $text }」這個時間。請提前或延後一小時。
refusal-time-twice = 那天日光節約時間結束，時鐘往回調，「{ $text }」會出現兩次。請提前或延後一小時。
