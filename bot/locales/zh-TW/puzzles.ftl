name-puzzle = 解題
command-puzzle = 練牌：聽什麼、打哪張
name-puzzle--game = 種類
command-puzzle--game = 哪種麻將
name-puzzle--kind = 題型
command-puzzle--kind = 解哪種題

puzzles-about =
    ### 解題
    - **聽什麼**：這手牌聽哪幾張？
    - **打哪張**：打哪張聽得最多？
    連續答對，題目會越來越難。
puzzle-waits = 聽什麼
puzzle-discard = 打哪張
puzzle-heading = { $game } · 難度 { $level }/{ $levels }{ $run ->
        [0] { "" }
       *[other] { " " }· 連對 { $run } 題
    }
puzzle-ask-waits = 這手牌聽什麼？
puzzle-ask-discard = 打哪張，能胡的張數最多？
puzzle-pick = 把摸到就能胡的牌都選起來。
puzzle-picked = 已選：{ $tiles }
puzzle-posted = { $name } 出的題。你的答案只有自己看得到。
puzzle-suit-m = 萬
puzzle-suit-p = 筒
puzzle-suit-s = 條
puzzle-suit-z = 字
puzzle-right = ✅ 答對了{ $run ->
        [1] ！
       *[other] ，連對 { $run } 題
    }
puzzle-wrong = ❌ 不對
puzzle-waits-are = 聽 { $tiles }，還剩 **{ $left }** 張。
puzzle-missed = 漏了 { $tiles }。
puzzle-not-a-wait = 沒聽 { $tiles }：{ $why }
puzzle-none-left = 四張都出現了，摸不到。
puzzle-leaves = 打 { $tile }：聽 { $tiles }，共 { $left } 張
puzzle-leaves-nothing = 打 { $tile }：沒有聽牌
puzzle-yours = { $line }（你打的）
puzzle-with = 摸到 { $tile } 這樣胡：

button-puzzles = 解題
button-puzzle-answer = 選好了
button-puzzle-post = 考大家
button-puzzle-try = 我來試試
button-puzzle-next = 下一題
button-puzzle-others = 換題型
refusal-puzzle-post-in-a-server = 這裡沒有別人。到伺服器裡點 **考大家**，整個頻道都能來解。
