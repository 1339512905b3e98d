## The command

name-privacy = 隱私
command-privacy = 查看、下載或刪除你的資料

## What is stored

privacy-title = 機器人存了你的哪些資料
privacy-stores-results = 你的 Discord ID、你在各伺服器打牌用的名字、你的對局和等級分。同一伺服器的人能看到成績。
privacy-stores-settings = 你的設定，以及你和機器人的私訊頻道 ID。
privacy-stores-tables = 你在牌桌上的座位和相關訊息的 ID，散桌一週後刪除。
privacy-never = 機器人不會讀你傳的訊息。
privacy-backups = 備份最多保留 30 天。
button-my-data = 下載我的資料
privacy-data = 這是你的全部資料。牌譜只記座位，可在 `/麻將 對局紀錄` 下載。

## Erasing

button-erase = 刪除…
privacy-erase-question = 刪除你在所有伺服器的資料？
privacy-erase-name = 你的 ID、名字和設定會永久刪除。
privacy-erase-others = 你的成績記為「匿名牌友」，別人的成績不受影響。Discord 上已傳送的訊息不會刪除。
privacy-erase-return = 之後再打，會當成新玩家重新開始。
privacy-erase-when = 還沒開局的牌桌會自動退出；還有沒打完的對局，就等打完再刪。
button-erase-sure = 永久刪除
privacy-pending = **已登記刪除。** 等你的對局都打完，資料就會自動刪除；私訊開著的話，到時會通知你，也可以再回這裡查。
button-keep-data = 不刪了
privacy-erased = 你的資料已刪除。之後再打，會當成新玩家重新開始。
privacy-was-erased = **你的資料已刪除**（{ $when }）。現在如果還有，都是那之後才存的。
privacy-kept = 已取消，你的資料不會刪除。
privacy-nothing-pending = 現在沒有等待中的刪除：已經刪完，或是已經取消。
