name-daily = daily
command-daily = Today's hand: the same wall for everybody, and one try
name-daily--game = game
command-daily--game = Which mahjong

daily-heading = Daily hand · { $date }
daily-title = Daily { $game } · { $date }
daily-about = Everybody gets the same wall and seat, against the same three computers. It can be won. One try, with no clock and no hints.
daily-next = The next hand comes { $when }.
daily-you = You
daily-par = Hard computer
daily-won = { $points }, won in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
daily-not-won = { $points }, no win in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
daily-unranked = This try is on no board: I was restored from a backup, and the hand may have been seen before.
daily-place = No. { $place } of { $players } here
daily-streak = 🔥 { $days }-day streak
daily-given-up = You left this hand, so it was played out for you. It does not count for your streak.
daily-leave-warning = Giving up ends your one try: the hand is played out for you, and that result stands. To take a break, just close it. `/mahjong daily` brings it back today.
daily-row = { $place }\. { $name } { $result }
daily-month-line = { $points }, won { $wins } of { $days }
daily-players = { $count } played. Most points first, then the quicker win.
daily-nobody = Nobody here has played yet.
daily-period-today = Today
daily-period-month = This month
daily-yesterday = Yesterday's best: **{ $name }** { $result }
daily-replays-open = Replays open on { $when }, when that date is over everywhere.
daily-post-on = The daily hand is posted in { $channel } at 9:00 each day ({ $zone }), with yesterday's best.
daily-post-off = The bot can post the daily hand in this channel, now and then at 9:00 each day ({ $zone }), with yesterday's best. It pings nobody.

button-daily = Daily hand
button-daily-play = Play
button-daily-resume = Continue
button-daily-replay = Replay
button-daily-today = Today
button-daily-back = Back
button-daily-boards = Boards
button-daily-best = ▶ Best of { $date }
button-daily-post = Daily post
button-daily-post-start = Post here daily
button-daily-post-stop = Stop posting

refusal-daily-one-try = You have had your try at this hand. There is a new one tomorrow.
refusal-daily-no-result = There is no result for that daily hand.
refusal-daily-no-help = The daily hand is played without help. Finish it first (`/mahjong daily`), and the coach will review it.
refusal-daily-not-over = Somebody may still be playing that hand. Its replay opens { $when }.
refusal-daily-share-in-a-server = Use `/mahjong daily` in a server to share this result there.
refusal-daily-post-running = This server has a daily post already. Stop it before you start one in another channel.

alone-place = your DMs
alone-opened = Your practice table comes by DM, or here if your DMs are closed. `/mahjong hand` shows it again.
alone-between-hands = Tap **Next hand** when you are ready.
button-alone = Practise
pace-untimed = no clock

button-collection = Collection
collection-heading = Collection · { $game }
collection-here = { $who }, in this server's matches
collection-alone = { $who }, at tables in DMs
collection-hands = Named hands { $made }/{ $all }
collection-feats = Feats { $made }/{ $all }
collection-lacking = Still to come: { $names }
collection-replay = Replay a first
collection-first = 🏅 A first for { $name }: **{ $names }**
feat-big_tally = A chongguan of 8
feat-three_winners = Three winners on one tile
feat-week_streak = A week of daily hands
