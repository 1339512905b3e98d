## Who may act in a server

refusal-not-a-member = You are no longer a member of that server, so you cannot play there.
refusal-not-in-channel = You cannot see that table's channel, so you cannot play there.
refusal-timed-out = You are timed out in that server. Try again when that has ended.
refusal-membership-unknown = Discord did not say whether you are in that server. Try again in a moment.
refusal-other-barred = That person cannot play in this server at present.
refusal-barred = The server's managers have barred you from playing there.
refusal-barred-until = The server's managers have barred you from playing there until { $until }.
refusal-barred-because = The server's managers have barred you from playing there. Reason: { $reason }
refusal-barred-until-because = The server's managers have barred you from playing there until { $until }. Reason: { $reason }
refusal-player-gone = Somebody at this table can no longer play here, and their seat is free. Wait for another player, or start again.
refusal-channel-gone = That table's channel was deleted. Open a new table with `/mahjong new`.
table-where-no-channel = Table { $code } · its channel was deleted: `/mahjong board` puts the board up in another
ranking-hidden = The managers keep you off the boards. Reason: { $reason }
lobby-too-small = Practice: this server rates only tables of { $seats } seats or more.
picture-closing-void = Match void
