ranking-paid = Points as paid
ranking-about-paid = The sum of final scores, as paid under each table's house rules.
ranking-today = Today
ranking-last-week = Last week
champions-game = **{ $game }** · { $players ->
        [one] 1 player
       *[other] { $players } players
    }
champions-line = { $place } { $name } **{ $points }** · { $matches }
champions-biggest = Biggest hand: { $name }, { $points }
season-champions =
    🏆 **Season { $old } is over.** Its champions, by points:
    { $champions }
    Season { $number } begins now.
digest =
    🀄 **Last week at the tables**, by points:
    { $champions }
digest-about = Each Monday at 9:00 in the server's time zone, last week's best players are posted. A week with no rated match has no post. Nobody is pinged.
digest-on = It is **on**, in { $channel }. Next: { $when }.
digest-off = It is **off**.
button-digest = Weekly digest
button-digest-here = Post it in this channel
button-digest-off = Turn it off
button-digest-back = Back
button-whole-board = The whole board
