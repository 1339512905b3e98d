## After the operator has restored a backup

restored-dealt-again = 机器人恢复了备份，{ $channel } 的 { $code } 号桌刚打的牌作废了。第 { $hand } 局的牌可能已经被看到，所以重新洗牌发牌。之前各局照算。
restored-between-hands = 机器人恢复了备份，{ $channel } 的 { $code } 号桌从第 { $hand } 局接着打，牌已重洗。之前各局照算。
restored-table-lost = 机器人恢复了备份，{ $channel } 的 { $code } 号桌没能保住，不计成绩。可以用 `/麻将 开桌` 再开一桌。
