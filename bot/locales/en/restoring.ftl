## After the operator has restored a backup

restored-dealt-again = The bot had to go back to a backup, and recent play at table { $code } in { $channel } is undone. Hand { $hand } has been dealt afresh from a new wall, since its tiles may have been seen. Earlier hands still count.
restored-between-hands = The bot had to go back to a backup. Table { $code } in { $channel } goes on from hand { $hand }, with a new wall. Earlier hands still count.
restored-table-lost = The bot had to go back to a backup, and table { $code } in { $channel } is lost. It counts for nobody. Open another with `/mahjong new`.
