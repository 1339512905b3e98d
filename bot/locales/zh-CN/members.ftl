## Who may act in a server

refusal-not-a-member = 你已不在那个服务器，不能在那里打牌。
refusal-not-in-channel = 你看不到这桌所在的频道，不能上桌。
refusal-timed-out = 你在那个服务器被禁言了，解除后再来。
refusal-membership-unknown = 暂时查不到你是否还在那个服务器，请稍后再试。
refusal-other-barred = 对方现在不能在本服打牌。
refusal-barred = 你已被这个服务器的管理员禁赛。
refusal-barred-until = 你已被这个服务器的管理员禁赛，到 { $until } 为止。
refusal-barred-because = 你已被这个服务器的管理员禁赛。理由：{ $reason }
refusal-barred-until-because = 你已被这个服务器的管理员禁赛，到 { $until } 为止。理由：{ $reason }
refusal-player-gone = 桌上有人不能在这里打牌了，座位已经空出来。可以再等一个人，或者再点一次 **开局**。
refusal-channel-gone = 这桌的频道已被删除，请用 `/麻将 开桌` 另开一桌。
table-where-no-channel = { $code } 号桌 · 频道被删了，可以到别的频道用 `/麻将 看桌` 把牌桌重新发出来
ranking-hidden = 管理员已把你从排行榜上隐藏。理由：{ $reason }
lobby-too-small = 练习桌：本服至少要 { $seats } 个人才算排位。
picture-closing-void = 本场已作废
