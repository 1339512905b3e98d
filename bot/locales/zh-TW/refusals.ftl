## Tables and seats

refusal-no-such-table = 這桌已經不在了。
refusal-table-closed = 這桌已經散了。
refusal-table-full = 這桌坐滿了。
refusal-table-fault = 這桌出了問題，先暫停。進度都還在，原因已寫入記錄檔。
refusal-not-started = 還沒開局。
refusal-already-started = 已經開局了。
refusal-already-seated = 你已經在這桌了。
refusal-not-seated = 你不在這桌。
refusal-removed = 房主已請你離開這桌。
refusal-invite-only = 這桌僅限受邀的人，請找房主。
refusal-host-only = 只有房主能這樣做。
refusal-host-starts = 由房主開局。開桌 { $minutes } 分鐘後，在座的人都可以開。
refusal-seat-changed = 這個座位已經換人了。
refusal-too-many-people = 已經入座的人比這個人數還多。
refusal-held-another-seat = 你這一場坐過別的座位，不能接手這個座位。
refusal-no-tables = 你不在任何牌桌上。用 `/麻將 開桌` 開一桌吧。
refusal-no-table-here = 這個頻道沒有牌桌。用 `/麻將 開桌` 開一桌吧。
refusal-unknown-table = 可以選的牌桌裡沒有「{ $text }」。
refusal-which-table = 哪一桌？請用「牌桌」選項指定：{ $codes }。

## Moves

refusal-too-late = 牌局已經往下進行了，剛才的操作不算。
refusal-not-offered = 現在不能這樣打。
refusal-not-asked = { $code } 號桌現在沒輪到你。
refusal-paused = 牌局暫停中。
refusal-already-dealt = 下一局已經發牌了。
refusal-no-marking-wilds = 系統不會幫你打精，要打請等輪到你再自己打。
refusal-vote-running = 還有一項投票沒結束。
refusal-vote-outdated = 這項投票已失效。

## Opening a table

refusal-server-only = 這個指令只能在伺服器裡用，私訊裡不行。
refusal-wrong-channel = 本伺服器只能在 { $channels } 開桌。
refusal-permissions = 我在這個頻道缺少權限：{ $missing }。請找伺服器管理員開啟。
refusal-preset-of-other-game = 玩法「{ $name }」屬於另一種麻將。
refusal-user-limit = 你同時在的牌桌已到上限（{ $limit } 桌），請先打完或離開一桌。
refusal-channel-limit = 這個頻道的牌桌已到上限（{ $limit } 桌），請換個頻道。
refusal-server-limit = 本伺服器的牌桌已到上限（{ $limit } 桌），請等有桌打完再開。
permission-view_channel = 檢視頻道
permission-send_messages = 傳送訊息
permission-send_messages_in_threads = 在討論串中傳送訊息
permission-embed_links = 嵌入連結
permission-attach_files = 附加檔案

## Settings

refusal-zone-first = 請同時填上時區，不然不知道是哪裡的時間。
refusal-quiet-needs-both = 勿擾時段的開始和結束時間都要填。
refusal-quiet-too-long = 這樣每天有 { $hours } 小時勿擾，最多只能 { $limit } 小時。

## Anywhere

refusal-unknown-button = 這個按鈕無效，沒有任何變更。
refusal-flood = 點得太快了，請等 { $seconds } 秒。
refusal-storage = 機器人暫時無法存檔，剛才的操作沒有生效，請稍後再試。
refusal-unexpected = 機器人出了問題，原因已寫入記錄檔。
