refusal-read-only-channel = You cannot post in this channel, so I will not post for you. Try again in a channel where you can write.
refusal-call-in-private-thread = This table is in a private thread, and a call would let in everybody it pings. Tap **Invite** instead, or open a table in a channel.
refusal-read-only-at-table = You cannot post in { $channel }, so I will not call or invite anybody there for you.
refusal-read-only-table-channel = You cannot post in { $channel }, so I will not open a table there for you. Type `/mahjong new` in a channel where you can write.
