refusal-read-only-channel = 你在这个频道不能发言，机器人也不能替你发。请换个能发言的频道。
refusal-call-in-private-thread = 这桌开在私密子区里，一喊人，被叫到的都会被拉进来。请点 **邀请**，或者到频道里另开一桌。
refusal-read-only-at-table = 你在 { $channel } 不能发言，不能在那里喊人或邀请别人。
refusal-read-only-table-channel = 你在 { $channel } 不能发言，不能在那里开桌。请到能发言的频道用 `/麻将 开桌`。
