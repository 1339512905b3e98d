## The lobby card

table-title = { $game } · table { $code }
table-where = Table { $code } in { $channel }
lobby-summary = { $hands ->
    [one] 1 hand
   *[other] { $hands } hands
} · { $pace } ({ $times })
lobby-invite-only = By invitation only.
lobby-rated = Rated: this match counts for the leaderboard.
lobby-practice = Practice: this match moves no leaderboard.
lobby-practice-unless-full = Computers fill the empty seats. With any computer the match is practice; with people only it is rated.
lobby-joined = You have a seat. Your hand comes by DM; if DMs do not reach you, tap **My hand** on the board.
lobby-seated = You have a seat at **{ $title }** in { $channel }. Your hand will appear here when the match starts.
lobby-started = The match has started.
lobby-in-thread = The match is being played in { $thread }.
lobby-cancelled = The table was cancelled.
lobby-expired = Nobody started this table, so it has closed. Open another with `/mahjong new`.
lobby-manager = A server manager closed this table.
lobby-unreachable = This table closed because the bot could not write in its channel.
new-opened = Table { $code } is open, and starts once it is full. To play with computers right now, tap **Start** on its card.
rematch-joined = You have a seat at the rematch, table { $code }, in { $channel }.
button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add computer
button-house-rules = House rules
button-seats = Seats

## Seats

computer-name = Computer { $seat }
seat-computer = { $name } ({ $level })
seat-host = { $name } (host)
seat-empty = *empty*
seats-remove = Remove somebody…
seats-invite = Invite people…
level-easy = easy
level-normal = normal
level-hard = hard
level-easy-note = Makes a beginner's mistakes
level-normal-note = Plays a sound, quick hand
level-hard-note = Plays for points, and watches what is dangerous
button-invite-only = Make invite-only
button-open-to-all = Open to all
button-cancel-table = Cancel table

## Terms

rules-topic = What would you like to change?
rules-choose = Choose…
term-pace = Pace
term-hands = Number of hands
term-practice = Rated or practice
term-language = The table's language
term-hands-count = { $hands ->
    [one] 1 hand
   *[other] { $hands } hands
}
term-rated = Rated, if no computer plays
term-unrated = Practice, with hints
language-name = English
pace-fast = Fast
pace-normal = Normal
pace-relaxed = Relaxed
pace-async = Over days, { $hours } h a turn
pace-times = { $turn } a turn, { $claim } a claim
pace-bank = { $times }, { $bank } in reserve
span-seconds = { $count } s
span-minutes = { $count } min
span-hours = { $count } h
span-hours-minutes = { $hours } h { $minutes } min

## Joining words

labelled = { $label }: { $text }
list-separator = {", "}
clause-separator = {"; "}
sum-separator = {", "}
nothing = none
