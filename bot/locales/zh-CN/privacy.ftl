## The command

name-privacy = 隐私
command-privacy = 查看、下载或删除你的数据

## What is stored

privacy-title = 机器人存了你的哪些数据
privacy-stores-results = 你的 Discord ID、你在各服务器打牌用的名字、你的对局和等级分。同一服务器的人能看到成绩。
privacy-stores-settings = 你的设置，以及你和机器人的私信频道 ID。
privacy-stores-tables = 你在牌桌上的座位和相关消息的 ID，散桌一周后删除。
privacy-never = 机器人不会读你发的消息。
privacy-backups = 备份最多保留 30 天。
button-my-data = 下载我的数据
privacy-data = 这是你的全部数据。牌谱只记座位，可在 `/麻将 对局记录` 下载。

## Erasing

button-erase = 删除…
privacy-erase-question = 删除你在所有服务器的数据？
privacy-erase-name = 你的 ID、名字和设置会永久删除。
privacy-erase-others = 你的成绩记为“匿名牌友”，别人的成绩不受影响。Discord 上已发出的消息不会删除。
privacy-erase-return = 以后再来打，一切从头算。
privacy-erase-when = 还没开局的牌桌会自动退出；还有没打完的对局，就等打完再删。
button-erase-sure = 永久删除
privacy-pending = **已申请删除。** 等你的对局都打完，数据就会自动删除；私信开着的话，到时会通知你，也可以再来这里查。
button-keep-data = 不删了
privacy-erased = 你的数据已删除。以后再来打，一切从头算。
privacy-was-erased = **你的数据已删除**（{ $when }）。现在如果还有，都是那之后新存的。
privacy-kept = 已撤回，你的数据不会删除。
privacy-nothing-pending = 没有要撤回的申请：数据已经删了，或者你已经撤回过了。
