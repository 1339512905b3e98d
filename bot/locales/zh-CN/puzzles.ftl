name-puzzle = 做题
command-puzzle = 练牌：听什么、打哪张
name-puzzle--game = 种类
command-puzzle--game = 哪种麻将
name-puzzle--kind = 题型
command-puzzle--kind = 做哪种题

puzzles-about =
    ### 做题
    - **听什么**：这手牌听哪几张？
    - **打哪张**：打哪张听得最多？
    连着答对，题会越来越难。
puzzle-waits = 听什么
puzzle-discard = 打哪张
puzzle-heading = { $game } · 难度 { $level }/{ $levels }{ $run ->
        [0] { "" }
       *[other] { " " }· 连对 { $run } 题
    }
puzzle-ask-waits = 这手牌听什么？
puzzle-ask-discard = 打哪张，能胡的张数最多？
puzzle-pick = 把摸到就能胡的牌都选上。
puzzle-picked = 已选：{ $tiles }
puzzle-posted = { $name } 出的题。你的答案只有自己看得到。
puzzle-suit-m = 万
puzzle-suit-p = 筒
puzzle-suit-s = 条
puzzle-suit-z = 字
puzzle-right = ✅ 答对了{ $run ->
        [1] ！
       *[other] ，连对 { $run } 题
    }
puzzle-wrong = ❌ 不对
puzzle-waits-are = 听 { $tiles }，还剩 **{ $left }** 张。
puzzle-missed = 漏了 { $tiles }。
puzzle-not-a-wait = 不听 { $tiles }：{ $why }
puzzle-none-left = 四张都见了，是绝张。
puzzle-leaves = 打 { $tile }：听 { $tiles }，共 { $left } 张
puzzle-leaves-nothing = 打 { $tile }：没听牌
puzzle-yours = { $line }（你打的）
puzzle-with = 摸到 { $tile } 这样胡：

button-puzzles = 做题
button-puzzle-answer = 选好了
button-puzzle-post = 考大家
button-puzzle-try = 我来试试
button-puzzle-next = 下一题
button-puzzle-others = 换题型
refusal-puzzle-post-in-a-server = 这里没有别人。到服务器里点 **考大家**，整个频道都能来做。
