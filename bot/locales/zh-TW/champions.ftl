ranking-paid = 實際輸贏
ranking-about-paid = 每一場的最後得分直接加總，不依玩法換算。
ranking-today = 今天
ranking-last-week = 上週
champions-game = **{ $game }** · { $players } 人上桌
champions-line = { $place } { $name } **{ $points }** · { $matches }
champions-biggest = 單局最高：{ $name }，{ $points } 分
season-champions =
    🏆 **第 { $old } 賽季結束**，積分榜前幾名：
    { $champions }
    第 { $number } 賽季現在開始。
digest =
    🀄 **上週戰報**（依積分）：
    { $champions }
digest-about = 每週一早上 9 點（伺服器時區）公布上週的前幾名。上週沒有排位對局就不公布，也不會 @ 任何人。
digest-on = **已開啟**，會貼在 { $channel }。下一次：{ $when }。
digest-off = **未開啟**。
button-digest = 每週戰報
button-digest-here = 貼在這個頻道
button-digest-off = 關閉
button-digest-back = 返回
button-whole-board = 完整排行榜
