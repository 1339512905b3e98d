## A full table starts

ready-full = { $title } is full. Tap I'm here to play.
ready-time = { $title }: it is time to play. Tap I'm here.
ready-deadline = A seat whose player has not answered opens again { $when }.
ready-called-off = { $title } will not be played. The event's card in { $channel } shows what comes next.
ready-deadline-arranged = A computer takes the seat of whoever has not answered { $when }.
ready-awaited = { $name } · *called*
ready-elsewhere = You are playing at table { $code }, and nobody is dealt into two live tables. Finish there or leave it, then tap **I'm here**.
notice-started = { $who } Table { $code } has started. Tap **My hand** to play.
lobby-starts-itself = It starts by itself once it is full.
button-here = I'm here
button-cannot-play = I can't play
button-leave-other = Leave { $code }
button-start-by-hand = Wait for Start
button-start-when-full = Start when full
refusal-table-arranged = This table's players and rules were arranged beforehand. It starts when all have tapped **I'm here**.
refusal-playing-elsewhere = { $name } is playing at another live table, and cannot be dealt in here too.
ready-noted = You are in. The match starts when the table is full and all have answered.
lobby-starts-by-hand = It waits for **Start**, even when it is full.
lobby-starts-when-here = It starts when all have answered.
lobby-starts-later = Whoever joins is reminded { $minutes } minutes before, and called at the time.
ping-seat-lost = You did not answer the call to table { $code } in { $channel }, so your seat was given up. It counts as no match.
