no-pictures = The picture could not be drawn just now. Ask again, and you will get it, or all of it in words.
alt-payments = Who paid whom, with each sum.
alt-records = This player's best hands. Text mode, in /mahjong settings, gives them in words.
