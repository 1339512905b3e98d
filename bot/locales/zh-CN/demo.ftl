## The demo's opening choice

demo-title = 在聊天里打麻将
demo-imitation = 机器人是真的，Discord 是在你电脑上模拟的，关掉后什么也不留。
demo-imitation-short = 试玩 · 模拟的 Discord
demo-learn = 学打麻将
demo-learn-note = 没打过？跟着点几下就会。
demo-play = 打{ $game }
demo-friends = 开一桌，等牌友来
demo-friends-note = 三位牌友会自动入座、自动打，你也可以换成其中任何一位来打。
demo-look = 先随便看看

## Its controls

demo-controls = 牌友、时间和通知
demo-clock = 时间
demo-clock-note = 你不往前拨，时间就不走。
demo-minute = +1 分钟
demo-hour = +1 小时
demo-day = +1 天
demo-people = 点名字换人
demo-plays-alone = 自动打
demo-manager = 管理员
demo-you = 你
demo-name = 名字
demo-add = 加人
demo-dms-open = 接收机器人的私信
demo-notifications = 通知
demo-no-notifications = 还没有。
demo-blank = 没有文字的通知
demo-silent = 静音
demo-start-page = 回到开始页

## What Discord itself would say

demo-dms = 私信
demo-about-channel = 这个频道大家都看得见。输入 `/麻将 开桌` 开一桌，输入 `/` 看全部命令。
demo-about-dms = 这里只有你看得见。开打以后，手牌会发到这里。
demo-new-thread = 新子区：
demo-type-here = 输入 / 看命令
demo-commands = 命令
demo-send = 发送
demo-app = 应用
demo-only-you = 只有你看得见
demo-dismiss = 收起
demo-thinking = 正在想…
demo-choose = 请选择
demo-done = 选好了
demo-submit = 提交
demo-close = 关闭
demo-yes = 是
demo-no = 否
demo-unknown = 未知
demo-too-few-chosen = 还要再选几项。
demo-too-many-chosen = 选得太多了。

## What cannot be done

demo-not-drawn = 试玩页面显示不了这一部分。
demo-stopped = 试玩已经停了，请重新运行 majiang demo。
demo-changed = 这条消息刚刚变了，再看一眼。
demo-no-answer = 机器人没有回应。
demo-not-taken = 没有成功：{ $reason }
demo-no-channel = 你看不到那个频道。
demo-no-person = 这里没有这个人。
demo-no-command = 这里没有“{ $text }”这个命令。输入 / 看全部命令。
demo-no-option = 这个命令没有能填“{ $text }”的选项。
demo-option-needed = 这个命令要填“{ $option }”。
demo-option-twice = “{ $option }”填了两次。
demo-option-choices = “{ $option }”只能选：{ $choices }。
demo-option-number = “{ $option }”要填 { $least } 到 { $most } 的数。
demo-option-length = “{ $option }”要填 { $least } 到 { $most } 个字。
demo-name-length = 名字要有 1 到 { $most } 个字。
demo-name-taken = { $name } 已经在这里了。
demo-too-many = 试玩最多 { $most } 个人。
