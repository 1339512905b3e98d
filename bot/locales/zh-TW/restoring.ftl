## After the operator has restored a backup

restored-dealt-again = 機器人還原了備份，{ $channel } 的 { $code } 號桌剛打的牌作廢了。第 { $hand } 局的牌可能已經被看到，所以重新洗牌發牌。之前各局照算。
restored-between-hands = 機器人還原了備份，{ $channel } 的 { $code } 號桌從第 { $hand } 局繼續打，牌已重洗。之前各局照算。
restored-table-lost = 機器人還原了備份，{ $channel } 的 { $code } 號桌無法還原，不計成績。可以用 `/麻將 開桌` 再開一桌。
