refusal-read-only-channel = 你在這個頻道不能發言，我也不能幫你貼。請換一個你能發言的頻道再試。
refusal-call-in-private-thread = 這桌開在私人討論串裡，一揪人，被叫到的都會被加進來。請點 **邀請**，或到頻道裡另開一桌。
refusal-read-only-at-table = 你在 { $channel } 不能發言，不能在那裡揪人或邀請別人。
refusal-read-only-table-channel = 你在 { $channel } 不能發言，不能在那裡開桌。請到能發言的頻道用 `/麻將 開桌`。
