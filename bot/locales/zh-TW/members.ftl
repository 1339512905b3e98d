## Who may act in a server

refusal-not-a-member = 你已不在那個伺服器，不能在那裡打牌。
refusal-not-in-channel = 你看不到這桌所在的頻道，不能上桌。
refusal-timed-out = 你在那個伺服器被禁言了，解除後再來。
refusal-membership-unknown = 暫時查不到你是否還在那個伺服器，請稍後再試。
refusal-other-barred = 對方目前不能在本伺服器打牌。
refusal-barred = 你已被這個伺服器的管理員禁賽。
refusal-barred-until = 你已被這個伺服器的管理員禁賽，到 { $until } 為止。
refusal-barred-because = 你已被這個伺服器的管理員禁賽。理由：{ $reason }
refusal-barred-until-because = 你已被這個伺服器的管理員禁賽，到 { $until } 為止。理由：{ $reason }
refusal-player-gone = 桌上有人已不能在這裡打牌，座位空出來了。可以再等一個人，或是再點一次 **開局**。
refusal-channel-gone = 這桌的頻道已被刪除，請用 `/麻將 開桌` 另開一桌。
table-where-no-channel = { $code } 號桌 · 頻道已被刪除，可在別的頻道用 `/麻將 看桌` 重新貼出牌桌
ranking-hidden = 管理員已把你從排行榜上隱藏。理由：{ $reason }
lobby-too-small = 練習桌：本伺服器要 { $seats } 人以上才算排位。
picture-closing-void = 本場已作廢
