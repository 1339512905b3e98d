## Tables and seats

refusal-no-such-table = 这桌已经不在了。
refusal-table-closed = 这桌已经散了。
refusal-table-full = 这桌坐满了。
refusal-table-fault = 这桌出了故障，先停一下。进度都在，原因已记入日志。
refusal-not-started = 还没开局。
refusal-already-started = 已经开局了。
refusal-already-seated = 你已经在这桌了。
refusal-not-seated = 你不在这桌。
refusal-removed = 房主已请你离开这桌。
refusal-invite-only = 这桌仅限邀请，想打请找房主。
refusal-host-only = 只有房主才能操作。
refusal-host-starts = 由房主开局。开桌 { $minutes } 分钟后，在座的人都可以开。
refusal-seat-changed = 这个座位已经换人了。
refusal-too-many-people = 在座的人太多，改不成这个人数。
refusal-held-another-seat = 这一场你坐过别的座位，不能再坐这里。
refusal-no-tables = 你现在没有在打的桌。用 `/麻将 开桌` 开一桌吧。
refusal-no-table-here = 这个频道没有牌桌。用 `/麻将 开桌` 开一桌吧。
refusal-unknown-table = 可选的牌桌里没有“{ $text }”。
refusal-which-table = 哪一桌？请在“牌桌”里选：{ $codes }。

## Moves

refusal-too-late = 慢了一步，牌已经打过去了，这一下不算。
refusal-not-offered = 现在不能这样打。
refusal-not-asked = { $code } 号桌现在没轮到你。
refusal-paused = 牌局暂停中。
refusal-already-dealt = 下一局已经发牌了。
refusal-no-marking-wilds = 精不会自动打出去，要打就等轮到你时自己打。
refusal-vote-running = 上一个投票还没结束。
refusal-vote-outdated = 这个投票已经过期了。

## Opening a table

refusal-server-only = 这个命令只能在服务器里用，私信里不行。
refusal-wrong-channel = 本服只能在 { $channels } 开桌。
refusal-permissions = 机器人在这个频道缺少权限：{ $missing }。请找管理员开一下。
refusal-preset-of-other-game = “{ $name }”是另一种麻将的玩法。
refusal-user-limit = 一个人最多同时坐 { $limit } 桌，请先打完或离开一桌。
refusal-channel-limit = 一个频道最多同时开 { $limit } 桌，请换个频道。
refusal-server-limit = 本服最多同时开 { $limit } 桌，请等有一桌打完再开。
permission-view_channel = 查看频道
permission-send_messages = 发送消息
permission-send_messages_in_threads = 在子区中发送消息
permission-embed_links = 嵌入链接
permission-attach_files = 添加附件

## Settings

refusal-zone-first = 请把时区也填上，不然不知道按哪里的时间算。
refusal-quiet-needs-both = 免打扰从几点到几点，两个都要填。
refusal-quiet-too-long = 这样每天有 { $hours } 小时免打扰，最多只能 { $limit } 小时。

## Anywhere

refusal-unknown-button = 这个按钮用不了，什么都没改。
refusal-flood = 点得太快了，请等 { $seconds } 秒。
refusal-storage = 机器人暂时存不了档，这一下不算，请稍后再试。
refusal-unexpected = 机器人出错了，原因已记入日志。
