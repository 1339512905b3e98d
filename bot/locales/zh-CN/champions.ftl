ranking-paid = 实际输赢
ranking-about-paid = 各场最终得分直接相加，不按玩法折算。
ranking-today = 今天
ranking-last-week = 上周
champions-game = **{ $game }** · { $players } 人上桌
champions-line = { $place } { $name } **{ $points }** · { $matches }
champions-biggest = 单局最高：{ $name }，{ $points } 分
season-champions =
    🏆 **第 { $old } 赛季结束**，积分榜前几名：
    { $champions }
    第 { $number } 赛季现在开始。
digest =
    🀄 **上周战报**（按积分）：
    { $champions }
digest-about = 每周一早上 9 点（本服时区）公布上周的前几名，不会 @ 任何人。上周没人打排位就不发。
digest-on = **已开启**，发在 { $channel }。下一次：{ $when }。
digest-off = **未开启**。
button-digest = 每周战报
button-digest-here = 发在这个频道
button-digest-off = 关闭
button-digest-back = 返回
button-whole-board = 完整榜单
