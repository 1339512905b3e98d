## Tables and seats

refusal-no-such-table = 这桌已经不在了。
refusal-table-closed = 这桌已经散了。
refusal-table-full = 这桌坐满了。
refusal-table-fault = 这桌出了故障，已暂时搁置。进度都在，原因已记入日志。
refusal-not-started = 还没开局。
refusal-already-started = 已经开局了。
refusal-already-seated = 你已经在这桌了。
refusal-not-seated = 你不在这桌。
refusal-removed = 房主已请你离开这桌。
refusal-invite-only = 这桌仅限受邀的人，请找房主。
refusal-host-only = 只有房主能这样做。
refusal-host-starts = 由房主开局。开桌 { $minutes } 分钟后，在座的人都可以开。
refusal-seat-changed = 这个座位已经换人了。
refusal-too-many-people = 在座的人比这个人数多。
refusal-held-another-seat = 你本场坐过别的位，不能接这个位。
refusal-no-tables = 你不在任何牌桌上。用 `/mahjong new` 开一桌吧。
refusal-no-table-here = 这个频道没有牌桌。用 `/mahjong new` 开一桌吧。
refusal-unknown-table = “{ $text }”不在可选的牌桌之列。
refusal-which-table = 哪一桌？请用“牌桌”选项指定：{ $codes }。

## Moves

refusal-too-late = 牌局已经往下走了，这一下没有生效。
refusal-not-offered = 现在不能这样打。
refusal-not-asked = { $code } 号桌现在没轮到你。
refusal-paused = 牌局暂停中。
refusal-already-dealt = 下一局已经发牌了。
refusal-no-marking-wilds = 精不会替你打，要打就等轮到你时自己打。
refusal-vote-running = 还有一项投票没结束。
refusal-vote-outdated = 这项投票已失效。

## Opening a table

refusal-server-only = 这个命令只能在服务器里用，私信里不行。
refusal-wrong-channel = 本服务器只能在 { $channels } 开桌。
refusal-permissions = 我在这个频道缺少权限：{ $missing }。请找服务器管理员开通。
refusal-preset-of-other-game = 玩法“{ $name }”属于另一种麻将。
refusal-user-limit = 你同时在的牌桌已到上限（{ $limit } 桌），请先打完或离开一桌。
refusal-channel-limit = 这个频道的牌桌已到上限（{ $limit } 桌），请换个频道。
refusal-server-limit = 本服务器的牌桌已到上限（{ $limit } 桌），请等有桌打完再开。
permission-view_channel = 查看频道
permission-send_messages = 发送消息
permission-send_messages_in_threads = 在子区中发送消息
permission-embed_links = 嵌入链接
permission-attach_files = 添加附件

## Settings

refusal-zone-first = 请同时填上时区，不然不知道是哪里的钟点。
refusal-quiet-needs-both = 免打扰的起止钟点都要填。
refusal-quiet-too-long = 这样每天有 { $hours } 小时免打扰，最多只能 { $limit } 小时。

## Anywhere

refusal-unknown-button = 这个按钮无效，没有任何改动。
refusal-flood = 点得太快了，请等 { $seconds } 秒。
refusal-storage = 机器人暂时无法存档，这一下没有生效，请稍后再试。
refusal-unexpected = 机器人出错了，原因已记入日志。
