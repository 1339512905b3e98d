## The demo's opening choice

demo-title = 在聊天室裡打麻將
demo-imitation = 機器人是真的。這個頁面只是在你的電腦上模仿 Discord，關掉後什麼也不留。
demo-imitation-short = 試玩 · 模仿 Discord 的頁面
demo-learn = 學打麻將
demo-learn-note = 沒打過？跟著點幾下就會。
demo-play = 打{ $game }
demo-friends = 開一桌，等牌友來
demo-friends-note = 三位牌友會自己入座、自己打，你也可以換成其中任何一位。
demo-look = 先隨便看看

## Its controls

demo-controls = 牌友、時間和通知
demo-clock = 時間
demo-clock-note = 你不快轉，時間就不會走。
demo-minute = +1 分鐘
demo-hour = +1 小時
demo-day = +1 天
demo-people = 點名字換人
demo-plays-alone = 自己打
demo-manager = 管理員
demo-you = 你
demo-name = 名字
demo-add = 加人
demo-dms-open = 接收機器人的私訊
demo-notifications = 通知
demo-no-notifications = 還沒有。
demo-blank = 沒有文字的通知
demo-silent = 靜音
demo-start-page = 回到首頁

## What Discord itself would say

demo-dms = 私人訊息
demo-about-channel = 這個頻道大家都看得到。輸入 `/麻將 開桌` 開一桌，輸入 `/` 看全部指令。
demo-about-dms = 這裡只有你看得到。開打以後，手牌會傳到這裡。
demo-new-thread = 新討論串：
demo-type-here = 輸入 / 看指令
demo-commands = 指令
demo-send = 傳送
demo-app = 應用
demo-only-you = 只有你看得到
demo-dismiss = 關閉訊息
demo-thinking = 正在思考…
demo-choose = 請選擇
demo-done = 選好了
demo-submit = 送出
demo-close = 關閉
demo-yes = 是
demo-no = 否
demo-unknown = 未知
demo-too-few-chosen = 還要再選幾項。
demo-too-many-chosen = 選得太多了。

## What cannot be done

demo-not-drawn = 試玩頁面無法顯示這個部分。
demo-stopped = 試玩已經停了，請重新執行 majiang demo。
demo-changed = 這則訊息剛剛更新了，請再看一次。
demo-no-answer = 機器人沒有回應。
demo-not-taken = 沒有成功：{ $reason }
demo-no-channel = 你看不到那個頻道。
demo-no-person = 這裡沒有這個人。
demo-no-command = 這裡沒有「{ $text }」這個指令。輸入 / 看全部指令。
demo-no-option = 這個指令沒有能填「{ $text }」的選項。
demo-option-needed = 這個指令要填「{ $option }」。
demo-option-twice = 「{ $option }」填了兩次。
demo-option-choices = 「{ $option }」只能選：{ $choices }。
demo-option-number = 「{ $option }」要填 { $least } 到 { $most } 的數字。
demo-option-length = 「{ $option }」要填 { $least } 到 { $most } 個字。
demo-name-length = 名字要有 1 到 { $most } 個字。
demo-name-taken = { $name } 已經在這裡了。
demo-too-many = 試玩最多 { $most } 個人。
